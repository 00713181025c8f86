"""Time limits and reports of progress, by a clock that moves on a second each time it is read."""

import itertools

import pytest
from tabletop import result

MANY_LINES = """
    board: {A: {hand: [Endless One], battlefield: [12 Forest]}}
    play: [cast: Endless One, gain_life: A]
    always: A.life == 21
"""


@pytest.fixture(autouse=True)
def ticking(monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr("apnap.verify.budget.monotonic", lambda: next(ticks))


def test_progress_is_reported_and_changes_nothing():
    heard = []
    found = result(MANY_LINES, timeout=None, progress=heard.append)
    assert found.verdict == "proved"
    assert {each.step for each in heard} == {0, 1, 2}
    assert [each.states for each in heard] == sorted(each.states for each in heard)
    assert heard[-1].states == found.states


def test_whoever_hears_of_progress_can_cancel():
    found = result(MANY_LINES, timeout=None, progress=lambda now: now.step == 2)
    assert (found.verdict, found.reason.partition(";")[0]) == ("undecided", "the work was cancelled")
