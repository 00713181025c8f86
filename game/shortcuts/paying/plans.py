"""The arithmetic of `payment_plans`: the sets of offers that pay a bill with none to spare. It needs no game.

Offers are taken in order, so each set is met once. A beginning is cut off only if all that the later offers could add
would still fall short, and an offer is passed over only if it pays nothing more, which would make it needless.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import add, sub
from typing import TypeAlias

from apnap.game.costs import bills
from apnap.game.costs.routing import FREE, Mana, Owed, size_of
from apnap.model.errors import Undecided

Link: TypeAlias = tuple[Owed, Mana]  # what a mana ability costs, and what it makes
MOST_PLANS = 200_000


def minimal(
    funds: Mana, owed: Owed, offers: Sequence[tuple[int, Mana]], stock: Sequence[int]
) -> Iterator[tuple[int, ...]]:
    """The sets of offers, by place, that pay and have none to spare. Each offer uses one of its group's stock."""
    size, left, found = size_of(owed), list(stock), itertools.count()
    # What the offers from each place on could add at best, by type and in all, to cut off hopeless beginnings.
    reach: list[Mana] = []
    most: list[int] = []
    best: dict[int, Mana] = {}
    largest: dict[int, int] = {}
    for group, mana in reversed(offers):
        best[group] = tuple(map(max, mana, best.get(group, mana)))
        largest[group] = max(sum(mana[: bills.TYPES]), largest.get(group, 0))
        reach.insert(0, tuple(sum(stock[each] * best[each][n] for each in best) for n in range(len(funds))))
        most.insert(0, sum(stock[each] * largest[each] for each in largest))

    def extend(start: int, have: Mana, plan: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        paid = bills.paid_so_far(have, *owed)
        if paid == size:
            if next(found) > MOST_PLANS:
                raise Undecided(f"a cost can be paid in more than the limit of {MOST_PLANS:,} ways; give `pay`")
            if all(bills.paid_so_far(tuple(map(sub, have, offers[place][1])), *owed) < size for place in set(plan)):
                yield plan
            return
        for place in range(start, len(offers)):
            if paid + most[place] < size or bills.paid_so_far(tuple(map(add, have, reach[place])), *owed) < size:
                return
            group, mana = offers[place]
            more = tuple(map(add, have, mana))
            if left[group] and bills.paid_so_far(more, *owed) > paid:
                left[group] -= 1
                yield from extend(place, more, (*plan, place))
                left[group] += 1

    return extend(0, funds, ())


def _left_after(pool: Mana, owed: Owed) -> Iterator[Mana]:
    spare = tuple(map(sub, pool, owed[1]))
    for kinds in itertools.combinations_with_replacement(range(len(pool)), owed[0] + owed[2]):
        left = tuple(count - kinds.count(kind) for kind, count in enumerate(spare))
        if min(left) >= 0:
            yield left


def _after_the_free(pool: Mana, links: Sequence[Link]) -> tuple[Mana, tuple[Link, ...]]:
    for cost, made in links:
        if cost == FREE:
            pool = tuple(map(add, pool, made))
    return pool, tuple(sorted(link for link in links if link[0] != FREE))


def _next_pools(pool: Mana, costly: tuple[Link, ...]) -> Iterator[tuple[Mana, tuple[Link, ...]]]:
    for place, (cost, made) in enumerate(costly):
        for left in _left_after(pool, cost):
            yield tuple(map(add, left, made)), costly[:place] + costly[place + 1 :]


@lru_cache(maxsize=2**16)
def _can_reach(pool: Mana, costly: tuple[Link, ...], owed: Owed) -> bool:
    if bills.paid_so_far(pool, *owed) == size_of(owed):
        return True
    if sum(pool) + sum(max(0, sum(made) - size_of(cost)) for cost, made in costly) < size_of(owed):
        return False
    if any(sum(have) < due for due, *have in zip(owed[1], pool, *(made for _, made in costly), strict=True)):
        return False
    return any(_can_reach(*after, owed) for after in _next_pools(pool, costly))


def can_pay(pool: Mana, links: Sequence[Link], owed: Owed) -> bool:
    """Whether some of the abilities, in some order, lead from the pool to one that pays."""
    return _can_reach(*_after_the_free(pool, links), owed)


@lru_cache(maxsize=2**14)
def _ends(pool: Mana, costly: tuple[Link, ...], owed: Owed) -> frozenset[Mana]:
    if not costly:
        return frozenset(_left_after(pool, owed))
    return frozenset[Mana]().union(*(_ends(*after, owed) for after in _next_pools(pool, costly)))


def leftovers(pool: Mana, links: Sequence[Link], owed: Owed) -> list[Mana]:
    """What can be in the pool once all the abilities, which pay with none to spare, have been used and the bill met."""
    pool, costly = _after_the_free(pool, links)
    if sum(pool) + sum(sum(made) - size_of(cost) for cost, made in costly) == size_of(owed):
        return [FREE[1]]
    return sorted(_ends(pool, costly, owed))


def _owed_before(owed: Owed, link: Link) -> Owed | None:
    """What must be in the pool for the link to be used last and the bill then paid; None if it would not help."""
    (cost_generic, cost_typed, _), made = link
    typed = tuple(max(0, count - got) for count, got in zip(owed[1], made, strict=False))
    generic = max(0, owed[0] - (sum(made[: bills.TYPES]) - sum(owed[1]) + sum(typed)))
    if (generic, typed) == owed[:2]:
        return None
    return generic + cost_generic, tuple(map(add, typed, cost_typed)), 0


def routes(
    funds: Mana, owed: Owed, offers: Sequence[tuple[int, Link]], stock: Sequence[int], *, in_every_order: bool = True
) -> Iterator[tuple[int, ...]]:
    """As `minimal`, where some offers cost mana. Those come last in a route, in an order in which they can be paid."""
    free = [place for place, (_, (cost, _)) in enumerate(offers) if cost == FREE]
    seen: set[tuple[Owed, tuple[int, ...]]] = set()
    yields = [(offers[place][0], offers[place][1][1]) for place in free]

    def is_needless(route: tuple[int, ...], place: int) -> bool:
        rest = [offers[each][1] for each in route[:place] + route[place + 1 :]]
        return can_pay(funds[: bills.TYPES], [(cost, made[: bills.TYPES]) for cost, made in rest], owed)

    def extend(needed: Owed, left: list[int], last: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        if (begun := (needed, last if in_every_order else tuple(sorted(last)))) in seen:
            return
        seen.add(begun)
        for plan in minimal(funds, needed, yields, left):
            route = (*(free[place] for place in plan), *last)
            if not last or not any(is_needless(route, place) for place in reversed(range(len(route)))):
                yield route
        for place, (group, link) in enumerate(offers):
            if link[0] != FREE and left[group] and (before := _owed_before(needed, link)):
                yield from extend(before, [count - (n == group) for n, count in enumerate(left)], (place, *last))

    return extend(owed, list(stock), ())
