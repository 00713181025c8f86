"""What the commands that take scenarios share: gathering them, running them, and the exit status."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from apnap import scenarios as bundled
from apnap.cli.terminal import show_progress
from apnap.model.errors import Invalid
from apnap.notation import limits
from apnap.notation.loading import read_bytes, read_scenarios
from apnap.notation.places import quoted
from apnap.notation.scenario import Scenario, Unreadable
from apnap.verify.results import Options, Verdict


def verify_options(without: Iterable[str] | None, no_reduce: bool, timeout: float | None) -> Options:
    """From the values of --without, --no-reduce and --timeout."""
    options = Options(without=frozenset(rule.strip().lower() for rule in without or ()), reduce=not no_reduce)
    if sys.stderr.isatty():
        options = options._replace(progress=show_progress)
    if timeout is None:
        return options
    if math.isnan(timeout):
        raise Invalid("--timeout needs a number of seconds")
    return options._replace(timeout=timeout if 0 < timeout < math.inf else None)


def gather(paths: Sequence[str] | None, select: Sequence[str] | None = None) -> list[Scenario | Unreadable]:
    """The documents of the files and folders (by default, the bundled ones) that `-k` lets through."""
    documents = [document for path in paths or _bundled_files() for document in _read(path)]
    if not select:
        return documents
    chosen = [document for document in documents if _matches(document, select)]
    if not chosen:
        raise Invalid(f"no scenario has {' or '.join(map(quoted, select))} in its id, title, source, tags or rules")
    return chosen


def _bundled_files() -> list[str]:
    return sorted(str(file) for file in Path(bundled.__file__).resolve().parent.rglob("*.yaml"))


def _read(path: str) -> Iterator[Scenario | Unreadable]:
    if path == "-":
        return read_bytes(sys.stdin.buffer.read(limits.FILE_BYTES + 1), "<stdin>")
    return read_scenarios(path)


def _matches(document: Scenario | Unreadable, select: Sequence[str]) -> bool:
    labels = [label for label in (document.id, document.title) if label]
    if isinstance(document, Scenario):
        labels += [*document.tags, *document.rules, document.source or ""]
    elif not labels:
        return True  # it may be the one that was asked for
    return any(text.casefold() in label.casefold() for text in select for label in labels)


def exit_status(surprises: Iterable[Verdict]) -> int:
    """From the verdicts that were not the expected ones."""
    found = set(surprises)
    if Verdict.INVALID in found:
        return 2
    if found & {Verdict.PROVED, Verdict.REFUTED}:
        return 1
    return 3 if found else 0
