"""Speed, and starting the engines (702.179)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, effects, quantities
from apnap.game.core.marks import PlayerMark
from apnap.game.query import in_force
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.events import Event
from apnap.model.objects import Context, Player
from apnap.model.state import Trigger

if TYPE_CHECKING:
    from apnap.game.game import Game

MAX_SPEED = 4
_SPEED = PlayerMark[int]("speed", default=0)
_SPED_UP = PlayerMark[bool]("speed has triggered this turn", default=False)
_SPEEDING = t.Triggered((t.When(EventKind.LOSE_LIFE),), t.GainSpeed(), t.Compare(t.Speed(), "<", MAX_SPEED))


@quantities(t.Speed)
def _speed(node: t.Speed, g: Game, scope: Scope) -> int:
    return _SPEED.of(g.side(scope.controller))


@effects(t.GainSpeed)
def _gain_speed(node: t.GainSpeed, g: Game, scope: Scope) -> None:
    _SPEED.set(g, scope.controller, _SPEED.of(g.side(scope.controller)) + 1)


def begin_at(g: Game, player: Player, speed: int) -> None:
    """For a listed board."""
    _SPEED.set(g, player, speed)


def start_engines(g: Game) -> bool:
    """A state-based action (702.179a). Says whether it did anything."""
    if not (engines := in_force.in_force(g, t.StartsEngines)):
        return False
    starting = sorted({each.scope.controller for each in engines if not _SPEED.of(g.side(each.scope.controller))})
    for player in starting:
        g.note(f"the speed of {player} becomes 1", "702.179a")
        _SPEED.set(g, player, 1)
    return bool(starting)


def speed_up(g: Game, done: list[Event]) -> None:
    """702.179d."""
    active = g.state.active
    if not g.may_meet(t.StartsEngines) or not 0 < _SPEED.of(g.side(active)) < MAX_SPEED:
        return
    if any(event.kind == EventKind.TURN for event in done):
        _SPED_UP.clear(g, active)
    elif not _SPED_UP.of(g.side(active)) and any(e.kind == EventKind.LOSE_LIFE and e.player != active for e in done):
        _SPED_UP.set(g, active, True)
        g.state.waiting += (Trigger(_SPEEDING, Context(None, active)),)
