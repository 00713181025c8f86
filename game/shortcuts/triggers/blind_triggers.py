"""A trigger that never asks what set it off forgets the event, so that like triggers are equal.

The event in a trigger's context is read only by nodes of its effect and of its intervening "if". If it has no such
condition, and no node whose footprint reads the event, it resolves the same with any event or with none.
"""

from __future__ import annotations

from functools import cache

from apnap.game.reference import Reference
from apnap.model import tree as t
from apnap.model.facets import Facet
from apnap.model.node import descendants


@cache
def _is_blind(ability: t.Triggered) -> bool:
    parts = descendants(ability.effect)  # with the abilities inside, which may be left this context
    return ability.condition is None and not any(Facet.EVENT in node.own_reads() for node in parts)


class BlindTriggers(Reference):
    def forgets_its_event(self, ability: t.Triggered) -> bool:
        return _is_blind(ability)
