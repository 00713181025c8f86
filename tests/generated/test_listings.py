"""Generated games are listed with scouts, and catch a scout that is broken on purpose."""

from random import Random

import pytest
from generated.oracles import Status, judge
from generated.pileups import many_totals
from generated.stock import stock

from apnap.verify.shortcuts import scouting

_GAMES, _MOST_GAMES = 8, 300


def _judged(games):
    return (judge(many_totals(stock(False), Random(seed)).finished(), audits=False) for seed in range(games))


def test_scouts_pass_totals_over_and_lose_no_outcome(monkeypatch):
    spared, sound = [], scouting.Scout._worth_playing

    def worth_playing(scout, totals):
        spared.append(len(totals) - len(kept := sound(scout, totals)))
        return kept

    monkeypatch.setattr(scouting.Scout, "_worth_playing", worth_playing)
    for found in _judged(_GAMES):
        assert found.status is not Status.WRONG, found.as_file()
    assert any(spared)


def _only_the_first(sound):
    return lambda *args: {total: shown[:1] for total, shown in sound(*args).items()}


_SLIPS = {
    "every total shows the same number": (scouting, "_for", lambda sound: lambda value, _: sound(value, 0)),
    "a line stands for every total": (scouting._Scouting, "totals_on", lambda _: lambda scout, _: scout.totals),
    "a total has one line": (scouting.Scout, "_shown_by", _only_the_first),
}


@pytest.mark.conformance
@pytest.mark.parametrize("slip", _SLIPS)
def test_a_broken_scout_is_caught(slip, monkeypatch):
    owner, name, broken = _SLIPS[slip]
    monkeypatch.setattr(owner, name, broken(getattr(owner, name)))
    reasons = (found.reason for found in _judged(_MOST_GAMES) if found.status is Status.WRONG)
    assert next(reasons, None) == "a listing with scouts differs from the reference's"
