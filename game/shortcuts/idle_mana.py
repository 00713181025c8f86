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

from apnap.game.costs import mana_abilities, mana_pools, receipts
from apnap.game.costs.entanglement import does_more, mana_abilities_among, reads_tapping, side_effects
from apnap.game.costs.funding import gain_of
from apnap.game.reference import Reference
from apnap.game.shortcuts.independent_sources import bears_on_abilities, has_fickle_abilities
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import Node, descendants
from apnap.model.terms import same, total
from apnap.model.tree.casting import PaysWith

if TYPE_CHECKING:
    from apnap.game.game import Game


_FILL_A_GRAVEYARD = (t.Sacrifice, t.Discard, t.Destroy, t.Move)
_READY_A_PERMANENT = (t.CreateTokens, t.Untap, t.UntapSymbol, t.Apply, t.Move)


@lru_cache(maxsize=256)
def may_enable(nodes: frozenset[Node]) -> bool:
    """Whether one mana ability might be worth activating for what it does to another."""
    if not reads_tapping(nodes) and not side_effects(nodes):
        return False
    if t.Sacrifice in side_effects(nodes) and any(isinstance(n, t.Static) and bears_on_abilities(n) for n in nodes):
        return True  # what is sacrificed takes its static abilities with it
    reading = (t.Quantity, t.Condition, t.Chosen, t.Untap, t.DoubleMana)
    return has_fickle_abilities(nodes) or any(
        isinstance(part, reading) for each in mana_abilities_among(nodes) for part in descendants(each, t.ManaRider)
    )


def _is_all_mana_told(
    g: Game, purse: mana_abilities.Purse, held: mana_pools.Holdings, done: list[mana_abilities.Activation]
) -> bool:
    """Where only riders tell, plain mana is worth adding only to spare mana with a rider that comes unasked."""
    singles = [gain for gain in map(gain_of, done) if same(total(gain.pool), 1)]
    unasked = reduce(mana_pools.less, singles, held)
    return receipts.tells_mana_apart(g, purse.action) or bool(mana_pools.riders_for(g, unasked, purse.action))


class IdleMana(Reference):
    def mana_may_enable_mana(self, g: Game) -> bool:
        return may_enable(g.vocabulary.nodes)

    def mana_may_supply(self, g: Game, costs: Sequence[t.Cost], ability: t.Activated | None = None) -> bool:
        if any(isinstance(node, t.UntapSymbol | t.Untap) for cost in costs for node in descendants(cost)):
            return True
        return bool(side_effects(g.vocabulary.nodes)) if ability is None else does_more(ability)

    def mana_may_bring_helpers(self, g: Game, way: PaysWith) -> bool:
        kinds = _FILL_A_GRAVEYARD if t.InZone(Zone.GRAVEYARD) in descendants(way) else _READY_A_PERMANENT
        return not side_effects(g.vocabulary.nodes).isdisjoint(kinds)

    def adds_only_riders(
        self, g: Game, purse: mana_abilities.Purse, held: mana_pools.Holdings, done: list[mana_abilities.Activation]
    ) -> bool:
        return not _is_all_mana_told(g, purse, held, done)
