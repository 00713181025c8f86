"""A sweep's folder. `state.sqlite` takes each task's answer in one transaction; the other files are made from it."""

from __future__ import annotations

import hashlib
import json
import math
import re
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from apnap.model.errors import Invalid
from apnap.verify.saving import save
from apnap.verify.sweep.findings import Finding
from apnap.verify.sweep.tasks import Answer, Cause, Hits, Recipe, Shrink, Task
from apnap.verify.sweep.undecided import UndecidedCards, gathered

FORMAT_VERSION = 1  # of the files that users read
_STATE_VERSION = 2
STATE, FINDINGS, SUMMARY = "state.sqlite", "findings.jsonl", "summary.json"
_PAGE = 500
_OPENINGS = {FINDINGS: rb'\Z|\{"version": \d+, "kind"', SUMMARY: rb'\{\s+"version": \d+,\s+"scenarios"'}
_TABLES = frozenset({"inputs", "done", "undecided", "causes", "hits"})
_SCHEMA = f"""
BEGIN;
CREATE TABLE inputs (name TEXT PRIMARY KEY, digest TEXT);
CREATE TABLE boards (number INTEGER PRIMARY KEY, source TEXT, digest TEXT);
CREATE TABLE done (id INTEGER PRIMARY KEY, board INTEGER, task TEXT, boards INTEGER, played INTEGER, timeout REAL);
CREATE INDEX done_by_task ON done (board, task);
CREATE TABLE groups (digest BLOB PRIMARY KEY, names TEXT);
CREATE TABLE undecided (task INTEGER, reason TEXT, firsts BLOB, seconds BLOB, boards INTEGER);
CREATE INDEX undecided_by_task ON undecided (task);
CREATE TABLE causes (id INTEGER PRIMARY KEY, cause TEXT UNIQUE, rank INTEGER, recipe TEXT, added TEXT, scenario TEXT,
    details TEXT, is_small INTEGER);
CREATE TABLE hits (cause INTEGER, first TEXT, second TEXT, PRIMARY KEY (cause, first, second)) WITHOUT ROWID;
PRAGMA user_version = {_STATE_VERSION};
COMMIT;
"""


class Folder:
    """Only one process at a time can have it open."""

    def __init__(self, path: Path) -> None:
        self.path = path
        if path.exists() and not path.is_dir():
            raise Invalid(f"{path}: that is a file; a sweep needs a folder")
        _check_is_ours(path)
        path.mkdir(parents=True, exist_ok=True)
        with self.explained():
            self._db = sqlite3.connect(path / STATE, timeout=1)
            try:
                self._open()
            except BaseException:
                self._db.close()
                raise

    def _open(self) -> None:
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version not in (0, _STATE_VERSION):
            raise Invalid(
                f"{self.path}: this sweep is in format {version}, and this release of apnap reads {_STATE_VERSION}"
            )
        tables = {name for (name,) in self._db.execute("SELECT name FROM sqlite_master")}
        is_begun = version and tables >= _TABLES
        if not is_begun and (version or tables):
            raise _not_ours(self.path / STATE)
        self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; BEGIN EXCLUSIVE; COMMIT;")
        if not version:
            self._db.executescript(_SCHEMA)

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            if "locked" in str(error):
                raise Invalid(f"{self.path}: another sweep is running in this folder") from None
            raise Invalid(f"{self.path / STATE}: {error}") from None

    def close(self) -> None:
        self._db.close()

    def agree(self, inputs: Mapping[str, str]) -> None:
        """Refuses to go on with work that was begun on other inputs."""
        known = dict(self._db.execute("SELECT name, digest FROM inputs"))
        changed = next((name for name, digest in inputs.items() if known.get(name, digest) != digest), None)
        if changed and self.totals()[0]:
            raise Invalid(
                f"{self.path}: it holds a sweep with a different {changed}; choose another folder, or delete it"
            )
        with self._db:
            self._db.executemany("INSERT OR REPLACE INTO inputs VALUES (?, ?)", inputs.items())

    def lay_out(self, boards: Sequence[tuple[str, str]]) -> None:
        """Takes the source and a digest of each board that a task can have the number of."""
        with self._db as db:
            db.execute("DELETE FROM boards")
            db.executemany("INSERT INTO boards VALUES (?, ?, ?)", ((n, *board) for n, board in enumerate(boards)))

    def left_of(self, task: Task, timeout: float | None) -> Task | None:
        """All of a task that was never done. Of one that had less time than this, what it left undecided."""
        done = self._db.execute("SELECT id, timeout FROM done WHERE board = ? AND task = ?", _key(task)).fetchone()
        if done is None:
            return task
        rows = self._db.execute("SELECT firsts, seconds FROM undecided WHERE task = ?", done[:1]).fetchall()
        if not rows or done[1] >= (timeout or math.inf):
            return None
        places = (frozenset().union(*map(self._group, set(groups))) for groups in zip(*rows, strict=True))
        return task._replace(only=tuple(filter(None, places)))

    def store(self, task: Task, answer: Answer, timeout: float | None = None) -> list[tuple[Cause, Hits]]:
        """Gives the causes that are new. A task that was done before has already accounted for its boards, and what
        it now leaves undecided takes the place of what it left then."""
        with self._db as db:
            known = db.execute("SELECT id FROM done WHERE board = ? AND task = ?", _key(task)).fetchone()
            new = "INSERT INTO done VALUES (NULL, ?, ?, ?, 0, 0)"
            number = known[0] if known else db.execute(new, (*_key(task), answer.boards)).lastrowid
            db.execute(
                "UPDATE done SET played = played + ?, timeout = ? WHERE id = ?",
                (answer.played, timeout or math.inf, number),
            )
            db.execute("DELETE FROM undecided WHERE task = ?", (number,))
            for reason, names, boards in answer.undecided:
                firsts, seconds, *_ = *map(self._store_group, names), None, None
                db.execute("INSERT INTO undecided VALUES (?, ?, ?, ?, ?)", (number, reason, firsts, seconds, boards))
            return [(cause, hits) for cause, hits in answer.hits.items() if self._store_hits(cause, hits)]

    def _store_group(self, names: Sequence[str]) -> bytes:
        """Once only, as one class of cards can be in thousands of undecided pairs."""
        text = json.dumps(names)
        digest = hashlib.blake2b(text.encode(), digest_size=16).digest()
        self._db.execute("INSERT OR IGNORE INTO groups VALUES (?, ?)", (digest, text))
        return digest

    def _group(self, digest: bytes | None) -> tuple[str, ...]:
        row = self._db.execute("SELECT names FROM groups WHERE digest = ?", (digest,)).fetchone()
        return tuple(json.loads(row[0])) if row else ()

    def _store_hits(self, cause: Cause, hits: Hits) -> bool:
        db, key = self._db, json.dumps(cause)
        shown = (*map(json.dumps, (hits.recipe, hits.added, hits.scenario, hits.details)), not cause.cards)
        known = db.execute("SELECT id, recipe FROM causes WHERE cause = ?", (key,)).fetchone()
        if known is None:
            number = db.execute(
                "INSERT INTO causes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", (key, cause.rank, *shown)
            ).lastrowid
        else:
            number = known[0]
            if hits.recipe.size < Recipe(*json.loads(known[1])).size:
                db.execute(
                    "UPDATE causes SET recipe = ?, added = ?, scenario = ?, details = ?, is_small = ? WHERE id = ?",
                    (*shown, number),
                )
        db.executemany("INSERT OR IGNORE INTO hits VALUES (?, ?, ?)", ((number, *each) for each in _rows(hits)))
        return known is None

    def to_shrink(self) -> Iterator[Shrink]:
        last = 0
        query = f"SELECT id, cause, recipe FROM causes WHERE NOT is_small AND id > ? ORDER BY id LIMIT {_PAGE}"
        while rows := self._db.execute(query, (last,)).fetchall():
            last = rows[-1][0]
            yield from (Shrink(Cause(*json.loads(cause)), Recipe(*json.loads(recipe))) for _, cause, recipe in rows)

    def count_to_shrink(self) -> int:
        return int(self._db.execute("SELECT count(*) FROM causes WHERE NOT is_small").fetchone()[0])

    def store_small(self, cause: Cause, hits: Hits) -> None:
        with self._db as db:
            db.execute(
                "UPDATE causes SET scenario = ?, details = ?, is_small = 1 WHERE cause = ?",
                (json.dumps(hits.scenario), json.dumps(hits.details), json.dumps(cause)),
            )

    def totals(self) -> tuple[int, int, int]:
        """Tasks done, boards accounted for, and boards played."""
        tasks, boards, played = self._db.execute("SELECT count(*), total(boards), total(played) FROM done").fetchone()
        return tasks, int(boards), int(played)

    def undecided(self) -> dict[str, int]:
        """How many boards, for each reason."""
        return dict(self._db.execute("SELECT reason, sum(boards) FROM undecided GROUP BY 1 ORDER BY 2 DESC, 1"))

    def undecided_cards(self) -> list[UndecidedCards]:
        """By scenario and reason, with single cards before pairs."""
        rows = self._db.execute(
            "SELECT DISTINCT source, reason, firsts, seconds FROM undecided"
            " JOIN done ON done.id = undecided.task JOIN boards ON boards.number = done.board"
        )
        group = cache(self._group)
        found = gathered(UndecidedCards(source, why, group(one), group(other)) for source, why, one, other in rows)
        return sorted(found, key=lambda each: (each.source, bool(each.partners), each))

    def kinds(self) -> dict[str, int]:
        query = "SELECT json_extract(cause, '$[0]') AS kind, count(*) FROM causes GROUP BY kind ORDER BY min(rank)"
        return dict(self._db.execute(query))

    def findings(self) -> Iterator[Finding]:
        """By the rank of the cause. Within a rank, what few cards do comes before what many do."""
        rows = self._db.execute(
            "SELECT id, cause, added, scenario, details FROM causes"
            " ORDER BY rank, (SELECT count(*) FROM hits WHERE hits.cause = causes.id), cause"
        )
        for number, key, shown, scenario, details in rows:
            cause, added = Cause(*json.loads(key)), tuple(json.loads(shown))
            hits = self._db.execute(
                "SELECT first, second FROM hits WHERE cause = ? ORDER BY first, second", (number,)
            ).fetchall()
            others = sorted({name for hit in hits for name in hit} - {"", *added})
            pairs = tuple(hits) if cause.cards == 2 else ()
            yield Finding(
                cause.kind,
                cause.text,
                cause.source,
                cause.rank,
                (*added, *others),
                added,
                pairs,
                json.loads(scenario),
                cause.prevails or None,
                **json.loads(details),
            )

    def write_findings(self) -> None:
        self._write(FINDINGS, (json.dumps(record_of(finding)) for finding in self.findings()))

    def write_summary(self, summary: Mapping[str, Any]) -> None:
        self._write(SUMMARY, [json.dumps({"version": FORMAT_VERSION, **summary}, indent=1)])

    def _write(self, name: str, lines: Iterable[str]) -> None:
        save(self.path / name, (f"{line}\n".encode() for line in lines))


def _key(task: Task) -> tuple[int, str]:
    """The same when it is done again for some of its cards."""
    return task.board, json.dumps(task._replace(board=0, only=()))


def _check_is_ours(path: Path) -> None:
    """Refuses a folder in which a sweep would change a file that no sweep wrote. Other names there do not matter."""
    has_state = (path / STATE).is_file() and (path / STATE).stat().st_size > 0
    for name, opening in _OPENINGS.items():
        if not (path / name).exists():
            continue
        if not has_state:
            raise Invalid(f"{path}: it has a {FINDINGS} or a {SUMMARY}, but no sweep to resume; choose another folder")
        with (path / name).open("rb") as file:
            if not re.match(opening, file.read(100)):
                raise _not_ours(path / name)


def _not_ours(file: Path) -> Invalid:
    return Invalid(f"{file}: no sweep wrote this file, so it was left as it is; choose another folder")


def _rows(hits: Hits) -> Iterator[tuple[str, str]]:
    for firsts, *seconds in hits.names:
        if seconds:
            yield from ((min(a, b), max(a, b)) for a in firsts for b in seconds[0] if a != b)
        else:
            yield from ((name, "") for name in firsts)


def record_of(finding: Finding) -> dict[str, Any]:
    return {"version": FORMAT_VERSION, **finding._asdict()}


def read_findings(folder: Path) -> Iterator[Finding]:
    with (folder / FINDINGS).open(encoding="utf-8") as file:
        for record in map(json.loads, file):
            finding = Finding(**{field: record[field] for field in Finding._fields if field in record})
            pairs = tuple((first, second) for first, second in finding.pairs)
            yield finding._replace(cards=tuple(finding.cards), added=tuple(finding.added), pairs=pairs)
