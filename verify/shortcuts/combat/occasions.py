"""The events that a combat may bring about. Each stands for all that differ only in amount."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from apnap.game.core import aside
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.objects import Oid, Player
from apnap.verify.shortcuts.combat.front import Front

if TYPE_CHECKING:
    from apnap.game.game import Game

DECLARATIONS = (EventKind.ATTACK, EventKind.BLOCK, EventKind.BLOCKS, EventKind.BLOCKED, EventKind.UNBLOCKED)
_COMBAT = ("combat",)


def declarations(g: Game, front: Front) -> Iterator[Event]:
    """With the beginnings of the steps."""
    active = g.state.active
    yield from (Event(EventKind.STEP, player=active, detail=step) for step in front.steps)
    for attacker, whom in front.attacks() if front.attack else ():
        yield Event(EventKind.ATTACK, attacker, active, whom)
        yield Event(EventKind.TAP, attacker, active, tags=("to_attack",))
    for blocker, blocked in front.clashes() if front.blocks else ():
        yield Event(EventKind.BLOCK, blocker, g.controller(blocker), blocked)
        yield Event(EventKind.BLOCKS, blocker, g.controller(blocker))
    for each in front.thrusts if front.attack or front.blocks else ():
        yield from (Event(kind, each.attacker, active) for kind in (EventKind.BLOCKED, EventKind.UNBLOCKED))


def results_of_damage(g: Game, front: Front) -> Iterator[Event]:
    if not front.deals_damage:
        return
    blows = [*front.attacks(), *front.clashes(), *((attacker, blocker) for blocker, attacker in front.clashes())]
    yield from (Event(EventKind.DAMAGE, struck, source=source, tags=_COMBAT) for source, struck in blows)
    for struck in dict.fromkeys(struck for _, struck in blows):
        if isinstance(struck, str):
            yield Event(EventKind.LOSE_LIFE, player=struck, tags=("damage",))
            continue
        yield Event(EventKind.EXCESS_DAMAGE, struck, tags=_COMBAT)
        if struck not in front.fighters:
            yield Event(EventKind.REMOVE_COUNTERS, struck, detail="loyalty")
    for player in dict.fromkeys(each.controller for each in front.fighters.values() if each.lifelink):
        yield Event(EventKind.GAIN_LIFE, player=player)


def harm_to_players(g: Game) -> Iterator[Event]:
    """What a text might add, by taking life or by redirecting damage."""
    for player in g.named_players():
        yield Event(EventKind.DAMAGE, player, tags=_COMBAT)
        yield Event(EventKind.LOSE_LIFE, player=player)


def departures(g: Game, mortal: Iterable[Oid], leavers: set[Player]) -> Iterator[Event]:
    for oid in sorted(oid for oid in mortal if g.in_zone(oid, Zone.BATTLEFIELD)):
        tags = ("destroy", "unattached")
        yield Event(EventKind.DESTROY, oid, g.controller(oid))
        yield _move(g, oid, Zone.BATTLEFIELD, Zone.GRAVEYARD, tags)
        if g.obj(oid).counters:  # such as a finality counter
            yield _move(g, oid, Zone.BATTLEFIELD, Zone.EXILE, tags)
        if g.obj(oid).commander:
            yield from (_move(g, oid, origin, Zone.COMMAND) for origin in (Zone.GRAVEYARD, Zone.EXILE))
    yield from (Event(EventKind.LOSE_GAME, player=player) for player in g.named_players())
    for player in leavers:
        aside.including(g, of=player)
    for oid in aside.present(g) if leavers else ():
        if g.obj(oid).owner in leavers:
            yield _move(g, oid, Zone.BATTLEFIELD, Zone.GONE)


def _move(g: Game, oid: Oid, origin: Zone, destination: Zone, tags: tuple[str, ...] = ()) -> Event:
    return Event(EventKind.MOVE, oid, g.controller(oid), origin=origin, destination=destination, tags=tags)
