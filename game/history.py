"""What has happened this turn, kept only where some card of the scenario asks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game import layers, patterns
from apnap.game.interpreter import Scope
from apnap.model import tree as t
from apnap.model.events import Event
from apnap.model.objects import Oid
from apnap.model.state import Memory

if TYPE_CHECKING:
    from apnap.game.game import Game


def record(g: Game, events: list[Event]) -> None:
    for event in events:
        if any(patterns.could_match(when, event) for when in g.setting.remembered):
            involved = [oid for oid in (event.subject, event.source, event.result) if isinstance(oid, Oid)]
            g.state.history += (Memory(event, tuple((oid, g.snapshot(oid)) for oid in involved)),)
            g.touch()


def _as_it_was(g: Game, memory: Memory) -> Game:
    """The game, with the objects of a past event as they then were."""
    past = g.fork()
    past.layered = (g.layered or layers.compute(g)).copy()
    for oid, snapshot in memory.objects:
        past.state.objects[oid] = snapshot.obj
        past.layered.chars[oid] = snapshot.characteristics
        past.layered.controllers[oid] = snapshot.controller
    return past


def this_turn(g: Game, scope: Scope, when: t.When) -> list[Event]:
    return [
        memory.event
        for memory in g.state.history
        if patterns.could_match(when, memory.event)
        and patterns.matches(_as_it_was(g, memory), scope, when, patterns.as_seen(when, memory.event))
    ]
