"""Official rulings, in a file of their own beside the stored cards. Either file may be there without the other."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from apnap.cards import store
from apnap.cards.entry import Ruling
from apnap.cards.names import fold
from apnap.model.errors import Invalid

FILE_NAME = "rulings.sqlite"

_SCHEMA = f"""
PRAGMA user_version = {store.VERSION};
CREATE TABLE rulings (oracle_id TEXT, folded TEXT, date TEXT NOT NULL, text TEXT NOT NULL);
CREATE INDEX by_id ON rulings (oracle_id);
CREATE INDEX by_name ON rulings (folded);
CREATE TABLE notes (key TEXT PRIMARY KEY, value TEXT NOT NULL);
"""
_OF_A_CARD = "FROM rulings WHERE oracle_id = ? OR folded = ?"


def add(folder: Path, rulings: Collection[Ruling], notes: dict[str, str] | None = None) -> None:
    """All or none. A card's rulings replace all that it had, since some of those may have been withdrawn."""
    rows = [(each.oracle_id, each.name and fold(each.name), each.date, each.text) for each in rulings]
    with store.redrafting(folder / FILE_NAME, _SCHEMA) as draft:
        draft.executemany(f"DELETE {_OF_A_CARD}", {row[:2] for row in rows})
        draft.executemany("INSERT INTO rulings VALUES (?, ?, ?, ?)", rows)
        draft.executemany("INSERT OR REPLACE INTO notes VALUES (?, ?)", (notes or {}).items())


def on_card(folder: Path, name: str, oracle_id: str | None) -> list[Ruling]:
    """In the order of the data."""
    with closing(store.Store(folder, FILE_NAME)) as file:
        query = f"SELECT date, text {_OF_A_CARD} ORDER BY rowid"
        rows = list(file.rows(query, oracle_id, fold(name))) if file.path.exists() else []
    if not all(isinstance(value, str) for row in rows for value in row):
        raise Invalid(f"{file.path}: this holds something other than rulings; delete it and import them again")
    return [Ruling(name, oracle_id, date, text) for date, text in dict.fromkeys(rows)]
