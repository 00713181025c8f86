"""Each decision of a scenario as SMT-LIB: the state as variables, the rules as named assertions over them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple, cast

from apnap.constraints.registry import Decision
from apnap.constraints.unfolding import Unfolded, unfold
from apnap.game.game import Game
from apnap.model.explorer import RULES_ALONE
from apnap.model.terms import IntTerm, Truth, and_, eq, ge, iff, implies, int_var, lt, variables
from apnap.notation.scenario import Scenario
from apnap.verify.abstraction.any_card_game import as_rules_see
from apnap.verify.exploration.lines import Halted
from apnap.verify.exploration.paths import Path
from apnap.verify.exploration.replay import Trail
from apnap.verify.inquiry import Inquiry, failure_of
from apnap.verify.results import Options, Verdict
from apnap.verify.smt import smtlib

CHOICE = "the option taken"
_STATE = "state."


class Encoded(NamedTuple):
    """`script` stands alone. In its models, the variable `CHOICE` is the index of each legal option and of no other."""

    question: str
    options: tuple[str, ...]
    script: str


class Encoding(NamedTuple):
    """These are all of the decisions only if `verdict` is None; else `reason` says what is amiss."""

    decisions: tuple[Encoded, ...]
    verdict: Verdict | None = None
    reason: str = ""

    @property
    def text(self) -> str:
        if not self.decisions:
            return smtlib.comment("No named rule has to decide anything here.") + "\n"
        return "(reset)\n\n".join(decision.script for decision in self.decisions)


def encode(scenario: Scenario, options: Options = Options()) -> Encoding:
    """Never raises. A decision that several lines of play meet in the same form is given once."""
    met: list[tuple[Decision, Path, int]] = []
    found: dict[Encoded, None] = {}

    def hear(kind: str, detail: Any) -> None:
        if kind == "decision":
            met.append((detail, inquiry.explorer.path, inquiry.explorer.choices))
        elif kind == "restart":
            met.clear()
            found.clear()

    def play() -> Encoding:
        halt: Halted | None = None
        for boards in inquiry.boards(lambda g, read, index: None, asks=True):
            for report in inquiry.reports(boards):
                halt = halt or (report if isinstance(report, Halted) else None)
            # Unfolding reads more of the game than deciding did, and may fork, so it waits until the search is over.
            for decision in met.copy():
                found.update(dict.fromkeys(_encodings(inquiry, *decision)))
            met.clear()
        return Encoding(tuple(found), halt.verdict, halt.reason) if halt else Encoding(tuple(found))

    inquiry = Inquiry(scenario, options, hear, recording=True)
    try:
        with inquiry.budget.enforced():
            return (inquiry.with_herds(play) if inquiry.has_no_last_board() else None) or play()
    except Exception as error:
        return Encoding(tuple(found), *failure_of(error))


def _encodings(inquiry: Inquiry, decision: Decision, path: Path, choices: int) -> Iterator[Encoded]:
    trail, more = Trail(), True
    while more:
        inquiry.explorer.begin(trail, path, choices)
        view = cast("Game", decision.view).fork()
        unfolded = unfold(decision._replace(view=as_rules_see(view)), view.name_of, _STATE)
        yield Encoded(decision.question, decision.options, _script(decision, unfolded, inquiry.explorer.path.formula()))
        more = trail.turn()


def _script(decision: Decision, unfolded: Unfolded, boards: Truth) -> str:
    choice = int_var(CHOICE)
    facts = [
        eq(variable, cast("Any", value))
        if isinstance(variable, IntTerm)
        else iff(cast("Any", variable), cast("Any", value))
        for variable, value in unfolded.facts.values()
    ]
    rules: list[str] = []
    formulas: list[Truth] = []
    for number, (option, guards) in enumerate(zip(decision.options, unfolded.formulas, strict=True)):
        rules.append(smtlib.comment(f"Option {number}: {option}"))
        for place, (rule, formula) in enumerate(guards):
            formulas.append(implies(eq(choice, number), formula))
            demand = f"(=> (= {smtlib.symbol(CHOICE)} {number}) {smtlib.expression(formula)})"
            rules.append(
                f"(assert (! {demand} :named {smtlib.symbol(f'rule {rule.number} {rule.name} {number}.{place}')}))"
            )
    used = dict.fromkeys(rule for guards in unfolded.formulas for rule, _ in guards)
    general = [smtlib.assertion(boards, "the boards that get here")] if variables(boards) else []
    lines = [
        smtlib.comment(
            f"{decision.chooser} chooses {decision.question}"
            if decision.chooser is not RULES_ALONE
            else f"Decide {decision.question}"
        ),
        *(smtlib.comment(f"{rule.number}: {rule.paraphrase}") for rule in used),
        smtlib.logic([boards, *facts, *formulas]),
        *smtlib.declarations(choice, boards, *facts, *formulas),
        smtlib.comment("The state of the game"),
        *general,
        *map(smtlib.assertion, facts),
        smtlib.comment("The rules"),
        smtlib.assertion(and_(ge(choice, 0), lt(choice, len(decision.options))), "one of the options"),
        *rules,
        "(check-sat)",
    ]
    return "\n".join(lines) + "\n"
