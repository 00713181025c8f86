"""Grouping the differences of an audit by their likely cause. It is a pure function of the audit's records.

A fault shows on the boards for a card's other abilities too, so the differences of one card that have one shape are one
case. Cases of one shape are blamed on the clue, the pair or the whole set of clues that the most of them share,
provided that most of the played cards which have it differ: a clue that is also on many cards that agree explains
nothing. The cases that are blamed on one cause are a group, whatever their shapes. A case that is left over joins the
group of a rare cause that it has, or else only the other such cases of its card.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple, TypeAlias

from apnap.verify.audits.records import Record
from apnap.verify.audits.shapes import is_its_own_cause, shape_of
from apnap.verify.oracle.audit import Status

Cause: TypeAlias = tuple[str, ...]

_SUSPICIOUS = 0.6  # the share of the played cards with a cause that must differ, for it to be blamed
_RARE = 0.02  # the share of the played cards that a cause may have, to be blamed for a lone case of another shape
# Nearly every ability has these, so to blame one is only to fit the cases at hand.
_GLUE = frozenset({"AllOf", "AnyOf", "Each", "InZone", "Is", "IsType", "Role", "Steps", "This", "When", "You"})
_NAMED = 2  # clues, in the name of a group


class Group(NamedTuple):
    """Differences that are likely to be one fault."""

    name: str
    ids: tuple[str, ...]  # of its boards, smallest first
    cards: tuple[str, ...]
    smallest: Record


class _Case(NamedTuple):
    shape: str
    clues: Cause  # on which it could be blamed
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
    found: list[tuple[Cause, list[_Case]]] = []
    blamed: dict[Cause, list[_Case]] = defaultdict(list)
    unexplained: list[_Case] = []
    for shape, boards in sorted(by_shape.items()):
        cases = [_case(shape, sorted(boards[card], key=_size)) for card in sorted(boards)]
        if is_its_own_cause(shape):
            found.append(((), cases))
            continue
        for cause, members in _by_cause(cases, evidence):
            (blamed[cause] if cause else unexplained).extend(members)
    rare = [cause for cause in sorted(blamed) if evidence.is_rare(cause)]
    by_card: dict[str, list[_Case]] = defaultdict(list)
    for case in unexplained:
        known = next((cause for cause in rare if set(cause) <= set(case.clues)), None)
        (blamed[known] if known else by_card[case.records[0]["card"]]).append(case)
    suspected = [*blamed.items(), *((cases[0].clues, cases) for cases in by_card.values())]
    found += [(evidence.most_telling(cause), cases) for cause, cases in suspected]
    return list(_as_groups(found))


def clues_of(record: Record) -> Cause:
    """The fault may lie with a card that only sets the ability off."""
    steps = record["scenario"]["play"] if record.get("scenario") else ()
    played = [step[kind] for step in steps for kind in ("cast", "activate") if isinstance(step.get(kind), str)]
    others = [name for name in played if name[:1].isupper() and name not in record["card"]]
    return (*(each for each in record["features"] if each not in _GLUE), *(f"With({name})" for name in others))


def _case(shape: str, records: list[Record]) -> _Case:
    return _Case(shape, tuple(dict.fromkeys(each for record in records for each in clues_of(record))), records)


def _size(record: Record) -> tuple[int, int, int, str]:
    scenario = record["scenario"]
    zones = [zone for side in scenario["board"].values() for key, zone in side.items() if key != "library"]
    objects = sum(len(zone) for zone in zones if isinstance(zone, list))
    return objects + len(scenario["play"]), len(record["features"]), record["lines"], record["id"]


def _as_groups(found: Iterable[tuple[Cause, list[_Case]]]) -> Iterator[Group]:
    named = [
        (_name(cause, cases), sorted((record for case in cases for record in case.records), key=_size))
        for cause, cases in found
    ]
    taken: Counter[str] = Counter()
    for name, boards in sorted(named, key=lambda each: (-len(each[1]), each[0], each[1][0]["id"])):
        taken[name] += 1
        distinct = name if taken[name] == 1 else f"{name} ({taken[name]})"
        cards = tuple(dict.fromkeys(record["card"] for record in boards))
        yield Group(distinct, tuple(record["id"] for record in boards), cards, boards[0])


def _name(cause: Cause, cases: Sequence[_Case]) -> str:
    (commonest, _), *others = Counter(case.shape for case in cases).most_common()
    shape = f"{commonest}, or otherwise" if others else commonest
    return f"{' + '.join(cause)}: {shape}" if cause else shape


class _Evidence:
    """The cards that were played, by their clues."""

    def __init__(self) -> None:
        self._cards: set[str] = set()
        self._played: dict[str, set[str]] = defaultdict(set)
        self._differing: dict[str, set[str]] = defaultdict(set)  # on a board that has the clue
        self._shares: dict[Cause, tuple[float, int]] = {}

    def add(self, record: Record) -> None:
        self._cards.add(record["card"])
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

    def is_rare(self, cause: Cause) -> bool:
        return self.on(cause)[1] <= _RARE * len(self._cards)

    def most_telling(self, clues: Cause) -> Cause:
        return tuple(sorted(clues, key=lambda clue: (-self.on((clue,))[0], self.on((clue,))[1]))[:_NAMED])


def _by_cause(cases: list[_Case], evidence: _Evidence) -> Iterator[tuple[Cause, list[_Case]]]:
    """Those that nothing explains come last, with an empty cause."""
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
        holders = {other: rest for other, rest in rests if _are_enough(rest, other)}
    yield (), [cases[place] for place in sorted(left)]


def _suspects(cases: Sequence[_Case], evidence: _Evidence) -> dict[Cause, set[int]]:
    """Each cause that enough of the cases have and that may be blamed, with the places of those cases."""
    holders: dict[Cause, set[int]] = defaultdict(set)
    counts = Counter(clue for case in cases for clue in case.clues)
    for place, case in enumerate(cases):
        shared = sorted(clue for clue in case.clues if counts[clue] > 1)
        for cause in filter(None, (*combinations(shared, 1), *combinations(shared, 2), tuple(sorted(case.clues)))):
            holders[cause].add(place)
    return {
        cause: places
        for cause, places in sorted(holders.items())
        if _are_enough(places, cause) and evidence.on(cause)[0] >= _SUSPICIOUS
    }


def _are_enough(places: set[int], cause: Cause) -> bool:
    """Any two cases are apt to have some pair of clues that no other card has."""
    return len(places) >= (3 if len(cause) == 2 else 2)
