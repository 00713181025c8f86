"""The work of `apnap export`."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from pathlib import Path

from apnap.cli.batch import exit_status, gather
from apnap.cli.journal import Journal
from apnap.cli.outputs import VECTORS, Output
from apnap.cli.reports.text import counted
from apnap.cli.terminal import emit_json, one_line, warn, with_progress
from apnap.model.errors import Invalid
from apnap.notation.places import quoted
from apnap.notation.scenario import Scenario, Unreadable
from apnap.verify.audits.records import Record, of_suite
from apnap.verify.audits.running import cards_of, export_cards, export_scenarios
from apnap.verify.results import Options, Verdict


def label(document: Scenario | Unreadable) -> str:
    return document.id or document.title or str(document.place)


def run_export(
    paths: Sequence[str] | None,
    select: Sequence[str] | None,
    out: Path | None,
    options: Options,
    most: int,
    jobs: int | None,
) -> int:
    output = Output(out, VECTORS) if out else None
    documents = gather(paths, select)
    verdicts, lines, vectors = set(), [], 0
    for made in with_progress(export_scenarios(documents, options, most, jobs), len(documents)):
        vectors += len(made.vectors)
        if output:
            lines.append(f"{json.dumps(of_suite(made))}\n".encode())
        else:
            emit_json(of_suite(made))
        for verdict, reason in dict.fromkeys(omitted[:2] for omitted in made.omitted):
            verdicts.add(verdict)
            warn(f"left out of {label(made.document)}: {verdict}: {reason}")
    if output:
        output.write(lines, failed=not vectors or Verdict.INVALID in verdicts)
    return exit_status(verdicts)


def no_such_board(select: Sequence[str]) -> Invalid:
    return Invalid(f"no board has the id {' or '.join(map(quoted, select))}; -k also takes a part of a card's name")


class _Coverage:
    """Names what is left out, as it hears of it."""

    def __init__(self) -> None:
        self.cards: set[str] = set()
        self.covered: set[str] = set()
        self.vectors = self.omitted = 0

    def hear(self, records: Iterable[Record]) -> None:
        for record in records:
            self.cards.add(record["card"])
            self.covered.update([record["card"]] * bool(record["vectors"]))
            self.vectors += len(record["vectors"])
            self.omitted += len(record["omitted"])
            for omitted in record["omitted"]:
                warn(one_line(f"left out {record['title']}: {omitted['verdict']}: {omitted['reason']}"))

    def __str__(self) -> str:
        cards = f"{len(self.covered):,} of {counted(len(self.cards), 'card')}"
        return f"{counted(self.vectors, 'vector')} for {cards}; {self.omitted:,} left out"


def run_pool_export(pool: str, select: Sequence[str], out: Path | None, options: Options, jobs: int | None) -> int:
    subjects, skipped = cards_of(pool, select)
    for sentence in skipped:
        warn(f"skipped {sentence}")
    coverage = _Coverage()
    with Journal(out, VECTORS, {each.name for each in subjects}, {}) if out else nullcontext() as journal:
        if journal:
            coverage.hear(journal.records())
            subjects = [each for each in subjects if each.name not in journal.done]
        for records in with_progress(export_cards(subjects, options, jobs), len(subjects)):
            if journal:
                journal.add(records)
            for record in () if journal else records:
                emit_json(record)
            coverage.hear(records)
        if select and not coverage.cards:
            raise no_such_board(select)
        if journal:
            journal.finish(failed=not coverage.vectors)
    warn(str(coverage))
    return 3 if coverage.omitted or not coverage.vectors else 0
