"""Choices that another player makes than the usual one (702.22j, 702.22k, 723.5)."""

import pytest
from tabletop import listing

CONTROLLED = """
board:
  A: {battlefield: [Mindslaver], mana: CCCC}
  B: {battlefield: [Mountain], hand: [Shock]}
play: [{activate: Mindslaver, targets: [%s]}, {advance: {turn: 2, step: main1}}, {cast: Shock}]
"""
BANDING_BLOCKER = """
board:
  A: {battlefield: [Hill Giant]}
  B: {battlefield: [Benalish Hero, Grizzly Bears]}
play:
  - attack: [[Hill Giant, B]]
  - block: [[Benalish Hero, Hill Giant], [Grizzly Bears, Hill Giant]]
  - advance: main2
"""
BAND = """
board:
  A: {battlefield: [Benalish Hero, Hill Giant]}
  B: {battlefield: [Grizzly Bears]}
play:
  - attack: [[Benalish Hero, B], [Hill Giant, B]]
  - block: [[Grizzly Bears, Benalish Hero]]
  - advance: main2
"""


def choosers(text):
    return {note.chooser for outcome in listing(text).outcomes for note in outcome.choices}


@pytest.mark.parametrize(("controlled", "decider"), [("B", "A"), ("A", "B")])
def test_a_controlled_players_choices_are_their_controllers(controlled, decider):
    assert choosers(CONTROLLED % controlled) == {decider}


def test_a_blocker_with_banding_has_the_defender_divide_the_damage():
    assert choosers(BANDING_BLOCKER) == {"B"}


def test_the_attacking_player_divides_the_damage_to_a_band():
    assert choosers(BAND) == {"A"}
