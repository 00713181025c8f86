import pickle

import pytest

from apnap.cards.names import fold
from apnap.cards.source import open_cards
from apnap.cards.starter import starter_cards
from apnap.model.card import PrintedCard, PrintedFace


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("ÆTHER  bear ", "Aether Bear"),
        ("Mirek’s\u00a0Bear", "Mirek's Bear"),
        ("Dun Bear", "Dûn Bear"),
        ("Du\u0302n Bear", "Dûn Bear"),
        ("ebb/flow", "Ebb // Flow"),
        ("Ebb /// Flow", "Ebb // Flow"),
        ("\ufeffHalf–Bear", "Half-Bear"),
    ],
)
def test_names_match_however_they_are_typed(typed, printed):
    assert fold(typed) == fold(printed)


def test_different_names_stay_different():
    names = ["Bear", "Bears", "Be ar", "Be-ar", "Be // ar", "かき", "がき"]
    assert len(set(map(fold, names))) == len(names)


def test_either_face_finds_the_same_object(stock, record):
    stock(record("Pup // Hound", layout="transform", card_faces=[record("Pup"), record("Hound", mana_cost="")]))
    card = open_cards().find("pup/hound")
    assert card.name == "Pup // Hound"
    assert open_cards().find("Pup") is card is open_cards().find("HOUND")


@pytest.mark.parametrize("order", [1, -1])
def test_a_legal_card_beats_a_joke_which_beats_a_token(stock, record, order):
    stock(
        *[
            record("Cub", power="1"),
            record("Cub", legal=False, power="2"),
            record("Cub", layout="token", power="3"),
            record("Jest", legal=False, power="4"),
            record("Jest", layout="token", power="5"),
            record("Mote", layout="token", power="6"),
        ][::order]
    )
    assert [open_cards().find(name).faces[0].power for name in ("Cub", "Jest", "Mote")] == [1, 4, 6]
    assert open_cards().pool_names() == ["Cub"]


def test_no_guess_is_made_between_different_tokens(stock, record):
    stock(record("Mote", layout="token", power="1"), record("Mote", layout="token", power="2"))
    assert open_cards().find("Mote") is None
    assert "2 different tokens" in open_cards().explain_missing("Mote")


def test_custom_cards_come_before_the_store_and_it_before_the_starter_set(stock, record):
    first, second = sorted(name for name in starter_cards() if "//" not in name)[:2]
    stock(record(first, power="7"), record(second, layout="token"))
    custom = PrintedCard(first, (PrintedFace(first, "{G}", "Creature — Bear", "", "8", "8"),))
    assert open_cards([custom]).find(first.upper()).faces[0].power == 8
    assert open_cards([custom]).printed(first) == custom
    assert open_cards().find(first).faces[0].power == 7
    assert open_cards().find(second).faces == starter_cards()[second].faces


def test_missing_names_are_explained(stock, record):
    assert "apnap cards sync" in open_cards().explain_missing("Marsh Bear")
    stock(record("Marsh Bear"), record("Orla, Bear Queen"))
    explain = open_cards().explain_missing
    assert explain("Marsh Baer") == 'no card is called "Marsh Baer"; did you mean "Marsh Bear"?'
    assert explain("qqqq\x1b") == r'no card is called "qqqq\x1b"'
    for half in ("Orla", "Bear Queen"):
        assert '"Orla, Bear Queen"? A comma cuts' in explain(half)


def test_cards_and_sources_pickle(stock, record):
    stock(record("Cub", oracle_text="Flying"))
    card = open_cards().find("Cub")
    assert pickle.loads(pickle.dumps(card)).faces[0] is card.faces[0]
    assert pickle.loads(pickle.dumps(open_cards())).find("Cub") is card


def test_incomplete_data_makes_a_card_unsupported(stock, record):
    ghost = record("Ghost", mana_cost="", color_identity=["W"])
    del ghost["colors"]
    stock(ghost)
    assert [blocker.reason for blocker in open_cards().find("Ghost").blockers] == ["the card data lacks its colours"]


@pytest.mark.conformance
def test_every_legal_card_is_found_by_each_of_its_names(full_store):
    cards = open_cards()
    pool = list(cards.pool())
    assert len(pool) == 29_651
    assert sum(entry.edhrec_rank is not None for entry in pool) == 29_546
    for entry in pool:
        for name in {entry.name, *(face.name for face in entry.printed.faces)}:
            assert cards.printed(name) == entry.printed
