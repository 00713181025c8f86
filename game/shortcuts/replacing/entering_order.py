"""Permanents that act as they enter together are not ordered where all that they take is optional.

What is done as one enters bears on another only by taking something that the other could have taken; anything more is
refused (`entering_together.insist_unchanged`). If no player is made to take anything, each way to share things out can
be reached in any one order, by leaving them to the later permanent.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from apnap.game.events.entering_together import MOVES
from apnap.game.reference import Reference
from apnap.model import tree as t
from apnap.model.node import descendants, find


@cache
def _must_take(effect: t.Replace) -> bool:
    """Whether it leaves its player no way to spare what another permanent would take."""
    if not isinstance(effect.how, t.AsEnters):
        return False
    musts = [node for node in descendants(effect.how, (t.May, t.Ability)) if isinstance(node, (*MOVES, t.Mill))]
    return any(not any(chosen.least == 0 for chosen in find(node, t.Chosen)) for node in musts)


class EnteringOrder(Reference):
    def entering_order_may_matter(self, effects: Iterable[t.Replace]) -> bool:
        return any(map(_must_take, effects))
