"""Grouping the differences of an audit by their likely cause. It is a pure function of the audit's records.

Differences of one shape are blamed on the feature, or the pair of features, that the most of them share, provided that
most of the played abilities which have it differ. A feature that is also in many that agree explains nothing. What
no feature explains is grouped only with abilities that are built in just the same way.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple, TypeAlias

from apnap.verify.audits.records import Record
from apnap.verify.audits.shapes import shape_of
from apnap.verify.oracle.audit import Status

Cause: TypeAlias = tuple[str, ...]

_SUSPICIOUS = 0.6  # the share of the played abilities with a feature that must differ, for it to be blamed
_NAMED = 3  # features, in the name of a group that none explains


class Group(NamedTuple):
    """Differences that are likely to be one fault."""

    name: str
    ids: tuple[str, ...]  # of its boards, smallest first
    cards: tuple[str, ...]
    smallest: Record


class _Case(NamedTuple):
    size: tuple[int, ...]
    id: str
    card: str
    features: Cause
    record: Record


def groups(records: Iterable[Record]) -> list[Group]:
    """Largest first. The order of the records makes no difference."""
    evidence = _Evidence()
    by_shape: dict[str, list[_Case]] = defaultdict(list)
    for record in records:
        if record["status"] != Status.SKIPPED:
            evidence.add(record)
        if record["status"] == Status.DIFFERS:
            case = _Case(_size(record), record["id"], record["card"], tuple(record["features"]), record)
            by_shape[shape_of(record)].append(case)
    found = [
        (f"{' + '.join(cause)}: {shape}" if cause else shape, members)
        for shape, cases in by_shape.items()
        for cause, members in _by_cause(sorted(cases, key=lambda case: case[:2]), evidence)
    ]
    found.sort(key=lambda each: (-len(each[1]), each[0], each[1][0].id))
    return list(_named(found))


def _size(record: Record) -> tuple[int, ...]:
    scenario = record["scenario"]
    zones = [zone for side in scenario["board"].values() for key, zone in side.items() if key != "library"]
    objects = sum(len(zone) for zone in zones if isinstance(zone, list))
    return objects + len(scenario["play"]), len(record["features"]), record["lines"]


def _named(found: Iterable[tuple[str, list[_Case]]]) -> Iterator[Group]:
    taken: Counter[str] = Counter()
    for name, cases in found:
        taken[name] += 1
        cards = tuple(dict.fromkeys(case.card for case in cases))
        distinct = name if taken[name] == 1 else f"{name} ({taken[name]})"
        yield Group(distinct, tuple(case.id for case in cases), cards, cases[0].record)


class _Evidence:
    """The abilities that were played, by their features. One differs if any of its boards does."""

    def __init__(self) -> None:
        self._abilities: dict[str, set[int]] = defaultdict(set)
        self._differing: set[int] = set()
        self._numbers: dict[tuple[str, str], int] = {}
        self._shares: dict[Cause, tuple[float, int]] = {}

    def add(self, record: Record) -> None:
        number = self._numbers.setdefault((record["card"], record["ability"]), len(self._numbers))
        for feature in record["features"]:
            self._abilities[feature].add(number)
        if record["status"] == Status.DIFFERS:
            self._differing.add(number)

    def on(self, cause: Cause) -> tuple[float, int]:
        """Of the abilities that have all these features: the share that differ, and how many there are."""
        if cause not in self._shares:
            first, *others = sorted((self._abilities[feature] for feature in cause), key=len)
            abilities = first.intersection(*others)
            self._shares[cause] = len(abilities & self._differing) / len(abilities), len(abilities)
        return self._shares[cause]


def _by_cause(cases: list[_Case], evidence: _Evidence) -> Iterator[tuple[Cause, list[_Case]]]:
    if cases[0].record["contrast"]["unreported"]:
        yield (), cases
        return
    holders = _suspects(cases, evidence)
    left = set(range(len(cases)))

    def guilt(cause: Cause) -> tuple[float, ...]:
        """Of causes that explain as much, the one with the fewest abilities is the most telling."""
        share, count = evidence.on(cause)
        return len(holders[cause]) * share, -len(cause), -count, -cases[min(holders[cause])].features.index(cause[0])

    while holders:
        cause = max(sorted(holders), key=guilt)
        blamed = holders[cause]
        yield cause, [cases[place] for place in sorted(blamed)]
        left -= blamed
        holders = {other: rest for other, places in holders.items() if len(rest := places - blamed) > 1}
    alike: dict[object, list[_Case]] = defaultdict(list)
    for place in sorted(left):
        alike[frozenset(cases[place].features) or None].append(cases[place])
    for members in alike.values():
        telling = sorted(members[0].features, key=lambda each: (-evidence.on((each,))[0], evidence.on((each,))[1]))
        yield tuple(telling[:_NAMED]), members


def _suspects(cases: Sequence[_Case], evidence: _Evidence) -> dict[Cause, set[int]]:
    """Each cause that several of the cases have and that may be blamed, with the places of those cases."""
    holders: dict[Cause, set[int]] = defaultdict(set)
    counts = Counter(feature for case in cases for feature in case.features)
    for place, case in enumerate(cases):
        shared = sorted(feature for feature in case.features if counts[feature] > 1)
        for cause in (*combinations(shared, 1), *combinations(shared, 2)):
            holders[cause].add(place)
    return {
        cause: places for cause, places in holders.items() if len(places) > 1 and evidence.on(cause)[0] >= _SUSPICIOUS
    }
