"""The card store: one SQLite file of printed cards.

The file is never changed in place. An import builds a copy and renames it, so readers need no locks, and an import
that fails or is killed leaves the store as it was.
"""

from __future__ import annotations

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from apnap.cards.entry import Entry, Standing
from apnap.cards.names import fold, spellings
from apnap.model.card import Blocker, PrintedCard, PrintedFace
from apnap.model.errors import Invalid

VERSION = 1
FILE_NAME = "cards.sqlite"
IMPORT_WAIT_SECONDS = 600

_SCHEMA = f"""
PRAGMA user_version = {VERSION};
CREATE TABLE cards (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, layout TEXT NOT NULL, faces TEXT NOT NULL,
    standing INTEGER NOT NULL, edhrec_rank INTEGER, oracle_id TEXT, gaps TEXT NOT NULL
);
CREATE TABLE names (
    folded TEXT NOT NULL, is_face INTEGER NOT NULL, card INTEGER NOT NULL, PRIMARY KEY (folded, is_face, card)
) WITHOUT ROWID;
CREATE TABLE notes (key TEXT PRIMARY KEY, value TEXT NOT NULL);
"""
_COLUMNS = "name, layout, faces, standing, edhrec_rank, oracle_id, gaps"


def home() -> Path:
    """The folder that holds the store: APNAP_HOME, or else the user's data folder."""
    if named := os.environ.get("APNAP_HOME"):
        return Path(named).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("apnap", appauthor=False)


class Store:
    """Reads a store. It may be shared by threads, carried through a fork, or pickled."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME
        self._connections: dict[int, sqlite3.Connection] = {}  # by process: one must not be used across a fork

    def __reduce__(self) -> tuple[Any, ...]:
        return Store, (self.folder,)

    def named(self, name: str) -> list[Entry]:
        """The entries with the best claim to this name. If there are several, they differ and it is ambiguous."""
        query = f"SELECT standing, is_face, {_COLUMNS} FROM names JOIN cards ON id = card WHERE folded = ?"
        rows = list(self._rows(query, fold(name)))
        best = min((_claim(row) for row in rows), default=None)
        return [self._entry(row[2:]) for row in rows if _claim(row) == best]

    def pool(self) -> Iterator[Entry]:
        """The cards that are legal or unrated, by name."""
        query = f"SELECT {_COLUMNS} FROM cards WHERE standing <= ? ORDER BY name"
        return map(self._entry, self._rows(query, Standing.UNRATED))

    def names(self, down_to: Standing = Standing.TOKEN) -> list[str]:
        query = "SELECT DISTINCT name FROM cards WHERE standing <= ? ORDER BY name"
        return [name for (name,) in self._rows(query, down_to)]

    def note(self, key: str) -> str | None:
        return next((value for (value,) in self._rows("SELECT value FROM notes WHERE key = ?", key)), None)

    def _rows(self, query: str, *arguments: object) -> Iterator[Any]:
        try:
            if os.getpid() not in self._connections:
                address = f"{self.path.absolute().as_uri()}?immutable=1"
                connection = sqlite3.connect(address, uri=True, check_same_thread=False)
                _check_version(connection, self.path)
                self._connections[os.getpid()] = connection
            yield from self._connections[os.getpid()].execute(query, arguments)
        except sqlite3.Error as error:
            raise _damaged(self.path, error) from None

    def _entry(self, row: Any) -> Entry:
        name, layout, faces, standing, rank, oracle_id, gaps = row
        try:
            printed = PrintedCard(name, tuple(PrintedFace(*face) for face in json.loads(faces)), layout)
            return Entry(printed, Standing(standing), rank, oracle_id, tuple(Blocker(*gap) for gap in json.loads(gaps)))
        except (ValueError, TypeError) as error:
            raise _damaged(self.path, error) from None


def _claim(row: Any) -> tuple[int, bool]:
    """Lower is better: the pool before the rest, and within each a whole name before a face's."""
    standing, is_face = row[:2]
    return max(standing, Standing.UNRATED), is_face


def _damaged(path: Path, error: Exception) -> Invalid:
    return Invalid(f"{path}: the card store cannot be read ({error}); delete this file and import the cards again")


def _check_version(connection: sqlite3.Connection, path: Path) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version != VERSION:
        raise Invalid(
            f"{path}: this card store has format {version}, and this release of apnap reads format {VERSION}; "
            "delete the file and import the cards again, or set APNAP_HOME to another folder"
        )


class Imported(NamedTuple):
    """How many entries an import stored, how many of those were known by name before, and the pool's new size."""

    stored: int
    replaced: int
    pool: int


def add(folder: Path, entries: Iterable[Entry], notes: dict[str, str] | None = None) -> Imported:
    """Adds the entries to the store in `folder`, all or none. They replace earlier imports' cards of the same name."""
    try:
        with _draft(folder) as draft:
            (last_old,) = draft.execute("SELECT coalesce(max(id), 0) FROM cards").fetchone()
            stored = replaced = 0
            for entry in entries:
                displaced = _put(draft, entry, last_old)
                stored += displaced is not None
                replaced += bool(displaced)
            draft.execute("DELETE FROM names WHERE card NOT IN (SELECT id FROM cards)")
            draft.executemany("INSERT OR REPLACE INTO notes VALUES (?, ?)", (notes or {}).items())
            (pool,) = draft.execute("SELECT count(*) FROM cards WHERE standing <= ?", (Standing.UNRATED,)).fetchone()
            return Imported(stored, replaced, pool)
    except (OSError, sqlite3.OperationalError) as error:
        raise Invalid(f"{folder}: the card store cannot be written ({error}); APNAP_HOME names the folder") from None
    except sqlite3.DatabaseError as error:
        raise _damaged(folder / FILE_NAME, error) from None


@contextmanager
def _draft(folder: Path) -> Iterator[sqlite3.Connection]:
    """A copy of the store, which takes its place if the block succeeds. Imports take turns."""
    import shutil

    folder.mkdir(parents=True, exist_ok=True)
    path, draft_path = folder / FILE_NAME, folder / f"{FILE_NAME}.draft"
    # SQLite's own lock is portable, and is released when its holder dies.
    with closing(sqlite3.connect(folder / "import.lock", timeout=IMPORT_WAIT_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        try:
            draft_path.unlink(missing_ok=True)
            if path.exists():
                shutil.copyfile(path, draft_path)
            with closing(sqlite3.connect(draft_path)) as draft:
                draft.execute("PRAGMA journal_mode = OFF")
                if not path.exists():
                    draft.executescript(_SCHEMA)
                _check_version(draft, path)
                yield draft
                draft.commit()
            draft_path.replace(path)
        finally:
            draft_path.unlink(missing_ok=True)


def _put(draft: sqlite3.Connection, entry: Entry, last_old: int) -> int | None:
    """Stores an entry and says how many older ones it displaced; None if this import has already brought it."""
    whole, *face_names = spellings(entry.name)
    faces = json.dumps(entry.printed.faces)
    namesakes = draft.execute(
        "SELECT id, standing, edhrec_rank, oracle_id, faces FROM names JOIN cards ON id = card "
        "WHERE folded = ? AND NOT is_face AND (standing = ?) = ?",
        (whole, Standing.TOKEN, entry.standing == Standing.TOKEN),
    ).fetchall()
    displaced = 0
    for key, standing, rank, oracle_id, their_faces in namesakes:
        same_card = oracle_id is not None and oracle_id == entry.oracle_id
        if key > last_old:
            reprint = standing == entry.standing and (same_card or their_faces == faces)
            if reprint or (entry.in_pool and standing <= entry.standing):
                return None
            if not (entry.in_pool and standing == Standing.UNRATED):
                continue
        elif standing == Standing.LEGAL and entry.standing == Standing.NOT_LEGAL and not same_card:
            continue  # a joke card leaves its legal namesake alone
        else:
            displaced += 1
        if standing == Standing.LEGAL and entry.standing == Standing.UNRATED:
            entry = entry._replace(standing=Standing.LEGAL, edhrec_rank=rank, oracle_id=oracle_id)
        draft.execute("DELETE FROM cards WHERE id = ?", (key,))
    row = (entry.name, entry.printed.layout, faces, entry.standing, entry.edhrec_rank, entry.oracle_id)
    insert = f"INSERT INTO cards ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)"
    key = draft.execute(insert, (*row, json.dumps(entry.gaps))).lastrowid
    names = [(whole, False, key), *((face, True, key) for face in face_names)]
    draft.executemany("INSERT OR IGNORE INTO names VALUES (?, ?, ?)", names)
    return displaced
