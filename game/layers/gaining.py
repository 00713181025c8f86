"""Gaining and losing abilities that the effect does not spell out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, changes, conditions, open_changes
from apnap.game.layers import givers
from apnap.game.query import ability_kinds, in_force
from apnap.model import tree as t
from apnap.model.mana import colors_of, in_order, mana_value
from apnap.model.objects import Characteristics, index

if TYPE_CHECKING:
    from apnap.game.game import Game


def _is_of_kind(ability: t.Ability, kind: str) -> bool:
    parts = index((ability,)).activated
    if kind == "loyalty":
        return any(isinstance(cost, t.LoyaltyCost) for each in parts for cost in each.costs)
    return any(map(ability_kinds.is_mana_ability, parts))


@open_changes(t.GrantAbilitiesOf)
def _abilities_of(change: t.GrantAbilitiesOf, g: Game, scope: Scope) -> t.Change:
    wanted = [
        each
        for each in givers.activated_abilities_of(g, scope, change.of)
        if (change.only is None or _is_of_kind(each, change.only))
        and not (change.other_than and _is_of_kind(each, change.other_than))
    ]
    givers.insist_on_standing_alone(g, wanted)
    return t.GrantEach(tuple(wanted))


@open_changes(t.GrantAgainst)
def _against(change: t.GrantAgainst, g: Game, scope: Scope) -> t.Change:
    return t.GrantEach(in_force.spelt_out(g, scope, change.keyword))


@changes(t.GrantEach)
def _grant_each(change: t.GrantEach, chars: Characteristics) -> Characteristics:
    return chars._replace(abilities=(*chars.abilities, *change.abilities))


@changes(t.LoseAbility)
def _lose_ability(change: t.LoseAbility, chars: Characteristics) -> Characteristics:
    """Every instance of it (113.10b)."""
    return chars._replace(abilities=tuple(each for each in chars.abilities if not _is_form_of(each, change.ability)))


def _is_form_of(ability: t.Ability, lost: t.Ability) -> bool:
    """A narrower landwalk counts too: snow forestwalk is a forestwalk."""
    match ability, lost:
        case t.Keyword(name="landwalk", quality=t.AllOf(parts=parts)), t.Keyword(name="landwalk", quality=quality):
            return ability is lost or quality in parts
    return ability is lost


@changes(t.KeepOnlyManaAbilities)
def _keep_mana_abilities(change: t.KeepOnlyManaAbilities, chars: Characteristics) -> Characteristics:
    def is_for_mana(ability: t.Ability) -> bool:
        is_triggered = isinstance(ability, t.Triggered) and ability_kinds.is_mana_ability(ability)
        return is_triggered or _is_of_kind(ability, "mana")

    return chars._replace(abilities=tuple(filter(is_for_mana, chars.abilities)))


@conditions(t.InCommanderIdentity)
def _in_identity(node: t.InCommanderIdentity, g: Game, scope: Scope) -> bool:
    commanders = g.side(scope.controller).commanders
    return not commanders or any(node.color in card.identity for card in commanders)


@changes(t.AddManaCost)
def _add_mana_cost(change: t.AddManaCost, chars: Characteristics) -> Characteristics:
    more = change.cost.symbols
    return chars._replace(
        cost=None if chars.cost is None else chars.cost + more,
        mana_value=chars.mana_value + mana_value(more),
        colors=in_order(chars.colors + colors_of(more)),
    )
