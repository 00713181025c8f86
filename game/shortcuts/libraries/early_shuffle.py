"""A library that is about to be searched is shuffled first, so that copies of a card in it are one option.

Where the copies lay could only be told from the order of what is left. That order is read in `zones.top_cards` alone,
and the shuffle that follows a search destroys it. So the library is marked until then. If it is read with the mark, or
still has it when the piece of work ends, `Forgotten` is raised and the work is done again without this short cut.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from apnap.game.core import zones
from apnap.game.query.state_key import pile_number
from apnap.game.reference import Reference
from apnap.model.enums import Zone
from apnap.model.objects import Oid, Player

if TYPE_CHECKING:
    from apnap.game.game import Game


class EarlyShuffle(Reference):
    shuffles_early = False  # only for a search that will do the work again

    def before_finding(self, g: Game, cards: Sequence[Oid]) -> None:
        if not self.shuffles_early or g.is_a_trial:
            return
        piles: dict[Player, set[int]] = {}
        for oid in cards:
            if (obj := g.obj(oid)).zone == Zone.LIBRARY:
                piles.setdefault(obj.owner, set()).add(pile_number(g, obj.owner, oid))
        for owner in [owner for owner, places in piles.items() if len(places) > 1]:
            zones.shuffle(g, owner)
            zones.OWES_A_SHUFFLE.set(g, owner, True)

    def regroup(self, g: Game) -> None:
        for player, side in g.state.sides.items():
            if side.marks and self.shuffles_early:
                zones.insist_on_order(g, player)
        super().regroup(g)
