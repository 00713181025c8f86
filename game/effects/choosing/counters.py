"""Instructions about counters in which a player chooses how many, or which."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, effects, natural
from apnap.game.effects.counters import held
from apnap.game.events import happening
from apnap.game.events.counters import combined, holders, putting
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.events import Event
from apnap.model.objects import Entity
from apnap.model.terms import Num, least, total

if TYPE_CHECKING:
    from apnap.game.game import Game


def _removal(scope: Scope, holder: Entity, kind: str, count: Num) -> Event:
    return Event(EventKind.REMOVE_COUNTERS, holder, scope.controller, amount=count, detail=kind)


def _shares(g: Game, scope: Scope, piles: list[tuple[str, int]], fewest: int, most: int) -> list[int]:
    """How many to take from each pile, each given by a question and its size, for a total within the bounds."""
    taken: list[int] = []
    for place, (question, size) in enumerate(piles):
        later = sum(size for _, size in piles[place + 1 :])
        options = range(max(0, fewest - sum(taken) - later), min(size, most - sum(taken)) + 1)
        taken.append(g.choose(scope.controller, question, "608.2d", options))
    return taken


@effects(t.RemoveSomeCounters)
def _remove_some(node: t.RemoveSomeCounters, g: Game, scope: Scope) -> None:
    there = [
        (holder, kind, g.concrete(count))
        for holder in holders(g, scope, node.of)
        for kind, count in held(g, holder, node.kind).items()
    ]
    available = sum(count for _, _, count in there)
    fewest = references.count_up_to(g, natural(g, scope, node.least), available + 1)
    most = available if node.most is None else references.count_up_to(g, natural(g, scope, node.most), available)
    scope.shortfalls += fewest > available
    piles = [(f"how many {kind} counters to remove from {g.name_of(holder)}", count) for holder, kind, count in there]
    shares = _shares(g, scope, piles, min(fewest, available), most)
    events = [_removal(scope, holder, kind, n) for (holder, kind, _), n in zip(there, shares, strict=True) if n]
    done = happening.happen(g, events, scope)
    references.remember_amount(g, scope, "counters_removed", total(event.amount for event in done))


@effects(t.MoveCounters)
def _move(node: t.MoveCounters, g: Game, scope: Scope) -> None:
    """A counter that could not be put on is not removed either (122.5)."""
    givers, takers = references.permanents(g, scope, node.of), references.permanents(g, scope, node.onto)
    removals: list[Event] = []
    placings: list[Event] = []
    for giver in givers:
        for kind, count in held(g, giver, node.kind).items():
            able = [oid for oid in takers if oid != giver and not g.forbidden(putting(scope, oid, kind, 1))]
            shares: list[Num] = [count if node.count is None else least(count, natural(g, scope, node.count))] * len(
                able
            )
            if node.any_number:
                size = g.concrete(count)
                piles = [(f"how many {kind} counters to move onto {g.name_of(oid)}", size) for oid in able]
                shares = list(_shares(g, scope, piles, 0, size))
            placings += [putting(scope, oid, kind, n) for oid, n in zip(able, shares, strict=True) if g.positive(n)]
            removals += [_removal(scope, giver, kind, total(shares))] * g.positive(total(shares))
    moved = total(event.amount for event in removals)
    scope.shortfalls += not node.any_number and not g.positive(moved)
    happening.happen(g, [*removals, *combined(placings)], scope)
    references.remember_amount(g, scope, "counters_moved", moved)


@effects(t.ShareOutCounters)
def _share_out(node: t.ShareOutCounters, g: Game, scope: Scope) -> None:
    whole = g.concrete(natural(g, scope, node.count))
    there = references.permanents(g, scope, node.among)
    takers = [oid for oid in there if not g.forbidden(putting(scope, oid, node.kind, 1))]
    piles = [(f"how many {node.kind} counters {g.name_of(oid)} gets", whole) for oid in takers]
    shares = _shares(g, scope, piles, whole, whole)
    happening.happen(g, [putting(scope, oid, node.kind, n) for oid, n in zip(takers, shares, strict=True) if n], scope)


@effects(t.AnotherCounter)
def _another(node: t.AnotherCounter, g: Game, scope: Scope) -> None:
    events = []
    for holder in holders(g, scope, node.on):
        kinds = list(held(g, holder, None))
        if node.one_kind and kinds:
            kinds = [g.choose(scope.controller, "a kind of counter", "608.2d", kinds)]
        for kind in kinds:
            more = putting(scope, holder, kind, 1)
            question = f"remove a {kind} counter rather than add one"
            removes = node.or_remove and (g.forbidden(more) or g.agrees(scope.controller, question, "608.2d"))
            events.append(_removal(scope, holder, kind, 1) if removes else more)
    happening.happen(g, events, scope)
