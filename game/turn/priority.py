"""Who has priority, and passing it (117).

Several passes are counted at once from the seats, so that passing gives no player a name and forks on no seat.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.constraints.turn_order import comes_before
from apnap.game.core import seating
from apnap.model.objects import Player
from apnap.model.terms import Num, ge, ite, total

if TYPE_CHECKING:
    from apnap.game.game import Game


def holder(g: Game) -> Player | None:
    """What would go to a player who has left goes to the next one (800.4a, 800.4j)."""
    player = None if g.state.over else g.state.priority
    return player if player is None or g.in_game(player) else seating.next_player(g, player)


def give(g: Game, player: Player | None) -> None:
    """Something has happened, so the passes so far no longer count (117.4)."""
    g.state.priority, g.state.passes = player, 0


def pass_to(g: Game, player: Player) -> None:
    """Players pass in turn order until this one has priority (117.3d)."""
    first = g.state.priority
    if first is not None and first != player:
        g.state.passes += _players_from(g, first, player)
    g.state.priority = player


def pass_all(g: Game) -> None:
    """Everyone passes, and nobody has priority while an object resolves or a step ends (117.2e, 117.4)."""
    g.state.priority, g.state.passes = None, seating.remaining(g)


def _players_from(g: Game, first: Player, last: Player) -> Num:
    """How many are still in the game from the first on, and before the last."""
    start, end, sides = g.seat(first), g.seat(last), g.state.sides

    def between(in_game: bool) -> Num:
        named = [side for name, side in sides.items() if name != seating.OTHERS and side.in_game == in_game]
        return total(ite(comes_before(start, side.seat, end), 1, 0) for side in named)

    if seating.others_have_left(g):
        return between(in_game=True)
    return ite(ge(end, start), end - start, end - start + g.state.player_count) - between(in_game=False)
