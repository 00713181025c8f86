import json

import pytest
from typer.testing import CliRunner

from apnap.cards import rulings
from apnap.cards.source import open_cards
from apnap.cli.commands.cards import app
from apnap.model.card import PrintedCard, PrintedFace
from apnap.model.errors import Invalid


def ruling(text, **card):
    return {"object": "ruling", "published_at": "2020-01-02", "comment": text, **card}


def imports(path):
    return CliRunner().invoke(app, ["import", str(path)], catch_exceptions=False).output


def texts(name, cards=None):
    return [each.text for each in (cards or open_cards()).rulings(name)]


def test_rulings_find_their_card_by_id_or_by_name_and_leave_the_stored_cards_alone(
    stock, record, card_file, empty_home
):
    stock(record("Cub", oracle_id="1"), record("Sow", oracle_id="2"))
    assert texts("Cub") == []
    before = (empty_home / "cards.sqlite").read_bytes()
    listed = [ruling("It is small.", oracle_id="1"), ruling("It is big.", name="SOW")]
    unofficial = ruling("We like it.", oracle_id="1", source="scryfall")
    assert "Official rulings imported: 2." in imports(card_file(*listed, unofficial))
    assert (texts("cub"), texts("Sow")) == (["It is small."], ["It is big."])
    assert (empty_home / "cards.sqlite").read_bytes() == before


def test_rulings_alone_make_no_store_of_cards_and_serve_the_starter_set(card_file):
    imports(card_file(ruling("It is a bear.", name="Grizzly Bears")))
    assert not open_cards().has_store
    assert texts("Grizzly Bears") == ["It is a bear."]
    custom = PrintedCard("Grizzly Bears", (PrintedFace("Grizzly Bears", type_line="Artifact"),))
    assert texts("Grizzly Bears", open_cards([custom])) == []


def test_a_later_import_replaces_the_rulings_of_just_the_cards_that_it_has(stock, record, card_file):
    stock(record("Cub", oracle_id="1"), record("Sow", oracle_id="2"))
    imports(card_file(ruling("Withdrawn.", oracle_id="1"), ruling("Kept.", oracle_id="2")))
    imports(card_file(ruling("New.", oracle_id="1")))
    with pytest.raises(Invalid, match="line 2: a ruling needs"):
        imports(card_file(ruling("Lost.", oracle_id="1"), ruling("Whose?")))
    assert (texts("Cub"), texts("Sow")) == (["New."], ["Kept."])


def test_mtgjson_brings_the_rulings_of_its_cards_once(tmp_path):
    card = {"name": "Cub", "type": "Artifact", "layout": "normal", "legalities": {"vintage": "Legal"}}
    card["rulings"] = [{"date": "2020-01-02", "text": "It is small."}]
    (path := tmp_path / "set.json").write_text(json.dumps({"data": {"cards": [card, card]}}))
    assert "Official rulings imported: 1." in imports(path)
    assert [(each.date, each.text) for each in open_cards().rulings("Cub")] == [("2020-01-02", "It is small.")]


def test_a_damaged_file_of_rulings_is_named(empty_home):
    empty_home.mkdir(exist_ok=True)
    (empty_home / rulings.FILE_NAME).write_text("not a database" * 100)
    with pytest.raises(Invalid, match=r"rulings\.sqlite"):
        texts("Grizzly Bears")
