"""Controlling another player (723). It changes who decides and who may look, and never what can be done."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import deciding
from apnap.game.core.interpreter import Scope, effects
from apnap.game.core.marks import GameMark
from apnap.game.query import references
from apnap.game.turn import extra_turns
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.events import Event
from apnap.model.objects import Player

if TYPE_CHECKING:
    from apnap.game.game import Game

# Pairs of a player and their controller, the oldest effect first.
_PENDING = GameMark[tuple[tuple[Player, Player], ...]]("players to be controlled", default=())
_OWED = GameMark[tuple[Player, ...]]("extra turns after their next", default=())


@effects(t.ControlPlayer)
def _control(node: t.ControlPlayer, g: Game, scope: Scope) -> None:
    for player in references.players(g, scope, node.who):
        g.note(f"{scope.controller} will control {player} during the next turn that they take", "723.1")
        _PENDING.set(g, (*_PENDING.of(g.state), (player, scope.controller)))
        if node.then_extra:
            _OWED.set(g, (*_OWED.of(g.state), player))


def hand_over(g: Game, done: list[Event]) -> None:
    """A turn that is skipped is no event, so the effect waits (723.1b)."""
    if g.may_meet(t.ControlPlayer):
        for event in (event for event in done if event.kind == EventKind.TURN):
            pending = _PENDING.of(g.state)
            deciding.CONTROLLED.set(g, tuple(each for each in pending if each[0] == event.player))
            _PENDING.set(g, tuple(each for each in pending if each[0] != event.player))
            owed = _OWED.of(g.state)
            extra_turns.add_turns(g, [player for player in owed if player == event.player])
            _OWED.set(g, tuple(player for player in owed if player != event.player))
