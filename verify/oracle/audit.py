"""Playing a vector in another engine, in every way that it offers, and comparing the results with the legal ones."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from copy import deepcopy
from enum import StrEnum
from functools import cache
from time import monotonic
from typing import Any, NamedTuple, NoReturn

from apnap.cards.source import HOW_TO_GET_CARDS, Cards, open_cards
from apnap.model.card import PrintedCard
from apnap.notation.binding import Binding
from apnap.notation.loading import from_mapping
from apnap.verify.oracle.adapter import Adapter
from apnap.verify.oracle.states import Data, allows, key_but_for_order, key_of, normal, unreported
from apnap.verify.oracle.vectors import Ending, Vector


class Status(StrEnum):
    AGREES = "agrees"  # every result is legal, and every legal outcome was reached
    DIFFERS = "differs"
    PARTIAL = "partial"  # every result is legal; some outcomes were not reached, but not every line was tried
    SKIPPED = "skipped"


class Played(NamedTuple):
    state: Data
    choices: tuple[str, ...]
    unreported: frozenset[str] = frozenset()  # the optional keys that the adapter did not give


class Survey(NamedTuple):
    """What an engine made of a board. It has no other results unless there are `gaps`."""

    results: dict[str, Played]
    refusals: tuple[str, ...]
    gaps: tuple[str, ...]
    lines: int  # that ended in a result or a refusal


class Comparison(NamedTuple):
    status: Status
    reason: str = ""
    bindings: dict[str, Binding] | None = None
    vector: Vector | None = None
    results: tuple[Played, ...] = ()
    illegal: tuple[Played, ...] = ()
    unreachable: tuple[Ending, ...] = ()
    lines: int = 0
    missed: tuple[Ending, ...] = ()  # which are `unreachable` if every line was tried
    unreported: tuple[str, ...] = ()  # the keys that those need, and that the adapter never gave


# These pass through the adapter, whose `except Exception` must not catch them.
class _Refused(BaseException):
    pass


class _Skipped(BaseException):
    pass


class _Fork(NamedTuple):
    options: tuple[str, ...]
    taken: int


class _Line:
    """Follows the trail of an earlier line, and lengthens it with the first option of each further choice."""

    def __init__(self, trail: list[_Fork], gaps: dict[str, None], cards: Cards) -> None:
        self.choices: list[str] = []
        self._trail = trail
        self._gaps = gaps
        self._cards = cards

    def card(self, name: str) -> Mapping[str, Any]:
        printed = self._cards.printed(name)
        if printed is None:
            self.skip(f"the text of {name} is not at hand ({HOW_TO_GET_CARDS})")
        return {"name": printed.name, "layout": printed.layout, "faces": [face._asdict() for face in printed.faces]}

    def choose(self, question: str, options: Sequence[str]) -> int:
        if not options:
            self.skip(f"the adapter offered no option for: {question}")
        if len(options) == 1:
            return 0
        if len(self.choices) == len(self._trail):
            self._trail.append(_Fork(tuple(options), 0))
        fork = self._trail[len(self.choices)]
        if fork.options != tuple(options):
            self.skip(f"after the same choices, the adapter offered other options for: {question}")
        self.choices.append(f"{question}: {options[fork.taken]}")
        return fork.taken

    def leave_out(self, reason: str) -> None:
        self._gaps[reason] = None

    def refuse(self, reason: str) -> NoReturn:
        raise _Refused(reason)

    def skip(self, reason: str) -> NoReturn:
        raise _Skipped(reason)


def survey(adapter: Adapter, scenario: Data, timeout: float | None = None) -> Survey:
    """A depth-first search of the engine's choices, in which each line is played from the start."""
    deadline = math.inf if timeout is None else monotonic() + timeout
    cards = open_cards(_custom_cards(scenario))
    results: dict[str, Played] = {}
    refusals: dict[str, None] = {}
    gaps: dict[str, None] = {}
    trail: list[_Fork] = []
    lines = 0
    while True:
        line = _Line(trail, gaps, cards)
        try:
            given = adapter.play(deepcopy(scenario), line)
            state = normal(given, missing := unreported(given))
            results.setdefault(key_of(state), Played(state, tuple(line.choices), missing))
            lines += 1
        except _Refused as refusal:
            refusals[str(refusal)] = None
            lines += 1
        except _Skipped as skip:
            gaps[str(skip)] = None
        except Exception as error:
            gaps[f"the adapter failed: {type(error).__name__}: {error}"] = None
        if len(line.choices) < len(trail):
            gaps["after the same choices, the adapter did not come to the same decision"] = None
        while trail and trail[-1].taken + 1 == len(trail[-1].options):
            trail.pop()
        if trail and monotonic() > deadline:
            gaps["the time limit was reached"] = None
            trail.clear()
        if not trail:
            return Survey(results, tuple(refusals), tuple(gaps), lines)
        trail[-1] = trail[-1]._replace(taken=trail[-1].taken + 1)


def _custom_cards(scenario: Data) -> tuple[PrintedCard, ...]:
    defining: Data = {key: scenario[key] for key in ("keywords", "cards") if key in scenario}
    return tuple(card.printed for card in from_mapping(defining).cards) if defining else ()


def compare(adapter: Adapter, vector: Vector, timeout: float | None = None) -> Comparison:
    """An illegal result always counts. An outcome is unreachable only if every line was tried."""
    found = survey(adapter, vector.scenario, timeout)
    legal = list({key_of(ending.state): ending for ending in reversed(vector.outcomes)}.values())[::-1]
    results = tuple(found.results.values())
    matches = _matches(results, legal)
    illegal = tuple(played for played, places in zip(results, matches, strict=True) if not places)
    reached = set[int]().union(*matches)
    missed = tuple(ending for place, ending in enumerate(legal) if place not in reached)
    unreachable, left_out = () if found.gaps else missed, _left_out(results, missed)
    if illegal or unreachable:
        refused = not results and f"the engine refused every line: {'; '.join(found.refusals)}"
        status, reason = Status.DIFFERS, refused or "; ".join([*_omission(left_out), *found.gaps])
    elif not found.lines or (missed and not results):
        status, reason = Status.SKIPPED, "; ".join(found.gaps)
    elif missed:
        status = Status.PARTIAL
        reason = "; ".join([f"{len(reached)} of {len(legal)} outcomes were reached", *found.gaps])
    else:
        status, reason = Status.AGREES, "; ".join(found.gaps)
    return Comparison(
        status, reason, vector.bindings, vector, results, illegal, unreachable, found.lines, missed, left_out
    )


def _matches(results: Sequence[Played], legal: Sequence[Ending]) -> list[set[int]]:
    """For each result, the places of the outcomes that it is. A key that is not reported is not compared, and an
    outcome that needs it is not reached."""

    @cache
    def seen_without(keys: frozenset[str]) -> dict[str, list[tuple[int, Data]]]:
        states = defaultdict(list)
        for place, ending in enumerate(legal):
            if keys.isdisjoint(ending.needs):
                state = normal(ending.state, keys)
                states[key_but_for_order(state)].append((place, state))
        return states

    return [
        {place for place, ours in seen_without(missing)[key_but_for_order(state)] if allows(ours, state)}
        for state, _, missing in results
    ]


def _left_out(results: Sequence[Played], missed: Sequence[Ending]) -> tuple[str, ...]:
    needed = {key for ending in missed for key in ending.needs}
    return tuple(sorted(needed.intersection(*(played.unreported for played in results)))) if results else ()


def _omission(keys: Sequence[str]) -> list[str]:
    named = ", ".join("`counters` of players" if key == "counters" else f"`{key}`" for key in keys)
    return [f"the adapter did not report {named}, which this board needs"] if keys else []
