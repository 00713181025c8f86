"""The rule ledger: how each numbered rule of the rulebook stands. The statuses are model-labelled.

The entries are in the YAML files beside this one. docs/rules.md gives their form.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from apnap.notation.scenario import Scenario
from apnap.verify.rules.edition import edition, numbers_in, read_data

_EXAMPLE = re.compile(r"rule (\d{3}\.\d+[a-z]*), example(?: (\d+))?")


class Status(StrEnum):
    MODELLED = "modelled"
    REFUSED = "refused"  # whatever needs it is `unsupported`
    NO_EFFECT = "no_effect"  # no scenario's outcome can depend on it


class Entry(NamedTuple):
    rules: tuple[str, ...]
    status: Status
    note: str
    cards: str = ""  # a pattern: every card that it finds is unsupported
    refusal: str = ""  # the id of a scenario that is unsupported,
    says: str = ""  # and some words of its reason


class Standing(NamedTuple):
    rule: str
    status: Status
    note: str
    scenarios: tuple[str, ...]  # the ids of those that test it


@cache
def entries() -> tuple[Entry, ...]:
    rows = (row for file in sorted(Path(__file__).parent.glob("*.yaml")) for row in read_data(file))
    return tuple(
        Entry(**row | {"rules": tuple(numbers_in(row["rules"])), "status": Status(row["status"])}) for row in rows
    )


def example_of(scenario: Scenario) -> tuple[str, int] | None:
    """The example of the rulebook that it is taken from: a rule, and which of its examples, from 1."""
    found = _EXAMPLE.fullmatch(scenario.source or "")
    return (found[1], int(found[2] or 1)) if found else None


def testers(library: Iterable[Scenario]) -> dict[str, list[str]]:
    """For each rule, the scenarios that list it or are taken from one of its examples."""
    found: defaultdict[str, list[str]] = defaultdict(list)
    for scenario in library:
        example = example_of(scenario)
        for rule in dict.fromkeys([*scenario.rules, *(example[:1] if example else ())]):
            found[rule].append(scenario.id or "")
    return dict(found)


def coverage(library: Iterable[Scenario]) -> list[Standing]:
    """Every rule of the edition, in its order."""
    tested, entry_of = testers(library), {rule: entry for entry in entries() for rule in entry.rules}
    return [
        Standing(rule, entry_of[rule].status, entry_of[rule].note, tuple(tested.get(rule, ())))
        for rule in edition().examples
    ]
