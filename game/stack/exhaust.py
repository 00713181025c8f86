"""Leave to use an exhaust ability again, which ends as soon as a player begins to activate one (702.177b)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.marks import PlayerMark
from apnap.game.query import in_force
from apnap.model import tree as t
from apnap.model.events import Event
from apnap.model.terms import Num, eq

if TYPE_CHECKING:
    from apnap.game.game import Game

_BEGUN: PlayerMark[Num | None] = PlayerMark("turn of the last exhaust ability", default=None)


def is_watched(g: Game, activation: Event) -> bool:
    return "exhaust" in activation.tags and g.may_meet(t.RenewsExhaust)


def is_renewed(g: Game, activation: Event) -> bool:
    player = activation.player
    if player is None or not is_watched(g, activation):
        return False
    turn = _BEGUN.of(g.side(player))
    has_leave = any(each.scope.controller == player for each in in_force.in_force(g, t.RenewsExhaust))
    return has_leave and (turn is None or not g.branch(eq(turn, g.state.turn)))


def begin(g: Game, activation: Event) -> None:
    assert activation.player is not None
    _BEGUN.set(g, activation.player, g.state.turn)
