"""Made-up cards as a card file, which is one way to give a sweep its pool."""

import json

import pytest

import apnap.cards.compile  # noqa: F401  (so that each forked worker need not load the grammar for itself)


@pytest.fixture(scope="session")
def card_file(tmp_path_factory):
    """From a name to its text, for an enchantment, or to its type line, text and size."""

    def card_file(cards):
        records = []
        for name, card in cards.items():
            type_line, text, *size = ("Enchantment", card) if isinstance(card, str) else card
            record = {"object": "card", "layout": "normal", "name": name, "mana_cost": "{1}", "type_line": type_line}
            records.append(record | {"oracle_text": text} | dict(zip(("power", "toughness"), size, strict=False)))
        path = tmp_path_factory.mktemp("pool") / "cards.json"
        path.write_text(json.dumps(records))
        return path

    return card_file


@pytest.fixture(scope="session")
def gist():
    """What two sweeps must agree on, if not on which card stands for the rest."""
    return lambda sweep: {(f.kind, f.source, f.cause, f.pairs or frozenset(f.cards)) for f in sweep.findings()}
