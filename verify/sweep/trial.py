"""Playing one concrete board in every way, and noting all that a finding can be made of."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from apnap.game.game import Game
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.errors import Illegal, Invalid, Undecided, Unsupported
from apnap.model.terms import not_
from apnap.notation.places import Misread
from apnap.notation.scenario import Claim, Scenario
from apnap.verify.budget import Exhausted
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.claims.wording import board_view, plainly
from apnap.verify.exploration.lines import Halted, Line, Reached, Refused, Taken, Tried, describe_fault
from apnap.verify.exploration.replay import Replayer
from apnap.verify.inquiry import Inquiry
from apnap.verify.proof.prover import cites
from apnap.verify.results import Observed, Options
from apnap.verify.scenario.statements import Statement, statements
from apnap.verify.sweep.departures import departure
from apnap.verify.sweep.pruning.footprint import Witness

OUT_OF_MEMORY = "the memory limit was reached"


class Broken(NamedTuple):
    """A claim that does not hold: the one of this index, or the `check` or `illegal` step of this index."""

    is_step: bool
    number: int


class Ending(NamedTuple):
    line: Line
    game: Game
    observed: tuple[Observed, ...]
    truths: tuple[bool, ...]  # for each claim, whether what it says of every outcome is true of this one


class Trial:
    """Nothing but `witness`, `faults` and `looped` is complete if there is an `obstacle`."""

    def __init__(
        self,
        scenario: Scenario,
        options: Options,
        added: Sequence[Card] = (),
        *,
        inquiring: Callable[..., Inquiry] = Inquiry,
    ) -> None:
        self.scenario = scenario
        self.options = options
        self.witness = Witness(added)
        self.obstacle = ""
        self.faults: list[str] = []
        self.dependency_loop = False
        self.endings: list[Ending] = []
        self.refused_at: int | None = None  # the furthest step at which a line was dropped
        self.refusal: Illegal | None = None  # and why
        self.fired: defaultdict[t.Triggered, set[t.When]] = defaultdict(set)  # what each triggered on
        self.departures: defaultdict[Broken, set[str]] = defaultdict(set)  # the ways in which each claim fails
        self.valueless = False  # some claim had no value in some outcome
        self.has_a_fallen_aura = False  # for another reason than that its host was gone
        self.misplaced = False  # an added Aura cannot be where it was put; whoever added it says so
        self._broken: set[Broken] = set()
        self._unseen: set[Broken] = set()
        self._witnessed: dict[tuple[int, int], bool] = {}
        self._arrived: set[int] = set()
        inquiry = inquiring(scenario, options._replace(witness=self._see), self._hear)
        try:
            with inquiry.budget.enforced():
                for boards in inquiry.boards(self._read):
                    for report in inquiry.reports(boards):
                        self._note(report)
        except Exception as error:
            self._halt(error)
        self.looped = inquiry.looped
        self.states = inquiry.budget.states

    def _see(self, g: Game, what: str, detail: Any) -> None:
        self.witness(g, what, detail)
        if what == "fired" and isinstance(g.explorer, Replayer):  # and not a look ahead
            self.fired[detail[0]].update(hit.when for hit in detail[2])
        elif what == "attempted" and "unattached" in detail.tags:
            host = g.obj(detail.subject).host
            self.has_a_fallen_aura |= host is None or g.exists(host)

    def _hear(self, kind: str, detail: Any) -> None:
        self.dependency_loop |= kind == "dependency_loop"

    def _read(
        self, g: Game, read: Evaluator, index: int
    ) -> tuple[Game, tuple[Observed, ...], list[list[Statement] | None]]:
        scenario = self.scenario
        at_end = index == len(scenario.play)
        claims = scenario.claims if at_end else [Claim("always", check) for check in scenario.play[index].checks]
        observed = tuple([plainly(g, read.value(each)) for each in scenario.observe]) if at_end else ()
        judged = [_judged(g, read, claim) for claim in claims]
        for number, (claim, said) in enumerate(zip(claims, judged, strict=True)):
            if said and said[0].holds is False and (way := departure(read, claim)):
                self.departures[Broken(False, number) if at_end else Broken(True, index)].add(way)
        return g, observed, judged

    def _halt(self, error: Exception) -> None:
        if isinstance(error, MemoryError):
            self.obstacle = OUT_OF_MEMORY
        elif isinstance(error, Invalid | Unsupported | Undecided | Exhausted):
            self.obstacle = self.obstacle or (error.cause if isinstance(error, Misread) else str(error))
        else:
            self.faults.append(describe_fault(error))
            self.obstacle = self.obstacle or "the engine failed"

    def _note(self, report: object) -> None:
        match report:
            case Reached(line, index, (game, observed, judged)):
                self._arrived.add(index)
                at_end = index == len(self.scenario.play)
                names = [Broken(False, n) if at_end else Broken(True, index) for n in range(len(judged))]
                truths = tuple(self._weigh(line, *each) for each in zip(names, judged, strict=True))
                if at_end:
                    self.endings.append(Ending(line, game, observed, truths))
            case Taken(_, index):
                self._broken.add(Broken(True, index))
            case Tried(_, index, refusals, halts):
                self._arrived.add(index)
                rule = self.scenario.play[index].rule
                if rule and not halts and not any(cites(each.why.rules, rule) for each in refusals):
                    self._broken.add(Broken(True, index))
                for halt in halts:
                    self._halt(halt.error)
            case Refused(_, index, why) if self.refused_at is None or index > self.refused_at:
                self.refused_at, self.refusal = index, why
            case Halted(_, _, error):
                self._halt(error)

    def _weigh(self, line: Line, claim: Broken, judged: list[Statement] | None) -> bool:
        """On one board, the only variables are numbers that players choose, so what can hold does in some line."""
        if judged is None:
            self.valueless = True
            self._unseen.add(claim)
            return False
        holds = True
        for part, statement in enumerate(judged):
            if statement.in_every and line.path.allows(not_(statement.holds)):
                self._broken.add(claim)
                holds = False
            elif not statement.in_every and not self._witnessed.get((claim.number, part)):
                self._witnessed[claim.number, part] = line.path.allows(statement.holds)
        return holds

    def broken(self) -> list[Broken]:
        """In the file's order. One that has no value somewhere is left out, as `check` would call it invalid."""
        lacking = {Broken(False, number) for (number, _), seen in self._witnessed.items() if not seen}
        steps = (n for n, step in enumerate(self.scenario.play) if step.checks or step.illegal)
        missed = {Broken(True, number) for number in steps if number not in self._arrived and self.endings}
        found = (self._broken | lacking | missed) - self._unseen
        return sorted(found, key=lambda each: (not each.is_step, each.number))

    def outcomes(self) -> set[Hashable]:
        return {each.observed if self.scenario.observe else _view(each.game) for each in self.endings}

    def rules_of_choices(self) -> set[str]:
        return {note.rule for each in self.endings for note in each.line.story() if note.chooser}

    @cached_property
    def most_triggers(self) -> int:
        return max((sum(note.rule == "603.2" for note in each.line.story()) for each in self.endings), default=0)


def _judged(g: Game, read: Evaluator, claim: Claim) -> list[Statement] | None:
    try:
        return statements(g, read, [claim])
    except Misread:
        return None


def _view(g: Game) -> Hashable:
    """What a judge at the table would see, which is the same whatever the search merged on its way."""
    sides = [(side.life, [(zone, sorted(held)) for zone, held in side.zones], side.remarks) for side in board_view(g)]
    return repr(sides)
