"""One line of a strategy played again, for the game at its end."""

from __future__ import annotations

from collections.abc import Iterable

from apnap.verify.forcing.pieces import Pieces, Run
from apnap.verify.results import Branch
from apnap.verify.scenario.script import Checkpoint


def checkpoints(reference: Pieces, start: Checkpoint, line: Iterable[Branch]) -> list[Checkpoint]:
    """Where each branch begins, and where the last ends if play goes on. It stops short at one that cannot be played
    as it is told, as where one point stands for many states."""
    found = [start]
    for branch in line:
        run = _as_told(reference, found[-1], reference.run(found[-1]), 0, branch)
        if run is None or not isinstance(run.end, Checkpoint):
            break
        found.append(run.end._replace(live=None))
    return found


def _as_told(reference: Pieces, at: Checkpoint, run: Run, place: int, branch: Branch) -> Run | None:
    """The branch's answers are tried first. They are for the state that first came to its point, whose objects may be
    in another order."""
    if place == len(run.questions):
        return run if run.story == branch.story else None
    told, widths = run.questions[place].told, [each.width for each in run.questions[: place + 1]]
    if run.story[:told] != branch.story[:told]:
        return None
    likely = [answer for answer in branch.answers[place : place + 1] if answer < widths[-1]]
    for option in dict.fromkeys([*likely, *range(widths[-1])]):
        tried = run if run.answers[place] == option else reference.run(at, (*run.answers[:place], option), widths)
        if found := _as_told(reference, at, tried, place + 1, branch):
            return found
    return None
