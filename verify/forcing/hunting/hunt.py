"""The search for one winning line, against the one defence that a walk meets.

It keeps *places*: states at which the claimant would usually stop to think. A *try* is an option that has not been
taken on the way from one place to the next: an action, a target, a payment, an attack, a response. Each step takes the
cheapest try of one place and walks on. A try is cheap if the like of it has often led to a state that was the best yet
of all those that share some fact with it.

The best-looking states are seldom on the way to a puzzle's solution. So the places are also ranked among those that
share a fact, and among those with as much mana left, and the rankings take turns. Chance, with a fixed seed, breaks the
ties.
"""

from __future__ import annotations

import heapq
import math
from collections import Counter
from collections.abc import Callable, Hashable
from itertools import count, cycle
from random import Random
from typing import NamedTuple

from apnap.model.enums import TurnStep, Zone
from apnap.model.state import STEPS
from apnap.verify.forcing.graph import Fork, Node, Spot
from apnap.verify.forcing.hunting.first_sight import PASSING
from apnap.verify.forcing.hunting.outlook import Appraiser, Outlook
from apnap.verify.forcing.hunting.walking import GOOD, LONGEST, Link, Walker, moment, offer_of, spot_of
from apnap.verify.forcing.pieces import Offer
from apnap.verify.forcing.values import Value

_OWN_STOPS = (TurnStep.MAIN1, TurnStep.BLOCKERS, TurnStep.MAIN2)
_OTHER_STOPS = (TurnStep.ATTACKERS, TurnStep.BLOCKERS, TurnStep.END)
_GREED = 8.0  # what a whole point of promise is worth, on the scale of costs
_THRIFTS = (0.15, 0.7)  # what all the mana and cards are worth, in points of promise
_DETOUR = 0.3  # for each choice on the way from a place
_RESPONSE = 2.0  # to act with one's own spell on the stack, or in a step where players seldom do
_NOISE = 0.6
_TIRING = 0.8
_GO_ON = 0.3
_LEARNING = 0.7
_NO_RECORD = 1.0
_SEED = 0
_TURNS = ("all", "early", "mana", "early", "all", "late", "mana", "early")


class _Try(NamedTuple):
    """With no option, the link ends where the claimant has priority, and `acts` says whether they use it."""

    cost: float
    likeness: Hashable
    link: Link
    option: int | None = None
    acts: bool = False


class _Place:
    __slots__ = ("cheapest", "link", "outlook", "staleness", "tries", "visits")

    def __init__(self, link: Link, outlook: Outlook, staleness: float = 0) -> None:
        self.link, self.outlook, self.staleness = link, outlook, staleness
        self.tries: list[_Try] = []
        self.visits, self.cheapest = 0, 0.0


class Experience:
    """How often each kind of try has led somewhere. All the hunts of one contest share it."""

    def __init__(self) -> None:
        self.random = Random(_SEED)
        self._counts: dict[Hashable, tuple[int, int]] = {}
        self.costs: dict[Hashable, float] = {}

    def note(self, likeness: Hashable, has_served: bool) -> None:
        served, tried = self._counts.get(likeness, (0, 0))
        served, tried = self._counts[likeness] = served + has_served, tried + 1
        self.costs[likeness] = _LEARNING * math.log((tried + 1) / (served + 1))


class Hunt:
    def __init__(
        self,
        walker: Walker,
        appraiser: Appraiser,
        experience: Experience,
        start: Link,
        avoids: Callable[[Node], bool],
    ) -> None:
        self._walker, self._appraiser, self._experience, self._avoids = walker, appraiser, experience, avoids
        self._random, self._numbers = experience.random, count()
        self._met: set[Node] = set()
        self._records: dict[Hashable, float] = {}
        self._likes: Counter[Hashable] = Counter()
        self._rankings: dict[Hashable, list[tuple[float, int, _Place]]] = {}
        self._families: dict[str, list[tuple[Hashable, float]]] = {}
        self._turns = cycle(_TURNS)
        self._parked: dict[Node, list[_Place]] = {}
        self._first: Outlook | None = None
        self._usual: frozenset[Hashable] = frozenset()
        self._in_hand: _Place | None = _Place(start, Outlook())
        self._in_hand.tries.append(_Try(0, None, start))
        self._start = self._in_hand
        self._rank(self._start, "all", None, _THRIFTS[0])

    def step(self) -> Link | bool:
        """A winning line, or else whether there was anything left to try."""
        place, self._in_hand = self._in_hand or self._next_place(), None
        if place is None:
            return False
        chosen = self._take(place)
        end, likenesses = self._walk(place, chosen)
        is_won = end.node.value in GOOD
        has_served = is_won or (end.node.value is None and self._arrive(end))
        for likeness in likenesses:
            self._experience.note(likeness, has_served)
        return end if is_won else True

    def _take(self, place: _Place) -> _Try:
        learnt, tries = self._experience.costs.get, place.tries
        costs = [each.cost + learnt(each.likeness, 0) for each in tries]
        chosen = tries.pop(best := costs.index(min(costs)))
        del costs[best]
        place.visits, place.cheapest = place.visits + 1, min(costs, default=0)
        return chosen

    def _noise(self) -> float:
        return _NOISE * self._random.random() * 2

    def _walk(self, place: _Place, chosen: _Try) -> tuple[Link, list[Hashable]]:
        """To the next place. The options that are passed by become tries."""
        walker, link, likenesses = self._walker, chosen.link, [chosen.likeness]
        learnt, noises, timing = self._experience.costs.get, dict[Hashable, float](), _timing(link.node)

        def taste(offer: Offer) -> list[int]:
            for label in offer.labels:
                if label not in noises:
                    noises[label] = self._noise()
            costs = [c + learnt((timing, it), 0) + noises[it] for it, c in zip(offer.labels, offer.costs, strict=True)]
            options = sorted(range(len(costs)), key=costs.__getitem__)
            return [option for option in options if offer.labels[option] != PASSING] or options

        base = chosen.cost * (chosen.acts or chosen.option is not None) * 0.8
        is_first = place is not self._start or place.visits > 1
        passed = set[Node]()
        while link.node.value is None and link.node not in passed and len(passed) < LONGEST:
            if self._avoids(link.node):
                break
            start, timing = link, _timing(link.node)
            passed.add(link.node)
            if is_first and (chosen.acts or chosen.option is not None):
                link = walker.through(link, taste, chosen.option)
            elif not is_first and walker.is_a_window(link.node) and self._is_a_place(link.node):
                break
            else:
                if not is_first and walker.is_a_window(link.node) and link.node not in self._met:
                    self._met.add(link.node)
                    self._add_window(place, link, base)
                link = walker.onward(link, taste)
            is_first = False
            likenesses += self._add_options(place, link, start, base + 2 * (link.node.value is Value.VOID))
        return link, list(dict.fromkeys(likenesses))

    def _is_a_place(self, node: Node) -> bool:
        state = spot_of(node).at.state
        assert state is not None
        stops = _OWN_STOPS if state.active == self._walker.graph.claimant else _OTHER_STOPS
        return not state.zones[Zone.STACK] and state.step in stops

    def _add_window(self, place: _Place, link: Link, base: float) -> None:
        spot = spot_of(link.node)
        state = spot.at.state
        assert state is not None
        stack = state.zones[Zone.STACK]
        is_an_answer = bool(stack) and state.objects[stack[-1]].controller != self._walker.graph.claimant
        cost = base + (_DETOUR if is_an_answer else _RESPONSE) + self._noise()
        self._add(place, _Try(cost, moment(spot), link, acts=True))

    def _add_options(self, place: _Place, end: Link, start: Link, base: float) -> list[Hashable]:
        """Gives the likenesses of those that were taken."""
        taken, timing = list[Hashable](), _timing(start.node)
        for before, link in reversed(list(end.backwards(start))):
            if not isinstance(fork := before.node, Fork) or not fork.is_mine or link.option is None:
                continue
            labels, costs = offer_of(fork)
            taken.append((timing, labels[link.option]))
            if fork not in self._met:
                self._met.add(fork)
                for option, label in enumerate(labels):
                    if option != link.option and label != PASSING:
                        self._add(place, _Try(base + costs[option] + self._noise(), (timing, label), before, option))
            base += _DETOUR
        return taken

    def _add(self, place: _Place, new: _Try) -> None:
        place.tries.append(new)
        place.cheapest = min(place.cheapest, new.cost + self._experience.costs.get(new.likeness, 0))

    def _arrive(self, link: Link) -> bool:
        """Whether the state is the best yet of those that share some fact with it."""
        spot = spot_of(link.node)
        if spot in self._met or self._avoids(spot) or not self._walker.is_a_window(spot):
            return False
        self._met.add(spot)
        outlook, when = self._appraiser.outlook(spot.at), moment(spot)
        self._first = self._first or outlook
        self._usual = self._usual or frozenset(outlook.facts)
        is_early = when.step in STEPS[: STEPS.index(TurnStep.ATTACKERS)]
        facts = [(when.turn, when.step, fact) for fact in outlook.facts if fact not in self._usual]
        funds = when.turn, when.step, outlook.mana
        worth = self._worth(outlook, sum(_THRIFTS) / 2)
        records = [fact for fact in (*facts, funds) if self._records.get(fact, -math.inf) < worth]
        self._records.update(dict.fromkeys(records, worth))
        sign = hash((funds, frozenset(outlook.facts)))
        likes = self._likes[sign]
        self._likes[sign] += 1
        place = _Place(link, outlook._replace(facts=()), _NO_RECORD * (not records) + 1.5 * math.log1p(likes))
        place.tries.append(_Try(0.5 + self._noise(), (when, outlook.mana), link, acts=True))
        place.tries.append(
            _Try(0 if outlook.is_lethal else 1 + self._noise(), (PASSING, when, outlook.is_lethal), link)
        )
        for thrift in _THRIFTS:
            self._rank(place, "all", None, thrift)
        self._rank(place, "mana", funds, _THRIFTS[0])
        for fact in facts:
            self._rank(place, "early" if is_early else "late", fact, _THRIFTS[1])
        if records or self._random.random() < _GO_ON:
            self._in_hand = place
        return bool(records)

    def _worth(self, outlook: Outlook, thrift: float) -> float:
        first = self._first or outlook
        return outlook.promise + thrift * (outlook.mana + outlook.cards) / max(first.mana + first.cards, 4)

    def _key(self, place: _Place, thrift: float) -> float:
        wear = place.cheapest + place.staleness + _TIRING * math.log1p(place.visits)
        return wear - _GREED * self._worth(
            place.outlook if place is not self._start else self._first or place.outlook, thrift
        )

    def _rank(self, place: _Place, family: str, fact: Hashable, thrift: float) -> None:
        ranking = self._rankings.setdefault((fact, thrift), [])
        if not ranking:
            self._families.setdefault(family, []).append((fact, thrift))
        heapq.heappush(ranking, (self._key(place, thrift), next(self._numbers), place))

    def _next_place(self) -> _Place | None:
        for node in [node for node in self._parked if not self._avoids(node)]:
            for place in self._parked.pop(node):
                self._rank(place, "all", None, _THRIFTS[0])
        while any(self._families.values()):
            if members := self._families.get(next(self._turns)):
                fact, thrift = members[number := self._random.randrange(len(members))]
                if place := self._best(self._rankings[fact, thrift], thrift):
                    return place
                del members[number]
        return None

    def _best(self, ranking: list[tuple[float, int, _Place]], thrift: float) -> _Place | None:
        """A key may be out of date, and is put right when its place comes to the top."""
        while ranking:
            key, number, place = ranking[0]
            if place.tries and (now := self._key(place, thrift)) > key:
                heapq.heapreplace(ranking, (now, number, place))
            elif place.tries and self._is_open(place):
                return place
            else:
                heapq.heappop(ranking)
        return None

    def _is_open(self, place: _Place) -> bool:
        """Not if the way there has been settled, or is barred for now."""
        for node in (link.node for _, link in place.link.backwards()):
            if node.value is not None:
                return False
            if self._avoids(node):
                self._parked.setdefault(node, []).append(place)
                return False
        return True


def _timing(node: Node) -> Hashable:
    state = spot_of(node).at.state if isinstance(node, Spot | Fork) else None
    return state and (state.step, bool(state.zones[Zone.STACK]))
