"""What an effect reads of a melded or merged permanent that has left the battlefield (608.2h, 712.21, 730.3)."""

import pytest
from tabletop import advance, board, cast, placed, proves, result

NEWT = "newt {4} [Creature — Salamander] 5/1 Mutate {1}"
SACRIFICE = "As an additional cost to cast this spell, sacrifice a creature.\n"


def merged(text=""):
    """A 6/2 with mana value 4, of whose cards the other is a 2/7 Ox with mana value 1."""
    return [placed(NEWT, counters={"+1/+1": 1}), placed(f"ox {{1}} [Creature — Ox] 2/7 {text}".strip(), beneath="newt")]


@pytest.mark.parametrize(
    ("text", "life"),
    [
        ("Exile target creature. Its owner loses life equal to its power.", 14),
        ("Destroy target creature. Its controller loses life equal to that creature's toughness.", 18),
        ("Return target creature to its owner's hand. You gain life equal to its mana value.", 24),
        (SACRIFICE + "You gain life equal to the sacrificed creature's mana value.", 24),
        ("Destroy target creature. If it was a Salamander, you gain 1 life.", 21),
        ("Destroy target creature. If it was an Ox, you gain 1 life.", 20),
    ],
)
def test_the_permanent_is_read_as_it_last_was(text, life):
    proves(f"A.life == {life}", cast("spell"), A=[*merged(), f"spell {{0}} {text}"])


def test_the_permanent_that_died_deals_the_damage():
    parting = "When this creature dies, it deals damage equal to its power to each opponent."
    proves("B.life == 14", {"destroy": "newt"}, A=merged(parting))


def test_a_melded_permanent_had_the_mana_value_of_both_cards():
    spell = f"spell {{0}} {SACRIFICE}You gain life equal to the sacrificed creature's mana value."
    proves("A.life == 27", advance("begin_combat"), cast("spell"), A=["Graf Rats", "Midnight Scavengers", spell])


@pytest.mark.parametrize(
    "text",
    [
        "Exile target creature. You gain life equal to that card's power.",
        "Exile target creature. You gain life equal to the exiled card's mana value.",
        "Exile all creatures. You gain life equal to the total power of cards exiled this way.",
        "Exile target creature. If that card is an Ox, you gain 1 life.",
        "Exile target creature. If it's an Ox card, you gain 1 life.",
        "Exile target creature, then put it into its owner's hand. You gain life equal to its power.",
    ],
)
def test_words_that_could_mean_its_cards_are_refused(text):
    found = result(board(cast("spell"), A=[*merged(), f"spell {{0}} {text}"], always=["True"]))
    assert found.verdict == "unsupported" and "712.21e" in found.reason


def test_the_card_of_a_creature_that_died_is_refused():
    urn = "urn Whenever a creature dies, you gain life equal to that card's toughness."
    found = result(board({"destroy": "newt"}, A=[*merged(), urn], always=["True"]))
    assert found.verdict == "unsupported" and "712.21e" in found.reason
