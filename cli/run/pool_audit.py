"""The work of `apnap audit --pool`, and of `--records`."""

from __future__ import annotations

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path

from apnap.cards.importers.files import open_text
from apnap.cli.journal import Journal
from apnap.cli.outputs import AUDIT
from apnap.cli.reports import audits
from apnap.cli.run.export import no_such_board
from apnap.cli.terminal import emit_json, one_line, say, warn, with_progress
from apnap.model.errors import Invalid
from apnap.notation.places import quoted
from apnap.verify.audits.groups import Group, clues_of, groups
from apnap.verify.audits.records import Record
from apnap.verify.audits.running import audit_cards, cards_of
from apnap.verify.oracle import adapter
from apnap.verify.oracle.audit import Status
from apnap.verify.results import Options

_BRIEF = ("id", "title", "card", "features", "status", "reason", "bindings")  # all that a report needs of most boards


class _Ledger:
    """With `as_json`, a record is printed as it comes, but a difference only once its group is known."""

    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        self._records: list[Record] = []
        self._names: dict[str, str] = {}

    def hear(self, records: Iterable[Record]) -> None:
        for record in records:
            differs = record["status"] == Status.DIFFERS
            brief = {key: record[key] for key in _BRIEF} | {"features": clues_of(record)}
            self._records.append(record if differs else brief)
            if self._as_json and not differs:
                emit_json(self.with_group(record))

    def is_empty(self) -> bool:
        return not self._records

    def with_group(self, record: Record) -> Record:
        return record | {"group": self._names.get(record["id"])}

    def group(self) -> list[Group]:
        found = groups(self._records)
        self._names = {board: group.name for group in found for board in group.ids}
        return found

    def report(self, found: Sequence[Group], pool: str | None) -> None:
        summary = audits.summary(self._records, found)
        if not self._as_json:
            for line in audits.report(self._records, found, pool):
                say(*line)
            say((summary, "strong"))
            return
        by_id = {record["id"]: record for record in self._records}
        for board in (board for group in found for board in group.ids):
            emit_json(self.with_group(by_id[board]))
        for record in filter(audits.has_no_board, self._records):
            warn(one_line(f"left out {record['title']}: {record['reason']}"))
        warn(summary)

    def status(self) -> int:
        totals = Counter(record["status"] for record in self._records)
        return 1 if totals[Status.DIFFERS] else 3 if totals.total() == totals[Status.SKIPPED] else 0


def run_pool_audit(
    engine: str, pool: str, select: Sequence[str], out: Path | None, options: Options, jobs: int | None, as_json: bool
) -> int:
    adapter.load(engine)  # a bad name is refused before any work
    subjects, skipped = cards_of(pool, select)
    for sentence in skipped:
        warn(f"skipped {sentence}")
    ledger = _Ledger(as_json)
    with Journal(out, AUDIT, {each.name for each in subjects}, {"engine": engine}) if out else nullcontext() as journal:
        if journal:
            ledger.hear(journal.records())
            subjects = [each for each in subjects if each.name not in journal.done]
        try:
            for records in with_progress(audit_cards(engine, subjects, options, jobs), len(subjects)):
                if journal:
                    journal.add(records)
                ledger.hear(records)
        except KeyboardInterrupt:
            if not journal:
                ledger.report(ledger.group(), pool)
                warn("the run was stopped, so this is only of the cards so far; with --out, a run can go on")
            raise
        if select and ledger.is_empty():
            raise no_such_board(select)
        found = ledger.group()
        if journal:
            journal.finish(failed=ledger.status() == 3, change=ledger.with_group)
    ledger.report(found, pool)
    return ledger.status()


def report_on(file: Path, select: Sequence[str], as_json: bool) -> int:
    """Groups are made of all the records, and `select` then picks among them."""
    ledger = _Ledger(as_json and not select)
    ledger.hear(_latest(file))
    found = ledger.group()
    if not select:
        ledger.report(found, None)
        return ledger.status()
    texts = [text.casefold() for text in select]
    chosen = [
        record
        for record in map(ledger.with_group, _latest(file))
        if any(
            text == record["id"] or text in f"{record['card']}\n{record['group'] or ''}".casefold() for text in texts
        )
    ]
    if not chosen:
        raise Invalid(f"{file}: no card or group has {' or '.join(map(quoted, select))} in its name, nor is it an id")
    for record in chosen:
        if as_json:
            emit_json(record)
        for line in () if as_json else audits.of_board(record):
            say(*line)
    return int(any(record["status"] == Status.DIFFERS for record in chosen))


def _latest(file: Path) -> Iterator[Record]:
    """Of several records of one board the last counts, so that those of a later run can be appended."""
    last = {record["id"]: number for number, record in enumerate(_read(file))}
    if not last:
        raise Invalid(f"{file}: there are no records in it")
    return (record for number, record in enumerate(_read(file)) if last[record["id"]] == number)


def _read(file: Path) -> Iterator[Record]:
    """A last line that was cut short is passed over: a run may be writing it."""
    with open_text(file) as text:
        for number, line in enumerate(iter(lambda: text.readline(sys.maxsize), ""), 1):
            try:
                record = json.loads(line)
            except ValueError:
                if not line.strip() or (number > 1 and not line.endswith("\n")):
                    continue
                record = None
            if not isinstance(record, dict) or not record.keys() >= {*_BRIEF, "contrast", "scenario"}:
                raise Invalid(f"{file}:{number}: this is no record of `apnap audit --pool`")
            yield record
