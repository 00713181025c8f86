"""What a card's text calls the card (201.5c)."""

import pytest

from apnap.cards.grammar.words import normalise, own_names


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Queen Orla IX", "Untap Queen Orla.", "Untap ~"),
        ("Ajani Restless", "Ajani deals 1 damage to you.", "~ deals 1 damage to you"),
        ("Ajani Restless", "Tap each Ajani you control.", "Tap each Ajani you control"),
        ("Ajani Restless", "Tap all Ajani planeswalkers.", "Tap all Ajani planeswalkers"),
        ("Orla, Bear Queen", "Counter all spells that target Orla.", "Counter all spells that target ~"),
        ("Orla, Bear Queen", "Untap Orla Junior.", "Untap Orla Junior"),
    ],
)
def test_a_short_name_is_the_card_only_where_it_stands_alone(name, text, expected):
    assert normalise(text, own_names(name, legendary=True)) == expected
