"""Findings that were made by other code, or on other card text. None is trusted, and none is lost.

Each is replayed, and stays among the findings until the sweep has found it again. One that no longer holds is
withdrawn: it goes to a file of its own, with the reason.
"""

from __future__ import annotations

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from apnap.model.errors import Invalid
from apnap.notation.loading import from_mapping
from apnap.notation.scenario import CustomCard
from apnap.verify.check import check
from apnap.verify.results import Options, Verdict
from apnap.verify.sweep.findings import Finding
from apnap.verify.sweep.searching import Pulse

Addition = tuple[str, ...]  # a card, or a pair in the order of their names
NOT_FOUND_AGAIN = "these cards were swept again, and this was not reported"


class Earlier:
    """The caller makes the transaction of `keep` and of `doubt`, and each other method its own."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def keep(self, finding: Finding, *, is_replayed: bool = False, withdrawn: str = "") -> None:
        record = json.dumps(finding._replace(earlier=True)._asdict())
        self._db.execute("INSERT INTO earlier VALUES (NULL, ?, ?, ?)", (record, is_replayed, withdrawn))

    def doubt(self) -> None:
        """The code or the cards have changed once more."""
        self._db.execute("UPDATE earlier SET is_replayed = 0")

    def standing(self) -> Iterator[Finding]:
        rows = self._db.execute("SELECT finding FROM earlier WHERE withdrawn = '' ORDER BY id")
        return (finding_of(json.loads(record)) for (record,) in rows)

    def withdrawn(self) -> Iterator[tuple[Finding, str]]:
        rows = self._db.execute("SELECT finding, withdrawn FROM earlier WHERE withdrawn != '' ORDER BY id")
        return ((finding_of(json.loads(record)), why) for record, why in rows)

    def counts(self) -> tuple[int, int]:
        """Of those that stand, and of those that are withdrawn."""
        total, standing = self._db.execute("SELECT count(*), total(withdrawn = '') FROM earlier").fetchone()
        return int(standing), total - int(standing)

    def to_replay(self) -> list[tuple[int, Finding]]:
        rows = self._db.execute("SELECT id, finding FROM earlier WHERE NOT is_replayed AND withdrawn = ''")
        return [(number, finding_of(json.loads(record))._replace(cards=(), pairs=())) for number, record in rows]

    def store_replay(self, number: int, withdrawn: str) -> None:
        with self._db as db:
            db.execute("UPDATE earlier SET is_replayed = 1, withdrawn = ? WHERE id = ?", (withdrawn, number))

    def settle(self, today: Iterable[Finding], was_swept: Callable[[str, Addition], bool]) -> None:
        """When a sweep has ended. Of each finding there stays what the sweep has not found again."""
        numbers = [number for (number,) in self._db.execute("SELECT id FROM earlier ORDER BY id")]
        found: defaultdict[tuple[str, str], set[Addition]] = defaultdict(set)
        for finding in today if numbers else ():
            found[finding.source, finding.kind].update(_additions(finding))
        with self._db as db:
            for number in numbers:
                query = "SELECT finding, is_replayed, withdrawn FROM earlier WHERE id = ?"
                record, is_replayed, withdrawn = db.execute(query, (number,)).fetchone()
                db.execute("DELETE FROM earlier WHERE id = ?", (number,))
                finding = finding_of(json.loads(record))
                again = found[finding.source, finding.kind]
                left = [each for each in _additions(finding) if again.isdisjoint([each, *zip(each)])]
                gone = {each for each in left if withdrawn or _is_outdated(finding, each, was_swept)}
                if stays := [each for each in left if each not in gone]:
                    self.keep(_of_only(finding, stays), is_replayed=is_replayed)
                if gone:
                    self.keep(_of_only(finding, sorted(gone)), withdrawn=withdrawn or NOT_FOUND_AGAIN)


def _additions(finding: Finding) -> list[Addition]:
    return list(finding.pairs) or [(name,) for name in finding.cards]


def _of_only(finding: Finding, additions: list[Addition]) -> Finding:
    names = {name for each in additions for name in each}
    pairs = tuple((each[0], each[1]) for each in additions if len(each) == 2)
    return finding._replace(cards=tuple(name for name in finding.cards if name in names), pairs=pairs)


def _is_outdated(finding: Finding, addition: Addition, was_swept: Callable[[str, Addition], bool]) -> bool:
    """What the finding's own scenario still shows is true, whatever the sweep missed. But which choices are worth
    reporting is for today's sweep to say."""
    is_shown = set(addition) <= set(finding.added) and finding.kind != "choice"
    return not is_shown and was_swept(finding.source, addition)


def finding_of(record: Mapping[str, Any]) -> Finding:
    finding = Finding(**{field: record[field] for field in Finding._fields if field in record})
    pairs = tuple((first, second) for first, second in finding.pairs)
    return finding._replace(cards=tuple(finding.cards), added=tuple(finding.added), pairs=pairs)


def replay(custom: Mapping[str, CustomCard], options: Options, task: tuple[int, Finding], pulse: Pulse) -> str | None:
    """Why the finding is to be withdrawn: nothing if it still shows, and None if there is no telling.

    `custom` is today's text of the pool's own cards, which a finding's scenario defines for itself.
    """
    _, finding = task
    try:
        scenario = from_mapping(finding.scenario)
    except Invalid as error:
        return f"its scenario can no longer be read: {error}"
    cards = tuple(custom.get(card.name, card) for card in scenario.cards)
    result = check(scenario._replace(cards=cards), options)
    if finding.kind == "stuck" and result.faults:
        return ""
    if result.verdict is Verdict.UNDECIDED:
        return None
    if finding.kind == "stuck":
        return "the engine no longer fails on its scenario"
    if result.verdict is not (Verdict.REFUTED if finding.kind in ("exception", "conflict") else Verdict.PROVED):
        return f"its scenario is now {result.verdict}: {result.reason}"
    if finding.kind == "dependency_loop" and "613.8b" not in result.rules:
        return "its effects no longer depend on each other"
    return ""
