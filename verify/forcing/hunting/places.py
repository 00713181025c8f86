"""The states that a hunt has reached, and from which of them to go on.

The best-looking states are seldom on the way to a puzzle's solution. So a place is ranked among all, but also among
those with the same cards and mana left, and among those that share each fact of it. The rankings take turns.
"""

from __future__ import annotations

import heapq
import math
from collections import Counter
from collections.abc import Callable, Hashable
from itertools import count, cycle
from random import Random
from typing import NamedTuple

from apnap.verify.forcing.graph import Node
from apnap.verify.forcing.hunting.outlook import Outlook
from apnap.verify.forcing.hunting.walking import Link, Moment

_GREED = 8.0  # what a whole point of promise is worth, on the scale of costs
_BOLD, _THRIFTY = 0.15, 0.7  # what all the mana and cards are worth, in points of promise
_LATE = 0.5  # by which that is multiplied once attackers have been declared
_TIRING = 0.8  # times the logarithm of the number of visits
_NO_RECORD = 1.0
_ALIKE = 1.5  # times the logarithm of the number of places with the very same facts
_CHEAP = 2.0  # what a try costs beyond this counts twice
_CHOOSY, _TOLERANCE = 1.0, 1.5  # by how much a place must beat the usual to be sure of its turn; and the fall-off
_BROADENING = 2_000  # with so many unlike places and no win, the tolerance has doubled
_FINEST, _DEAREST = 8, 5.0  # how many lines are varied, and by tries of what cost
_TURNS = ("all", "facts", "means", "facts", "late facts", "means", "facts", "late means")


class Try(NamedTuple):
    """With no option, the link ends where the claimant has priority, and `acts` says whether they use it."""

    cost: float
    likeness: Hashable
    link: Link
    option: int | None = None
    acts: bool = False


class Place:
    __slots__ = ("cheapest", "link", "mana", "means", "origin", "promise", "staleness", "tries", "visits", "way")

    def __init__(self, link: Link, promise: float = 0, means: float = 0, mana: int = 0) -> None:
        self.link, self.promise, self.means, self.mana = link, promise, means, mana
        self.tries: list[Try] = []
        self.way: tuple[Hashable, ...] = ()  # the likenesses of the options that lead here
        self.origin: Place | None = None  # the place before
        self.visits = 0
        self.cheapest = self.staleness = 0.0

    def key(self, thrift: float) -> float:
        wear = self.cheapest + self.staleness + _TIRING * math.log1p(self.visits)
        return wear - _GREED * (self.promise + thrift * self.means)


class Places:
    def __init__(self, start: Place, random: Random, avoids: Callable[[Node], bool]) -> None:
        self._start, self._random, self._avoids = start, random, avoids
        self._numbers, self._turns = count(), cycle(_TURNS)
        self._first: Outlook | None = None
        self._usual: frozenset[Hashable] = frozenset()
        self._usual_key: float | None = None
        self._finest: list[Place] = []
        self._records: dict[Hashable, float] = {}
        self._alike: Counter[int] = Counter()
        self._rankings: dict[Hashable, list[tuple[float, int, Place]]] = {}
        self._families: dict[str, list[tuple[Hashable, float]]] = {}
        self._parked: dict[Node, dict[Place, None]] = {}
        self._rank(start, "all", None, _BOLD)

    def add(self, link: Link, when: Moment, outlook: Outlook) -> tuple[Place, bool]:
        """Also says whether it is the best yet in one of its rankings."""
        if self._first is None:
            self._first, self._usual = outlook, frozenset(outlook.facts)
            self._start.promise, self._start.means, self._start.mana = outlook.promise, 1, outlook.mana
        means = outlook.means / max(self._first.means, 4) * (_LATE if outlook.is_late else 1)
        place, late = Place(link, outlook.promise, means, outlook.mana), "late " * outlook.is_late
        facts = [(when, fact) for fact in outlook.facts if fact not in self._usual]
        left, worth = (when, outlook.mana, outlook.hand), outlook.promise + (_BOLD + _THRIFTY) / 2 * means
        records = [each for each in (*facts, left) if self._records.get(each, -math.inf) < worth]
        self._records.update(dict.fromkeys(records, worth))
        self._alike[likeness := hash((left, frozenset(outlook.facts)))] += 1
        place.staleness = _NO_RECORD * (not records) + _ALIKE * math.log(self._alike[likeness])
        self._rank(place, "all", None, _BOLD)
        self._rank(place, "all", None, _THRIFTY)
        self._rank(place, late + "means", left, _BOLD)
        for fact in facts:
            self._rank(place, late + "facts", fact, _THRIFTY)
        if records:
            self._finest = heapq.nlargest(_FINEST, [place, *self._finest], key=lambda each: each.promise)
        return place, bool(records)

    def on_a_fine_way(self) -> tuple[Place, Place] | None:
        """A place with a try left that is on the way to one of the most promising, and that one."""
        if not self._finest:
            return None
        fine, way = self._random.choice(self._finest), list[Place]()
        while before := (way[-1] if way else fine).origin:
            way.append(before)
        way = [each for each in way if each.tries and each.cheapest < _DEAREST and self._is_open(each)]
        return (self._random.choice(way), fine) if way else None

    def _rank(self, place: Place, family: str, fact: Hashable, thrift: float) -> None:
        ranking = self._rankings.setdefault((fact, thrift), [])
        if not ranking:
            self._families.setdefault(family, []).append((fact, thrift))
        heapq.heappush(ranking, (place.key(thrift), next(self._numbers), place))

    def next(self) -> Place | None:
        """One that has a try left, if any has."""
        for node in [node for node in self._parked if not self._avoids(node)]:
            for parked in self._parked.pop(node):
                self._rank(parked, "all", None, _BOLD)
        while any(self._families.values()):
            members = self._families.get(next(self._turns))
            if members and (place := self._draw(members)) and self._deserves_a_turn(place):
                return place
        return None

    def _deserves_a_turn(self, place: Place) -> bool:
        """The further it lags behind the others that are drawn, the less likely. A long hunt grows less choosy."""
        key = place.key(_THRIFTY) + max(place.cheapest - _CHEAP, 0)
        self._usual_key = key if self._usual_key is None else self._usual_key + (key - self._usual_key) / 30
        tolerance = _TOLERANCE * (1 + len(self._alike) / _BROADENING)
        return key - self._usual_key + _CHOOSY < tolerance * self._random.expovariate(1)

    def _draw(self, members: list[tuple[Hashable, float]]) -> Place | None:
        """The best place of any one of these rankings."""
        fact, thrift = members[number := self._random.randrange(len(members))]
        if (place := self._best(self._rankings[fact, thrift], thrift)) is None:
            del members[number]
        return place

    def _best(self, ranking: list[tuple[float, int, Place]], thrift: float) -> Place | None:
        """A key may be out of date, and is put right when its place comes to the top."""
        while ranking:
            key, number, place = ranking[0]
            if place.tries and (now := place.key(thrift)) > key:
                heapq.heapreplace(ranking, (now, number, place))
            elif place.tries and self._is_open(place):
                return place
            else:
                heapq.heappop(ranking)
        return None

    def _is_open(self, place: Place) -> bool:
        """Not if the way there has been settled, or is barred for now."""
        for _, link in place.link.backwards():
            if link.node.value is not None:
                return False
            if self._avoids(link.node):
                self._parked.setdefault(link.node, {})[place] = None
                return False
        return True
