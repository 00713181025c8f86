import json

import pytest

from apnap.cards import store
from apnap.cards.importers import read_entries


@pytest.fixture
def record():
    """Makes up a card in Scryfall's shape."""

    def make(name, legal=True, **fields):
        rated = {} if legal is None else {"legalities": {"vintage": "legal" if legal else "not_legal"}}
        usual = {"layout": "normal", "mana_cost": "{1}{G}", "type_line": "Creature — Bear", "colors": ["G"]}
        return {"name": name, **usual, "power": "2", "toughness": "2", "oracle_text": "", **rated, **fields}

    return make


@pytest.fixture
def card_file(tmp_path):
    def write(*records):
        path = tmp_path / "cards.jsonl"
        path.write_text("".join(json.dumps(one) + "\n" for one in records), encoding="utf-8")
        return path

    return write


@pytest.fixture
def stock(card_file, empty_home):
    """Imports records into the test's store."""
    return lambda *records: store.add(empty_home, read_entries(card_file(*records)))
