"""An effect may let one player choose how each player votes (701.38a)."""

import pytest
from tabletop import board, cast, enchantment, instant, listing

POLL = instant("Poll", "Starting with you, each player votes for feast or famine. You gain 1 life for each feast vote.")


@pytest.mark.parametrize(
    ("text", "deciders"), [("You choose how each player votes.", {"B"}), ("You have hexproof.", {"A", "B"})]
)
def test_who_decides_each_vote(text, deciders):
    outcomes = listing(board(cast("Poll"), A={"hand": [POLL]}, B=[enchantment("Desk", text)])).outcomes
    assert {note.chooser for outcome in outcomes for note in outcome.choices} == deciders
