"""What `apnap solve` does beside the work of `apnap check`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from apnap.cli.batch import exit_status
from apnap.cli.terminal import say, warn
from apnap.notation.posing import posed
from apnap.notation.scenario import Scenario, Unreadable
from apnap.notation.writing import to_yaml
from apnap.verify.results import Verdict


def questions(documents: Iterable[Scenario | Unreadable]) -> list[Scenario | Unreadable]:
    return [posed(document) if isinstance(document, Scenario) else document for document in documents]


def print_as_yaml(documents: Sequence[Scenario | Unreadable]) -> int:
    """Gives the exit status."""
    if scenarios := [document for document in documents if isinstance(document, Scenario)]:
        say("---\n".join(map(to_yaml, scenarios)).rstrip())
    unreadable = [document for document in documents if isinstance(document, Unreadable)]
    for document in unreadable:
        warn(str(document))
    return exit_status(Verdict.INVALID for _ in unreadable)
