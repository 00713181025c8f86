"""Instructions about counters."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, effects, natural, refs
from apnap.game.effects.choosing import chance
from apnap.game.events import counters, happening
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.events import Event
from apnap.model.objects import Entity
from apnap.model.terms import Num, total

if TYPE_CHECKING:
    from apnap.game.game import Game

_GIVEN = "given counters"  # a note


def put(g: Game, scope: Scope, nodes: list[t.PutCounters]) -> None:
    """What is put on one holder at one time is a single event for each kind."""
    placed: list[Event] = []
    for node in nodes:
        chance.insist_on_one_event(g, scope, node.count, EventKind.PUT_COUNTERS)
        events = counters.placings(g, scope, node)
        references.fall_short(scope, node.on, len(events), sum(not g.forbidden(event) for event in events))
        placed += events
    done = happening.happen(g, _merged(placed) if len(placed) > 1 else placed, scope)
    if g.may_meet(t.GivenCounters()):
        given = [each.subject for each in done if each.kind == EventKind.PUT_COUNTERS and g.positive(each.amount)]
        scope.notes[_GIVEN] = tuple(dict.fromkeys(filter(None, given)))
        g.pinned.update(scope.notes[_GIVEN])


@refs(t.GivenCounters)
def _given(ref: t.GivenCounters, g: Game, scope: Scope) -> tuple[Entity, ...]:
    return tuple(scope.notes.get(_GIVEN, ()))


def _merged(events: list[Event]) -> list[Event]:
    merged: dict[Event, Num] = {}
    for event in events:
        key = event._replace(amount=0)
        merged[key] = merged[key] + event.amount if key in merged else event.amount
    return [event._replace(amount=count) for event, count in merged.items()]


@effects(t.PutCounters, t.KeywordCounters)
def _put(node: t.PutCounters, g: Game, scope: Scope) -> None:
    put(g, scope, [node])


def held(g: Game, holder: Entity, kind: str | None) -> dict[str, Num]:
    counters = (g.side(holder) if isinstance(holder, str) else g.obj(holder)).counters
    return {name: count for name, count in counters if kind in (None, name) and g.positive(count)}


def _choose_counters(g: Game, scope: Scope, held: dict[str, Num], count: Num) -> dict[str, Num]:
    if not g.positive(total(held.values()) - count):
        scope.shortfalls += g.positive(count - total(held.values()))
        return held
    if len(held) == 1:
        return dict.fromkeys(held, count)
    taken: dict[str, Num] = {}
    left = g.concrete(count)
    for place, (kind, available) in enumerate(held.items()):
        later = references.count_up_to(g, total(list(held.values())[place + 1 :]), left)
        shares = range(left - later, references.count_up_to(g, available, left) + 1)
        share = taken[kind] = g.choose(scope.controller, f"how many {kind} counters to remove", "608.2d", shares)
        left -= share
    return taken


@effects(t.RemoveCounters)
def _remove(node: t.RemoveCounters, g: Game, scope: Scope) -> None:
    events = []
    found = counters.holders(g, scope, node.of, lambda oid: bool(held(g, oid, node.kind)))
    if isinstance(node.of, t.Each) and not scope.paying:
        found = [holder for holder in found if held(g, holder, node.kind)] or found
    for holder in found:
        there = held(g, holder, node.kind)
        taken = there if node.count is None else _choose_counters(g, scope, there, natural(g, scope, node.count))
        events += [
            Event(EventKind.REMOVE_COUNTERS, holder, scope.controller, amount=n, detail=kind)
            for kind, n in taken.items()
        ]
    done = happening.happen(g, events, scope)
    references.remember_amount(g, scope, "counters_removed", total(event.amount for event in done))


@effects(t.MoveCounter)
def _move(node: t.MoveCounter, g: Game, scope: Scope) -> None:
    """Unless both halves are possible, nothing happens (122.5)."""
    givers, takers = counters.holders(g, scope, node.of), counters.holders(g, scope, node.onto)
    kinds = list(held(g, givers[0], node.kind)) if givers and takers and givers != takers else []
    kinds = [kind for kind in kinds if not g.forbidden(counters.putting(scope, takers[0], kind, 1))]
    if not kinds:
        scope.shortfalls += 1
        return
    kind = g.choose(scope.controller, "the kind of counter to move", "122.5", kinds)
    removal = Event(EventKind.REMOVE_COUNTERS, givers[0], scope.controller, detail=kind)
    happening.happen(g, [removal, counters.putting(scope, takers[0], kind, 1)], scope)
