"""One way for an opponent to pay stands for all only if they never run short. Each defence needs just one way."""

import pytest
from tabletop import board, cast, result

from apnap.game.shortcuts.free_play import ample_mana

BOLT = "bolt {0} Each opponent loses 3 life."
STOP = "stop {1} Counter target spell."
OTHERS = ["Plains", "Swamp", "Mountain", "Forest"]
# The Island is the first to stand in for generic mana, and the only land that makes blue.
LANDS = ["Island", *OTHERS]


def verdict(that, mine, theirs, lands=LANDS, **side):
    """A begins with the first of their spells."""
    play = cast(mine[0].split()[0], hold=True), {"free": "all", "until": "resolved"}
    found = result(board(*play, A=mine, B=[*theirs, *lands], forces=[{"by": "A", "that": that}], **side))
    assert not found.faults
    return found


def payments(found):
    notes = (note.text for branches in found.strategies[0].points for branch in branches for note in branch.story)
    return {name for text in notes for name in LANDS if name in text}


def test_an_opponent_with_mana_to_spare_pays_in_one_way():
    # The third card could pick out any land, so that none is simply the lesser.
    found = verdict(
        "B.life == 17", [BOLT, "again {0} Each opponent loses 3 life.", "raze {9} Destroy target land."], [STOP]
    )
    assert found.verdict == "proved"
    assert len(payments(found)) == 1


@pytest.mark.parametrize(("lands", "expected"), [(LANDS, "refuted"), (OTHERS, "proved")])
def test_the_land_that_a_later_spell_needs_is_kept(lands, expected):
    mine, theirs = (
        [BOLT, "again {0} Each opponent loses 3 life."],
        ["first {1} You gain 3 life.", "then {U} You gain 3 life."],
    )
    assert verdict("B.life < 20", mine, theirs, lands).verdict == expected


@pytest.mark.parametrize(("lands", "expected"), [(LANDS, "refuted"), (OTHERS, "proved")])
def test_the_land_that_a_drawn_card_needs_is_kept(lands, expected):
    dig = "dig {1} Draw a card."
    found = verdict("B.life < 20", [BOLT], [dig], lands, their_library=["late {U} Counter target spell."])
    assert found.verdict == expected


@pytest.mark.parametrize(("lands", "expected"), [(LANDS, "refuted"), (OTHERS, "proved")])
def test_the_land_that_an_unless_cost_needs_is_kept(lands, expected):
    tax = "tax {0} Each opponent loses 5 life unless that player pays {U}."
    assert verdict("B.life < 21", [tax], ["first {1} You gain 1 life."], lands).verdict == expected


@pytest.mark.parametrize(("lands", "expected"), [(LANDS, "refuted"), (["Island"] * 4, "proved")])
def test_the_land_whose_being_tapped_is_asked_about_is_kept(lands, expected):
    toll = "toll {0} Each opponent loses 1 life for each tapped Island your opponents control."
    assert verdict("B.life < 21", [toll], ["first {1} You gain 1 life."], lands).verdict == expected


def test_without_the_comparison_a_false_proof_would_pass(monkeypatch):
    monkeypatch.setattr(ample_mana, "of_the_richer", lambda *_: set())
    theirs = ["first {1} Draw a card."]
    assert verdict("B.life < 20", [BOLT], theirs, their_library=["late {U} Counter target spell."]).verdict == "proved"
