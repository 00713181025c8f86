"""A search that is proving long plays its last line out of turn.

Depth first, the line in which everyone takes the last option, and so declines everything, would come after all the
others. It is an extreme case, and those are where claims most often fail. It is a real line, which will be reported
again in its place, so this can bring a refutation or a witness sooner and changes nothing else.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from apnap.verify.budget import Budget
from apnap.verify.exploration.lines import Reached, Report
from apnap.verify.exploration.replay import OutOfPicks, Replayer

LONG = 100  # states
_MOST_PICKS, _MOST_REPORTS = 2000, 20


def _last_line(reports: Iterator[Report], explorer: Replayer, end: int) -> list[Report]:
    found: list[Report] = []
    explorer.picks_backwards = _MOST_PICKS
    try:
        for report in islice(reports, _MOST_REPORTS):
            if isinstance(report, Reached):
                found.append(report)
                if report.index == end:
                    break
    except OutOfPicks:
        pass
    finally:
        explorer.picks_backwards = None
    return found


def with_last_line(
    reports: Iterator[Report], again: Iterator[Report], explorer: Replayer, budget: Budget, end: int
) -> Iterator[Report]:
    """`again` is a search of its own, which has not begun. `end` is the index at which play is over."""
    start = budget.states
    for report in reports:
        yield report
        if budget.states - start > LONG:
            yield from _last_line(again, explorer, end)
            break
    yield from reports
