"""Whatever is asked about hidden cards, the engines give the same answers; and would not if a read went unnoticed."""

from contextlib import nullcontext
from random import Random
from unittest.mock import patch

import pytest
from crowding import crowded
from generated.deals import deal, odd_deal

from apnap.game.core import stowed, veiled, zones
from apnap.game.shortcuts import repeats
from apnap.game.shortcuts.libraries import leafing, wide_choices
from apnap.model.objects import printed
from apnap.notation.loading import from_mapping
from apnap.verify.outcomes import outcomes
from apnap.verify.results import Limits, Options
from apnap.verify.shortcuts import veils

_GAMES, _MOST_GAMES = 40, 300
_MOST_TYPES = leafing._most_types
_OPTIONS = Options(timeout=60, limits=Limits(states=150))


@pytest.fixture(autouse=True)
def _veil_at_once(monkeypatch):
    """What a pool has answered is remembered, and must not outlast a slip."""
    monkeypatch.setattr(wide_choices, "FEWEST", 2)
    _forget()
    yield
    _forget()


def _forget():
    veiled.characteristics.cache_clear()
    _MOST_TYPES.cache_clear()


def _answers(scenario, **options):
    listing = outcomes(scenario, _OPTIONS._replace(**options), graphs=False)
    assert not listing.faults
    return {repr(each.observed) for each in listing.outcomes} if listing.verdict is None else None


def compared(seeds, dealer=deal):
    """The deals that the reference plays to their end, each with whether the fast engine gives the same answers."""
    for seed in seeds:
        game, asked = dealer(Random(seed))
        scenario = from_mapping(game.mapping | {"observe": asked})
        if (slow := _answers(scenario, reduce=False)) is not None:
            with crowded() if seed % 2 else nullcontext(), patch.object(wide_choices, "LONG", 2 if seed % 3 else 100):
                fast = _answers(scenario, limits=Limits())
            yield seed, fast == slow


def test_the_engines_agree_where_cards_stay_veiled_and_where_they_are_told_apart(monkeypatch):
    seen = {"veiled": [], "told apart": []}
    cover, learn = veils._cover, veils._Veil.learn
    monkeypatch.setattr(veils, "_cover", lambda *args, **more: seen["veiled"].append(1) or cover(*args, **more))
    monkeypatch.setattr(veils._Veil, "learn", lambda *args: seen["told apart"].append(1) or learn(*args))
    kinds = []
    for seed, agree in compared(range(_GAMES)):
        assert agree, f"deal {seed}"
        kinds.append(tuple(bool(times) for times in seen.values()))
        for times in seen.values():
            times.clear()
    assert min(kinds.count((True, False)), kinds.count((True, True))) > _GAMES / 20


def _any_one(pool, question):
    return question(min(pool.cards, key=lambda card: card.name))


def _by_number_alone(_engine, g, _scope):
    meet = g.explorer.junction()
    return lambda done, _results: meet(lambda: done)


_SLIPS = {
    "one card answers for its pool": (veiled.Pool, "answer", _any_one),
    "no veiled card has an ability": (wide_choices, "_may_hold", lambda *_: False),
    "a scan of a veiled card finds nothing": (veiled._Abilities, "rule_out", lambda *_: None),
    "a name is observed unasked": (veiled, "insist_on_knowing", lambda _: None),
    "no claim asks what is new": (veils.VeiledSearch, "_asks_what_is_new", False),
    "a search is always followed by a shuffle": (zones, "insist_on_order", lambda *_: None),
    "all ways to play a round meet": (repeats.Repeats, "repeating", _by_number_alone),
}


@pytest.mark.conformance
@pytest.mark.parametrize("slip", _SLIPS)
def test_a_slip_is_caught(slip, monkeypatch):
    monkeypatch.setattr(*_SLIPS[slip])
    assert not all(agree for _, agree in compared(range(_MOST_GAMES)))


@pytest.mark.conformance
def test_the_engines_agree_about_cards_that_say_something_of_themselves():
    found = dict(compared(range(_GAMES), odd_deal))
    assert all(found.values()) and len(found) > _GAMES / 2


_ODD_SLIPS = {
    "a veiled card says nothing of itself": (stowed, "all_own_changes", lambda _: ()),
    "any veiled card may go to a graveyard": (veiled, "before_burial", lambda _: None),
    "a card in a library has just its printed types": (leafing, "_most_types", lambda it: printed(it.faces[0]).types),
}


@pytest.mark.conformance
@pytest.mark.parametrize("slip", _ODD_SLIPS)
def test_a_slip_about_such_a_card_is_caught(slip, monkeypatch):
    monkeypatch.setattr(*_ODD_SLIPS[slip])
    assert not all(agree for _, agree in compared(range(_MOST_GAMES), odd_deal))
