"""Play on one board that stands for many.

The state has variables, but nothing forks on them: each condition goes the way that it does in one model, and is kept.
Rule code is deterministic and learns of a variable in no other way. So on every board that meets the conditions of a
run, the same answers give the same run. To a checker or a graph this is a game on one board like any other.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import TypeAlias

from apnap.game.game import Game
from apnap.model.errors import DeadEnd, Undecided
from apnap.model.explorer import Chooser
from apnap.model.terms import IntTerm, Num, Truth, int_var, not_, variables
from apnap.notation.expressions import Expression
from apnap.verify.budget import Budget
from apnap.verify.exploration.lines import Line
from apnap.verify.exploration.paths import Path
from apnap.verify.exploration.replay import Trail
from apnap.verify.forcing.families.guesses import OnOneBoard, is_narrow, told
from apnap.verify.forcing.families.numbers import ANY, Choice, Grounds, Numbers, on_the_board
from apnap.verify.forcing.families.plain import variables_of
from apnap.verify.forcing.pieces import Answers, Guide, Pieces, Recalled, Run
from apnap.verify.scenario.script import Checkpoint, Script
from apnap.verify.smt.solver import Model

# The values that the holder is offered in the piece of work that begins at a checkpoint, given what is allowed.
Proposals: TypeAlias = Callable[[Checkpoint, Chooser, str, Truth], Sequence[int]]


class Following(OnOneBoard):
    """The path of a run has the conditions of that run, and `grounds` has those of all."""

    def __init__(self, budget: Budget, root: Path, model: Model) -> None:
        super().__init__(budget, root, model)
        self._truths: dict[Truth, bool] = {}

    def branch(self, condition: Truth) -> bool:
        if isinstance(condition, bool):
            return condition
        if (value := self._truths.get(condition)) is None:
            value = self._truths[condition] = super().branch(condition)
        self.path = self.path.assuming(condition if value else not_(condition))
        return value

    def grounds(self) -> Grounds:
        return Grounds(tuple(condition if value else not_(condition) for condition, value in self._truths.items()))


class _Numbering(Following):
    """A number that is chosen among many is a variable too."""

    at: Checkpoint  # where the run in hand began

    def __init__(
        self, budget: Budget, numbers: Numbers, offer: Proposals, key: Callable[[Checkpoint], Hashable]
    ) -> None:
        super().__init__(budget, numbers.domain, numbers.model)
        self._numbers = numbers
        self._offer = offer
        self._key = key

    def begin(self, trail: Trail, path: Path, choices: int) -> None:
        super().begin(trail, path, choices)
        self.met: list[Choice] = []
        self._chosen: list[str] = []

    def fresh(self, chooser: Chooser, name: str, allowed: Callable[[IntTerm], Truth]) -> Num:
        if is_narrow(condition := allowed(ANY)):
            return super().fresh(chooser, name, allowed)
        shown = [*variables_of(self.at.state), *self._chosen, *variables(condition)]
        point = self._key(self.at), tuple(self._trail.taken[: self._depth]), len(self.met)
        choice = self._numbers.choice(point, chooser, name, condition, shown)
        self.met.append(choice)
        if choice.is_the_holders:
            # The last option keeps anyone from concluding that the holder has no legal number, or no good one.
            values = self._offer(self.at, chooser, name, on_the_board(self.model, condition))
            if (taken := self.pick(chooser, [True] * (len(values) + 1))) == len(values):
                raise Undecided(f"none of the values that were tried for {name} serves {chooser}")
        elif values := list(choice.numbers):
            taken = self.pick(chooser, [True] * len(values))
        else:
            raise DeadEnd
        self._chosen.append(self._numbers.number(choice, values[taken]).name)
        number = int_var(self._chosen[-1])
        self.require(allowed(number))
        self.note(told(chooser, name, number))
        return number


class Shadow(Pieces):
    """It keeps the grounds of each run. No checkpoint carries any, so that lines of play still meet."""

    explorer: _Numbering

    def __init__(self, script: Script, that: Expression, budget: Budget, numbers: Numbers, offer: Proposals) -> None:
        super().__init__(script, that, _Numbering(budget, numbers, offer, self.key), budget)
        self.grounds: dict[Hashable, Grounds] = {}  # see `name_of`
        self.onlooker = Following(budget, numbers.domain, numbers.model)  # reads games between runs
        self.domain = numbers.domain

    @staticmethod
    def name_of(at: Checkpoint, answers: Answers) -> Hashable:
        return at.state, at.position, answers

    def run(
        self,
        at: Checkpoint,
        answers: Answers = (),
        widths: Sequence[int] = (),
        recalled: Recalled | None = None,
        guide: Guide | None = None,
    ) -> Run:
        explorer = self.explorer
        explorer.at = at
        run = super().run(at, answers, widths, recalled, guide)
        conditions = explorer.path.conditions[len(self.domain.conditions) :]
        self.grounds[self.name_of(at, run.answers)] = Grounds(conditions, tuple(explorer.met))
        # The layers were worked out on this run's grounds, and another run may be the one that counts.
        return run._replace(end=run.end._replace(live=None, layered=None)) if isinstance(run.end, Checkpoint) else run

    def _line(self) -> Line:
        return Line(self.domain, 0, True)

    def look(self, at: Checkpoint) -> Game:
        assert at.state is not None
        self.onlooker.begin(Trail(), self.domain, 0)
        return self.script.resume(at.state, self.onlooker)
