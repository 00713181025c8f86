"""A proof as SMT-LIB scripts, each of which must be unsatisfiable.

Wherever a named rule decided which way play went, the line's condition is that rule, unfolded over variables for the
state, and not the shorter formula that the search folded it to. The last assertion of a script is its goal; all that
comes before can hold together.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar, cast

from apnap.constraints.registry import Decision
from apnap.constraints.unfolding import unfold
from apnap.game.game import Game
from apnap.model.errors import Undecided
from apnap.model.explorer import RULES_ALONE
from apnap.model.terms import Term, Truth, all_of, and_, any_of, bool_var, iff, not_, or_, variables
from apnap.notation.scenario import Scenario
from apnap.verify.abstraction.any_card_game import as_rules_see
from apnap.verify.certificates.readings import unfold_claim
from apnap.verify.check import check, verdict_of
from apnap.verify.exploration.paths import Path
from apnap.verify.exploration.replay import Trail
from apnap.verify.inquiry import Inquiry, failure_of
from apnap.verify.results import Options, Result, Verdict
from apnap.verify.scenario.statements import Statement
from apnap.verify.search.obligations import Breach, Gap, Step
from apnap.verify.smt import smtlib

_T = TypeVar("_T")
_NO_STRATEGY = (
    "a `forces` claim rests on a strategy, which a certificate cannot hold; check this scenario without asking for one"
)


class Script(NamedTuple):
    kind: str  # claim, witness, arrival, citation, progress, coverage, induction, decision or pruning
    text: str


def certify(scenario: Scenario, options: Options = Options()) -> tuple[Result, tuple[Script, ...]]:
    """The verdict and, for a proof, its obligations. Never raises."""
    notary = _Notary(scenario, options)
    result = check(scenario, options) if scenario.forces else verdict_of(notary.inquiry)
    if result.verdict is not Verdict.PROVED:
        return result, ()
    try:
        if scenario.forces:
            raise Undecided(_NO_STRATEGY)
        with notary.inquiry.budget.enforced():
            return result, tuple(dict.fromkeys(notary.scripts()))
    except Exception as error:
        reason = f"every claim holds, but no certificate could be made: {failure_of(error)[1]}"
        return result._replace(verdict=Verdict.UNDECIDED, reason=reason), ()


class _Met(NamedTuple):
    decision: Decision
    path: Path
    choices: int


def _place(conditions: Iterable[Term]) -> tuple[int, ...]:
    return tuple(condition.serial for condition in conditions)


class _Notary:
    def __init__(self, scenario: Scenario, options: Options) -> None:
        self.inquiry = Inquiry(scenario, options, self._hear, recording=True)
        self.inquiry.solver.on_ruled_out = lambda path, condition: self._pruned.setdefault(path, []).append(condition)
        self._obligations: list[Breach | Gap | Step] = []
        self._decisions: list[_Met] = []
        self._pruned: dict[Path, list[Truth]] = {}
        # By where it was asked and what it came to: the decision, the option, and whether that is allowed.
        self._carriers: dict[tuple[tuple[int, ...], Term], tuple[_Met, int, bool]] = {}

    def _hear(self, kind: str, detail: Any) -> None:
        explorer = self.inquiry.explorer
        if kind == "obligation":
            self._obligations.append(detail)
        elif kind == "restart":
            for heard in (self._obligations, self._decisions, self._pruned, self._carriers):
                heard.clear()
        elif kind == "decision":
            self._decisions.append(met := _Met(detail, explorer.path, explorer.choices))
            for option, allowed in enumerate(detail.allowed):
                for value, condition in ((True, allowed), (False, not_(allowed))):
                    if isinstance(condition, Term):
                        self._carriers.setdefault((_place(met.path.conditions), condition), (met, option, value))

    def scripts(self) -> Iterator[Script]:
        self.inquiry.solver.on_ruled_out = None
        steps: dict[str, list[Step]] = {}
        for obligation in self._obligations:
            if isinstance(obligation, Step):
                steps.setdefault(obligation.run, []).append(obligation)
            else:
                yield self._breach(obligation) if isinstance(obligation, Breach) else self._gap(obligation)
        yield from (self._induction(run, rounds) for run, rounds in steps.items())
        yield from map(self._decision, self._decisions)
        for path, conditions in self._pruned.items():
            draft = _Draft(self, path)
            goal = any_of(draft.condition(path.conditions, each) for each in conditions)
            yield draft.script("pruning", "play goes a way that the search left out as impossible", goal)

    def _breach(self, breach: Breach) -> Script:
        draft = _Draft(self, breach.path)
        return draft.script("claim", breach.statement.failure, not_(draft.statement(breach.statement, breach.path)))

    def _induction(self, run: str, steps: list[Step]) -> Script:
        """All the steps of one run in a script that bears its name, so that none can be taken out unnoticed."""
        draft = _Draft(self, Path(self.inquiry.solver))
        goal = any_of(and_(*draft.conditions(step.path), not_(step.stays)) for step in steps)
        return draft.script("induction", "one more round leads to a state that play did not go on from", goal, run)

    def _gap(self, gap: Gap) -> Script:
        draft = _Draft(self, gap.path, gap.query.chosen)
        lines = [
            and_(
                *draft.conditions(case.path, len(gap.path.conditions)),
                True if case.statement is None else draft.statement(case.statement, case.path),
            )
            for case in gap.cases
        ]
        return draft.script(gap.kind, gap.meaning, not_(or_(gap.spared, *lines)))

    def _decision(self, met: _Met) -> Script:
        draft = _Draft(self, met.path)
        agreed = all_of(map(iff, draft.decision(met) or (), met.decision.allowed))
        return draft.script("decision", "the rules allow other options than the search was given", not_(agreed))

    def carrier(self, before: Iterable[Term], condition: Truth) -> tuple[_Met, int, bool] | None:
        return self._carriers.get((_place(before), condition)) if isinstance(condition, Term) else None

    def look_back(self, path: Path, choices: int, read: Callable[[], _T]) -> _T:
        """Unfolding reads facts that made no difference too. If one depends on the board, any value of it will do."""
        self.inquiry.explorer.begin(Trail(), path, choices)
        return read()


class _Draft:
    """One script, while it is put together."""

    def __init__(self, notary: _Notary, path: Path, bound: tuple[str, ...] = ()) -> None:
        self._notary = notary
        self._bound = bound
        self._lines: list[str] = []
        self._formulas: list[object] = []
        self._defined: dict[int, tuple[Truth, ...] | None] = {}
        self._assumed = self.conditions(path)

    def conditions(self, path: Path, since: int = 0) -> list[Truth]:
        every = path.conditions
        return [self.condition(every[:place], every[place]) for place in range(since, len(every))]

    def condition(self, before: Iterable[Term], condition: Truth) -> Truth:
        if (carrier := self._notary.carrier(before, condition)) and (options := self.decision(carrier[0])):
            return options[carrier[1]] if carrier[2] else not_(options[carrier[1]])
        return condition

    def decision(self, met: _Met) -> tuple[Truth, ...] | None:
        """For each option, that its rules hold. None if they read a choice that this script quantifies over."""
        if id(met) not in self._defined:
            self._defined[id(met)] = self._define_decision(met, len(self._defined) + 1)
        return self._defined[id(met)]

    def _define_decision(self, met: _Met, number: int) -> tuple[Truth, ...] | None:
        decision, view = met.decision, cast("Game", met.decision.view).fork()
        facts, formulas = self._notary.look_back(
            met.path,
            met.choices,
            lambda: unfold(decision._replace(view=as_rules_see(view)), view.name_of, f"state {number}."),
        )
        who = f"{decision.chooser} chooses" if decision.chooser is not RULES_ALONE else "Decide"
        if not self._state(f"{who} {decision.question}", facts.values()):
            return None
        used = dict.fromkeys(rule for guards in formulas for rule, _ in guards)
        self._lines += [smtlib.comment(f"{rule.number}: {rule.paraphrase}") for rule in used]
        options = []
        for option, guards in enumerate(formulas):
            self._lines.append(smtlib.comment(f"Option {option}: {decision.options[option]}"))
            named = ((f"{rule.number} {rule.name} {number}.{option}.{n}", it) for n, (rule, it) in enumerate(guards))
            options.append(and_(*(self._define(f"rule {name}", formula) for name, formula in named)))
        return tuple(options)

    def statement(self, statement: Statement, path: Path) -> Truth:
        if statement.source is None:
            return statement.holds
        number = len(self._defined) + 1
        self._defined[-number] = None
        source = statement.source
        facts, formula = self._notary.look_back(path, 0, lambda: unfold_claim(*source, f"outcome {number}."))
        return self._define(f"claim {number}", formula) if self._state("An outcome", facts) else statement.holds

    def _state(self, heading: str, facts: Iterable[tuple[Term, Any]]) -> bool:
        facts = list(facts)
        if not variables(*(value for _, value in facts)).keys().isdisjoint(self._bound):
            return False
        self._formulas += [part for fact in facts for part in fact]
        self._lines += [smtlib.comment(heading), *(smtlib.definition(*fact) for fact in facts)]
        return True

    def _define(self, name: str, formula: Truth) -> Truth:
        holds = bool_var(f"{name} holds")
        self._formulas += [holds, formula]
        self._lines.append(smtlib.definition(holds, formula, name))
        return holds

    def script(self, kind: str, meaning: str, goal: Truth, run: str = "") -> Script:
        """The goal is asserted for all values of the bound variables."""
        in_goal = variables(goal)
        bound = [in_goal.pop(name) for name in self._bound if name in in_goal]
        lines = [
            smtlib.comment(f"A model would mean: {meaning}"),
            smtlib.logic([*self._formulas, *self._assumed, goal], quantified=bool(bound)),
            *smtlib.declarations(*self._formulas, *self._assumed, *in_goal.values()),
            *self._lines,
            smtlib.comment("The boards, and the line of play so far"),
            *map(smtlib.assertion, self._assumed),
            f"(assert (! {smtlib.for_all(bound, goal)} :named {f'|step of {run}|' if run else 'goal'}))",
            "(check-sat)",
        ]
        return Script(kind, "\n".join(lines) + "\n")
