"""Who took the first turn of the game (103.1), as far as a board shows it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, filters
from apnap.game.core.marks import PlayerMark
from apnap.model import tree as t
from apnap.model.errors import Unsupported
from apnap.model.objects import Entity

if TYPE_CHECKING:
    from apnap.game.game import Game

_STARTED = PlayerMark[bool]("starting player", default=False)
NO_ODD_TURNS = "no turn was added or skipped before play begins"


def settle(g: Game, has_two_players: bool) -> None:
    """As the board is set. After the first turn of a larger game, some players may have left it."""
    turn = g.state.turn
    if t.StartedTheGame not in g.vocabulary.kinds or not isinstance(turn, int):
        return
    if turn == 1:
        _STARTED.set(g, g.state.active, True)
    elif has_two_players:
        g.assume(NO_ODD_TURNS)
        _STARTED.set(g, next(each for each in g.players() if (each == g.state.active) == bool(turn % 2)), True)


@filters(t.StartedTheGame)
def _started(wanted: t.StartedTheGame, g: Game, scope: Scope, entity: Entity) -> bool:
    starters = [player for player, side in g.state.sides.items() if _STARTED.of(side)]
    if not starters:
        raise Unsupported("who started the game is known only from `turn: 1`, or from a given turn of two players")
    return entity in starters
