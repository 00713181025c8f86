"""Seats and turn order. Only players whom something has touched have a name and a side; seats may be symbolic."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from apnap.constraints.turn_order import comes_before, goes_next
from apnap.game import board
from apnap.model.errors import Undecided
from apnap.model.objects import Player
from apnap.model.terms import Num, any_of, eq, gt, ite

if TYPE_CHECKING:
    from apnap.game.game import Game

MOST_NAMED = 100
MOST_NAMED_OF_ANY_NUMBER = 10


def _name_one(g: Game, seat: Num) -> Player:
    sides = g.state.sides
    limit = MOST_NAMED if isinstance(g.state.player_count, int) else MOST_NAMED_OF_ANY_NUMBER
    if len(sides) >= limit:
        raise Undecided(f"the line of play involves each player in turn, and the limit for that is {limit} players")
    name = next(name for number in range(len(sides) + 1, 3 * limit) if (name := f"P{number}") not in sides)
    board.seat_player(g, name, seat)
    if g.state.over and not g.state.drawn:
        g.update_side(name, in_game=False)
    return name


def player_at(g: Game, seat: Num) -> Player:
    for player, side in g.state.sides.items():
        if g.branch(eq(side.seat, seat)):
            return player
    return _name_one(g, seat)


def _lowest_free_seat(g: Game) -> Num:
    taken = [side.seat for side in g.state.sides.values()]
    seat: Num = 0
    for candidate in reversed(range(len(taken) + 1)):
        seat = ite(any_of(eq(other, candidate) for other in taken), seat, candidate)
    return seat


def name_everyone(g: Game) -> None:
    while g.branch(gt(g.state.player_count, len(g.state.sides))):
        _name_one(g, _lowest_free_seat(g))


def next_player(g: Game, player: Player) -> Player:
    """The next in turn order who is still in the game."""
    while True:
        seat = g.seat(player) + 1
        player = player_at(g, 0 if g.branch(eq(seat, g.state.player_count)) else seat)
        if g.in_game(player):
            return player


def in_turn_order(g: Game, players: Iterable[Player], to: str = "act") -> list[Player]:
    """APNAP order (101.4), picked one player at a time under its named rule."""
    waiting = tuple(dict.fromkeys(players))
    ordered: list[Player] = []
    while len(waiting) > 1:
        first = _first(g, waiting, to)
        ordered.append(first)
        waiting = tuple(player for player in waiting if player != first)
    return [*ordered, *waiting]


def _first(g: Game, waiting: tuple[Player, ...], to: str) -> Player:
    return g.choose(None, f"who is next to {to}", "101.4", waiting, guards=lambda player: [goes_next(player, waiting)])


def passed_over(g: Game, previous: Player, now: Player) -> list[Player]:
    """The players who have left and whose turns would have come between these two."""
    gone = [player for player, side in g.state.sides.items() if not side.in_game and player != previous]
    return [player for player in gone if g.branch(comes_before(g.seat(previous), g.seat(player), g.seat(now)))]
