"""Wordings about casting and mana that must be refused, because the tree would say something else."""

import pytest

from apnap.cards.compile import compile_card
from apnap.model import tree as t
from apnap.model.card import PrintedCard, PrintedFace


def compiled(text, type_line="Artifact"):
    return compile_card(PrintedCard("Wibble", (PrintedFace("Wibble", "{1}", type_line, text),), "normal"))


@pytest.mark.parametrize(
    ("text", "type_line"),
    [
        ("{1}: Exile target card from a graveyard. Copy it.", "Artifact"),
        ("Whenever you cast a spell that targets a creature, put a +1/+1 counter on it.", "Artifact"),
        ("{T}: Draw a card. Spend this mana only to cast a creature spell.", "Artifact"),
        ("{1}: Add {G}. Any player may activate this ability.", "Artifact"),
        ("Creature spells you cast have evoke {1}.", "Artifact"),
        ("Each creature card in your hand has dash {1}.", "Artifact"),
        ("Gift a Crab", "Artifact"),
        ("You gain 1 life. If this spell was bargained, draw a card.", "Instant"),
        ("Tap target creature. Its controller loses 1 life.\nOverload {3}", "Instant"),
    ],
)
def test_refused(text, type_line):
    assert compiled(text, type_line).blockers


def test_being_cast_is_an_event_and_not_a_state():
    (ability,) = compiled("When you cast this spell, draw a card.").faces[0].abilities
    assert isinstance(ability, t.Triggered)
    assert ability.zones == ("stack",)
