"""What pronouns and "this way" are taken to mean, and where the grammar will not guess."""

import pytest

from apnap.cards.compile import compile_card
from apnap.model import tree as t
from apnap.model.card import PrintedCard, PrintedFace
from apnap.model.node import find


def card(text, type_line):
    size = "2" if type_line == "Creature" else None
    return compile_card(PrintedCard("Wibble", (PrintedFace("Wibble", "{1}", type_line, text, size, size),)))


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("{9}: Create a token that's a copy of target Otter. Tap it.", t.ThisWay("created")),
        ("{9}: Create a Cursed Role token attached to target Otter. Tap it.", t.Targeted(0)),
        ("Sacrifice a Crab: ~ gets +9/+9 until end of turn. Tap it.", t.This()),
        ("{9}: Destroy target Crab. Manifest the top card of your library. Tap it.", t.ThisWay("manifested")),
        ("{9}: Choose target Otter. Its controller mills nine cards and taps it.", t.Targeted(0)),
        ("Whenever an Otter enters, tap that creature at end of combat.", t.Role("earlier subject")),
        ("Whenever one or more Otters enter, tap them.", t.Role("subject")),
        ("{9}: Otters get +9/+9 until end of turn. Tap them.", t.Role("group 1")),
    ],
)
def test_what_is_tapped(text, meaning):
    compiled = card(text, "Creature")
    assert compiled.blockers == ()
    assert [tap.what for tap in find(compiled.faces[0], t.Tap)] == [meaning]


@pytest.mark.parametrize(
    "text",
    [
        "You gain life equal to the sacrificed creature's power.",
        "Put the rest into your graveyard.",
        "Gain control of target Otter an opponent controls. That player mills nine cards.",
        "Destroy target Otter. Destroy all Crabs. Draw a card for each creature destroyed this way.",
        "Exile that Crab card from each graveyard.",
        "Sacrifice any number of Otters. When you do, scry 9.",
        "Each player puts an Otter card from a graveyard onto the battlefield.",
        "Roll a d20.\n1—9 | Scry 9.\n11—20 | Scry 8.",
        "You gain life equal to your devotion to that color.",
        "Create a 9/9 red Crab creature token. If you control an Otter, tap it instead.",
    ],
)
def test_what_is_uncertain_is_refused(text):
    assert card(text, "Sorcery").blockers
