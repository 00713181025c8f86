"""One `forces` claim on one board."""

from __future__ import annotations

from collections.abc import Callable, Container
from typing import TypeAlias

from apnap.model.errors import Undecided, Unsupported
from apnap.notation.expressions import Expression
from apnap.notation.scenario import Forces
from apnap.verify.budget import Budget
from apnap.verify.exploration.lines import Halted
from apnap.verify.exploration.paths import Path
from apnap.verify.forcing import defences
from apnap.verify.forcing.advice import Advice, BoldAdvice
from apnap.verify.forcing.checker import Checker, Flawed
from apnap.verify.forcing.graph import Graph, Node
from apnap.verify.forcing.hunting import first_sight
from apnap.verify.forcing.hunting.hunter import Hunter
from apnap.verify.forcing.pieces import LIKELY_NUMBERS, Asking, Pieces
from apnap.verify.forcing.shared_runs import SharedRuns
from apnap.verify.forcing.telling.lines import main_line_first
from apnap.verify.forcing.values import Value
from apnap.verify.inquiry import Inquiry
from apnap.verify.results import Strategy
from apnap.verify.scenario.families import Family
from apnap.verify.scenario.script import Script

Cutting: TypeAlias = Callable[[Script, Expression, Asking, Budget], Pieces]


class Contest:
    def __init__(self, inquiry: Inquiry, family: Family, domain: Path, claim: Forces, kind: Cutting = Pieces) -> None:
        def pieces(*, reduce: bool) -> Pieces:
            explorer = Asking(inquiry.budget, domain, hints=LIKELY_NUMBERS)
            return kind(inquiry.timely_script(family, reduce=reduce), claim.that, explorer, inquiry.budget)

        assert isinstance(claim.by, str)
        self.claimant, self._that = claim.by, claim.that.text
        self.start = Pieces.start(domain)
        self.reference = pieces(reduce=False)
        self.graph = Graph(pieces(reduce=inquiry.options.reduce), self.claimant)
        self.root = self.graph.spot(self.start)
        self.solve = Hunter(self.graph).solve

    def value(self) -> Value | Halted:
        """What the search finds. A win is not yet proved: that takes `strategy`."""
        self.solve(self.root)
        assert self.root.value is not None
        return self.root.obstacle if self.root.value is Value.UNKNOWN and self.root.obstacle else self.root.value

    def strategy(self) -> Strategy:
        """Of a win, as replayed on the reference. Raises if it does not hold there."""
        first_sight.teach(self.reference.explorer, only=self.claimant)
        runs = SharedRuns(self.reference)
        bold = BoldAdvice(self.graph, self.solve, runs)
        bold.take_in(self.root)
        try:
            points = Checker(runs, self.claimant, bold.choose).replay(self.start)
        except (Flawed, Undecided, Unsupported):
            points = Checker(runs, self.claimant, Advice(self.graph, self.solve, runs).choose).replay(self.start)
        return Strategy(self.claimant, self._that, points)

    def defence(self, restraints: Container[Node] = ()) -> Strategy:
        found = Strategy(self.claimant, self._that, defences.points(self.root, restraints))
        return main_line_first(found, is_a_defence=True)
