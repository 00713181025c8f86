"""The obligations that make a proof, gathered from the lines of play and discharged one family of boards at a time.

A scenario is proved when, in each family: no line breaks a claim about every outcome; every board has a line that
bears out each claim about some outcome; every board has a line that gets to each `check` and `illegal` step, and one
that gets to the end (coverage); and no line that could matter was left unfinished.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable
from contextlib import suppress

from apnap.constraints.registry import RULES
from apnap.game.game import Game
from apnap.model.errors import Undecided
from apnap.model.terms import Truth, and_, any_of, not_
from apnap.notation.scenario import Claim
from apnap.verify.claims import questions
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.exploration.lines import Halted, Line, Reached, Refused, Taken, Tried
from apnap.verify.exploration.replay import choice_variables
from apnap.verify.inquiry import Boards, Inquiry
from apnap.verify.proof.shrinking import Failure, Found, smaller, smallest
from apnap.verify.scenario.families import Family
from apnap.verify.scenario.statements import Statement, statements
from apnap.verify.search.obligations import Breach, Case, Gap
from apnap.verify.smt.solver import Query


class Prover:
    """After `examine`, the scenario is refuted if anything was `found`, and proved if there is no `obstacle` either."""

    def __init__(self, inquiry: Inquiry) -> None:
        self.inquiry = inquiry
        inquiry.questions = questions.of_claims(inquiry.scenario)
        self.found: dict[str, Found] = {}  # the smallest failure by a claim, and by a step
        self.obstacle: Halted | None = None
        self.examples: dict[str, Line] = {}  # for each `possible` claim, the first line that bears it out
        self._examined: dict[Hashable, Family] = {}  # the first of each set of mirror images

    def examine(self) -> None:
        for boards in self.inquiry.boards(self._read, numbered=not self.inquiry.recording, asks=True):
            if not self._mirrors_a_proof(boards.family) and boards.domain.allows(self.focus(boards)):
                _FamilyProof(self, boards).run()

    def failure(self) -> Found | None:
        return self.found.get("claim") or self.found.get("step")

    def _mirrors_a_proof(self, family: Family) -> bool:
        """Once anything has failed no family is passed over, so that a counterexample is still the smallest. Nor is
        one for a watcher, who may be collecting every obligation."""
        inquiry = self.inquiry
        if self.found or self.obstacle or inquiry.watcher or not (inquiry.options.reduce and family.values):
            return False
        return self._examined.setdefault(inquiry.mirror.key(family), family) is not family

    def _read(self, g: Game, read: Evaluator, index: int) -> list[Statement]:
        scenario = self.inquiry.scenario
        if index == len(scenario.play):
            return statements(g, read, scenario.claims)
        checks = statements(g, read, [Claim("always", check) for check in scenario.play[index].checks])
        return [check._replace(failure=f"at step {index + 1}, {check.failure}") for check in checks]

    def focus(self, boards: Boards) -> Truth:
        """Once a claim is known to be false, only smaller boards are of any interest."""
        return smaller(self.inquiry.scenario, boards.family, self.found.get("claim"))

    def obstruct(self, halt: Halted) -> None:
        """What is not modelled is the more useful thing to be told."""
        if self.obstacle is None or (halt.verdict == "unsupported" != self.obstacle.verdict):
            self.obstacle = halt


class _FamilyProof:
    def __init__(self, prover: Prover, boards: Boards) -> None:
        self._prover = prover
        self._inquiry = prover.inquiry
        self._boards = boards
        scenario = self._scenario = prover.inquiry.scenario
        self._end = len(scenario.play)
        self._claim_steps = [n for n, step in enumerate(scenario.play) if step.checks or step.illegal is not False]
        in_every = any(claim.kind != "possible" for claim in scenario.claims)
        self._last_universal = self._end if in_every else max(self._claim_steps, default=None)
        # Conditions are kept as the keys of dicts, and say what a line has assumed beyond the domain.
        self._arrivals: defaultdict[int, dict[Truth, Case]] = defaultdict(dict)
        self._witnesses: dict[int, tuple[Statement, dict[Truth, Case]]] = {}
        self._witnessed: set[int] = set()
        self._halts: list[Halted] = []
        self._refusals: list[Refused] = []
        self._outcome: Line | None = None

    def run(self) -> None:
        search = self._boards.search
        search.focus = self._prover.focus(self._boards)
        for report in self._inquiry.reports(self._boards, is_a_proof=True):
            match report:
                case Reached():
                    if self._reached(report):
                        break
                case Taken(line, index):
                    taken = f"step {index + 1} is said to be illegal, and can be taken"
                    self._refute(line, Statement(True, False, taken))
                case Tried():
                    self._tried(report)
                case Refused():
                    self._refusals.append(report)
                case Halted():
                    self._halted(report)
            if search.focus is False:
                return
        self._conclude()

    def _since(self, line: Line) -> Truth:
        return line.path.formula(self._boards.domain)

    def _reached(self, report: Reached) -> bool:
        """Returns whether the search may stop, because all that is claimed has a witness on every board."""
        line, since = report.line, self._since(report.line)
        self._arrivals[report.index][since] = Case(line.path)
        if report.index == self._end:
            self._outcome = self._outcome or line
        for number, statement in enumerate(report.value):
            if statement.in_every:
                self._refute(line, statement)
                continue
            self._keep_as_an_example(line, statement)
            _, known = self._witnesses.setdefault(number, (statement, {}))
            witness = and_(since, statement.holds)
            if witness is not False and witness not in known and number not in self._witnessed:
                known[witness] = Case(line.path, statement)
                if self._last_universal is None and self._covers(known):
                    self._witnessed.add(number)
        return self._last_universal is None and len(self._witnessed) == len(report.value)

    def _keep_as_an_example(self, line: Line, statement: Statement) -> None:
        if statement.possible and statement.possible not in self._prover.examples and statement.holds is not False:
            with suppress(Undecided):
                if statement.holds is True or line.path.allows(statement.holds):
                    self._prover.examples[statement.possible] = line

    def _tried(self, report: Tried) -> None:
        line, index = report.line, report.index
        self._arrivals[index][self._since(line)] = Case(line.path)
        for halt in report.halts:
            self._prover.obstruct(halt)
        rule = self._scenario.play[index].rule
        if rule is None or report.halts:
            return
        cited = tuple(Case(each.line.path) for each in report.refusals if cites(each.why.rules, rule))
        others = "; ".join(dict.fromkeys(str(each.why) for each in report.refusals))
        reason = f"step {index + 1} is not forbidden by rule {rule}" + (f", but is illegal: {others}" if others else "")
        gap = Gap("citation", reason, line.path, cited, line.choices)
        self._inquiry.watch("obligation", gap)
        self._shrink(Failure("claim", gap.query, reason, line))

    def _halted(self, halt: Halted) -> None:
        self._halts.append(halt)
        if self._last_universal is not None and halt.index <= self._last_universal:
            self._prover.obstruct(halt)

    def _refute(self, line: Line, statement: Statement) -> None:
        broken = not_(statement.holds)
        self._inquiry.watch("obligation", Breach(line.path, statement))
        try:
            possible = line.path.allows(broken)
        except Undecided as error:
            self._prover.obstruct(Halted(line, self._end, error))
            return
        if possible:
            self._shrink(Failure("claim", Query(and_(broken, *line.path.conditions)), statement.failure, line, True))

    def _shrink(self, failure: Failure) -> None:
        prover, boards = self._prover, self._boards
        try:
            found = smallest(self._inquiry.solver, self._scenario, boards.family, failure, prover.found.get(failure.by))
        except Undecided as error:
            prover.obstruct(Halted(Line(boards.domain), self._end, error))
            return
        if found:
            prover.found[failure.by] = found
            if not self._inquiry.herding:  # with herds, a search that is cut short counts for nothing
                self._inquiry.budget.keep_time_back()
            boards.search.focus = prover.focus(boards)

    def _uncovered(self, conditions: Iterable[Truth], among: Truth = True) -> Query:
        """The boards on which no choices make any of the conditions true."""
        covered = any_of(conditions)
        return Query(and_(self._boards.domain.formula(), among), covered, choice_variables(covered))

    def _covers(self, conditions: Iterable[Truth]) -> bool:
        try:
            return self._inquiry.solver.model(self._uncovered(conditions)) is None
        except Undecided:
            return False

    def _conclude(self) -> None:
        """The obligations that need every line. A board with an unfinished line is neither covered nor refuted."""
        domain, ends = self._boards.domain, self._arrivals[self._end]
        unknown = [self._since(halt.line) for halt in self._halts]
        needs = [Gap("witness", it.failure, domain, tuple(known.values())) for it, known in self._witnesses.values()]
        for index in self._claim_steps:
            meaning, cases = f"no line of play gets to step {index + 1}", tuple(self._arrivals[index].values())
            needs.append(Gap("arrival", meaning, domain, cases, spared=not_(self._claims_at(index))))
        coverage = Gap("coverage", "some board has no line of play", domain, tuple(ends.values()))
        for gap in (*needs, coverage):
            self._inquiry.watch("obligation", gap)
        for gap in needs:
            query = self._uncovered([gap.query.unless, *unknown], among=any_of(ends))
            self._shrink(Failure("claim", query, gap.meaning, self._outcome))
        if "claim" in self._prover.found:
            return
        self._shrink(self._no_line(self._uncovered([*ends, *unknown])))
        if self._halts and not all(self._covers([gap.query.unless]) for gap in (coverage, *needs)):
            for halt in self._halts:
                self._prover.obstruct(halt)

    def _claims_at(self, index: int) -> Truth:
        """On which boards a step is a claim: `illegal` may depend on the variables."""
        flag = self._scenario.play[index].illegal
        return True if isinstance(flag, bool) else self._inquiry.condition(self._boards, flag)

    def _no_line(self, query: Query) -> Failure:
        """The lines that got furthest tell best what is in the way."""
        if not self._refusals:
            return Failure("step", query, "some board has no legal line of play", None)
        index = max(refusal.index for refusal in self._refusals)
        last = [refusal for refusal in self._refusals if refusal.index == index]
        reasons = list(dict.fromkeys(str(refusal.why) for refusal in last))
        return Failure("step", query, f"step {index + 1} is illegal: {'; '.join(reasons[:5])}", last[0].line)


def cites(rules: Iterable[str], wanted: str) -> bool:
    """A rule is cited by any number that restates it, and by any of its subrules."""
    numbers = {wanted}.union(*(rule.numbers for rule in RULES if wanted in rule.numbers))
    return not numbers.isdisjoint(
        form for rule in rules for form in (rule, rule.rstrip("abcdefghijklmnopqrstuvwxyz"), rule.partition(".")[0])
    )
