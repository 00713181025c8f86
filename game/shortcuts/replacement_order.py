"""Replacement effects that only rewrite their event are ordered on the event alone, and each result is played once.

Such an effect changes nothing in the game and asks nobody anything, so all that an order of them leaves behind is the
event and the set of effects that have had their chance (614.5). Orders that agree in those have the same future. Equal
effects of one controller that do not speak of their own source can change places, so one of them is tried as the next.
`commuting` proves which parts need no interleaving, and where all is plain arithmetic the totals depend on nothing
else, so they are kept.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from apnap.game.events import replacing
from apnap.game.events.replacing import (
    Applied,
    Effect,
    applicable,
    can_happen,
    concerned_with,
    is_pure,
    name_of,
    rewritten,
)
from apnap.game.reference import Reference
from apnap.game.shortcuts import commuting
from apnap.game.vocabulary import Vocabulary
from apnap.model.card import Card
from apnap.model.errors import Undecided
from apnap.model.events import Event

if TYPE_CHECKING:
    from apnap.game.game import Game


class Way(NamedTuple):
    """Where some order of effects leads."""

    event: Event | None
    applied: Applied
    path: tuple[Effect, ...] = ()


def _search(g: Game, starts: Sequence[Way], options: Callable[[Event, Applied], list[Effect]]) -> list[Way]:
    """Every place that pure effects lead to, stopping where none applies or where one that is not pure does."""
    ends: dict[Hashable, Way] = {}
    seen: set[Hashable] = set()
    waiting, tried = list(reversed(starts)), itertools.count()
    while waiting:
        way = waiting.pop()
        next_effects = options(way.event, way.applied) if way.event else []
        if way.event is None or not next_effects or not all(is_pure(each.effect) for each in next_effects):
            ends.setdefault((way.event, way.applied if next_effects else None), way)
            continue
        for each in reversed(next_effects):
            event = rewritten(g, each, way.event)
            if event is not None and not can_happen(g, event):
                event = None
            applied = way.applied | {each.key}
            if (event, applied) not in seen:
                seen.add((event, applied))
                waiting.append(Way(event, applied, (*way.path, each)))
            if next(tried) > commuting.MOST_ORDERS:
                raise Undecided(f"ordering replacement effects passed the limit of {commuting.MOST_ORDERS:,} orders")
    return list(ends.values())


def _ways(g: Game, event: Event, applied: Applied, concerned: list[Effect]) -> list[Way]:
    ways = [Way(event, applied)]
    effects = (each.effect for each in concerned)
    if all(is_pure(each) and commuting.changes_quantity(each, event.kind) for each in effects):
        # Whom the event concerns cannot change, so these are all the effects that could ever apply to it.
        for part in commuting.independent_parts(g, event, concerned):
            ways = _search(g, ways, _among(g, part))
        return ways
    return _search(g, ways, lambda now, used: applicable(g, now, concerned_with(g, now, used)))


def _among(g: Game, part: list[Effect]) -> Callable[[Event, Applied], list[Effect]]:
    return lambda event, applied: applicable(g, event, [each for each in part if each.key not in applied])


def _told(g: Game, path: Sequence[Effect]) -> str:
    return ", then ".join(name_of(g, each) for each in path)


class ReplacementOrder(Reference):
    def __init__(self, cards: frozenset[Card], vocabulary: Vocabulary) -> None:
        super().__init__(cards, vocabulary)
        self._lines: commuting.Lines = {}
        self._totals: dict[Hashable, dict[int, tuple[int, ...]]] = {}

    def unlike_effects(self, effects: list[Effect]) -> list[Effect]:
        unlike: dict[Hashable, Effect] = {}
        for each in effects:
            unlike.setdefault(commuting.likeness(each), each)
        return list(unlike.values())

    def apply_several(
        self, g: Game, event: Event, applied: Applied, concerned: list[Effect], options: list[Effect]
    ) -> tuple[Event | None, Applied] | None:
        if g.setting.recording and len(concerned) > 1:
            commuting.report(g, event, concerned)
        if not all(is_pure(each.effect) for each in options) or replacing.is_no_effect_yet(g, event):
            return None
        way = self._choose_way(g, event, applied, concerned)
        return way.event, way.applied

    def _choose_way(self, g: Game, event: Event, applied: Applied, concerned: list[Effect]) -> Way:
        chooser, question = replacing.affected_player(g, event), "the order of replacement effects"
        if len(concerned) < 3 or not commuting.are_sums(g, event, concerned, self._lines):
            ways = _ways(g, event, applied, concerned)
            way, alone = g.choose(chooser, question, "616.1", ways, lambda way: _told(g, way.path)), len(ways) == 1
        else:
            key = (event.amount, *[each.effect.how for each in concerned])
            if key not in self._totals:
                self._totals[key] = commuting.totals(g, event, concerned, self._lines)
            sums = self._totals[key]
            amount = g.choose(
                chooser, question, "616.1", list(sums), lambda n: _told(g, [concerned[p] for p in sums[n]])
            )
            path = tuple([concerned[place] for place in sums[amount]])
            way, alone = (
                Way(event._replace(amount=amount), applied.union(each.key for each in path), path),
                len(sums) == 1,
            )
        if alone:
            g.note(f"the event is modified by {_told(g, way.path)}", "614.1")
        return way
