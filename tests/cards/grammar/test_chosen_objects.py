"""What "the chosen cards" may mean."""

from apnap.cards.compile import compile_card
from apnap.model.card import PrintedCard, PrintedFace


def is_refused(text):
    return bool(compile_card(PrintedCard("Silly", (PrintedFace("Silly", "{1}", "Sorcery", text),))).blockers)


def test_cards_that_nobody_chose_are_not_the_chosen_cards():
    assert is_refused("Reveal the top nine cards of your library. Exile the chosen cards.")
    assert not is_refused("Reveal the top nine cards of your library. Exile those cards.")
