"""A line as a plan that can be followed from other states: what the claimant chose, by name, and when."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from apnap.model.enums import Zone
from apnap.model.objects import Player
from apnap.verify.forcing.graph import Fork, Node, Spot
from apnap.verify.forcing.hunting.first_sight import PASSING
from apnap.verify.forcing.hunting.walking import GOOD, LONGEST, Link, Moment, Taste, Walker, moment, offer_of, spot_of
from apnap.verify.forcing.pieces import Offer
from apnap.verify.scenario.script import Stage

_RECENT = 4  # plans that are kept for each step of the turn


class Move(NamedTuple):
    """The claimant's choices in one piece of work."""

    when: Moment
    labels: tuple[Hashable, ...]


Plan: TypeAlias = tuple[Move, ...]


def plan_of(line: Link, start: Link | None = None) -> Plan:
    moves: dict[Spot, list[Hashable]] = {}
    for before, link in reversed(list(line.backwards(start))):
        if isinstance(fork := before.node, Fork) and fork.is_mine and link.option is not None:
            moves.setdefault(fork.spot, []).append(offer_of(fork).labels[link.option])
    return tuple(Move(moment(spot), tuple(labels)) for spot, labels in moves.items() if labels != [PASSING])


class Book:
    """The plans that have won, to be tried again from states that are much the same for the claimant."""

    def __init__(self, claimant: Player) -> None:
        self._claimant = claimant
        self._recent: dict[Hashable, list[Plan]] = {}
        self._by_means: dict[Hashable, tuple[Link, Link]] = {}

    def note(self, line: Link, start: Link) -> None:
        """That the line wins from one of its links."""
        if isinstance(start.node, Spot):
            self._by_means.setdefault(self._means(start.node), (line, start))
            if start.before is None:
                recent = self._recent.setdefault(moment(start.node)[1:3], [])
                recent[:] = list(dict.fromkeys([plan_of(line), *recent]))[:_RECENT]

    def plans(self, node: Node) -> Iterator[Plan]:
        if known := self._by_means.get(self._means(spot_of(node))):
            yield plan_of(*known)
        yield from tuple(self._recent.get(moment(spot_of(node))[1:3], ()))

    def _means(self, spot: Spot) -> Hashable:
        if (state := spot.at.state) is None:
            return None
        objects = [state.objects[oid] for zone in (Zone.HAND, Zone.BATTLEFIELD) for oid in state.zones[zone]]
        own = Counter((obj.card, obj.zone, obj.tapped is True) for obj in objects if obj.controller == self._claimant)
        return moment(spot)[1:], frozenset(own.items())


def _taste(moves: Sequence[Move]) -> Taste:
    """For the first of the moves that is on offer. With priority, nothing else is done but to pass."""
    ranks: dict[Hashable, int] = {}
    for label in (label for move in moves for label in move.labels):
        ranks.setdefault(label, len(ranks))

    def order(offer: Offer) -> list[int]:
        labels, options = offer.labels, range(len(offer.labels))
        planned = sorted((each for each in options if labels[each] in ranks), key=lambda each: ranks[labels[each]])
        others = [0] if labels[0] == PASSING else sorted(options, key=offer.costs.__getitem__)
        return list(dict.fromkeys([*planned, *others]))

    return order


def follow(walker: Walker, link: Link, plan: Plan, avoids: Callable[[Node], bool]) -> Link | None:
    """The line to which the plan leads, if that wins. A move that cannot be made when its time comes is left out."""
    left, met = list(plan), set[Node]()
    while link.node.value is None and link.node not in met and len(met) < LONGEST and not avoids(link.node):
        met.add(link.node)
        when = moment(spot_of(link.node))
        due, start = [move for move in left if move.when == when], link
        acts = due and walker.is_a_window(link.node)
        link = (walker.through if acts else walker.onward)(link, _taste(due))
        for made in plan_of(link, start) if due else ():
            if due:  # one piece of work can make more moves than were planned
                due.remove(done := next((move for move in due if move.labels[0] == made.labels[0]), due[0]))
                left.remove(done)
    return link if link.node.value in GOOD else None


def shortened(walker: Walker, line: Link, start: Link, avoids: Callable[[Node], bool]) -> Link:
    """Without the actions that the win does not need. One may be needed only for another that is not."""
    plan = plan_of(line, start)
    for _ in range(2):
        length = len(plan)
        for place in reversed(range(length)):
            if place < len(plan) and plan[place].when.stage is Stage.PRIORITY:
                shorter = follow(walker, start, plan[:place] + plan[place + 1 :], avoids)
                if shorter is not None:
                    line, plan = shorter, plan_of(shorter, start)
        if len(plan) == length:
            break
    return line
