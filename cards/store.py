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
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from apnap.cards.entry import Entry, Standing
from apnap.cards.names import fold
from apnap.cards.namesakes import differs_from_starter, is_protected, is_same_card, is_starter, names_of, needs_leave
from apnap.model.card import Blocker, Coinage, Definition, PrintedCard, PrintedFace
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
# Tables that a store may lack, as the first stores of this format do. A release that does not know them reads the rest.
_ADDED_TABLES = """
CREATE TABLE IF NOT EXISTS aliases (folded TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (folded, name)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS glossaries (owner INTEGER PRIMARY KEY, glossary TEXT NOT NULL);
"""
_GLOSSARY = "(SELECT glossary FROM glossaries WHERE owner = id)"
_COLUMNS = "name, layout, faces, standing, edhrec_rank, oracle_id, gaps"


_absolute = lru_cache(maxsize=2)(Path)  # every scenario asks, and making a path is slow


def home() -> Path:
    """The folder that holds the store: APNAP_HOME, or else the user's data folder."""
    if named := os.environ.get("APNAP_HOME"):
        return _absolute(named) if os.path.isabs(named) else Path(named).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("apnap", appauthor=False)


class Store:
    """Reads a store. It may be shared by threads, carried through a fork, or pickled."""

    def __init__(self, folder: Path, file_name: str = FILE_NAME) -> None:
        self.folder = folder
        self.path = folder / file_name
        self._connections: dict[int, sqlite3.Connection] = {}  # by process: one must not be used across a fork

    def __reduce__(self) -> tuple[Any, ...]:
        return Store, (self.folder, self.path.name)

    def named(self, name: str) -> list[Entry]:
        """The entries with the best claim to this name. If there are several, they differ and it is ambiguous."""
        query = f"SELECT is_face, {self._columns} FROM names JOIN cards ON id = card WHERE folded = ?"
        folded = fold(name)
        found = [(_entry(row[1:], self.path), bool(row[0])) for row in self.rows(query, folded)]
        claims = [(_claim(entry, is_face), entry) for entry, is_face in found if folded in names_of(entry.printed)]
        best = min((claim for claim, _ in claims), default=None)
        return [entry for claim, entry in claims if claim == best]

    def known_as(self, alias: str) -> list[str]:
        """The names of the cards of which some printing bears this one."""
        query = "SELECT name FROM aliases WHERE folded = ?"
        return [name for (name,) in self.rows(query, fold(alias))] if "aliases" in self._tables else []

    @cached_property
    def _tables(self) -> set[str]:
        return {name for (name,) in self.rows("SELECT name FROM sqlite_master WHERE type = 'table'")}

    @property
    def _columns(self) -> str:
        return f"{_COLUMNS}, {_GLOSSARY if 'glossaries' in self._tables else 'NULL'}"

    def pool(self) -> Iterator[Entry]:
        """The cards that are legal or unrated, by name."""
        query = f"SELECT {self._columns} FROM cards WHERE standing <= ? ORDER BY name"
        return (_entry(row, self.path) for row in self.rows(query, Standing.UNRATED))

    def names(self, down_to: Standing = Standing.TOKEN) -> list[str]:
        query = "SELECT DISTINCT name FROM cards WHERE standing <= ? ORDER BY name"
        return [name for (name,) in self.rows(query, down_to)]

    def note(self, key: str) -> str | None:
        return next((value for (value,) in self.rows("SELECT value FROM notes WHERE key = ?", key)), None)

    def rows(self, query: str, *arguments: object) -> Iterator[Any]:
        try:
            if os.getpid() not in self._connections:
                address = f"{self.path.absolute().as_uri()}?immutable=1"
                connection = sqlite3.connect(address, uri=True, check_same_thread=False)
                _check_version(connection, self.path)
                self._connections[os.getpid()] = connection
            yield from self._connections[os.getpid()].execute(query, arguments)
        except sqlite3.Error as error:
            raise _damaged(self.path, error) from None

    def close(self) -> None:
        """It opens again if it is read again."""
        if connection := self._connections.pop(os.getpid(), None):
            connection.close()


def _entry(row: Any, path: Path) -> Entry:
    name, layout, faces, standing, rank, oracle_id, gaps, glossary = row
    try:
        defined = tuple(Definition(Coinage(kind), *rest) for kind, *rest in json.loads(glossary)) if glossary else ()
        printed = PrintedCard(name, tuple(PrintedFace(*face) for face in json.loads(faces)), layout, defined)
        return Entry(printed, Standing(standing), rank, oracle_id, tuple(Blocker(*gap) for gap in json.loads(gaps)))
    except (ValueError, TypeError) as error:
        raise _damaged(path, error) from None


def _claim(entry: Entry, is_face: bool) -> tuple[int, bool, bool]:
    """Lower is better: the pool before the rest, a whole name before a face's, and a real card's face first."""
    return max(entry.standing, Standing.UNRATED), is_face, is_face and entry.is_custom


def _damaged(path: Path, error: Exception) -> Invalid:
    return Invalid(f"{path}: the card store cannot be read ({error}); delete this file and import the cards again")


def _check_version(connection: sqlite3.Connection, path: Path) -> None:
    connection.execute("PRAGMA trusted_schema = OFF")  # the store may be someone else's
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version != VERSION:
        raise Invalid(
            f"{path}: this card store has format {version}, and this release of apnap reads format {VERSION}; "
            "delete the file and import the cards again, or set APNAP_HOME to another folder"
        )


class Imported(NamedTuple):
    """How many entries an import stored, how many of those were known by name before, and the pool's new size.

    `clashes` names the entries that have a real card's name and differ from it.
    """

    stored: int
    replaced: int
    pool: int
    clashes: tuple[str, ...] = ()


def add(
    folder: Path, entries: Iterable[Entry], notes: dict[str, str] | None = None, *, replace: bool = False
) -> Imported:
    """Adds the entries to the store in `folder`, all or none. They replace earlier imports' cards of the same name.

    One that clashes with a real card is left out or, with `replace`, takes its place as a custom card.
    """
    with redrafting(folder / FILE_NAME, _SCHEMA) as draft:
        draft.executescript(_ADDED_TABLES)
        done = _Import(draft, folder / FILE_NAME, replace)
        for entry in entries:
            done.put(entry)
        draft.execute("DELETE FROM names WHERE card NOT IN (SELECT id FROM cards)")
        draft.execute("DELETE FROM glossaries WHERE owner NOT IN (SELECT id FROM cards)")
        draft.executemany("INSERT OR REPLACE INTO notes VALUES (?, ?)", (notes or {}).items())
        (pool,) = draft.execute("SELECT count(*) FROM cards WHERE standing <= ?", (Standing.UNRATED,)).fetchone()
        return Imported(done.stored, done.replaced, pool, tuple(done.clashes))


@contextmanager
def redrafting(path: Path, schema: str) -> Iterator[sqlite3.Connection]:
    """A copy of one of the store's files, which takes its place if the block succeeds. Imports take turns."""
    from filelock import FileLock

    folder = path.parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "import.lock", timeout=IMPORT_WAIT_SECONDS), _draft(path, schema) as draft:
            yield draft
    except (OSError, sqlite3.OperationalError) as error:
        raise Invalid(f"{folder}: the card store cannot be written ({error}); APNAP_HOME names the folder") from None
    except sqlite3.DatabaseError as error:
        raise _damaged(path, error) from None


@contextmanager
def _draft(path: Path, schema: str) -> Iterator[sqlite3.Connection]:
    import shutil

    draft_path = path.with_name(f"{path.name}.draft")
    try:
        draft_path.unlink(missing_ok=True)
        if path.exists():
            shutil.copyfile(path, draft_path)
        with closing(sqlite3.connect(draft_path)) as draft:
            draft.execute("PRAGMA journal_mode = OFF")
            if not path.exists():
                draft.executescript(schema)
            _check_version(draft, path)
            yield draft
            draft.commit()
        draft_path.replace(path)
    finally:
        draft_path.unlink(missing_ok=True)


class _Import:
    """Puts entries into a draft of the store, one by one."""

    def __init__(self, draft: sqlite3.Connection, path: Path, replace: bool) -> None:
        self._draft = draft
        self._path = path
        self._replace = replace
        (self._last_old,) = draft.execute("SELECT coalesce(max(id), 0) FROM cards").fetchone()
        self._secondhand: set[int | None] = set()
        self.stored = self.replaced = 0
        self.clashes: dict[str, None] = {}

    def put(self, entry: Entry) -> None:
        if entry.standing != Standing.TOKEN:
            aliases = [(fold(alias), entry.name) for alias in entry.aliases]
            self._draft.executemany("INSERT OR IGNORE INTO aliases VALUES (?, ?)", aliases)
        namesakes = self._namesakes(entry)
        real = [each.entry for each in namesakes if self._is_protected(each, entry)]
        if real and (not entry.in_pool or any(is_same_card(entry, each) for each in real)):
            return
        if real or (needs_leave(entry) and differs_from_starter(entry)):
            self.clashes[entry.name] = None
            if not self._replace:
                return
            entry = entry._replace(standing=Standing.UNRATED, edhrec_rank=None, oracle_id=None)
            self._draft.execute("DELETE FROM notes")  # so that the next `sync` brings the real card back
        elif needs_leave(entry) and is_starter(entry.name):
            entry = entry._replace(standing=Standing.LEGAL)
        rivals = [each for each in namesakes if not each.is_face]
        if not any(self._has_brought(entry, each) for each in rivals):
            self._insert(entry, [each for each in rivals if self._displaces(entry, each)] + self._halves(entry))

    def _is_protected(self, namesake: _Namesake, entry: Entry) -> bool:
        """Between whole names of one import, `_has_brought` decides."""
        if namesake.is_face:
            return namesake.entry.standing == Standing.LEGAL and needs_leave(entry)
        return self._is_old(namesake) and is_protected(namesake.entry, entry)

    def _is_old(self, namesake: _Namesake) -> bool:
        return bool(namesake.key <= self._last_old)

    def _namesakes(self, entry: Entry, folded: str | None = None) -> list[_Namesake]:
        """A token is no card's namesake."""
        folded = folded or fold(entry.name)
        rows = self._draft.execute(
            f"SELECT id, is_face, {_COLUMNS}, {_GLOSSARY} FROM names JOIN cards ON id = card "
            "WHERE folded = ? AND (standing = ?) = ?",
            (folded, Standing.TOKEN, entry.standing == Standing.TOKEN),
        ).fetchall()
        found = [_Namesake(row[0], row[1], _entry(row[2:], self._path)) for row in rows]
        return [each for each in found if folded in names_of(each.entry.printed)]

    def _has_brought(self, entry: Entry, namesake: _Namesake) -> bool:
        """Whether this import has already stored the card, or a better claim to its name."""
        other = namesake.entry
        if self._is_old(namesake) or (namesake.key in self._secondhand and not entry.secondhand):
            return False
        is_reprint = other.standing == entry.standing and (_same_id(entry, other) or other.printed == entry.printed)
        return is_reprint or (entry.in_pool and other.standing <= entry.standing)

    def _displaces(self, entry: Entry, namesake: _Namesake) -> bool:
        other = namesake.entry
        if not self._is_old(namesake):
            return _same_id(entry, other) or (entry.in_pool and other.in_pool)
        is_joke = other.standing == Standing.LEGAL and entry.standing == Standing.NOT_LEGAL
        return not is_joke or _same_id(entry, other)

    def _halves(self, entry: Entry) -> list[_Namesake]:
        """The entries that would take the name of one of a real card's faces from it."""
        if entry.standing != Standing.LEGAL or entry.gaps:
            return []
        found = [each for face in names_of(entry.printed)[1:] for each in self._namesakes(entry, face)]
        whole = [each for each in found if not each.is_face]
        return [each for each in whole if each.entry.standing == Standing.UNRATED or _same_id(entry, each.entry)]

    def _insert(self, entry: Entry, displaced: list[_Namesake]) -> None:
        self._draft.executemany("DELETE FROM cards WHERE id = ?", [(each.key,) for each in displaced])
        self.stored += 1 - sum(not self._is_old(each) for each in displaced)
        self.replaced += any(map(self._is_old, displaced))
        printed = entry.printed
        row = (entry.name, printed.layout, json.dumps(printed.faces), entry.standing, entry.edhrec_rank)
        insert = f"INSERT INTO cards ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)"
        key = self._draft.execute(insert, (*row, entry.oracle_id, json.dumps(entry.gaps))).lastrowid
        if printed.glossary:
            self._draft.execute("INSERT INTO glossaries VALUES (?, ?)", (key, json.dumps(printed.glossary)))
        whole, *faces = names_of(printed)
        names = [(whole, False, key), *((face, True, key) for face in faces)]
        self._draft.executemany("INSERT OR IGNORE INTO names VALUES (?, ?, ?)", names)
        if entry.secondhand:
            self._secondhand.add(key)


class _Namesake(NamedTuple):
    key: int
    is_face: bool  # only one of its faces has the name
    entry: Entry


def _same_id(entry: Entry, other: Entry) -> bool:
    return entry.oracle_id is not None and entry.oracle_id == other.oracle_id
