"""Cards that conjure another."""

import pytest
from tabletop import board, card, cast, count, creature, exactly, proves, verdict

IMP = creature("Imp", "When this creature enters, you gain 2 life.")


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        ("Conjure two cards named Imp into your hand.", [count("Imp", "hand") + " == 2"]),
        ("Conjure a card named Imp into your library, then shuffle.", [count("Imp", "library") + " == 1"]),
        (
            "Conjure a card named Imp onto the battlefield, then return it to its owner's hand.",
            [count("Imp", "hand") + " == 1", "A.life == 22"],
        ),
    ],
)
def test_a_conjured_card_is_no_token(text, claims):
    proves(claims, cast("rite"), hand=f"rite {{0}} {text}", cards=[IMP])


def test_a_conjured_spell_can_be_cast():
    zap = card("Zap", "Instant", "You gain 3 life.")
    rite = "rite {0} Conjure a card named Zap into your hand. You may cast it."
    exactly([20, 23], "A.life", cast("rite"), hand=rite, cards=[zap])


@pytest.mark.parametrize("cards", [[], [creature("Imp", "When you cast this spell, draw a card.")]])
def test_a_card_that_is_missing_or_works_off_the_battlefield_is_not_conjured(cards):
    rite = "rite {0} Conjure a card named Imp into your hand."
    assert verdict(board(cast("rite"), hand=rite, cards=cards, always=["True"])) == "unsupported"
