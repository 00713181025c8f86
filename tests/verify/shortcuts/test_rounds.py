"""Mandatory loops that end, decided by induction on the number of rounds."""

import pytest
from tabletop import board, result

ECHO = "echo [Enchantment] Whenever you gain life, each opponent loses {} life."
FEED = "feed [Enchantment] Whenever an opponent loses life, you gain 1 life."
WARD = "ward [Enchantment] You can't lose the game and your opponents can't win the game."


def drain(loss=1, **keys):
    sides = {"A": [ECHO.format(loss), FEED], "B": {"life": "k"}, "for_all": {"k": "1.."}}
    return result(board({"gain_life": "A"}, **sides | keys))


@pytest.mark.parametrize("loss", [1, 3])
def test_a_drain_takes_any_life_total_in_as_many_rounds_as_it_needs(loss):
    found = drain(loss, always=["A.won", f"A.life == 21 + (k - 1) // {loss}"])
    assert (found.verdict, found.mandatory_loop) == ("proved", False), found.reason


def test_the_smallest_life_total_that_outlasts_a_claim_is_found():
    assert drain(3, always="A.life < 60").counterexample.bindings == {"k": 118}


def test_a_drain_that_nothing_ends_is_still_a_draw():
    assert drain(B={"life": "k", "battlefield": [WARD]}, always="game_drawn").verdict == "proved"
    assert drain(B={"life": "k", "battlefield": [WARD]}, never="game_drawn").verdict == "refuted"


def test_a_drain_goes_on_against_the_opponent_who_is_left():
    keys = {"for_all": {"k": "1..", "j": "1.."}, "C": {"life": "j"}}
    echo = "echo [Enchantment] Whenever you gain life, target opponent loses 1 life."
    found = drain(**keys, A=[echo, FEED], always="A.won and A.life == 20 + k + j")
    assert found.verdict == "proved", found.reason


def test_the_reference_plays_each_round():
    text = board({"gain_life": "A"}, A=[ECHO.format(1), FEED], B={"life": "k"}, for_all={"k": "1..30"}, always="A.won")
    assert result(text, reduce=False).states > 2 * result(text).states
