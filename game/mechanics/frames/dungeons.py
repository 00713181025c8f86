"""Venturing through a dungeon (309, 701.49). The dungeons themselves are in `model.dungeons`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.constraints.state_based import dungeon_goes_on
from apnap.game.core import zones
from apnap.game.core.interpreter import Scope, effects, performers, quantities
from apnap.game.core.marks import ObjectMark, PlayerMark
from apnap.game.events import happening, moving
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.dungeons import CARDS, DUNGEON_OF, ROOMS, UNDERCITY
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.objects import Obj, Oid, Player

if TYPE_CHECKING:
    from apnap.game.game import Game

_ROOM = ObjectMark[str]("room with the venture marker", default="")
COMPLETED = PlayerMark[tuple[str, ...]]("dungeons completed", default=())  # by name, each once


def _dungeons(g: Game, player: Player | None = None) -> list[Oid]:
    return [oid for oid in g.zone(Zone.COMMAND, player) if _ROOM.of(g.obj(oid))]


def room_of(g: Game, player: Player) -> str:
    return next((_ROOM.of(g.obj(oid)) for oid in _dungeons(g, player)), "")


def _ways_on(g: Game, dungeon: Oid) -> tuple[str, ...]:
    room = _ROOM.of(g.obj(dungeon))
    return ROOMS[DUNGEON_OF[room]][room].leads_to


def begin_in(g: Game, player: Player, room: str) -> Oid:
    dungeon = Obj(CARDS[DUNGEON_OF[room]], Zone.COMMAND, player, player, g.new_stamp())
    zones.add(g, oid := g.new_id(), _ROOM.on(dungeon, room))
    return oid


def _completion(g: Game, dungeon: Oid) -> Event:
    return Event(EventKind.COMPLETE_DUNGEON, dungeon, g.obj(dungeon).owner)


def _move_on(g: Game, player: Player, into: str | None) -> Oid:
    for dungeon in _dungeons(g, player):
        if ways := _ways_on(g, dungeon):
            _ROOM.set(g, dungeon, g.choose(player, "the next room", "701.49b", ways))
            return dungeon
        happening.happen(g, [_completion(g, dungeon)], replaceable=False)  # 701.49c
    names = [into] if into else [name for name in ROOMS if name != UNDERCITY]
    return begin_in(g, player, next(iter(ROOMS[g.choose(player, "a dungeon", "701.49a", names)])))


@effects(t.Venture)
def _venture(node: t.Venture, g: Game, scope: Scope) -> None:
    for player in references.actors(g, scope, node.who):
        if g.forbidden(Event(EventKind.VENTURE, player=player)):
            scope.shortfalls += 1
            continue
        dungeon = _move_on(g, player, node.into)
        room = _ROOM.of(g.obj(dungeon))
        g.note(f"{player} ventures into {room}, in {DUNGEON_OF[room]}", "309.5")
        happening.announce(g, [Event(EventKind.VENTURE, dungeon, player, detail=room)])


def finished(g: Game) -> list[Event]:
    """704.5t."""
    at_the_end = [oid for oid in _dungeons(g) if not _ways_on(g, oid)] if g.may_meet(EventKind.VENTURE) else []
    return [_completion(g, oid) for oid in at_the_end if not g.allows(dungeon_goes_on(oid))]


@performers(EventKind.COMPLETE_DUNGEON)
def _complete(g: Game, events: list[Event]) -> list[Event]:
    for event in events:
        assert isinstance(event.subject, Oid) and event.player is not None
        name = g.chars(event.subject).name
        g.note(f"{event.player} completes {name}", "309.7")
        moving.cease_to_exist(g, event.subject)
        COMPLETED.set(g, event.player, tuple(sorted({*COMPLETED.of(g.side(event.player)), name})))
    return events


@quantities(t.DungeonsCompleted)
def _completed(node: t.DungeonsCompleted, g: Game, scope: Scope) -> int:
    return sum(node.name in (None, name) for name in COMPLETED.of(g.side(scope.controller)))
