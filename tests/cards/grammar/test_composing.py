"""Wordings that few real cards have are still built of parts, so a made-up card can vary them."""

import pytest

from apnap.cards.compile import compile_card
from apnap.cards.grammar.build import IS_YOU, ON_FIELD, OPPONENT, YOU, all_of, any_of
from apnap.model import tree as t
from apnap.model.card import PrintedCard, PrintedFace
from apnap.model.node import descendants

COMMANDERS = t.Each(all_of(t.Status("commander"), t.OwnedBy(YOU)))
OTTER = all_of(ON_FIELD, t.IsType("otter"))
DRAWS = t.Happened(t.When("draw", player=t.Is(t.Candidate())))


@pytest.mark.parametrize(
    ("text", "part"),
    [
        (
            "{9}: You gain life equal to the greatest power among your commanders.",
            t.Greatest(t.Stat("power", t.Candidate()), COMMANDERS),
        ),
        (
            "{9}: ~ deals 9 damage to any target. If excess damage was dealt to an Otter this way, scry 9.",
            t.ExcessDealt(t.Each(OTTER)),
        ),
        ("~ enters with nine fish counters on it. As it enters, choose a color.", t.EntersWithCounters("fish", 9)),
        (
            "Whenever you or an Otter becomes the target of a spell or ability an opponent controls, scry 9.",
            t.When("target", any_of(IS_YOU, OTTER), OPPONENT),
        ),
        ("Your opponents can't draw more than nine cards each turn.", t.Compare(DRAWS, ">=", 9)),
        (
            "{9}: Scry 9. Activate no more than nine times each turn.",
            t.Activated((t.ManaCost(("9",)),), t.Scry(9), per_turn=9),
        ),
        (
            "{9}: ~ gains protection from Otters or from the color of your choice until end of turn.",
            t.Keyword("protection", quality=t.IsType("otter")),
        ),
        ("{9}: After this phase, there are four additional combat phases.", t.ExtraPhases(("combat",) * 4)),
    ],
)
def test_a_varied_wording_has_the_varied_part(text, part):
    card = compile_card(PrintedCard("Wibble", (PrintedFace("Wibble", "{1}", "Creature", text, "2", "2"),)))
    assert card.blockers == ()
    assert part in descendants(card.faces[0])
