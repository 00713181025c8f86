"""The numbers that a search tries where there are too many to play each. What it then finds is only a guess."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence

from apnap.model.errors import DeadEnd
from apnap.model.explorer import Chooser, Note, Rules
from apnap.model.terms import IntTerm, Num, Truth, eq, substitute, variables
from apnap.verify.budget import Budget
from apnap.verify.exploration.paths import Path
from apnap.verify.exploration.replay import FEW_NUMBERS, range_of
from apnap.verify.forcing.families.numbers import ANY, ANY_NAME, on_the_board
from apnap.verify.forcing.pieces import Asking
from apnap.verify.smt.solver import Model, value_in

_FIRST_GUESSES = (0, 1, 20)


def is_narrow(allowed: Truth) -> bool:
    """Whether every explorer plays each of the numbers."""
    low, high = range_of(allowed)
    return allowed is False or (variables(allowed).keys() <= {ANY_NAME} and high - low < FEW_NUMBERS)


def told(chooser: Chooser, name: str, value: Num) -> Note:
    is_x = name == "X"
    return Note(
        f"{chooser} chooses {'the value of X' if is_x else name}: {value}", "107.3a" if is_x else "107.1", chooser
    )


class Guesses:
    """Each chooser has their own, lest two players outbid each other for ever."""

    def __init__(self) -> None:
        self.were_needed = False
        self._learnt: defaultdict[tuple[Chooser, str], dict[int, None]] = defaultdict(dict)

    def learn(self, chooser: Chooser, name: str, value: int) -> None:
        self._learnt[chooser, name][value] = None

    def among(self, chooser: Chooser, name: str, allowed: Truth) -> list[int]:
        """`allowed` has no variable but `ANY`."""
        low, high = range_of(allowed)
        ends = [end for end in (high, low) if isinstance(end, int)]
        likely = (*reversed(self._learnt[chooser, name]), *ends, *_FIRST_GUESSES)
        tried = range(int(low), int(high) + 1) if high - low < FEW_NUMBERS else dict.fromkeys(likely)
        return [value for value in tried if substitute(allowed, {ANY_NAME: value})]


class OnOneBoard(Asking):
    """Nothing forks on a variable: each condition goes the way that it does in one model."""

    def __init__(self, budget: Budget, root: Path, model: Model) -> None:
        super().__init__(budget, root)
        self.model = model

    def branch(self, condition: Truth) -> bool:
        return condition if isinstance(condition, bool) else bool(value_in(self.model, condition))

    def pick(self, chooser: Chooser | Rules, guards: Sequence[Truth]) -> int:
        return super().pick(chooser, [self.branch(guard) for guard in guards])

    def require(self, condition: Truth) -> None:
        if not self.branch(condition):
            raise DeadEnd

    def concrete(self, value: Num) -> int:
        plain: int = value_in(self.model, value)
        self.branch(eq(value, plain))
        return plain


class Guessing(OnOneBoard):
    """It tries a few of many numbers as if there were no others, and notes that it did so."""

    def __init__(self, budget: Budget, root: Path, model: Model, guesses: Guesses) -> None:
        super().__init__(budget, root, model)
        self._guesses = guesses

    def fresh(self, chooser: Chooser, name: str, allowed: Callable[[IntTerm], Truth]) -> Num:
        condition = on_the_board(self.model, allowed(ANY))
        if is_narrow(condition):
            return super().fresh(chooser, name, lambda number: substitute(condition, {ANY_NAME: number}))
        self._guesses.were_needed = True
        if not (values := self._guesses.among(chooser, name, condition)):
            raise DeadEnd
        value = values[self.pick(chooser, [True] * len(values))]
        self.note(told(chooser, name, value))
        return value
