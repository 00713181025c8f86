"""The verdict on the `forces` claims of a scenario."""

from __future__ import annotations

from apnap.model.errors import Undecided
from apnap.notation.places import quoted
from apnap.notation.scenario import Forces
from apnap.verify.exploration.lines import Halted
from apnap.verify.forcing.growth.attempt import deciding_contest
from apnap.verify.forcing.values import Value
from apnap.verify.inquiry import Inquiry
from apnap.verify.results import Counterexample, Result, Strategy, Verdict


def with_forces(inquiry: Inquiry, of_lines: Result) -> Result:
    """`of_lines` is the verdict on the other claims, which is not `refuted`."""
    strategies: list[Strategy] = []
    result = of_lines
    for claim in inquiry.scenario.forces:
        own = _judged(inquiry, claim)
        if own.verdict is Verdict.REFUTED:
            return own
        strategies += own.strategies
        if own.verdict is not Verdict.PROVED and result.verdict is not Verdict.UNSUPPORTED:
            result = own
    if result.verdict is not Verdict.PROVED:
        return result
    inquiry.refuse_idle_questions()
    return result._replace(strategies=tuple(strategies), warnings=inquiry.caveats.warnings())


def _judged(inquiry: Inquiry, claim: Forces) -> Result:
    if inquiry.scenario.is_a_family or not isinstance(claim.by, str):
        raise Undecided("`forces` is decided only on one board")
    ((family, domain),) = inquiry.domains()
    contest = deciding_contest(inquiry, family, domain, claim)
    value = contest.value()
    if isinstance(value, Halted):
        if value.is_fault:
            inquiry.faults[value.reason] = None
        return Result(value.verdict, value.reason)
    if value is Value.WIN:
        return Result(Verdict.PROVED, "", strategies=(contest.strategy(),))
    defence = contest.defence()
    counterexample = Counterexample({}, inquiry.scenario, defence.main_line())
    if value is Value.EMPTY:
        reason = f"{claim.by} has no strategy that leaves a legal line of play"
        return Result(Verdict.REFUTED, reason, refuted_by="step", counterexample=counterexample)
    reason = f"{claim.by} cannot force {quoted(claim.that.text)}"
    return Result(Verdict.REFUTED, reason, refuted_by="claim", counterexample=counterexample, defence=defence)
