"""Whether mana can be routed through abilities that cost mana, so as to pay a bill. It needs no game."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from apnap.game.costs import bills

Mana: TypeAlias = tuple[int, ...]
Owed: TypeAlias = tuple[int, Mana, int]  # generic, by type, snow
FREE: Owed = (0, (0,) * 6, 0)


def size_of(owed: Owed) -> int:
    return owed[0] + sum(owed[1]) + owed[2]


def exactly(owed: Owed) -> Mana:
    """Some mana that pays it with none left. It has no snow symbol."""
    return (*owed[1][:-1], owed[1][-1] + owed[0])


class Sort(NamedTuple):
    """Mana that is alike for paying. `kind` is the place of its type; `barred` has those of the costs it can't pay."""

    kind: int
    snow: bool = False
    barred: frozenset[int] = frozenset()


def _pays(mana: Counter[Sort], place: int, owed: Owed) -> bool:
    funds = [0] * 2 * bills.TYPES
    for sort, count in mana.items():
        if place not in sort.barred:
            funds[sort.kind] += count
            funds[bills.TYPES + sort.kind] += count * sort.snow
    return bills.paid_so_far(tuple(funds), *owed) == size_of(owed)


def can_route(pool: Counter[Sort], made: dict[int, Counter[Sort]], costs: Sequence[Owed]) -> bool:
    """With any of them, in any order. `made` is by the place of each ability's cost, and the bill comes last."""
    pool = sum((mana for place, mana in made.items() if costs[place] == FREE), pool)
    costly = {place: mana for place, mana in made.items() if costs[place] != FREE}
    return _pays(pool, len(costs) - 1, costs[-1]) or any(
        can_route(pool - spent + mana, {other: costly[other] for other in costly if other != place}, costs)
        for place, mana in costly.items()
        for spent in map(Counter, itertools.combinations_with_replacement(pool, size_of(costs[place])))
        if spent <= pool and _pays(spent, place, costs[place])
    )
