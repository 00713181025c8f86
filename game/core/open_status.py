"""Reading whether a permanent is tapped, where a payment has left that open.

The state then stands for several, one for each assignment in `State.ways`. To read is to choose among them, and all
copies of the game that the work in hand has made must hear the same answer. So what has been found out is kept beside
the state, and written back when the piece of work is done. The reference engine never leaves anything open.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from apnap.game.core import aside
from apnap.model import diagrams
from apnap.model.diagrams import ALL, NONE, Diagram, Variable
from apnap.model.errors import Undecided
from apnap.model.explorer import Explorer
from apnap.model.objects import Oid, Player
from apnap.model.state import Ways
from apnap.model.terms import Truth

if TYPE_CHECKING:
    from apnap.game.game import Game


class Open(NamedTuple):
    """In place of a truth value. Whoever takes it for one fails."""

    variable: Variable
    chooser: Player

    def __bool__(self) -> bool:
        raise TypeError("a status that is open must be read through the game")


class Findings:
    """The ways that are left on the line in hand.

    A trial has findings of its own, for the payments that it makes. What it asks about the real game is asked of the
    real explorer, as a condition on the variables is; and every way of the real game stays possible in the trial.
    """

    __slots__ = ("explorer", "outer", "own", "start", "variables", "ways")

    def __init__(self, explorer: Explorer, start: Ways | None = None, outer: Findings | None = None) -> None:
        self.explorer, self.start, self.outer = explorer, start, outer
        self.ways = start.diagram if start else ALL
        self.own = self.variables = start.variables if start else frozenset[Variable]()

    def known(self) -> frozenset[Variable]:
        return self.variables | self.outer.known() if self.outer else self.variables

    def left(self) -> Diagram:
        return self.ways & self.outer.left() if self.outer else self.ways

    def kept(self) -> Diagram:
        """Those of the ways at the start of the piece of work that this line goes on from."""
        return self.ways.forgetting(self.variables - self.own) if self.start else ALL

    def extend(self, ways: Diagram, variables: Sequence[Variable]) -> None:
        self.ways &= ways
        self.variables = self.variables.union(variables)

    def which(self, chooser: Player, cases: Sequence[Diagram]) -> tuple[int, bool]:
        """The place of the case that holds, of some that exclude each other; and whether that took a choice."""
        asked = {variable for case in cases for variable in case.variables()}
        if not asked <= self.known():
            raise Undecided("a way to pay was forgotten before it was read; give `pay`")
        if self.outer and asked.isdisjoint(self.variables):
            return self.outer.which(chooser, cases)
        if self.outer:
            for variable in sorted({*asked, *self.ways.variables()} - self.variables):
                self.outer.which(chooser, _both_values(variable))
        left = self.left()
        possible = [place for place, case in enumerate(cases) if left & case is not NONE]
        if len(possible) == 1:
            return possible[0], False
        place = possible[self.explorer.pick(chooser, [True] * len(possible))]
        self.ways &= cases[place]
        return place, True


def _both_values(variable: Variable) -> tuple[Diagram, Diagram]:
    return diagrams.where(variable, False), diagrams.where(variable)


def is_open(status: object) -> bool:
    return type(status) is Open


def variable_of(g: Game, oid: Oid) -> Variable | None:
    status: Truth | Open = g.obj(oid).tapped
    return status.variable if isinstance(status, Open) else None


def as_status(variable: Variable, chooser: Player) -> Any:
    """For `Obj.tapped`."""
    return Open(variable, chooser)


def tapped(g: Game, oid: Oid) -> Truth:
    status: Truth | Open = g.obj(oid).tapped
    if not isinstance(status, Open):
        return status
    value, chose = g.findings.which(status.chooser, _both_values(status.variable))
    if chose:
        answer = "yes" if value else "no"
        g.note(
            f"{status.chooser} chooses whether {g.name_of(oid)} was tapped for mana: {answer}", "601.2g", status.chooser
        )
    return bool(value)


def count_tapped(g: Game, oids: Sequence[Oid]) -> int:
    """Of permanents whose status is open. Which of them they are stays so."""
    statuses: list[Any] = [g.obj(oid).tapped for oid in oids]
    count = 0
    for chooser in sorted({each.chooser for each in statuses}):
        own = {oid: each.variable for oid, each in zip(oids, statuses, strict=True) if each.chooser == chooser}
        number, chose = g.findings.which(chooser, diagrams.by_count(own.values()))
        if chose:
            g.note(f"{chooser} chooses how many of {g.names(own)} were tapped for mana: {number}", "601.2g", chooser)
        count += number
    return count


def on_battlefield(g: Game) -> list[Oid]:
    """The permanents whose status is open."""
    objects = g.state.objects
    return [oid for oid in aside.present(g) if is_open(objects[oid].tapped)]
