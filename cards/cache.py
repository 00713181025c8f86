"""Compiled cards, kept between runs.

Each version of the grammar has a file of its own, named by a digest of its source, so no release reads another's
trees. The cache is only ever a short cut: whatever goes wrong with it, the card is compiled afresh. A store may
be someone else's, so a tree is kept as JSON, from which nothing but nodes and plain values can be made.
"""

from __future__ import annotations

import json
import os
import sqlite3
import zlib
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

import apnap.model
from apnap.model.card import Blocker, Card, PrintedCard
from apnap.model.node import NODE_KINDS, Node

VERSIONS_KEPT = 4
_BUSY_SECONDS = 0.5


def grammar_sources() -> list[str]:
    """Every file on which the result of compiling can depend. Each start reads them, and `Path` would double that."""
    cards, model = os.path.dirname(__file__), os.path.dirname(apnap.model.__file__)
    found = [
        os.path.join(cards, f"{name}.py")
        for name in ("compile", "conjuring", "frames", "keyword_forms", "melding", "names")
    ]
    for top in (os.path.join(cards, "grammar"), os.path.join(cards, "own_words"), model):
        for folder, _, names in os.walk(top):
            found += [os.path.join(folder, name) for name in names if not folder.endswith("__pycache__")]
    return sorted(filter(os.path.isfile, found))


@cache
def grammar_digest() -> str:
    digest = blake2b(digest_size=12)
    for path in grammar_sources():
        with open(path, "rb", buffering=0) as file:
            digest.update(b"%b\0%b\0" % (os.path.basename(path).encode(), file.read()))
    return digest.hexdigest()


def compile_afresh(printed: PrintedCard) -> Card:
    from apnap.cards.compile import compile_card  # loading the grammar takes longer than most checks do

    return compile_card(printed)


def _key(printed: PrintedCard) -> bytes:
    return blake2b(ascii(printed).encode(), digest_size=16).digest()


def _encoded(card: Card) -> bytes:
    parts = (card.name, card.faces, card.layout, card.identity, card.blockers, card.wordings)
    return json.dumps(parts, default=_as_object, separators=(",", ":")).encode()


def _as_object(node: Node) -> dict[str, tuple[Any, ...]]:
    return {type(node).__name__: node.values}


def _decoded(tree: bytes) -> Card:
    name, faces, layout, identity, blockers, wordings = _as_tuple(_DECODER.decode(tree.decode()))
    return Card(name, faces, layout, identity, tuple(Blocker(*each) for each in blockers), wordings)


def _as_node(pairs: list[tuple[str, Any]]) -> Node:
    ((kind, values),) = pairs
    return NODE_KINDS[kind](*_as_tuple(values))


def _as_tuple(values: list[Any]) -> tuple[Any, ...]:
    return tuple([_as_tuple(value) if type(value) is list else value for value in values])


_DECODER = json.JSONDecoder(object_pairs_hook=_as_node)


class TreeCache:
    def __init__(self, home: Path) -> None:
        self.folder = home / "cache"
        self._connections: dict[int, sqlite3.Connection] = {}  # by process: one must not be used across a fork

    @property
    def path(self) -> Path:
        return self.folder / f"trees-{grammar_digest()}.sqlite"

    def compiled(self, printed: PrintedCard) -> Card:
        return self.kept(printed) or self.compile(printed)

    def kept(self, printed: PrintedCard) -> Card | None:
        key = _key(printed)
        for tree, checksum in self._run("SELECT tree, checksum FROM trees WHERE key = ?", key):
            # SQLite does not notice damage inside a value, and a damaged tree could prove something false.
            if isinstance(tree, bytes) and checksum == zlib.crc32(key + tree):
                with suppress(ValueError, TypeError, KeyError, RecursionError):
                    return _decoded(tree)
        return None

    def compile(self, printed: PrintedCard) -> Card:
        key, card = _key(printed), compile_afresh(printed)
        tree = _encoded(card)
        self._run("INSERT OR REPLACE INTO trees VALUES (?, ?, ?)", key, tree, zlib.crc32(key + tree))
        return card

    def _run(self, statement: str, *arguments: object) -> list[tuple[object, ...]]:
        try:
            if os.getpid() not in self._connections:
                self._connections[os.getpid()] = self._connect()
            return self._connections[os.getpid()].execute(statement, arguments).fetchall()
        except (OSError, sqlite3.OperationalError):  # read-only, busy or full
            return []
        except sqlite3.Error:  # damaged, so start again
            self._connections.pop(os.getpid(), None)
            with suppress(OSError):
                self.path.unlink()
            return []

    def _connect(self) -> sqlite3.Connection:
        if not self.path.exists():
            self.folder.mkdir(exist_ok=True)
            self._drop_old_versions()
        connection = sqlite3.connect(self.path, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        connection.execute("PRAGMA trusted_schema = OFF")
        connection.execute("PRAGMA synchronous = OFF")
        connection.execute("PRAGMA journal_mode = MEMORY")
        connection.execute("CREATE TABLE IF NOT EXISTS trees (key BLOB PRIMARY KEY, tree BLOB, checksum INTEGER)")
        return connection

    def _drop_old_versions(self) -> None:
        with suppress(OSError):  # another process may be doing the same
            newest_first = sorted(self.folder.glob("trees-*.sqlite"), key=lambda path: -path.stat().st_mtime)
            for path in newest_first[VERSIONS_KEPT - 1 :]:
                path.unlink()
