"""Trying something out on a copy of the game, in every way that it can go."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from apnap.game.core import picking
from apnap.model.errors import DeadEnd, Illegal, Stuck, Undecided, Unsupported
from apnap.model.explorer import Chooser, Explorer, Note, Rules
from apnap.model.terms import IntTerm, Num, Truth, not_

if TYPE_CHECKING:
    from apnap.game.game import Game

_T = TypeVar("_T")
MOST_LINES = 50_000


class _Trial:
    """Keeps its choices to itself. Questions about the board go to the real explorer, which may fork on them."""

    def __init__(self, outer: Explorer) -> None:
        self.outer = outer
        self.trail: list[list[int]] = []  # for each pick, the options still to be tried; the first is in hand
        self.position = 0

    def pick(self, chooser: Chooser | Rules, guards: Sequence[Truth]) -> int:
        allowed = [number for number, guard in enumerate(guards) if self.branch(guard)]
        if not allowed:
            raise Stuck("a mandatory choice has no legal option")
        if self.position == len(self.trail):
            self.trail.append(allowed)
        self.position += 1
        return self.trail[self.position - 1][0]

    def advance(self) -> bool:
        self.position = 0
        while self.trail and len(self.trail[-1]) == 1:
            self.trail.pop()
        if self.trail:
            del self.trail[-1][0]
        return bool(self.trail)

    def branch(self, condition: Truth) -> bool:
        return condition if isinstance(condition, bool) else self.outer.branch(condition)

    def concrete(self, value: Num) -> int:
        return self.outer.concrete(value)

    def valid(self, condition: Truth) -> bool:
        return self.outer.valid(condition)

    def fresh(self, chooser: Chooser, name: str, allowed: Callable[[IntTerm], Truth]) -> Num:
        raise Undecided(f"looking ahead would need a choice with no bound ({name})")

    def shares(self, chooser: Chooser, names: Sequence[str], whole: int) -> Sequence[Num]:
        return picking.share_out(self, chooser, len(names), whole)

    def recall(self, work_out: Callable[[], _T]) -> _T:
        return work_out()

    def junction(self) -> Callable[[Callable[[], Hashable]], None]:
        return lambda key: None

    def note(self, note: Note) -> None:
        """What is only tried is no part of the story."""

    def observe(self, kind: str, detail: Any) -> None:
        """Nor is it reported."""


class _Unforking(_Trial):
    """Gives up where the answer to a question depends on the board."""

    def branch(self, condition: Truth) -> bool:
        if isinstance(condition, bool):
            return condition
        if (holds := self.valid(condition)) or self.valid(not_(condition)):
            return holds
        raise Undecided("it depends on the board")

    def concrete(self, value: Num) -> int:
        if isinstance(value, int):
            return value
        raise Undecided("it depends on the board")


def lines(g: Game, attempt: Callable[[Game], _T]) -> Iterator[_T]:
    """What `attempt` returns in each of its legal lines. The game itself is left as it was."""
    trial = _Trial(g.explorer)
    for _ in range(MOST_LINES):
        g.setting.heed_the_clock()
        try:
            result = attempt(g.fork(trial))
        except (Illegal, DeadEnd):
            pass
        else:
            yield result
        if not trial.advance():
            return
    raise Undecided(f"looking ahead passed the limit of {MOST_LINES:,} lines")


def feasible(g: Game, attempt: Callable[[Game], object]) -> bool:
    return any(True for _ in lines(g, attempt))


def is_out_of_the_question(g: Game, attempt: Callable[[Game], object]) -> bool:
    """Whether it is known to have no legal line, on any board that gets here. This never forks."""
    try:
        return not feasible(g.fork(_Unforking(g.explorer)), attempt)
    except (Undecided, Unsupported):
        return False
