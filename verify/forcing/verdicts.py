"""The verdict on the `forces` claims of a scenario."""

from __future__ import annotations

from apnap.model.errors import Undecided
from apnap.notation.binding import bind
from apnap.notation.places import quoted
from apnap.notation.scenario import PlayerCount, Scenario
from apnap.verify.exploration.lines import Reached
from apnap.verify.forcing.families.board import Lost
from apnap.verify.forcing.families.covering import Covering, Defeat
from apnap.verify.inquiry import Inquiry, NotReplayed
from apnap.verify.proof.shrinking import board_of
from apnap.verify.results import Counterexample, Result, Strategy, Verdict


def with_forces(inquiry: Inquiry, of_lines: Result) -> Result:
    """`of_lines` is the verdict on the other claims, which is not `refuted`."""
    strategies: list[Strategy] = []
    result = of_lines
    for number in range(len(inquiry.scenario.forces)):
        own = _judged(inquiry, number)
        if own.verdict is Verdict.REFUTED:
            return own
        strategies += own.strategies
        if own.verdict is not Verdict.PROVED and result.verdict is not Verdict.UNSUPPORTED:
            result = own
    if result.verdict is not Verdict.PROVED:
        return result
    inquiry.refuse_idle_questions()
    return result._replace(strategies=tuple(strategies), warnings=inquiry.caveats.warnings())


def _judged(inquiry: Inquiry, number: int) -> Result:
    covering = Covering(inquiry, inquiry.scenario.forces[number])
    if defeat := covering.run():
        return _refutation(inquiry, number, defeat)
    if covering.obstacle:
        return Result(covering.obstacle.verdict, covering.obstacle.reason)
    return Result(Verdict.PROVED, "", strategies=tuple(covering.strategies()))


def _refutation(inquiry: Inquiry, number: int, defeat: Defeat) -> Result:
    scenario, (found, lost) = inquiry.scenario, defeat
    bindings, seating = board_of(scenario, found.family, found.model)
    board = bind(scenario, bindings, seating) if scenario.is_a_family else scenario
    if isinstance(scenario.players, PlayerCount):
        lost = _played_again(inquiry, board, number)
    defence = lost.defence._replace(that=board.forces[number].that.text)
    counterexample = Counterexample(bindings, board, defence.main_line())
    if lost.has_no_line and not _has_a_line(inquiry, board):
        reason = f"{defence.by} has no strategy that leaves a legal line of play"
        return Result(Verdict.REFUTED, reason, refuted_by="step", counterexample=counterexample)
    claim = scenario.forces[number]
    reason = f"{claim.by} cannot force {quoted(claim.that.text)}"
    reason += " and leave a legal line of play" * lost.has_no_line
    return Result(Verdict.REFUTED, reason, refuted_by="claim", counterexample=counterexample, defence=defence)


def _has_a_line(inquiry: Inquiry, board: Scenario) -> bool:
    """Whoever has to cooperate. If so it is the claim that fails, and no step."""
    anew, end = Inquiry(board, inquiry.budget.for_the_replay()), len(board.play)
    reports = (report for boards in anew.boards(lambda *_: None, asks=True) for report in anew.reports(boards))
    return any(isinstance(report, Reached) and report.index == end for report in reports)


def _played_again(inquiry: Inquiry, board: Scenario, number: int) -> Lost:
    """With the names that the players have on that board."""
    covering = Covering(Inquiry(board, inquiry.budget.for_the_replay()), board.forces[number])
    if defeat := covering.run():
        return defeat.lost
    if covering.obstacle and not covering.obstacle.is_fault:
        raise Undecided(f"a board seems to fail, but could not be replayed: {covering.obstacle.reason}")
    raise NotReplayed("a board on which the claim cannot be forced did not replay")
