"""Wordings around keywords that are refused, each beside a near one that is not."""

import pytest

from apnap.cards.compile import compile_card
from apnap.model.card import PrintedCard, PrintedFace

BEHOLD = "As an additional cost to cast this spell, you may behold an Elf.\n"
VOTE = "Starting with you, each player votes for feast or famine. "


@pytest.mark.parametrize(
    ("refused", "known"),
    [
        (f"{BEHOLD}If an Elf was beheld, it deals 2 damage to you.", f"{BEHOLD}If an Elf was beheld, scry 2."),
        (f"{VOTE}You gain 1 life for each flood vote.", f"{VOTE}You gain 1 life for each feast vote."),
        (
            "You gain 1 life for each Elf goaded this way.",
            "Goad each Elf. You gain 1 life for each Elf goaded this way.",
        ),
        ("Tap the blighted creature.", "Blight 1. Tap the blighted creature."),
    ],
)
def test_a_wording_needs_what_it_refers_to(refused, known):
    faces = [PrintedFace("Trial", "{B}", "Sorcery", text) for text in (refused, known)]
    assert [bool(compile_card(PrintedCard("Trial", (face,))).blockers) for face in faces] == [True, False]
