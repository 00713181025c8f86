"""The distinct results of a question, each with one recorded line, and the choices that part them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from apnap.game.game import Game
from apnap.model.errors import Illegal, Undecided
from apnap.model.mana import MANA_TYPES
from apnap.model.objects import Entity
from apnap.model.terms import BoolTerm, IntTerm
from apnap.notation import expressions as e
from apnap.notation.places import Misread
from apnap.notation.scenario import Scenario
from apnap.verify.budget import Exhausted
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.claims.values import Bag, PoolText, Thing, Value
from apnap.verify.explanation.account import Account
from apnap.verify.explanation.changes import Sheet, changes, sheet_of
from apnap.verify.explanation.choices import Choice, choice_in
from apnap.verify.explanation.clauses import Clause
from apnap.verify.explanation.recording import RecordedInquiry, unmarked
from apnap.verify.explanation.sentences import Phrasing, amount_of_mana, reads_the_game, sized
from apnap.verify.explanation.telling import rendered
from apnap.verify.exploration.lines import Halted, Line, Reached, Refused, Taken, Tried
from apnap.verify.inquiry import Boards
from apnap.verify.results import Options, Story, Verdict
from apnap.verify.scenario.statements import statements

_LINES_COMPARED = 6  # of one result, for the one in which the most happens


class _Reading(NamedTuple):
    values: dict[e.Node, Value]
    claims: tuple[tuple[tuple[bool, bool], ...], ...]  # of each: whether a part is about every outcome, and holds
    sheet: Sheet | None


@dataclass
class End:
    account: Account
    clauses: tuple[Clause, ...]  # the result
    reading: _Reading
    changed: frozenset[Entity] = frozenset()
    fork: Choice | None = None  # the choice by which it first parted from the results before it
    lines: int = 1

    @property
    def richness(self) -> int:
        return len({note.rule for _, note in self.account.notes()})


class Barred(NamedTuple):
    """A step that some line could not take."""

    step: int  # its index
    why: Illegal
    account: Account
    is_claimed: bool


@dataclass
class Survey:
    ends: list[End] = field(default_factory=list)
    barred: list[Barred] = field(default_factory=list)
    trouble: tuple[Verdict, str] | None = None  # what keeps the results from being all
    failed_checks: dict[int, list[Clause]] = field(default_factory=dict)  # by step: what was so instead
    taken: list[int] = field(default_factory=list)  # steps that are claimed to be illegal, and are not
    scope: str = ""
    states: int = 0


def deciding_choices(end: End, found: Survey) -> list[Choice]:
    """Those of its line whose like part some results from others."""
    deciding = {each.fork[:2] for each in found.ends if each.fork}
    made = (choice_in(end.account, note) for _, note in end.account.notes() if note.chooser and deciding)
    return [each for each in made if each[:2] in deciding]


def terms_of(node: e.Node) -> Iterator[e.Node]:
    """The parts of a claim whose values decide it."""
    match node:
        case e.Logic(_, parts) | e.Call("implies", parts) | e.Items(parts):
            yield from (term for part in parts for term in terms_of(part))
        case e.Unary("not", operand):
            yield from terms_of(operand)
        case e.Compare(_, left, right) | e.Binary(_, left, right):
            yield from (*terms_of(left), *terms_of(right))
        case _ if reads_the_game(node):
            yield node


def asked_of(scenario: Scenario) -> list[e.Node]:
    if scenario.claims:
        return list(dict.fromkeys(term for claim in scenario.claims for term in terms_of(claim.expression.tree)))
    return [each.tree for each in scenario.observe]


def survey(scenario: Scenario, options: Options, patience: int | None = None) -> Survey:
    """Of one board. With `patience`, only so many more states are visited once one line has ended."""
    return _Surveyor(scenario, options).run(patience)


class _Surveyor:
    def __init__(self, scenario: Scenario, options: Options) -> None:
        self._scenario = scenario
        self._inquiry = RecordedInquiry(scenario, options)
        self._say = Phrasing(scenario)
        self._asked = asked_of(scenario)
        self._found = Survey()
        self._ends: dict[frozenset[tuple[Clause, int]], End] = {}
        self._previous: Story = ()
        self._starts: dict[int, tuple[object, Sheet]] = {}

    def run(self, patience: int | None) -> Survey:
        inquiry, found = self._inquiry, self._found
        try:
            with inquiry.budget.enforced():
                for boards in inquiry.boards(self._read, asks=bool(self._asked)):
                    self._search(boards, patience)
        except (Exhausted, Undecided) as error:
            found.trouble = (Verdict.UNDECIDED, unmarked(str(error)))
        found.ends = list(self._ends.values())
        found.scope, found.states = inquiry.summary()["scope"], inquiry.budget.states
        return found

    def _search(self, boards: Boards, patience: int | None) -> None:
        found, budget = self._found, self._inquiry.budget
        for report in self._inquiry.reports(boards):
            match report:
                case Reached(line, index, reading) if index == len(self._scenario.play):
                    if patience and not self._ends:
                        budget.limits = budget.limits._replace(states=budget.states + patience)
                    self._ended(line, reading)
                case Reached(line, index, reading) if reading.values and index not in found.failed_checks:
                    found.failed_checks[index] = self._stated(self._account(line), reading.values)
                case Tried(_, index, refusals) if not any(each.step == index for each in found.barred):
                    unlike = {each.why.rules: each for each in refusals}.values()
                    found.barred += [Barred(index, each.why, self._account(each.line), True) for each in unlike]
                case Refused(line, index, why) if all(each.step != index for each in found.barred):
                    found.barred.append(Barred(index, why, self._account(line), False))
                case Taken(_, index):
                    found.taken.append(index)
                case Halted() if found.trouble is None or report.verdict is Verdict.UNSUPPORTED:
                    found.trouble = (report.verdict, unmarked(report.reason))

    def _account(self, line: Line) -> Account:
        return Account(line.story(), self._scenario, self._inquiry.for_looking)

    def _read(self, g: Game, read: Evaluator, index: int) -> _Reading:
        scenario = self._scenario
        if index < len(scenario.play):
            failed = [check for check in scenario.play[index].checks if not g.branch(read.truth(check))]
            return _Reading(self._values(g, read, [term for it in failed for term in terms_of(it.tree)]), (), None)
        claims = tuple(
            tuple((each.in_every, g.branch(each.holds)) for each in statements(g, read, [claim]))
            for claim in scenario.claims
        )
        return _Reading(self._values(g, read, self._asked), claims, None if self._asked else sheet_of(g))

    def _values(self, g: Game, read: Evaluator, terms: list[e.Node]) -> dict[e.Node, Value]:
        values = {}
        for term in terms:
            written = next((each for each in self._scenario.observe if each.tree == term), None)
            try:
                values[term] = _plain(g, read.value(written or e.Expression("", term, self._scenario.place)))
            except Misread:
                if written and not self._scenario.claims:
                    raise  # a part of a claim may fail, where the claim itself never gets as far as it
        return values

    def _ended(self, line: Line, reading: _Reading) -> None:
        story = line.story()
        a = Account(story, self._scenario, self._inquiry.for_looking)
        if reading.sheet is None:
            end = End(a, tuple(self._stated(a, reading.values)), reading)
        else:
            found = changes(a, self._start(a), reading.sheet)
            changed = frozenset(each.about for each in found if each.about)
            end = End(a, tuple(each.clause for each in found), reading, changed)
        known = self._ends.setdefault(frozenset((each, end.clauses.count(each)) for each in end.clauses), end)
        if known is end:
            end.fork = _fork(a, self._previous, story)
        else:
            known.lines += 1
            if known.lines <= _LINES_COMPARED and end.richness > known.richness:
                known.account, known.reading = a, reading
        self._previous = story

    def _start(self, a: Account) -> Sheet:
        state = a.facts[0].state
        if id(state) not in self._starts:
            self._starts[id(state)] = (state, sheet_of(a.game(0)))
        return self._starts[id(state)][1]

    def _stated(self, a: Account, values: dict[e.Node, Value]) -> list[Clause]:
        return stated(a, self._say, values)


def stated(a: Account, say: Phrasing, values: dict[e.Node, Value]) -> list[Clause]:
    return sized([clause for term, value in values.items() for clause in say.equal(term, _as_written(a, value))])


def _plain(g: Game, value: Value) -> Value:
    if isinstance(value, BoolTerm):
        return g.branch(value)
    if isinstance(value, IntTerm):
        return g.concrete(value)
    if isinstance(value, PoolText):
        return amount_of_mana(zip(MANA_TYPES, map(g.concrete, value.amounts), strict=True))
    return type(value)(_plain(g, item) for item in value) if isinstance(value, tuple) else value


def _as_written(a: Account, value: Value) -> e.Node:
    if isinstance(value, Thing):
        return e.Local(value.oid if isinstance(value.oid, str) else rendered(a, a.name(value.oid)))
    if isinstance(value, tuple):
        items = [_as_written(a, item) for item in value]
        return e.Items(tuple(sorted(items, key=repr) if isinstance(value, Bag) else items))
    return value if isinstance(value, e.Player) else e.Const(value if isinstance(value, int | str) else None)


def _fork(a: Account, previous: Story, story: Story) -> Choice | None:
    """The search is depth first, so a line parts from the one before it at the choice that makes the difference."""
    choices = ([note for note in each if note.chooser] for each in (previous, story))
    for old, new in zip(*choices, strict=False):
        if old != new:
            return choice_in(a, new)
    return None
