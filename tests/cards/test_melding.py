import pytest

from apnap.cards.coverage import measure
from apnap.cards.source import open_cards
from apnap.model import tree as t
from apnap.model.node import find

PAIRING = "If you both own and control Cub and a creature named Den, the Deep"
MELDING = "exile them, then meld them into Ursa, the Whole."


@pytest.fixture
def pair(stock, record):
    def make(back_text):
        front = record("Cub", layout="meld", oracle_text=f"{{1}}: {PAIRING}, {MELDING}")
        back = record("Ursa, the Whole", layout="meld", mana_cost="", power="7", oracle_text=back_text)
        stock(front, *([] if back_text is None else [back]))
        return open_cards()

    return make


def test_the_melding_card_is_joined_to_its_back_face(pair):
    card = pair("Trample").find("Cub")
    (meld,) = find(card.faces[0], t.Meld)
    assert (card.blockers, meld.partner, meld.into.power) == ((), "Den, the Deep", 7)


def test_a_back_face_is_no_card_of_its_own(pair):
    assert "list those" in pair("Trample").find("Ursa, the Whole").blockers[0].reason


@pytest.mark.parametrize(("back_text", "reason"), [(None, "lacks"), ("Frobnicate 3", "not understood")])
def test_a_back_face_that_is_missing_or_unclear_blocks_the_card(pair, back_text, reason):
    (blocker,) = pair(back_text).find("Cub").blockers
    assert reason in blocker.reason


@pytest.mark.parametrize("back_text", ["Trample", "Frobnicate 3", None])
def test_coverage_agrees_with_lookup(pair, back_text):
    cards = pair(back_text)
    assert all(each.blockers == cards.find(each.entry.name).blockers for each in measure(list(cards.pool())))
