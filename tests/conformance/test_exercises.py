"""Boards for the cards that are played most."""

import pytest

from apnap.cards.source import open_cards
from apnap.verify.exercises import exercises
from apnap.verify.results import Options

pytestmark = pytest.mark.conformance


def test_the_top_thousand_are_exercised(full_store):
    cards = open_cards()
    ranked = sorted((each for each in cards.pool() if each.edhrec_rank), key=lambda each: each.edhrec_rank)
    supported = [card for each in ranked[:1000] if not (card := cards.find(each.name)).blockers]
    found = [exercises(card, Options(timeout=None)) for card in supported]
    assert len(found) > 990
    assert [(each.card, each.faults) for each in found if each.faults] == []
    assert [each.card for each in found if not each.exercises] == []
    assert sum(not each.missed for each in found) >= 0.95 * len(found)
    assert sum(len(each.exercised) for each in found) >= 0.97 * sum(len(each.exercised + each.missed) for each in found)


def test_an_ability_with_dozens_of_options_gets_its_board(full_store):
    """Each choice of colours is an instruction about the same creature."""
    found = exercises(open_cards().find("Dream Coat"))
    assert (len(found.exercised), found.missed) == (2, ())
