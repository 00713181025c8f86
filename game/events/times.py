"""How often things have happened since play began, for claims that ask. No rule or card reads these counts."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid, with_counters
from apnap.model.terms import Num

if TYPE_CHECKING:
    from apnap.game.game import Game

BEFORE_PLAY = -1  # the board is set, state-based actions are checked, and what they set off resolves


def _creatures(g: Game, entities: set[Entity | None]) -> int:
    """A melded or merged permanent is one, though each of its cards has a move."""
    return sum(isinstance(each, Oid) and g.is_a(each, "creature") for each in entities)


def _enters(g: Game, done: list[Event]) -> int:
    return _creatures(g, {it.result for it in done if it.kind == EventKind.MOVE and it.destination == Zone.BATTLEFIELD})


def _dies(g: Game, done: list[Event]) -> int:
    """700.4, of what it last was on the battlefield."""
    moves = [event for event in done if event.kind == EventKind.MOVE and event.origin == Zone.BATTLEFIELD]
    return _creatures(g, {event.subject for event in moves if event.destination == Zone.GRAVEYARD})


_KINDS: dict[str, Callable[[Game, list[Event]], int]] = {
    "enters": _enters,
    "dies": _dies,
    "cast": lambda g, done: sum(event.kind == EventKind.CAST for event in done),
    "draw": lambda g, done: sum(event.kind == EventKind.DRAW for event in done),
    "untap": lambda g, done: sum(event.kind == EventKind.UNTAP for event in done),
    "combat": lambda g, done: sum(it.kind == EventKind.STEP and it.detail == TurnStep.BEGIN_COMBAT for it in done),
    "extra_turn": lambda g, done: sum(event.kind == EventKind.TURN and "extra" in event.tags for event in done),
}


def add(g: Game, kind: str, more: Num) -> None:
    if kind in g.setting.timed and g.step_of_play != BEFORE_PLAY:
        g.state.times = with_counters(g.state.times, kind, more)


def count(g: Game, done: list[Event]) -> None:
    for kind in g.setting.timed:
        if more := _KINDS[kind](g, done):
            add(g, kind, more)
