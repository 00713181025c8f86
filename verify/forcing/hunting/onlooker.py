"""Reading a game for a guess, in such a way that the line of play is none the wiser."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from apnap.game.game import Game
from apnap.model.errors import DeadEnd, Illegal, Invalid, Stuck, Undecided, Unsupported
from apnap.model.terms import Num
from apnap.verify.budget import Budget
from apnap.verify.exploration.replay import Replayer, Trail
from apnap.verify.results import Options

_T = TypeVar("_T")


def plain(value: Num | None) -> int:
    """A guess takes a number that depends on the board for 1."""
    return value if isinstance(value, int) else int(value is not None)


class Onlooker:
    def __init__(self, line: Replayer) -> None:
        self._line = line
        self._own = Replayer(Budget(Options(timeout=None)), line.path)

    @property
    def has_chosen(self) -> bool:
        """Whether the reading in hand has met a fork."""
        return self._own.has_forked

    def read(self, g: Game, reading: Callable[[Game], _T], otherwise: _T) -> _T:
        """In a copy of the game, where any fork takes its first option."""
        self._own.begin(Trail(), self._line.path, self._line.choices)
        try:
            return reading(g.fork(self._own))
        except (DeadEnd, Illegal, Invalid, Stuck, Undecided, Unsupported):
            return otherwise
