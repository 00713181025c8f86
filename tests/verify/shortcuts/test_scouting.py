"""A listing plays only the totals that show something new, and loses no outcome by it."""

from random import Random

import pytest
from tabletop import board

from apnap.notation.loading import read_text
from apnap.verify.outcomes import outcomes
from apnap.verify.results import Options
from apnap.verify.shortcuts import scouting

_IF = "If a source you control would deal damage to a permanent or player, it deals"
_EFFECTS = [
    f"double [Enchantment] {_IF} double that damage to that permanent or player instead.",
    f"triple [Enchantment] {_IF} triple that damage to that permanent or player instead.",
    f"one [Enchantment] {_IF} that much damage plus 1 instead.",
    f"two [Enchantment] {_IF} that much damage plus 2 instead.",
]
_SOURCES = ["ox 1/1", "ox 1/1 Lifelink", "ox 1/1 Infect", "ox 1/1 Whenever this creature deals damage, draw a card."]
_ONLOOKERS = [
    "Urn",
    "spy 1/1 Whenever a creature dies, you may gain 2 life.",
    "spy 1/1 This creature gets +2/+2 as long as an opponent has 10 or less life.",
    "spy 1/1 Whenever an opponent loses life, you gain that much life.",
    "spy 1/1 Whenever an opponent loses life, create that many 1/1 black Rat creature tokens.",
]
_OPENINGS = [[], [{"cast": "gift"}]]
_BLOWS = [
    {"damage": "B", "amount": 1, "from": "ox"},
    {"damage": "wall", "amount": 1, "from": "ox"},
    {"cast": "zap", "targets": ["B"]},
    {"cast": "zap"},
]
_ENDINGS = [[], [], [{"lose_life": "B", "amount": 3}], _BLOWS[:1]]
_OBSERVED = ["B.life", "A.life", "B.in_game", "wall.zone", "B.life > 6", "(A.life, B.life)", "2 * B.life - A.life"]
_HAND = ["gift {0} You may have target opponent lose 4 life.", "zap {0} This spell deals 1 damage to any target."]


def _game(*play, observe, life=1000, beside=("ox 1/1",)):
    theirs = {"life": life, "battlefield": ["wall 0/14"]}
    return next(read_text(board(*play, A=[*_EFFECTS, *beside], hand=_HAND, B=theirs, observe=observe)))


def _generated(seed):
    rng = Random(seed)
    play = [*rng.choice(_OPENINGS), rng.choice(_BLOWS), *rng.choice(_ENDINGS)]
    beside = [rng.choice(_SOURCES), rng.choice(_ONLOOKERS)]
    return _game(*play, observe=rng.sample(_OBSERVED, rng.randint(1, 2)), life=rng.choice([8, 18, 99]), beside=beside)


def _listing(monkeypatch, game, fewest):
    monkeypatch.setattr(scouting, "FEWEST", fewest)
    listing = outcomes(game, graphs=False)
    assert listing.verdict is None, listing.reason
    return listing


def _compare(monkeypatch, seeds):
    """Gives how many of the games were played in fewer states."""
    spared = 0
    for seed in seeds:
        game = _generated(seed)
        scouted, plain = (_listing(monkeypatch, game, fewest) for fewest in (2, 10**6))
        assert scouted.outcomes == plain.outcomes, seed
        assert (scouted.scope, scouted.dropped) == (plain.scope, plain.dropped), seed
        assert set(scouted.rules) <= set(plain.rules), seed
        spared += scouted.states < plain.states
    return spared


def test_generated_games_have_the_same_outcomes_with_the_same_stories(monkeypatch):
    assert _compare(monkeypatch, range(2))


@pytest.mark.conformance
def test_so_have_many_more(monkeypatch):
    assert _compare(monkeypatch, range(2, 40)) > 5


def test_a_total_that_alone_shows_an_outcome_is_played(monkeypatch):
    """Only both additions and then both multipliers make 24."""
    game = _game(_BLOWS[0], observe=["B.in_game"], life=24)
    scouted, reference = _listing(monkeypatch, game, 2), outcomes(game, Options(reduce=False))
    assert {each.observed["B.in_game"] for each in scouted.outcomes} == {True, False}
    assert len(reference.outcomes) == 2
    assert scouted.states < _listing(monkeypatch, game, 10**6).states


def test_a_choice_that_nothing_observes_does_not_double_the_lines(monkeypatch):
    first = {"cast": "tip"}
    games = [
        _game(*play, observe=["B.life"], beside=["ox 1/1", "tip {0} You may gain 1 life."])
        for play in ([_BLOWS[0]], [first, _BLOWS[0]])
    ]
    without, with_it = (_listing(monkeypatch, game, 2) for game in games)
    assert len(with_it.outcomes) == len(without.outcomes)
    assert with_it.states < _listing(monkeypatch, games[1], 10**6).states - len(without.outcomes)
