"""The arithmetic of `open_payments`: how many sources of each kind are used. It needs no game.

Sources of one kind have the same offers, so whether a set of them pays with none to spare turns only on how many of
each kind make each offer.
"""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from apnap.game.costs.routing import FREE, Mana, Owed, size_of
from apnap.game.shortcuts.paying import plans
from apnap.game.shortcuts.paying.offers import Offer
from apnap.model.diagrams import ALL, NONE, Diagram, Variable, depending_on, where

Counts: TypeAlias = tuple[int, ...]  # by kind
Route: TypeAlias = tuple[tuple[int, Offer], ...]  # each offer with its kind


class Trace(NamedTuple):
    """All that some ways to pay leave behind, other than tapped permanents."""

    noisy: Route
    left: Mana
    quiet: frozenset[Counts]  # of the sources that are only tapped, in each of the ways


class Seat(NamedTuple):
    """A source that a payment may tap."""

    after: Variable
    before: Variable | None  # None if it is known to be untapped
    kind: int


def _less(owed: Owed, singles: Sequence[tuple[int, Offer]]) -> Owed | None:
    generic, typed = owed[0], list(owed[1])
    for _, offer in singles:
        if typed[place := offer.mana.index(1)]:
            typed[place] -= 1
        else:
            generic -= 1
    return (generic, tuple(typed), 0) if generic >= 0 else None


def _links(route: Route) -> list[plans.Link]:
    return [(offer.cost, offer.mana) for _, offer in route]


def _routes(pool: Mana, owed: Owed, offers: Route, stock: Counts) -> Iterator[tuple[Route, Route, Owed]]:
    """The earmarked offers of each way, its other offers, and what those have to pay."""
    earmarked = [each for each in offers if each[1].earmarked]
    others = [each for each in offers if not each[1].earmarked]
    links = [(kind, (offer.cost, offer.mana)) for kind, offer in others]
    for number in range(min(size_of(owed), sum(stock[kind] for kind in {kind for kind, _ in earmarked})) + 1):
        for direct in itertools.combinations_with_replacement(earmarked, number):
            taken, rest = Counter(kind for kind, _ in direct), _less(owed, direct)
            left = [count - taken[kind] for kind, count in enumerate(stock)]
            if rest is None or min(left, default=0) < 0:
                continue
            without_one = {_less(owed, direct[:place] + direct[place + 1 :]) or FREE for place in range(number)}
            for places in plans.routes(pool, rest, links, left, in_every_order=False):
                route = tuple([others[place] for place in sorted(places)])
                if not any(plans.can_pay(pool, _links(route), more) for more in without_one):
                    yield direct, route, rest


@lru_cache(maxsize=512)
def traces(pool: Mana, owed: Owed, offers: Route, stock: Counts, is_watched: bool) -> tuple[Trace, ...]:
    """Unless mana `is_watched`, a noisy ability leaves the same trace whatever type it makes."""
    found: dict[Hashable, tuple[Route, set[Counts]]] = {}
    for direct, route, rest in _routes(pool, owed, offers, stock):
        noisy = tuple([each for each in direct + route if each[1].noisy])
        quiet = Counter(kind for kind, offer in direct + route if not offer.noisy)
        heard = frozenset(Counter(each if is_watched else (each[0], each[1].noisy) for each in noisy).items())
        for left in plans.leftovers(pool, _links(route), rest):
            found.setdefault((heard, left), (noisy, set()))[1].add(tuple([quiet[kind] for kind in range(len(stock))]))
    return tuple(Trace(noisy, key[1], frozenset(quiet)) for key, (noisy, quiet) in found.items())  # type: ignore[index]


@lru_cache(maxsize=512)
def tappings(seats: tuple[Seat, ...], counts: frozenset[Counts]) -> Diagram:
    """So many untapped sources of each kind become tapped, and the others stay as they are. `seats` are in order."""
    later = [Counter(seat.kind for seat in seats[place:]) for place in range(len(seats) + 1)]

    @cache
    def from_(place: int, wanted: frozenset[Counts]) -> Diagram:
        wanted = frozenset(each for each in wanted if all(n <= later[place][kind] for kind, n in enumerate(each)))
        if not wanted or place == len(seats):
            return ALL if wanted else NONE
        after, before, kind = seats[place]
        fewer = frozenset((*each[:kind], each[kind] - 1, *each[kind + 1 :]) for each in wanted if each[kind])
        unused = from_(place + 1, wanted)
        untapped = depending_on(after, unused, from_(place + 1, fewer))
        return untapped if before is None else depending_on(before, untapped, where(after) & unused)

    return from_(0, counts)
