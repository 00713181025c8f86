"""Roughly how many ways a combat can go. It bears only on whether to plan, so it need not be exact."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, product
from math import comb, prod

from apnap.model.objects import Oid
from apnap.verify.shortcuts.combat.front import Front, Thrust


def are_at_most(front: Front, most: int) -> bool:
    """Each declaration counts for at least one way, so no more than `most` of them are looked at."""
    ways = (
        prod(_divisions(front, each, gangs[each.attacker]) for each in attack)
        for attack in _attacks(front)
        for gangs in _blocks(front, attack)
    )
    return all(so_far <= most for so_far in accumulate(ways))


def _attacks(front: Front) -> Iterator[Sequence[Thrust]]:
    options: defaultdict[Oid, list[Thrust | None]] = defaultdict(lambda: [None] if front.attack else [])
    for each in front.thrusts:
        options[each.attacker].append(each)
    return ([each for each in chosen if each] for chosen in product(*options.values()))


def _blocks(front: Front, attack: Sequence[Thrust]) -> Iterator[Counter[Oid | None]]:
    """How many creatures block each attacker."""
    options: defaultdict[Oid, list[Oid | None]] = defaultdict(lambda: [None] if front.blocks else [])
    for each in attack:
        for blocker in each.blockers:
            options[blocker].append(each.attacker)
    return map(Counter, product(*options.values()))


def _divisions(front: Front, thrust: Thrust, blockers: int) -> int:
    attacker = front.fighters[thrust.attacker]
    if not (blockers and front.deals_damage):
        return 1
    cuts = blockers + attacker.tramples - 1
    return prod(comb(attacker.strength + cuts, cuts) for strikes in attacker.strikes if strikes)
