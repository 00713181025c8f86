"""The tables of `state.sqlite`, and how those of an earlier format become them."""

from __future__ import annotations

VERSION = 2
TABLES = frozenset({"inputs", "done", "undecided", "causes", "hits"})  # that every format has

_OF_TASKS = """
CREATE TABLE boards (number INTEGER PRIMARY KEY, source TEXT, digest TEXT);
CREATE TABLE done (id INTEGER PRIMARY KEY, board INTEGER, task TEXT, boards INTEGER, played INTEGER, timeout REAL);
CREATE INDEX done_by_task ON done (board, task);
CREATE TABLE groups (digest BLOB PRIMARY KEY, names TEXT);
CREATE TABLE undecided (task INTEGER, reason TEXT, firsts BLOB, seconds BLOB, boards INTEGER);
CREATE INDEX undecided_by_task ON undecided (task);
"""
_OF_FINDINGS = """
CREATE TABLE inputs (name TEXT PRIMARY KEY, digest TEXT);
CREATE TABLE causes (id INTEGER PRIMARY KEY, cause TEXT UNIQUE, rank INTEGER, recipe TEXT, added TEXT, scenario TEXT,
    is_small INTEGER, details TEXT);
CREATE TABLE hits (cause INTEGER, first TEXT, second TEXT, PRIMARY KEY (cause, first, second)) WITHOUT ROWID;
"""
_OF_EARLIER = "CREATE TABLE earlier (id INTEGER PRIMARY KEY, finding TEXT, is_replayed INTEGER, withdrawn TEXT);"

# Format 1 says neither which cards were undecided nor which engine played them, so none of its tasks counts as done.
_FROM = {
    0: _OF_FINDINGS,
    1: "DROP TABLE done; DROP TABLE undecided; ALTER TABLE causes ADD COLUMN details TEXT DEFAULT '{}';",
}


def upgrade(version: int) -> str:
    """A script of one transaction. An empty file is in format 0."""
    return f"BEGIN; {_FROM[version]} {_OF_TASKS} {_OF_EARLIER} PRAGMA user_version = {VERSION}; COMMIT;"
