"""Time limits and reports of progress, by a clock that moves on a second each time it is read."""

import itertools

import pytest
from tabletop import advance, attack, block, board, cast, options, result, scenario

from apnap.verify.budget import started
from apnap.verify.check import check
from apnap.verify.results import Limits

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


def test_the_searches_of_one_scenario_share_its_time():
    shared = started(options(timeout=400))
    verdicts = [check(scenario(MANY_LINES), shared).verdict for _ in range(20)]
    assert (verdicts[0], verdicts[-1]) == ("proved", "undecided")


def test_a_failure_is_replayed_though_time_ran_out_in_looking_for_a_smaller_one():
    """Only the first of very many tables is wanted, and the others could not all be passed over in time."""
    text = "players: 2..9\nfor_all: {k: 0.., a: player, b: player, c: player, d: player, e: player, f: player}\n"
    found = result(text + "board: {a: {life: k + 1}}\nnever: k > 3 and a == b == c == d == e == f", timeout=400)
    assert found.verdict == "refuted" and found.counterexample.bindings["k"] == 4


HERD = [f"ox{size} {size}/9" for size in range(1, 8)]
FOES = [f"elk{size} {size}/8" for size in range(1, 8)]
EVERY_WOUND = "sum(each.damage * each.power for each in objects()) >= 0"
SPRAY = "spray {0} ~ deals 1 damage to each of any number of target creatures."
LANDS = [f"land{size} [Land] {{T}}, Pay {size} life: Add {{C}}." for size in range(1, 9)]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            board(cast("spray"), hand=SPRAY, A=HERD, always=EVERY_WOUND),
            ['at step 1, "A chooses targets for The Spray (spray)" (601.2c) has about 130 ways', "give `targets`"],
        ),
        (
            board({"gain_life": "A"}, cast("gift"), hand="gift {3} You gain 1 life.", A=LANDS, always="A.life > 0"),
            ['at step 2, "A chooses', "`pay`"],
        ),
        (
            board(cast("ray", "B"), mana={"R": 90}, hand="ray {X} ~ deals X damage to any target.", always="A.in_game"),
            ['"A chooses the value of X" (107.3a) has 91 ways', "give `x`"],
        ),
        (
            board(attack("ox1 B, ox2 B"), block("any"), advance("main2"), A=HERD, B=FOES, always=EVERY_WOUND),
            ['at step 2, "B chooses', "list the blocks"],
        ),
    ],
    ids=["targets", "pay", "x", "blocks"],
)
def test_a_limit_names_the_choice_that_blew_up(text, said):
    found = result(text, timeout=None, reduce=False, limits=Limits(states=80))
    assert found.verdict == "undecided" and [part for part in said if part not in found.reason] == [], found.reason


def test_no_choice_is_blamed_where_there_was_none():
    found = result("play: [advance: {turn: 9}]\nalways: A.in_game", timeout=None, limits=Limits(states=40))
    assert "states was reached at step 1, though few choices were open" in found.reason
