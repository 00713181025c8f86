"""The questions that a proof rests on, each of which has the answer no."""

from __future__ import annotations

from typing import NamedTuple

from apnap.model.terms import Truth, and_, any_of
from apnap.verify.exploration.paths import Path
from apnap.verify.exploration.replay import choice_variables
from apnap.verify.scenario.statements import Statement
from apnap.verify.smt.solver import Query


class Case(NamedTuple):
    """A line of play, which may also have to bear out a statement."""

    path: Path
    statement: Statement | None = None

    def condition(self, since: Path) -> Truth:
        return and_(self.path.formula(since), True if self.statement is None else self.statement.holds)


class Breach(NamedTuple):
    """Is there a board on which this line of play is taken, and breaks the statement?"""

    path: Path
    statement: Statement


class Step(NamedTuple):
    """Is there a board on which this line plays one more round, and so leaves the states that a run stands for?

    The numbers of rounds in the run are the choice variables that have its name.
    """

    run: str
    path: Path
    stays: Truth


class Gap(NamedTuple):
    """Is there a board that gets to `path`, on which no choices after the first `choices` lead to any of the cases?

    `kind` is `coverage` for the lines that get to the end of play.
    """

    kind: str
    meaning: str
    path: Path
    cases: tuple[Case, ...]
    choices: int = 0
    spared: Truth = False  # the boards of which nothing is asked

    @property
    def query(self) -> Query:
        covered = any_of([self.spared, *(case.condition(self.path) for case in self.cases)])
        return Query(self.path.formula(), covered, choice_variables(covered, self.choices))
