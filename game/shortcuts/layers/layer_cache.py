"""The layers are worked out again only after a change that some effect in them could read.

With no static ability among the cards that changes characteristics or control, none is looked for; and with nothing
that grants or copies one, none is looked for again in layer 6. What floating effects apply to and do was fixed as they
began (611.2c). So the layers read only what lies under them and the footprints of those static abilities, and a change
to anything else leaves the result standing. With no such static ability, so does an ability's leaving the stack.
"""

from __future__ import annotations

from functools import cache, lru_cache

from apnap.game.core.zones import STACKED_ABILITIES
from apnap.game.reference import Reference
from apnap.game.vocabulary import Vocabulary, of_faces
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.facets import OF_FIELD, UNDER_THE_LAYERS, Facet
from apnap.model.node import descendants


@lru_cache(maxsize=4096)
def modifying(faces: tuple[t.Face, ...]) -> tuple[t.Static, ...]:
    nodes = of_faces(faces).nodes
    return tuple(node for node in nodes if isinstance(node, t.Static) and isinstance(node.effect, t.Modify))


@lru_cache(maxsize=4096)
def _read_by(faces: tuple[t.Face, ...]) -> Facet:
    return footprints.union(map(footprints.reads, modifying(faces)))


@cache
def _unseen(read: frozenset[Facet]) -> frozenset[str]:
    seen = footprints.union(read) | UNDER_THE_LAYERS | Facet.CHARACTERISTICS
    return frozenset(field for field, facet in OF_FIELD.items() if facet not in seen)


@lru_cache(maxsize=4096)
def grants_static(faces: tuple[t.Face, ...]) -> bool:
    """An ability of a token that a granted ability creates is the token's own."""
    grants = (node for node in of_faces(faces).nodes if isinstance(node, t.Grant))
    granted = {inner for node in grants for inner in descendants(node, t.Face)}
    return not granted.isdisjoint(modifying(faces))


def may_gain_statics(cards: frozenset[Card]) -> bool:
    return any(t.BecomeCopy in of_faces(card.faces).kinds or grants_static(card.faces) for card in cards)


class LayerCache(Reference):
    def __init__(self, cards: frozenset[Card], vocabulary: Vocabulary) -> None:
        super().__init__(cards, vocabulary)
        self.statics_may_modify = any(modifying(card.faces) for card in cards)
        self.statics_may_be_gained = may_gain_statics(cards)
        self.unseen_by_layers = _unseen(frozenset([_read_by(card.faces) for card in cards]))
        if not self.statics_may_modify:
            self.unseen_by_layers |= {STACKED_ABILITIES}
