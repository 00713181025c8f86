"""Who makes a player's decisions, while another controls them (723)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from apnap.game.core.marks import GameMark
from apnap.model.objects import Player

if TYPE_CHECKING:
    from apnap.game.game import Game

# Pairs of a player and their controller, the oldest effect first.
CONTROLLED = GameMark[tuple[tuple[Player, Player], ...]]("player who is controlled", default=())


@contextmanager
def for_a_while(g: Game, pairs: Sequence[tuple[Player, Player]]) -> Iterator[None]:
    """Each player is controlled by the other of their pair within this (723.2)."""
    before = CONTROLLED.of(g.state)
    if pairs:
        CONTROLLED.set(g, (*before, *pairs))
    yield
    if pairs:
        CONTROLLED.set(g, before)


def decider(g: Game, player: Player) -> Player:
    """Who makes this player's decisions: the latest of their controllers (723.1a) who has not left (800.4a)."""
    for whom, by in reversed(CONTROLLED.of(g.state)):
        if whom == player and g.in_game(by):
            return by
    return player
