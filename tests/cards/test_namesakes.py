"""No import changes what the name of a real card means."""

import pytest
from typer.testing import CliRunner

from apnap.cards import store
from apnap.cards.importers import read_entries
from apnap.cards.pool import read_pool
from apnap.cards.source import open_cards
from apnap.cards.starter import starter_cards
from apnap.cli.commands.cards import app

BEARS = "Grizzly Bears"


def power(name):
    return open_cards().find(name).faces[0].power


def two_faced(record, layout, first, second, **fields):
    return record(f"{first} // {second}", layout=layout, card_faces=[record(first), record(second)], **fields)


@pytest.mark.parametrize("in_store", [True, False])
def test_a_custom_namesake_is_named_and_left_out_unless_it_is_asked_for(stock, record, card_file, in_store):
    if in_store:
        stock(record(BEARS, oracle_id="a"))
    custom = str(card_file(record(BEARS, legal=None, power="9"), record("Cub", legal=None)))
    told = CliRunner().invoke(app, ["import", custom]).stdout
    assert f"same name: {BEARS}." in told and "--replace" in told
    assert (power(BEARS), open_cards().is_custom(BEARS), open_cards().is_custom("Cub")) == (2, False, True)
    assert BEARS in CliRunner().invoke(app, ["import", custom, "--replace"]).stdout
    assert (power(BEARS), open_cards().is_custom(BEARS)) == (9, True)
    stock(record(BEARS, oracle_id="a"))
    assert (power(BEARS), open_cards().is_custom(BEARS)) == (2, False)


@pytest.mark.parametrize("in_store", [True, False])
def test_a_reprint_in_a_custom_set_is_no_clash_and_stays_real(stock, record, in_store):
    if in_store:
        stock(record(BEARS, oracle_id="a"))
    assert stock(record(BEARS, legal=None, colors=None, oracle_text="(It growls.)")).clashes == ()
    assert not open_cards().is_custom(BEARS)


def test_a_claim_to_be_legal_gives_no_right_to_a_real_name(stock, record, tmp_path, empty_home):
    stock(record("Cub", oracle_id="a"))
    assert stock(record("Cub", power="9")).clashes == stock(record("Cub", power="9", oracle_id="b")).clashes == ("Cub",)
    props = "<prop><type>Creature</type><pt>9/9</pt><format-commander>legal</format-commander></prop>"
    cards = "".join(f"<card><name>{name}</name>{props}</card>" for name in ("Cub", BEARS))
    (tmp_path / "set.xml").write_text(f"<cockatrice_carddatabase><cards>{cards}</cards></cockatrice_carddatabase>")
    assert store.add(empty_home, read_entries(tmp_path / "set.xml")).clashes == ("Cub", BEARS)
    assert power("Cub") == power(BEARS) == 2


def test_real_cards_take_errata_and_custom_ones_new_versions(stock, record):
    for size in (3, 4):
        assert not stock(record("Cub", oracle_id="a", power=size), record("Sow", legal=None, power=size)).clashes
        assert power("Cub") == power("Sow") == size


def test_a_card_that_is_not_legal_is_real_too(stock, record):
    stock(record("Jest", legal=False, oracle_id="a"))
    assert stock(record("Jest", legal=None, power="9")).clashes == ("Jest",)


@pytest.mark.parametrize("order", [1, -1])
def test_a_real_cards_faces_keep_their_names(stock, record, order):
    real = [two_faced(record, "transform", "Pup", "Hound", oracle_id="a")]
    custom = [record("Pup", legal=None), two_faced(record, "transform", "Hound", "Wolf", legal=None)]
    for records in (real, custom)[::order]:
        stock(*records)
    assert open_cards().full_name("Pup") == open_cards().full_name("Hound") == "Pup // Hound"


def test_data_with_a_gap_leaves_the_whole_card_alone(stock, record):
    stock(two_faced(record, "transform", "Pup", "Hound", oracle_id="a"))
    stock(record("Pup", layout="transform", oracle_id="a"), record("Pup // Hound", layout="transform", oracle_id="a"))
    assert len(open_cards().find("Pup").faces) == 2


def test_another_cards_face_does_not_take_a_starter_cards_name(stock, record):
    stock(two_faced(record, "transform", "Pup", BEARS, legal=None))
    assert open_cards().find(BEARS) is starter_cards()[BEARS]


def test_a_prepared_spell_does_not_name_its_card(stock, record, card_file):
    cards = [two_faced(record, "prepare", "Tutor", BEARS), two_faced(record, "prepare", "Dean", "Lecture")]
    in_a_pool = open_cards(read_pool(card_file(*cards)).custom)
    stock(*cards)
    for source in (in_a_pool, open_cards()):
        assert [source.full_name(name) for name in (BEARS, "Lecture", "Dean")] == [BEARS, None, "Dean // Lecture"]
