"""A puzzle's `Goal` and `Turns`: how long play is free, and what the solving player must force."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from apnap.model.errors import Unsupported
from apnap.model.keyword_names import KEYWORD_ABILITIES
from apnap.model.mana import COLOR_NAMES
from apnap.model.types import ALL_TYPES
from apnap.notation.places import Misread, quoted
from apnap.notation.puzzles.lines import Gaps, Section
from apnap.notation.puzzles.seats import OPPONENT, SOLVER

_WIN, _SURVIVE, _RACE = "Win", "Survive", "Win before opponent's next turn"
_REMOVE, _PLAY, _STEAL = "Destroy specified permanents", "Play the specified permanent", "Gain control"
_GOALS = {goal.casefold(): goal for goal in (_WIN, _SURVIVE, _RACE, _REMOVE, _PLAY)} | {
    "win before the opponent's next turn": _RACE,
    **{f"{verb} specified {noun}": _REMOVE for verb in ("destroy", "kill") for noun in ("permanents", "creatures")},
    "remove specified permanents from the battlefield": _REMOVE,
    "put the specified permanent on the battlefield": _PLAY,
    "gain control of specified permanents": _STEAL,
}
_USUAL_TARGETS = {_REMOVE: "Creature.OppCtrl", _STEAL: "Card.OppCtrl"}

_PROPERTIES = {
    **dict.fromkeys(("Card", "Permanent", "inZoneBattlefield"), ""),
    **{"YouCtrl": f"o.controller == {SOLVER}", "OppCtrl": f"o.controller != {SOLVER}"},
    **{"YouOwn": f"o.owner == {SOLVER}", "OppOwn": f"o.owner != {SOLVER}"},
    **{"token": "o.token", "Token": "o.token", "tapped": "o.tapped", "untapped": "not o.tapped"},
    **{name.title(): f'"{letter}" in o.colors' for letter, name in COLOR_NAMES.items()},
}
_MEASURES = {"power": "power", "toughness": "toughness", "cmc": "mana_value"}
_COMPARISONS = {"EQ": "==", "NE": "!=", "LT": "<", "LE": "<=", "GT": ">", "GE": ">="}


class Goal(NamedTuple):
    free: dict[str, Any]  # the options of the `free` step
    claim: str
    assuming: tuple[str, ...] = ()


def read_goal(
    metadata: Section, turn: int, is_in_cleanup: bool, opposing: Iterable[str], players: int, gaps: Gaps
) -> Goal:
    """`opposing` gives the aliases of the permanents that the opponents begin with."""
    line = metadata["goal"]
    goal = _GOALS.get(" ".join(line.value.casefold().split()))
    if goal is None:
        gaps.add_unknown(line.place, line.value, "goal", _GOALS)
    if goal == _RACE:
        if players > 2:
            gaps.add(line.place, line.value, "it does not say which opponent")
        return Goal({"until": {"turn": turn + 1, "of": OPPONENT}}, f"{SOLVER}.won")
    if "turns" not in metadata:
        raise Misread(line.place, "this goal needs `Turns`, the last turn in which to reach it")
    last, assuming = _last_turn(metadata["turns"].number(least=1), turn + is_in_cleanup)
    free: dict[str, Any] = {"until": "end_of_turn" if last == turn else {"turn": last, "step": "end_of_turn"}}
    if goal in (_WIN, _SURVIVE, None):
        return Goal(free, f"{SOLVER}.in_game and not game_drawn" if goal == _SURVIVE else f"{SOLVER}.won", assuming)
    targets = metadata.get("targets", line._replace(value=_USUAL_TARGETS.get(goal, "")))
    if not targets.value:
        raise Misread(line.place, f"the goal {quoted(line.value)} needs `Targets`")
    try:
        reached = _reached(goal, targets.value, metadata, opposing)
    except Unsupported as error:
        gaps.add(targets.place, targets.value, str(error))
        return Goal(free, f"{SOLVER}.won")
    return Goal(free | {"or_when": reached}, f"{SOLVER}.in_game and {reached}", assuming)


def _last_turn(turns: int, first: int) -> tuple[int, tuple[str, ...]]:
    """Forge takes `Turns` for the number of the last turn, whoever's that is. Where that turn is over before anyone
    can act it sets no limit at all, which is never what the puzzle means."""
    if turns >= first:
        return turns, ()
    last = first + turns - 1
    return last, (f"`Turns` counts from turn {first}, the first that can be played, so play ends with turn {last}",)


def _reached(goal: str, targets: str, metadata: Section, opposing: Iterable[str]) -> str:
    fits = _test(targets)
    if goal == _PLAY:
        count = metadata["targetcount"].number(least=1) if "targetcount" in metadata else 1
        entered = f"any(o.new_object for o in objects() if {fits})"
        return entered if count == 1 else f"{entered} and sum(1 for o in objects() if {fits}) >= {count}"
    none_left = f"not any({fits} for o in objects())"
    if goal == _REMOVE:
        return none_left
    # To destroy one is not to gain control of it.
    is_gone = f'o.zone != "battlefield" and {_test(targets, on_the_battlefield=False)}'
    return f"{none_left} and not any({is_gone} for o in [{', '.join(opposing)}])"


def _test(targets: str, *, on_the_battlefield: bool = True) -> str:
    """From Forge's `Type.property+property,Type...`. A comma before a space is part of a card's name."""
    kinds = []
    for kind in re.split(r",(?! )", targets):
        head, _, tail = kind.strip().partition(".")
        tests = [_property(word.strip()) for word in (head, *filter(None, tail.split("+")))]
        tests = [test for test in tests if on_the_battlefield or not re.search(r"\bo\.(controller|tapped)", test)]
        kinds.append(" and ".join(filter(None, tests)) or "true")
    return f"({' or '.join(kinds)})" if len(kinds) > 1 else kinds[0]


def _property(word: str) -> str:
    if word in _PROPERTIES:
        return _PROPERTIES[word]
    if word.casefold() in ALL_TYPES:
        return f'o.is_a("{word}")'
    if word.startswith("named"):
        return f"o.name == {json.dumps(word.removeprefix('named').replace(';', ','), ensure_ascii=False)}"
    if word.startswith("with") and (keyword := word.removeprefix("with").casefold()) in KEYWORD_ABILITIES:
        return f'o.has("{keyword}")'
    if measure := re.fullmatch(f"({'|'.join(_MEASURES)})({'|'.join(_COMPARISONS)})([0-9]+)", word):
        test = f"o.{_MEASURES[measure[1]]} {_COMPARISONS[measure[2]]} {measure[3]}"
        return test if measure[1] == "cmc" else f'o.is_a("creature") and {test}'
    if negated := re.fullmatch(r"(?:non|!)(?!non|!)(.+)", word):
        return f"not ({_property(negated[1]) or 'true'})"
    raise Unsupported(f"apnap does not read the property {quoted(word)}")
