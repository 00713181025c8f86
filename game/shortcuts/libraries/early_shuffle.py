"""A library that is about to be searched is shuffled first, so that copies of a card in it are one option.

Where the copies lay could only be told from the order of what is left. That order is read in `zones.top_cards` alone,
and the shuffle that follows a search destroys it. So the library is marked until then. If it is read with the mark, or
still has it when the piece of work ends, `Forgotten` is raised and the work is done again without this short cut.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import TYPE_CHECKING

from apnap.game.core import aside, zones
from apnap.game.reference import Reference
from apnap.model.objects import Oid
from apnap.model.state import Pile

if TYPE_CHECKING:
    from apnap.game.game import Game


def _are_spread(cards: set[Oid], library: tuple[Pile, ...]) -> bool:
    holding = (pile for pile in aside.with_ids(library) if not cards.isdisjoint(pile.cards))
    return len(list(islice(holding, 2))) > 1


class EarlyShuffle(Reference):
    shuffles_early = False  # only for a search that will do the work again

    def before_finding(self, g: Game, cards: Sequence[Oid]) -> None:
        if not self.shuffles_early or g.is_a_trial:
            return
        sought = set(cards)
        for owner in [owner for owner, side in g.state.sides.items() if _are_spread(sought, side.library)]:
            zones.shuffle(g, owner)
            zones.OWES_A_SHUFFLE.set(g, owner, True)

    def regroup(self, g: Game) -> None:
        for player, side in g.state.sides.items():
            if side.marks and self.shuffles_early:
                zones.insist_on_order(g, player)
        super().regroup(g)
