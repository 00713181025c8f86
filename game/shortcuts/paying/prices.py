"""Mana abilities that cost mana and {T}, and nothing else."""

from __future__ import annotations

import itertools
from functools import cache
from typing import cast

from apnap.game.costs import routing
from apnap.model import tree as t
from apnap.model.mana import MANA_TYPES, pool_of


@cache
def prices(ability: t.Activated) -> tuple[routing.Owed, ...]:
    """For such an ability, each way in which its mana cost can be announced."""
    mana, *others = ability.costs or (None,)
    if not isinstance(mana, t.ManaCost) or others != [t.TapSymbol()] or mana.times != 1:
        return ()
    halves = [symbol.split("/") for symbol in mana.symbols]
    if not all(half.isdigit() or half in MANA_TYPES for symbol in halves for half in symbol):
        return ()
    found = []
    for way in itertools.product(*halves):
        typed = cast("routing.Mana", pool_of((half, 1) for half in way if not half.isdigit()))
        found.append((sum(int(half) for half in way if half.isdigit()), typed, 0))
    return tuple(dict.fromkeys(found))


def free_of_charge(ability: t.Activated) -> t.Activated:
    return ability.but(costs=(t.TapSymbol(),)) if prices(ability) else ability
