"""A mana ability is not tried for the sake of its side effects where it has none.

An activation that pays nothing of the bill is needless unless it makes another ability possible or richer, gives more
to pay the other costs with, or brings an object that pays in place of mana. One that only taps its source and adds mana
can do none of those, unless something reads tapping. And with the bill covered, more plain mana is needless unless a
card can tell it from the mana at hand.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import TYPE_CHECKING

from apnap.game.costs import mana_abilities, mana_pools
from apnap.game.costs.entanglement import does_more, mana_abilities_among, side_effects
from apnap.game.costs.funding import gain_of
from apnap.game.query import receipts
from apnap.game.reference import Reference
from apnap.game.shortcuts.paying.independent_sources import (
    TAPPING,
    asked_by,
    bears_on_abilities,
    is_meddled_with,
    read_for_yields,
    unsettles,
)
from apnap.game.shortcuts.paying.nearby import nearby
from apnap.game.shortcuts.paying.reach import reach
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.facets import Facet
from apnap.model.node import Node, descendants
from apnap.model.terms import same, total

if TYPE_CHECKING:
    from apnap.game.game import Game


@lru_cache(maxsize=256)
def may_enable(nodes: frozenset[Node]) -> bool:
    """Whether one mana ability might be worth activating for what it does to another."""
    besides = side_effects(nodes)
    if Facet.TAPPED in besides or unsettles(nodes, TAPPING | besides) or is_meddled_with(nodes, TAPPING | besides):
        return True
    if Facet.OBJECTS in besides and any(isinstance(n, t.Static) and bears_on_abilities(n.effect) for n in nodes):
        return True  # what leaves takes its static abilities with it
    asked = footprints.union(map(asked_by, mana_abilities_among(nodes))) & ~(Facet.OBJECTS | Facet.CHOSEN)
    return bool(reach(nodes, TAPPING | besides) & (asked | read_for_yields(nodes))) or _gives_what_one_spends(nodes)


def _gives_what_one_spends(nodes: frozenset[Node]) -> bool:
    abilities = mana_abilities_among(nodes)
    costs = [footprints.writes(cost) for each in abilities if isinstance(each, t.Activated) for cost in each.costs]
    spent = footprints.union(written for written in costs if Facet.ZONES not in written)
    given = footprints.union(footprints.writes(each.effect) for each in abilities)
    return bool(spent & given & (Facet.LIFE | Facet.COUNTERS))


@lru_cache(maxsize=1024)
def may_need_tapping(nodes: frozenset[Node], cost: t.Cost) -> bool:
    """Whether it untaps something, or asks for what a source may come to be as it is tapped."""
    parts = descendants(cost)
    asked = footprints.union(node.own_reads() for node in parts if not isinstance(node, t.Cost | t.Effect))
    return any(isinstance(node, t.UntapSymbol | t.Untap) for node in parts) or bool(asked & reach(nodes, TAPPING))


def _is_all_mana_told(
    g: Game, purse: mana_abilities.Purse, held: mana_pools.Holdings, done: list[mana_abilities.Activation]
) -> bool:
    """Where only riders tell, plain mana is worth adding only to spare mana with a rider that comes unasked."""
    singles = [gain for gain in map(gain_of, done) if same(total(gain.pool), 1)]
    unasked = reduce(mana_pools.less, singles, held)
    return receipts.tells_mana_apart(g, purse.action) or bool(mana_pools.riders_for(g, unasked, purse.action))


class IdleMana(Reference):
    def mana_may_enable_mana(self, g: Game) -> bool:
        return may_enable(nearby(g).nodes)

    def mana_may_supply(self, g: Game, costs: Sequence[t.Cost], ability: t.Activated | None = None) -> bool:
        if any(may_need_tapping(nearby(g).nodes, cost) for cost in costs):
            return True
        return bool(side_effects(nearby(g).nodes)) if ability is None else does_more(ability)

    def mana_may_bring_helpers(self, g: Game, way: t.PaysWith) -> bool:
        from_the_graveyard = t.InZone(Zone.GRAVEYARD) in descendants(way)
        needed = Facet.ZONES if from_the_graveyard else Facet.ARRIVALS | Facet.TAPPED
        return bool(side_effects(nearby(g).nodes) & needed)

    def adds_only_riders(
        self, g: Game, purse: mana_abilities.Purse, held: mana_pools.Holdings, done: list[mana_abilities.Activation]
    ) -> bool:
        return not _is_all_mana_told(g, purse, held, done)
