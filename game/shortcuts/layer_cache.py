"""The layers are worked out again only after a change that some effect in them could read.

With no static ability among the cards that changes characteristics or control, none is looked for; and with nothing
that grants or copies one, none is looked for again in layer 6. What floating effects apply to and do was fixed as they
began (611.2c). So if every such static ability reads only zones, types, colours and control, then tapping, damage,
life, mana and the turn's history are read by nothing in the layers, and a change to those alone leaves the result
standing.
"""

from __future__ import annotations

from functools import lru_cache

from apnap.game.reference import Reference
from apnap.game.vocabulary import Vocabulary, of_faces
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.node import descendants
from apnap.model.tree import identity

NATURES = (t.Status("token"), t.Status("card"), t.Status("spell"))  # fixed for as long as an object exists
_STEADY = (
    *(t.Ability, t.Modify, t.Change, t.This, t.Host, t.You, t.Each, t.AllOf, t.AnyOf, t.Not, t.Is, t.InZone),
    *(t.IsType, t.IsColor, t.ControlledBy, t.IsPlayer, t.Opponent),
)
_UNSEEN_BY_LAYERS = frozenset(
    {"tapped", "damage", "deathtouched", "sick", "uses", "life", "pool", "lands_played", "history"}
)


@lru_cache(maxsize=4096)
def modifying(faces: tuple[t.Face, ...]) -> tuple[t.Static, ...]:
    nodes = of_faces(faces).nodes
    return tuple(node for node in nodes if isinstance(node, t.Static) and isinstance(node.effect, t.Modify))


@lru_cache(maxsize=4096)
def is_steady(faces: tuple[t.Face, ...]) -> bool:
    read = [node for static in modifying(faces) for node in descendants(static, t.Ability)]
    return all(isinstance(node, _STEADY) or node in NATURES for node in read)


@lru_cache(maxsize=4096)
def grants_static(faces: tuple[t.Face, ...]) -> bool:
    own = of_faces(faces)
    granted = {inner for node in own.nodes if isinstance(node, t.Grant) for inner in descendants(node)}
    return identity.BecomeCopy in own.kinds or not granted.isdisjoint(modifying(faces))


class LayerCache(Reference):
    def __init__(self, cards: frozenset[Card], vocabulary: Vocabulary) -> None:
        super().__init__(cards, vocabulary)
        self.statics_may_modify = any(modifying(card.faces) for card in cards)
        self.statics_may_be_gained = any(grants_static(card.faces) for card in cards)
        if all(is_steady(card.faces) for card in cards):
            self.unseen_by_layers = _UNSEEN_BY_LAYERS
