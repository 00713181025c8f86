"""A sweep's folder. `state.sqlite` takes each task's answer in one transaction; the other files are made from it."""

from __future__ import annotations

import hashlib
import itertools
import json
import math
import re
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from apnap.model.errors import Invalid
from apnap.verify.saving import save
from apnap.verify.sweep.findings import Finding
from apnap.verify.sweep.records import schema
from apnap.verify.sweep.records.earlier import Earlier, finding_of
from apnap.verify.sweep.records.inputs import BOARDS, CODE, SCENARIOS, Inputs, renumbering
from apnap.verify.sweep.tasks import Answer, Cause, Hits, Recipe, Shrink, Task
from apnap.verify.sweep.undecided import UndecidedCards, gathered

FORMAT_VERSION = 1  # of the files that users read
STATE, FINDINGS, SUMMARY, WITHDRAWN = "state.sqlite", "findings.jsonl", "summary.json", "withdrawn.jsonl"
_PAGE = 500
_A_FINDING = rb'\Z|\{"version": \d+, "kind"'
_OPENINGS = {FINDINGS: _A_FINDING, WITHDRAWN: _A_FINDING, SUMMARY: rb'\{\s+"version": \d+,\s+"scenarios"'}
_UNNAMED = re.compile(r"scenario \d+")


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
        self.earlier = Earlier(self._db)

    def _open(self) -> None:
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if not 0 <= version <= schema.VERSION:
            raise Invalid(
                f"{self.path}: this sweep is in format {version}, and this release of apnap reads 1 to {schema.VERSION}"
            )
        tables = {name for (name,) in self._db.execute("SELECT name FROM sqlite_master")}
        is_begun = version and tables >= schema.TABLES
        if not is_begun and (version or tables):
            raise _not_ours(self.path / STATE)
        self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; BEGIN EXCLUSIVE; COMMIT;")
        if version < schema.VERSION:
            self._db.executescript(schema.upgrade(version))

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

    # What the stored work is good for

    def agree(self, inputs: Inputs) -> str:
        """Refuses to go on with the work on another question. Work that no longer stands is forgotten, and its
        findings become earlier ones; then this gives what has changed.

        Other code makes other digests, so its folder is taken whatever it was asked.
        """
        db, known = self._db, dict(self._db.execute("SELECT name, digest FROM inputs"))
        given = inputs.basis | inputs.question
        changed = [name for name, digest in given.items() if known.get(name, digest) != digest]
        has_work = db.execute("SELECT 1 FROM done UNION ALL SELECT 1 FROM causes").fetchone() is not None
        if has_work and CODE not in changed and (asked := [name for name in changed if name in inputs.question]):
            raise Invalid(
                f"{self.path}: it holds a sweep with a different {asked[0]}; choose another folder, or delete it"
            )
        before = db.execute("SELECT source, digest FROM boards ORDER BY number").fetchall()
        if not changed and before == inputs.boards and known:
            return ""
        moved = {} if changed else renumbering(before, inputs.boards)
        (self.path / SUMMARY).unlink(missing_ok=True)
        with db:
            if changed or len(moved) < len(before):
                self._set_aside({before[number][0] for number in moved}, are_others=SCENARIOS in changed)
            self._renumber(moved)
            db.execute("DELETE FROM inputs")
            db.executemany("INSERT INTO inputs VALUES (?, ?)", given.items())
            db.execute("DELETE FROM boards")
            db.executemany("INSERT INTO boards VALUES (?, ?, ?)", ((n, *each) for n, each in enumerate(inputs.boards)))
        return next(iter(changed), BOARDS * (len(moved) < len(before))) if has_work else ""

    def _set_aside(self, kept: set[str], *, are_others: bool) -> None:
        """All but the findings of the scenarios that are `kept`. If the scenarios now `are_others`, then so is one
        that is known only by its number."""
        self.earlier.doubt()
        for finding in self.findings():
            if are_others and _UNNAMED.fullmatch(finding.source):
                self.earlier.keep(finding._replace(source=f"{finding.source} of an earlier sweep"))
            elif finding.source not in kept:
                self.earlier.keep(finding)
        query = "DELETE FROM causes WHERE json_extract(cause, '$[1]') NOT IN (SELECT value FROM json_each(?))"
        self._db.execute(query, (json.dumps(sorted(kept)),))
        self._db.execute("DELETE FROM hits WHERE cause NOT IN (SELECT id FROM causes)")

    def _renumber(self, moved: Mapping[int, int]) -> None:
        """Forgets the tasks of the boards that are gone, and the search for conflicts, which takes in all boards."""
        db = self._db
        db.create_function("moved", 1, moved.get)
        db.execute("DELETE FROM done WHERE moved(board) IS NULL OR json_extract(task, '$[0]') = 'conflicts'")
        db.execute("DELETE FROM undecided WHERE task NOT IN (SELECT id FROM done)")
        db.execute("UPDATE done SET board = moved(board)")
        db.execute("UPDATE causes SET recipe = json_replace(recipe, '$[1]', moved(json_extract(recipe, '$[1]')))")

    def longest(self, timeout: float | None) -> float | None:
        """Of this timeout and those that tasks have had."""
        (had,) = self._db.execute("SELECT max(timeout) FROM done").fetchone()
        return None if timeout is None or had == math.inf else max(timeout, had or 0)

    # Tasks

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

    def count_to_retry(self, timeout: float | None) -> int:
        """The undecided boards that have had less time than this."""
        query = "SELECT total(undecided.boards) FROM undecided JOIN done ON done.id = undecided.task WHERE timeout < ?"
        return int(self._db.execute(query, (timeout or math.inf,)).fetchone()[0])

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
                "INSERT INTO causes (cause, rank, recipe, added, scenario, details, is_small)"
                " VALUES (?, ?, ?, ?, ?, ?, ?)",
                (key, cause.rank, *shown),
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

    # Findings

    def kinds(self) -> dict[str, int]:
        query = "SELECT json_extract(cause, '$[0]') AS kind, count(*) FROM causes GROUP BY kind ORDER BY min(rank)"
        return dict(Counter(dict(self._db.execute(query))) + Counter(each.kind for each in self.earlier.standing()))

    def findings(self) -> Iterator[Finding]:
        """Today's, by the rank of the cause. Within a rank, what few cards do comes before what many do."""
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
        """What is withdrawn is written first, so that each finding is at all times in one file or the other."""
        if next(self.earlier.withdrawn(), None) or (self.path / WITHDRAWN).exists():
            records = (record_of(finding) | {"withdrawn": why} for finding, why in self.earlier.withdrawn())
            self._write(WITHDRAWN, map(json.dumps, records))
        findings = itertools.chain(self.findings(), self.earlier.standing())
        self._write(FINDINGS, (json.dumps(record_of(finding)) for finding in findings))

    def write_summary(self, summary: Mapping[str, Any]) -> None:
        self._write(SUMMARY, [json.dumps({"version": FORMAT_VERSION, **summary}, indent=1)])

    def _write(self, name: str, lines: Iterable[str]) -> None:
        save(self.path / name, (f"{line}\n".encode() for line in lines))


def _key(task: Task) -> tuple[int, str]:
    """The same when it is done again for some of its cards."""
    return task.board, json.dumps([task.what, task.player, task.part, task.parts])


def _check_is_ours(path: Path) -> None:
    """Refuses a folder in which a sweep would change a file that no sweep wrote. Other names there do not matter."""
    has_state = (path / STATE).is_file() and (path / STATE).stat().st_size > 0
    for name, opening in _OPENINGS.items():
        if not (path / name).exists():
            continue
        if not has_state:
            raise Invalid(f"{path}: it has a {name}, but no sweep to resume; choose another folder")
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
        yield from map(finding_of, map(json.loads, file))
