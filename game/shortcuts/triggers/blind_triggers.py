"""A trigger keeps only as much of the event that set it off as it asks about, so that like triggers are equal.

The event in a trigger's context is read only by nodes of its effect and of its intervening "if" whose footprints say
so. If there are none, it resolves the same with any event or with none. If they ask only how much or which player, it
resolves the same with any event that agrees in that.
"""

from __future__ import annotations

from functools import cache

from apnap.game.reference import Reference
from apnap.model import tree as t
from apnap.model.events import Event
from apnap.model.facets import Facet
from apnap.model.node import Node, descendants

_PLAYER, _AMOUNT = t.Role("player"), t.EventAmount()


@cache
def _readers(ability: t.Triggered) -> frozenset[Node]:
    """With those in the abilities inside, which may be left this context."""
    parts = [node for tree in (ability.effect, ability.condition) if tree for node in descendants(tree)]
    return frozenset(node for node in parts if Facet.EVENT in node.own_reads())


def asks_for_objects(ability: t.Triggered) -> bool:
    return not _readers(ability) <= {_PLAYER, _AMOUNT}


def as_asked(ability: t.Triggered, event: Event | None) -> Event | None:
    readers = _readers(ability)
    if event is None or asks_for_objects(ability):
        return event
    player, amount = event.player if _PLAYER in readers else None, event.amount if _AMOUNT in readers else 1
    return Event(event.kind, player=player, amount=amount) if readers else None


class BlindTriggers(Reference):
    def forgets_its_event(self, ability: t.Triggered) -> bool:
        return ability.condition is None and not _readers(ability)

    def event_as_kept(self, ability: t.Triggered, event: Event) -> Event | None:
        return as_asked(ability, event)
