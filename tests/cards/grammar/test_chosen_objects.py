"""What "the chosen cards" may mean."""

from apnap.cards.compile import compile_card
from apnap.model.card import PrintedCard, PrintedFace


def is_refused(text):
    return bool(compile_card(PrintedCard("Silly", (PrintedFace("Silly", "{1}", "Sorcery", text),))).blockers)


def test_cards_that_nobody_chose_are_not_the_chosen_cards():
    assert is_refused("Reveal the top nine cards of your library. Exile the chosen cards.")
    assert not is_refused("Reveal the top nine cards of your library. Exile those cards.")


def test_a_closing_condition_cannot_wait_for_a_choice_that_must_be_made():
    assert is_refused("Put a nonblue creature card from your hand onto the battlefield if it's red.")
    assert not is_refused("You may put a nonblue creature card from your hand onto the battlefield if it's red.")
