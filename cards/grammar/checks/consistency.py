"""Runs every check of an ability against the rest of its card."""

from __future__ import annotations

from apnap.cards.grammar.checks import (
    amounts,
    choices,
    keywords,
    linked_abilities,
    permissions,
    piles,
    pronouns,
    targets,
)
from apnap.model import tree as t

# Each raises `Refusal` or returns. The first to refuse gives the reason.
CHECKS = (
    permissions.lands_are_not_cast,
    amounts.x_is_announced,
    amounts.lasting_bounds_are_fixed,
    keywords.spell_keywords_fit,
    amounts.states_are_states,
    keywords.grants_outlast_casting,
    pronouns.copies_are_of_the_stack,
    pronouns.it_is_not_the_target,
    keywords.keywords_are_known,
    linked_abilities.links_are_made,
    linked_abilities.exile_links_are_clear,
    targets.targets_are_announced,
    keywords.auras_enchant,
    keywords.perpetual_changes_are_clear,
    pronouns.another_is_clear,
    pronouns.source_is_not_of_the_kind,
    pronouns.source_has_a_power,
    pronouns.damage_was_dealt,
    pronouns.only_this_keeps_its_color,
    pronouns.history_is_clear,
    linked_abilities.costs_are_there,
    pronouns.roles_have_an_event,
    pronouns.one_attacker_has_the_defender,
    pronouns.nothing_blocks_itself,
    pronouns.control_is_asked_one_way,
    pronouns.givers_are_creators,
    linked_abilities.color_is_chosen,
    linked_abilities.one_ability_chooses,
    targets.targets_need_no_cost,
    piles.piles_are_made,
    piles.processes_are_whole,
    piles.shares_were_exiled,
    choices.one_limit_to_a_source,
    choices.modes_are_counted_in_time,
    choices.sides_are_taken,
    choices.what_is_recalled_was_done,
    choices.luck_was_tried,
    choices.something_took_aim,
    targets.groups_are_picked,
    pronouns.leave_follows_the_exile,
    pronouns.what_left_a_graveyard_is_not_read,
)


def check_ability(text: str, ability: t.Ability, face: t.Face) -> None:
    """`text` is the paragraph that holds the ability."""
    for check in CHECKS:
        check(ability, face)
    keywords.check_overloading(text, ability, face)
