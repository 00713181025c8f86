"""Wordings in which it is not clear how far a phrase reaches, or when it looks, are refused."""

import pytest

from apnap.cards.compile import compile_card
from apnap.model.card import PrintedCard, PrintedFace


def is_refused(text):
    return bool(compile_card(PrintedCard("Trial", (PrintedFace("Trial", "{B}", "Sorcery", text),))).blockers)


@pytest.mark.parametrize(
    ("unclear", "clear"),
    [
        ("You draw a card and lose 1 life for each Elf.", "Draw a card. You lose 1 life for each Elf."),
        ("Draw a card and you gain 2 life for each Elf.", "Draw a card, then you gain 2 life for each Elf."),
        ("Destroy target land or red creature with mana value 4.", "Destroy target land or red creature."),
        ("Tap a Wall or an Elf you control with mana value 4.", "Tap a Wall or an Elf with mana value 4."),
        (
            "Exile target Elf, then return it to the battlefield. If it was tapped, scry 3.",
            "Exile target Elf, then return it to the battlefield. If it's tapped, scry 3.",
        ),
        (
            "Destroy all artifacts or all Elves. Creatures destroyed this way can't be regenerated.",
            "Destroy all Elves. Creatures destroyed this way can't be regenerated.",
        ),
    ],
)
def test_only_the_unclear_wording_is_refused(unclear, clear):
    assert is_refused(unclear)
    assert not is_refused(clear)
