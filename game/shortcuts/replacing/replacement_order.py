"""Replacement effects are ordered part by part of their dependency graph (`replacement_graph`).

No effect enables, disables or changes the result of one in another part. So in any order, two neighbours of different
parts can change places, and every result is reached with the parts one after another.

Effects that only rewrite their event are ordered on the event alone, and each result is played once. Such an effect
changes nothing in the game and asks nobody anything, so all that an order of them leaves behind is the event and the
set of effects that have had their chance (614.5). Orders that agree in those have the same future. Equal effects of one
controller that do not speak of their own source can change places, so one of them is tried as the next. Where all is
plain arithmetic the totals depend on nothing else, so they are kept.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Hashable, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from apnap.game.core import streams
from apnap.game.events import replacing
from apnap.game.events.replacing import (
    Applied,
    Batch,
    Effect,
    applicable,
    can_happen,
    concerned_with,
    is_pure,
    name_of,
    rewritten,
)
from apnap.game.query import in_force
from apnap.game.reference import Reference
from apnap.game.shortcuts.replacing import commuting, replacement_graph
from apnap.game.shortcuts.replacing.replacement_graph import Graph, is_entering
from apnap.game.vocabulary import Vocabulary
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind
from apnap.model.errors import Undecided
from apnap.model.events import Event
from apnap.model.facets import Facet
from apnap.model.objects import Player
from apnap.model.terms import IntTerm, Num

if TYPE_CHECKING:
    from apnap.game.game import Game

_QUESTION = "the order of replacement effects"
_THEN = ", then "
Narrowing: TypeAlias = Callable[["Game", Sequence[int]], Sequence[int] | IntTerm]


class Way(NamedTuple):
    """Where some order of effects leads."""

    event: Event | None
    applied: Applied
    path: tuple[Effect, ...] = ()


class _Sum(NamedTuple):
    """Effects that only multiply and add, on one event."""

    chooser: Player
    totals: list[int]
    orders: dict[int, tuple[int, ...]]  # one that gives each
    names: list[str]
    applied: Applied  # once they all are


@cache
def _is_about_itself(effect: t.Replace) -> bool:
    return Facet.SOURCE in footprints.reads(effect)


def _likeness(each: Effect) -> Hashable:
    if each.floating is not None or not is_pure(each.effect) or _is_about_itself(each.effect):
        return each.key
    return each.effect, each.scope.controller


def _search(g: Game, starts: Sequence[Way], options: Callable[[Event, Applied], list[Effect]]) -> list[Way]:
    """Every place that pure effects lead to, stopping where none applies or where one that is not pure does."""
    ends: dict[Hashable, Way] = {}
    seen: set[Hashable] = set()
    waiting, tried = list(reversed(starts)), itertools.count()
    while waiting:
        way = waiting.pop()
        next_effects = options(way.event, way.applied) if way.event else []
        if way.event is None or not next_effects or not all(is_pure(each.effect) for each in next_effects):
            # What is left over as a permanent enters may yet be enabled, by an effect on its counters.
            may_go_on = next_effects or (way.event is not None and is_entering(way.event))
            ends.setdefault((way.event, way.applied if may_go_on else None), way)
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


def _among_all(g: Game, event: Event, applied: Applied) -> list[Effect]:
    return applicable(g, event, concerned_with(g, event, applied))


def _among(g: Game, part: list[Effect], event: Event, applied: Applied) -> list[Effect]:
    """Whom another event concerns cannot change, and nor can whether an effect applies that is a part by itself."""
    left = [each for each in part if each.key not in applied]
    if left and len(part) > 1 and is_entering(event):
        keys = {each.key for each in left}
        left = [each for each in concerned_with(g, event, applied) if each.key in keys]
    return applicable(g, event, left)


def _told(g: Game, path: Sequence[Effect]) -> str:
    return _THEN.join(name_of(g, each) for each in path)


def _choose(g: Game, event: Event, ways: list[Way]) -> Way:
    if len(ways) > 1:
        return g.choose(replacing.affected_player(g, event), _QUESTION, "616.1", ways, lambda way: _told(g, way.path))
    if ways[0].path:
        g.note(f"the event is modified by {_told(g, ways[0].path)}", "614.1")
    return ways[0]


def _is_a_sum(g: Game, event: Event, graph: Graph) -> bool:
    """Whether the effects only multiply and add, and there is one plain amount for them to work on."""
    if not graph.lines or graph.counted is None or not isinstance(graph.counted.amount, int):
        return False
    return len(graph.lines) > 2 and len(event.entry.counters) < 2 and not in_force.in_force(g, t.Forbid, event.kind)


def _with_total(event: Event, total: Num) -> Event:
    if not is_entering(event):
        return event._replace(amount=total)
    ((kind, _),) = event.entry.counters
    return event._replace(entry=event.entry._replace(counters=((kind, total),)))


def _take_a_total(g: Game, event: Event, found: _Sum, narrow: Narrowing | None) -> tuple[Event, Applied]:
    totals = narrow(g, found.totals) if narrow else found.totals
    if isinstance(totals, IntTerm):
        return _with_total(event, totals), found.applied
    total = streams.one_of_many(g, found.chooser, totals)
    told = _THEN.join(map(found.names.__getitem__, found.orders[total]))
    if len(found.orders) > 1:
        g.note(f"{found.chooser} chooses {_QUESTION}: {told}", "616.1", found.chooser)
    else:
        g.note(f"the event is modified by {told}", "614.1")
    g.setting.rules_used.add("614.5")
    return _with_total(event, total), found.applied


class ReplacementOrder(Reference):
    def __init__(self, cards: frozenset[Card], vocabulary: Vocabulary) -> None:
        super().__init__(cards, vocabulary)
        self._builder = replacement_graph.Builder()
        self._totals: dict[Hashable, dict[int, tuple[int, ...]]] = {}
        self.narrow_totals: Narrowing | None = None  # see `verify/shortcuts/scouting`

    def unlike_effects(self, effects: list[Effect]) -> list[Effect]:
        unlike: dict[Hashable, Effect] = {}
        for each in effects:
            unlike.setdefault(_likeness(each), each)
        return list(unlike.values())

    def apply_several(
        self, g: Game, event: Event, applied: Applied, concerned: list[Effect], options: list[Effect], batch: Batch
    ) -> tuple[Event | None, Applied] | None:
        graph = self._builder.graph(g, event, applied, concerned, options) if len(concerned) > 1 else None
        if graph and g.setting.recording and len(graph.effects) > 1:
            replacement_graph.report(g, event, graph)
        if graph and not graph.is_wild():
            if is_entering(event) and in_force.in_force(g, t.Replace, EventKind.PUT_COUNTERS):
                g.setting.rules_used.add("616.1g")  # which the graph takes for granted
            return self._part_by_part(g, event, applied, graph, batch)
        if not all(is_pure(each.effect) for each in options) or replacing.is_no_effect_yet(g, event):
            return None
        among = partial(_among_all, g) if graph else partial(_among, g, options)
        return _choose(g, event, _search(g, [Way(event, applied)], among))[:2]

    def _part_by_part(
        self, g: Game, event: Event, applied: Applied, graph: Graph, batch: Batch
    ) -> tuple[Event | None, Applied]:
        """The pure parts to their ends, and one effect of each other part."""
        if _is_a_sum(g, event, graph):
            return _take_a_total(
                g, event, g.explorer.recall(lambda: self._sum(g, event, applied, graph)), self.narrow_totals
            )
        ways, played = [Way(event, applied)], []
        for places in graph.dependencies.parts():
            part = [graph.effects[place] for place in places]
            if all(is_pure(each.effect) for each in part):
                ways = _search(g, ways, partial(_among, g, part))
            else:
                played.append([graph.effects[place] for place in places if graph.members[place].applies])
        now, applied, _ = _choose(g, event, ways)
        for part in played:
            if part and now is not None and can_happen(g, now):
                now, applied = replacing.apply_one(g, now, applied, self.unlike_effects(part), batch)
        return now, applied

    def replaced_at_once(self, g: Game, event: Event, applied: Applied) -> tuple[Event, Applied] | None:
        """The event is met again for each total. Only the first time does it cost more for more effects."""
        if not g.may_meet((t.Replace, event.kind)) or is_entering(event) or g.setting.witness or g.setting.recording:
            return None
        found = g.explorer.recall(lambda: self._sum_on(g, event, applied))
        return found and _take_a_total(g, event, found, self.narrow_totals)

    def _sum_on(self, g: Game, event: Event, applied: Applied) -> _Sum | None:
        if event.kind == EventKind.MOVE or len(in_force.in_force(g, t.Replace, event.kind)) < 3:
            return None
        concerned = concerned_with(g, event, applied)
        options = applicable(g, event, concerned) if len(concerned) > 2 else []
        graph = self._builder.graph(g, event, applied, concerned, options) if options else None
        is_a_sum = graph and not graph.is_wild() and _is_a_sum(g, event, graph)
        return self._sum(g, event, applied, graph) if graph and is_a_sum else None

    def _sum(self, g: Game, event: Event, applied: Applied, graph: Graph) -> _Sum:
        assert graph.counted is not None
        key = (amount := g.concrete(graph.counted.amount), graph.lines)
        if key not in self._totals:
            self._totals[key] = commuting.totals(amount, graph.lines, graph.dependencies.parts())
        applied = applied.union([each.key for each in graph.effects])
        return _Sum(
            replacing.affected_player(g, event),
            list(self._totals[key]),
            self._totals[key],
            [name_of(g, each) for each in graph.effects],
            applied if is_entering(event) else replacing.Complete(applied),
        )
