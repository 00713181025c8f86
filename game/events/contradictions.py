"""An object that an event moves while the replacement of a simultaneous event moves it too. Its controller chooses
which of the two it obeys (400.6)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.events import replacing
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.events import Event

if TYPE_CHECKING:
    from apnap.game.game import Game


def _rival(events: list[Event], sequel: replacing.Sequel) -> tuple[Event, t.Move, t.Effect] | None:
    """For a sequel that begins by moving its source: the event that moves that too, the move, and the rest."""
    effect, scope = sequel
    first, *rest = effect.steps if isinstance(effect, t.Steps) and effect.steps else (effect,)
    if not isinstance(first, t.Move) or first is not t.Move(t.This(), first.to) or not scope.applied:
        return None
    if scope.event is not None and scope.event.subject == scope.source:
        return None  # it is written after that very move
    moves = [event for event in events if event.kind == EventKind.MOVE and event.subject == scope.source]
    return (moves[0], first, t.Steps(tuple(rest))) if moves else None


def settled(
    g: Game, events: list[Event], sequels: list[replacing.Sequel]
) -> tuple[list[Event], list[replacing.Sequel]]:
    """The events and sequels without the moves that lose out."""
    kept = []
    for effect, scope in sequels:
        if (rival := _rival(events, (effect, scope))) is not None:
            event, move, rest = rival
            chooser, places = replacing.affected_player(g, event), [*dict.fromkeys((event.destination, move.to))]
            if g.choose(chooser, f"where {g.name_of(event.subject)} goes", "400.6", places) == event.destination:
                effect = rest
            else:
                events = [
                    e for e in events if e.kind not in (EventKind.MOVE, EventKind.DESTROY) or e.subject != event.subject
                ]
        if effect is not t.Steps(()):
            kept.append((effect, scope))
    return events, kept
