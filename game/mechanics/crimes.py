"""Committing a crime (700.13)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.marks import ObjectMark
from apnap.game.events import happening
from apnap.game.stack import announcing
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid, Player

if TYPE_CHECKING:
    from apnap.game.game import Game

_AIMED = ObjectMark[bool]("targets chosen", default=False)
_AIMING = (EventKind.CAST, EventKind.ACTIVATE, EventKind.TARGET)


def _is_a_victim(g: Game, target: Entity, player: Player) -> bool:
    if isinstance(target, str):
        return target != player
    return g.obj(target).zone in (Zone.BATTLEFIELD, Zone.STACK, Zone.GRAVEYARD) and g.controller(target) != player


def _finished_aiming(g: Game, done: list[Event]) -> list[Oid]:
    """The spells and abilities that have just been cast or activated, or got their first targets as triggers."""
    items = [event.subject if event.kind == EventKind.CAST else event.source for event in done if event.kind in _AIMING]
    found = []
    for item in dict.fromkeys(items):
        if isinstance(item, Oid) and g.exists(item) and not _AIMED.of(g.obj(item)):
            is_a_trigger = g.obj(item).batch is not None
            if is_a_trigger or any(event.kind in (EventKind.CAST, EventKind.ACTIVATE) for event in done):
                found.append(item)
    return found


def notice_crimes(g: Game, done: list[Event]) -> None:
    """700.13. Only the first choice of targets counts, and not that of a copy."""
    for item in _finished_aiming(g, done) if g.may_meet(EventKind.CRIME) else ():
        player = g.controller(item)
        _AIMED.set(g, item, True)
        targets = [target for chosen in announcing.chosen_targets(g, item).values() for target in chosen]
        if any(_is_a_victim(g, target, player) for target in targets):
            g.note(f"{player} commits a crime", "700.13")
            happening.announce(g, [Event(EventKind.CRIME, player=player)])
