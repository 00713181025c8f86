"""Off the battlefield, abilities are looked for only on cards that have one which works there.

A static or triggered ability lists the zones in which it works (113.6), so a card whose abilities all list only the
battlefield does nothing anywhere else. Two things can give it another. A copy effect can, on the stack and in the
command zone, and those are searched whenever anything roams. So can an effect that grants such an ability, and with one
of those among the cards, hands, graveyards and exile are searched too.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from apnap.game.reference import Reference
from apnap.game.vocabulary import Vocabulary
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.node import Node, descendants, find
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


def _roams(node: Node) -> bool:
    if isinstance(node, t.Static) and node.defining:
        return True
    return isinstance(node, t.Static | t.Triggered) and node.zones != t.ON_BATTLEFIELD


@lru_cache(maxsize=4096)
def has_roaming_ability(faces: tuple[t.Face, ...]) -> bool:
    return any(_roams(node) for face in faces for node in descendants(face))


@lru_cache(maxsize=4096)
def _grants_roaming(faces: tuple[t.Face, ...]) -> bool:
    return any(_roams(inner) for face in faces for grant in find(face, t.Grant) for inner in descendants(grant))


class Roaming(Reference):
    def __init__(self, cards: frozenset[Card], vocabulary: Vocabulary) -> None:
        super().__init__(cards, vocabulary)
        self._roaming = frozenset(card for card in cards if has_roaming_ability(card.faces))
        self._is_granted = any(_grants_roaming(card.faces) for card in cards)

    def holders(self, g: Game) -> tuple[Oid, ...]:
        state, roaming = g.state, self._roaming
        if not roaming and not self._is_granted:
            return state.zones[Zone.BATTLEFIELD]
        found: tuple[Oid, ...] | None = g.cache.get("holders")
        if found is None:
            anywhere = (
                Zone.STACK,
                Zone.COMMAND,
                *((Zone.HAND, Zone.GRAVEYARD, Zone.EXILE) if self._is_granted else ()),
            )
            found = g.cache["holders"] = state.zones[Zone.BATTLEFIELD] + tuple(
                [
                    oid
                    for oid, obj in state.objects.items()
                    if (obj.card in roaming and obj.zone not in (Zone.BATTLEFIELD, Zone.NOWHERE))
                    or obj.zone in anywhere
                ]
            )
        return found
