"""Day and night (731, 702.145), and the count of spells that they turn on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import copiable
from apnap.game.core.interpreter import Scope, conditions, effects, quantities
from apnap.game.core.marks import GameMark, PlayerMark
from apnap.game.events import happening
from apnap.game.query import in_force
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.events import Event
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

_TIME = GameMark[str | None]("time of day", default=None)
_CASTS = PlayerMark[int]("spells cast this turn", default=0)
_MOST_CASTS = GameMark[int]("most spells cast last turn", default=0)
_BY_THE_CLOCK = ("day_or_night",)
_READS_LAST_TURN = frozenset({t.MostSpellsLastTurn, t.BoundTo, t.SetTime})


# The monarch


# The city's blessing


# Day and night


@conditions(t.TimeIs)
def _time_is(node: t.TimeIs, g: Game, scope: Scope) -> bool:
    return _TIME.of(g.state) == node.time


def _set_time(g: Game, time: str) -> None:
    earlier = _TIME.of(g.state)
    if time != earlier:
        _TIME.set(g, time)
        g.note(f"it becomes {time}", "731.1")
        keep_time(g)
        happening.announce(g, [Event(EventKind.DAY_OR_NIGHT, detail=time)] if earlier else [])


@effects(t.SetTime)
def _make_it(node: t.SetTime, g: Game, scope: Scope) -> None:
    _set_time(g, node.time)


def _is_out_of_time(g: Game, oid: Oid, bound_to: str) -> bool:
    obj = g.obj(oid)
    shows_that_face = bool(obj.face) == (bound_to == "night")
    two_faced = obj.card is not None and obj.card.layout in copiable.DOUBLE_FACED
    return two_faced and shows_that_face and _TIME.of(g.state) != bound_to


def keep_time(g: Game) -> None:
    """702.145c-g."""
    bound = {each.scope.source: each.effect.time for each in in_force.in_force(g, t.BoundTo) if each.scope.source}
    if bound and _TIME.of(g.state) is None:
        _set_time(g, "day" if "day" in bound.values() else "night")
        return
    late = [oid for oid, time in bound.items() if _is_out_of_time(g, oid, time)]
    events = [Event(EventKind.TRANSFORM, oid, g.controller(oid), tags=_BY_THE_CLOCK) for oid in late]
    happening.happen(g, [event for event in events if not g.forbidden(event)])


def count_spells(g: Game, done: list[Event]) -> None:
    for event in done:
        if event.kind == EventKind.CAST and event.player and any(map(g.may_meet, _READS_LAST_TURN)):
            # No rule asks about more than two.
            _CASTS.set(g, event.player, min(2, _CASTS.of(g.side(event.player)) + 1))


@quantities(t.MostSpellsLastTurn)
def _most_spells(node: t.MostSpellsLastTurn, g: Game, scope: Scope) -> int:
    return _MOST_CASTS.of(g.state)


def close_the_count(g: Game) -> int:
    """As a turn ends: remembers the spells that were cast in it, and gives how many the active player cast."""
    counts = {player: _CASTS.of(side) for player, side in g.state.sides.items()}
    for player in filter(counts.get, counts):
        _CASTS.clear(g, player)
    _MOST_CASTS.set(g, max(counts.values()))
    return counts[g.state.active]


def check_time(g: Game, spells: int) -> None:
    """502.2, given how many spells the previous turn's active player cast."""
    if _TIME.of(g.state) is not None and spells != 1:
        _set_time(g, "day" if spells else "night")


# Pairs
