"""Grouping the differences of an audit by their likely cause. It is a pure function of the audit's records.

A fault shows on the boards for a card's other abilities too, so the differences of one card that have one shape are one
case. Cases of one shape are blamed on the clue, or the pair of clues, that the most of them share, provided that most
of the played cards which have it differ: a clue that is also on many cards that agree explains nothing. A case that no
clue explains is grouped only with those whose abilities are built in just the same way.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple, TypeAlias

from apnap.verify.audits.records import Record
from apnap.verify.audits.shapes import UNREPORTED, shape_of
from apnap.verify.oracle.audit import Status

Cause: TypeAlias = tuple[str, ...]

_SUSPICIOUS = 0.6  # the share of the played cards with a cause that must differ, for it to be blamed
_LEAST_CASES = {1: 2, 2: 3}  # by the number of clues. Any two cases have some pair of clues that no other card has
_NAMED = 2  # clues, in the name of a group that none explains


class Group(NamedTuple):
    """Differences that are likely to be one fault."""

    name: str
    ids: tuple[str, ...]  # of its boards, smallest first
    cards: tuple[str, ...]
    smallest: Record


class _Case(NamedTuple):
    features: Cause  # of the abilities that were exercised
    clues: Cause  # those, and then the other cards that are played
    records: list[Record]


def groups(records: Iterable[Record]) -> list[Group]:
    """Largest first. The order of the records makes no difference."""
    evidence = _Evidence()
    by_shape: dict[str, dict[str, list[Record]]] = defaultdict(lambda: defaultdict(list))
    for record in records:
        if "card" not in record:
            raise ValueError("only the records of a pool's audit can be grouped")
        if record["status"] != Status.SKIPPED:
            evidence.add(record)
        if record["status"] == Status.DIFFERS:
            by_shape[shape_of(record)][record["card"]].append(record)
    found = []
    for shape, by_card in by_shape.items():
        cases = [_case(sorted(by_card[card], key=_size)) for card in sorted(by_card)]
        for cause, members in [((), cases)] if shape.startswith(UNREPORTED) else _by_cause(cases, evidence):
            boards = sorted((record for case in members for record in case.records), key=_size)
            found.append((f"{' + '.join(cause)}: {shape}" if cause else shape, boards))
    found.sort(key=lambda each: (-len(each[1]), each[0], each[1][0]["id"]))
    return list(_named(found))


def clues_of(record: Record) -> Cause:
    """The fault may lie with a card that only sets the ability off."""
    steps = record["scenario"]["play"] if record.get("scenario") else ()
    played = [step[kind] for step in steps for kind in ("cast", "activate") if isinstance(step.get(kind), str)]
    others = [name for name in played if name[:1].isupper() and name not in record["card"]]
    return (*record["features"], *(f"With({name})" for name in others))


def _case(records: list[Record]) -> _Case:
    features = tuple(dict.fromkeys(each for record in records for each in record["features"]))
    clues = (*features, *(each for record in records for each in clues_of(record)))
    return _Case(features, tuple(dict.fromkeys(clues)), records)


def _size(record: Record) -> tuple[int, int, int, str]:
    scenario = record["scenario"]
    zones = [zone for side in scenario["board"].values() for key, zone in side.items() if key != "library"]
    objects = sum(len(zone) for zone in zones if isinstance(zone, list))
    return objects + len(scenario["play"]), len(record["features"]), record["lines"], record["id"]


def _named(found: Iterable[tuple[str, list[Record]]]) -> Iterator[Group]:
    taken: Counter[str] = Counter()
    for name, boards in found:
        taken[name] += 1
        distinct = name if taken[name] == 1 else f"{name} ({taken[name]})"
        cards = tuple(dict.fromkeys(record["card"] for record in boards))
        yield Group(distinct, tuple(record["id"] for record in boards), cards, boards[0])


class _Evidence:
    """The cards that were played, by their clues."""

    def __init__(self) -> None:
        self._played: dict[str, set[str]] = defaultdict(set)
        self._differing: dict[str, set[str]] = defaultdict(set)  # on a board that has the clue
        self._shares: dict[Cause, tuple[float, int]] = {}

    def add(self, record: Record) -> None:
        for clue in clues_of(record):
            self._played[clue].add(record["card"])
            if record["status"] == Status.DIFFERS:
                self._differing[clue].add(record["card"])

    def on(self, cause: Cause) -> tuple[float, int]:
        """Of the cards that have all these clues: the share that differ, and how many there are."""
        if cause not in self._shares:
            played, differing = (
                len(set.intersection(*(cards[clue] for clue in cause))) for cards in (self._played, self._differing)
            )
            self._shares[cause] = differing / played, played
        return self._shares[cause]


def _by_cause(cases: list[_Case], evidence: _Evidence) -> Iterator[tuple[Cause, list[_Case]]]:
    holders = _suspects(cases, evidence)
    left = set(range(len(cases)))

    def guilt(cause: Cause) -> tuple[float, ...]:
        """Of causes that explain as much, the one with the fewest cards is the most telling."""
        share, count = evidence.on(cause)
        return len(holders[cause]) * share, -len(cause), -count, -cases[min(holders[cause])].clues.index(cause[0])

    while holders:
        cause = max(holders, key=guilt)
        blamed = holders[cause]
        yield cause, [cases[place] for place in sorted(blamed)]
        left -= blamed
        rests = ((other, places - blamed) for other, places in holders.items())
        holders = {other: rest for other, rest in rests if len(rest) >= _LEAST_CASES[len(other)]}
    alike: dict[frozenset[str], list[_Case]] = defaultdict(list)
    for place in sorted(left):
        alike[frozenset(cases[place].features)].append(cases[place])
    for members in alike.values():
        telling = sorted(members[0].features, key=lambda each: (-evidence.on((each,))[0], evidence.on((each,))[1]))
        yield tuple(telling[:_NAMED]), members


def _suspects(cases: Sequence[_Case], evidence: _Evidence) -> dict[Cause, set[int]]:
    """Each cause that enough of the cases have and that may be blamed, with the places of those cases."""
    holders: dict[Cause, set[int]] = defaultdict(set)
    counts = Counter(clue for case in cases for clue in case.clues)
    for place, case in enumerate(cases):
        for size, least in _LEAST_CASES.items():
            for cause in combinations(sorted(clue for clue in case.clues if counts[clue] >= least), size):
                holders[cause].add(place)
    return {
        cause: places
        for cause, places in sorted(holders.items())
        if len(places) >= _LEAST_CASES[len(cause)] and evidence.on(cause)[0] >= _SUSPICIOUS
    }
