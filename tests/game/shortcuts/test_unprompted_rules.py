"""The rules that act with no text to show for it, which two analyses must know by hand.

`game/shortcuts/triggers/prospects.py` foresees what may come of a stack, and `verify/shortcuts/combat/onlookers.py`
what may come of a combat. Before a new rule is listed here, each must follow it, stand aside where it may act, or be
unable to set it off. Each entry says which holds for a prospect.
"""

import ast
import dataclasses
import inspect

from apnap.constraints import state_based as conditions
from apnap.game.events import durations, happening
from apnap.game.rulebook import RULES
from apnap.game.turn import at_once, state_based

_NOT_SET_OFF = "no event that is foreseen sets it off"
_ONLY_RECORDS = "it keeps a record, which only an operand that notices the event reads"

_HOOKS = {
    "sagas.finished": "stands aside for an ability of a Saga, and for the end of what keeps one from leaving",
    "dungeons.finished": "stands aside wherever a player can venture",
    "initiative.keep_the_initiative": "stands aside wherever a player can venture",
    "preparing.renew_copies": _NOT_SET_OFF,
    "preparing.drop_copies": "stands aside while a permanent is prepared",
    "sagas.add_lore": _NOT_SET_OFF,
    "replacements.from_the_rules": "follows protection, and stands aside for counters with rules of their own",
    "replacements.on_a_move": "follows a spell into exile, and stands aside for a commander that is drawn",
    "insets.after_resolving": "stands aside for a spell that is cast as another face",
    "playing_cards.exile_for_graveyard": "follows a spell into exile",
    "bestowed.begin": _NOT_SET_OFF,
    "players_leaving.leave": "follows it, in every zone",
    "extra_turns.notice_early_arrivals": _NOT_SET_OFF,
    "monarch.serve_the_monarch": "follows the crown of a loser",
    "radiation.irradiate": _NOT_SET_OFF,
    "day_and_night.count_spells": _NOT_SET_OFF,
    "last_in_combat.remember_attachments": _ONLY_RECORDS,
    "insets.mark_adventurers": _NOT_SET_OFF,
    "hideaway.show_hidden_cards": _NOT_SET_OFF,
    "bestowed.review_bestowed": "stands aside if a bestowed Aura may lose its host",
    "crimes.notice_crimes": "follows it",
    "controlling_players.hand_over": _NOT_SET_OFF,
    "discarding.refuse_the_undefined": _NOT_SET_OFF,
    "exile_order.number_the_exiled": _ONLY_RECORDS,
    "ring.lose_the_ring": _NOT_SET_OFF,
    "speed.speed_up": "stands aside if life may be lost while the active player has speed",
    "madness.follow_uncast_card": _NOT_SET_OFF,
    "soulbond.review_pairs": _ONLY_RECORDS,
    "citys_blessing.ascend": "stands aside if its condition notices a change",
}

_STATE_BASED = {
    "follows it": "has_life has_toughness survives_damage escaped_deathtouch can_be_destroyed has_loyalty "
    "counters_agree is_in_its_place",
    "stands aside": "found_every_draw survives_poison legend_is_alone is_the_newest_world is_the_newest_role "
    "saga_goes_on dungeon_goes_on has_defense may_protect",
    _NOT_SET_OFF: "survives_commander",
}

# What each hands the game to. Control changes, copies and durations that end, returns from exile, phasing in, turning
# with the clock and state triggers all make a prospect stand aside.
_STEPS = {
    state_based.check: "copying.refresh _losses g.engine.unsettled_permanents _permanent _cancelling _legends "
    "_superseded _commanders further "
    "_stray_tokens battles.find_a_protector speed.start_engines moving.cease_to_exist triggers.follow_auras "
    "happening.happen happening.announce",
    at_once.review: "_is_any_held _control_changes happening.announce removal.review _orphans happening.happen "
    "moving.move phasing.is_anything_out phasing.review _returns day_and_night.keep_time triggers.notice_states",
    happening.announce: "history.record g.setting.witness durations.end_lapsed_effects copying.refresh "
    "times.count triggers.notice follow_up g.semantics.review triggers.resolve_at_once",
    durations.end_lapsed_effects: "end_effects _watch_durations_to_come follow_up",
}


def _given_the_game(function):
    calls = [node for node in ast.walk(ast.parse(inspect.getsource(function))) if isinstance(node, ast.Call)]
    return {ast.unparse(call.func) for call in calls if call.args and ast.unparse(call.args[0]) == "g"}


def test_every_hook_of_the_rulebook_is_accounted_for():
    fields = [getattr(RULES, field.name) for field in dataclasses.fields(RULES)]
    hooks = [hook for field in fields if isinstance(field, tuple) for hook in field]
    assert {f"{hook.__module__.rpartition('.')[2]}.{hook.__name__}" for hook in hooks} == set(_HOOKS)


def test_every_state_based_action_is_accounted_for():
    defined = {node.name for node in ast.parse(inspect.getsource(conditions)).body if isinstance(node, ast.FunctionDef)}
    assert defined == set(" ".join(_STATE_BASED.values()).split())


def test_all_that_follows_an_event_unprompted_is_accounted_for():
    found = {function.__name__: _given_the_game(function) for function in _STEPS}
    assert found == {function.__name__: set(names.split()) for function, names in _STEPS.items()}
