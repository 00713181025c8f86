"""Bystanders: no answer turns on whether they are set aside, and one would if they were left there wrongly."""

import pytest
from generated.crowds import a_game, disagreement
from generated.stock import stock

from apnap.game.shortcuts.bystanders import favours
from apnap.game.shortcuts.bystanders.crowd import Crowd

_MOST_GAMES = 1500


def judged(seeds):
    return (disagreement(a_game(stock(False), seed)) for seed in seeds)


@pytest.mark.parametrize("seeds", [range(30), pytest.param(range(30, 200), marks=pytest.mark.conformance)])
def test_the_answers_are_the_same(seeds):
    found = list(judged(seeds))
    assert not any(found), next(filter(None, found))
    assert found.count("") > len(found) / 4


_SLIPS = {
    "no filter fits one": (Crowd, "call_fitting", lambda *_: None),
    "none is sought": (Crowd, "call", lambda *_: None),
    "no favour leaves a hole": (favours, "with_holes", lambda chars, _: chars),
}


@pytest.mark.exhaustive
@pytest.mark.parametrize("slip", _SLIPS)
def test_a_slip_is_caught(slip, monkeypatch):
    monkeypatch.setattr(*_SLIPS[slip])
    assert any(judged(range(_MOST_GAMES)))
