"""Controlling another player (723). It changes who decides and who may look, and never what can be done."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, effects
from apnap.game.query import references
from apnap.game.turn import extra_turns
from apnap.model.enums import EventKind
from apnap.model.events import Event
from apnap.model.objects import Player
from apnap.model.tree.turns import ControlPlayer

if TYPE_CHECKING:
    from apnap.game.game import Game

# Both hold pairs of a player and their controller, the oldest effect first.
_PENDING = "players to be controlled"
_NOW = "player who is controlled"


@effects(ControlPlayer)
def _control(node: ControlPlayer, g: Game, scope: Scope) -> None:
    for player in references.players(g, scope, node.who):
        g.note(f"{scope.controller} will control {player} during the next turn that they take", "723.1")
        extra_turns.set_mark(g, _PENDING, (*extra_turns.mark(g, _PENDING, ()), (player, scope.controller)))


def hand_over(g: Game, done: list[Event]) -> None:
    """A turn that is skipped is no event, so the effect waits (723.1b)."""
    if g.may_meet(ControlPlayer):
        for event in (event for event in done if event.kind == EventKind.TURN):
            pending = extra_turns.mark(g, _PENDING, ())
            extra_turns.set_mark(g, _NOW, tuple(each for each in pending if each[0] == event.player))
            extra_turns.set_mark(g, _PENDING, tuple(each for each in pending if each[0] != event.player))


def decider(g: Game, player: Player) -> Player:
    """Who makes this player's decisions: the latest of their controllers (723.1a) who has not left (800.4a)."""
    controllers = (by for whom, by in reversed(extra_turns.mark(g, _NOW, ())) if whom == player and g.in_game(by))
    return next(controllers, player)
