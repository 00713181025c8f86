"""The verdict on a scenario."""

from __future__ import annotations

from functools import partial

from apnap.model.errors import Invalid, Undecided, Unsupported
from apnap.notation.binding import bind
from apnap.notation.places import Misread
from apnap.notation.scenario import PlayerCount, Scenario
from apnap.verify.budget import Exhausted
from apnap.verify.exploration.replay import is_choice
from apnap.verify.inquiry import Inquiry, NotReplayed, Watcher, failure_of
from apnap.verify.proof.prover import Prover
from apnap.verify.proof.shrinking import Found, board_of
from apnap.verify.results import Counterexample, Example, Options, Result, Verdict
from apnap.verify.scenario.statements import as_first_written


def check(
    scenario: Scenario, options: Options = Options(), watcher: Watcher | None = None, *, recording: bool = False
) -> Result:
    """Never raises: a failure of the engine is `undecided`, and is listed under `faults`.

    With `recording`, the watcher also hears of each decision and dependency graph, which takes time.
    """
    return verdict_of(Inquiry(scenario, options, watcher, recording=recording))


def verdict_of(inquiry: Inquiry) -> Result:
    try:
        with inquiry.budget.enforced():
            result = _judge(inquiry)
        if result.verdict is Verdict.PROVED and inquiry.budget.ran_out:
            raise inquiry.budget.ran_out  # whoever caught it has left some work undone
    except Exception as error:
        result = Result(*failure_of(error))
        if not isinstance(error, Invalid | Unsupported | Undecided | Exhausted):
            inquiry.faults[result.reason] = None
    return result._replace(
        expect=inquiry.scenario.expect, description=inquiry.scenario.description, **inquiry.summary()
    )


def _judge(inquiry: Inquiry) -> Result:
    scenario = inquiry.scenario
    if not scenario.has_claim:
        raise Misread(
            scenario.place, "there is no claim to check: add `always`, `never`, `possible`, `exactly` or `forces`"
        )
    if not scenario.forces:
        return _judge_lines(inquiry)
    of_lines = _judge_lines(inquiry) if scenario.has_claim_on_lines else Result(Verdict.PROVED, "every claim holds")
    if of_lines.verdict is Verdict.REFUTED:
        return of_lines
    from apnap.verify.forcing.verdicts import with_forces

    return with_forces(inquiry, of_lines)


def _judge_lines(inquiry: Inquiry) -> Result:
    inquiry.shortens_rounds = inquiry.options.reduce
    inquiry.explorer.keep_shares_open()
    if result := inquiry.with_herds(partial(_in_full, inquiry)):
        return result
    try:
        result = _conclusion(prover := Prover(inquiry), _examine(prover))
    except (Exhausted, Undecided) as error:
        result = Result(Verdict.UNDECIDED, str(error))
    return result._replace(reason=result.reason + inquiry.scattered) if result.verdict is Verdict.UNDECIDED else result


def _in_full(inquiry: Inquiry) -> Result:
    """Raises at any limit, since a failure that was found by then may not be the smallest."""
    (prover := Prover(inquiry)).examine()
    return _conclusion(prover, prover.failure())


def _conclusion(prover: Prover, found: Found | None) -> Result:
    inquiry = prover.inquiry
    if found:
        return _refutation(inquiry, found)
    if prover.obstacle:
        return Result(prover.obstacle.verdict, prover.obstacle.reason)
    inquiry.refuse_idle_questions()
    dropped = "; ".join(map(str, inquiry.dropped()[:3]))
    warnings = inquiry.caveats.warnings()
    reason = "every claim holds" + (f", but {' and '.join(warnings)}" if warnings else "")
    reason += f"; lines were dropped at {dropped}" if dropped else ""
    claimed = dict.fromkeys(claim.expression.text for claim in inquiry.scenario.claims)
    lines = [(claim, prover.examples[claim]) for claim in claimed if claim in prover.examples]
    examples = tuple(Example(claim, line.story(), not inquiry.scenario.is_a_family) for claim, line in lines)
    return Result(Verdict.PROVED, reason, warnings=warnings, examples=examples)


def _examine(prover: Prover) -> Found | None:
    """A failure that was found stands, even if a limit then cuts short the search for a smaller one."""
    try:
        prover.examine()
    except (Exhausted, Undecided):
        if not prover.found and not (prover.obstacle and prover.obstacle.verdict is Verdict.UNSUPPORTED):
            raise
    return prover.failure()


def _refutation(inquiry: Inquiry, found: Found) -> Result:
    scenario, options = inquiry.scenario, inquiry.budget.for_the_replay()
    bindings, seating = board_of(scenario, found.family, found.model)
    board = bind(scenario, bindings, seating)
    was_concrete = not (scenario.variables or isinstance(scenario.players, PlayerCount) or inquiry.budget.solver_calls)
    failure = found.failure if was_concrete else _replay(inquiry, board, options, found).failure
    counterexample = Counterexample(bindings, board, failure.shown.story() if failure.shown else ())
    reason = as_first_written(failure.reason, scenario, board)
    return Result(Verdict.REFUTED, reason, refuted_by=failure.by, counterexample=counterexample)


def _replay(inquiry: Inquiry, board: Scenario, options: Options, found: Found) -> Found:
    """Plays the one board afresh, with plain values.

    Where one line shows the failure, a player who chooses a number tries those of the model. Only to rule out every
    value of a very wide choice is the solver needed again.
    """
    hints = sorted({int(value) for name, value in found.model.items() if is_choice(name)})
    prover = Prover(Inquiry(board, options, hints=(hints or [0]) if found.failure.witness else ()))
    prover.inquiry.shortens_rounds = inquiry.shortens_rounds
    prover.inquiry.explorer.keep_shares_open(found.model)
    if replayed := _examine(prover):
        return replayed
    if prover.obstacle and not prover.obstacle.is_fault:
        raise Undecided(f"a board seems to fail, but could not be replayed: {prover.obstacle.reason}")
    raise NotReplayed(f"a counterexample did not replay ({found.failure.reason})")
