"""Timestamps are ordered, and told apart, only in layers where the order of effects can matter.

A timestamp is read by the layers (613.7) and by the rules for world permanents and Roles (704.5k, 704.5z), and by
nothing else. Within a layer, changes that only add commute, unless they depend on one another. So a layer is
*contested* only if some card has another sort of change in it, or a static ability that reads what the layer changes.
An object whose effects lie in no contested layer may have any timestamp, unless it can come to have an ability that it
does not have now. Off the battlefield, only a static ability that works in that zone has effects to date (613.7a).
"""

from __future__ import annotations

from collections.abc import Collection
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from apnap.game.core import copiable
from apnap.game.events import entering, moving
from apnap.game.layers.system import LAYERS, by_layer, modifiers
from apnap.game.reference import Reference
from apnap.game.shortcuts.layers.layer_cache import grants_static, modifying
from apnap.game.shortcuts.layers.layer_trials import is_settled
from apnap.game.shortcuts.roaming import has_roaming_ability
from apnap.game.vocabulary import Vocabulary, of_faces
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.events import Event
from apnap.model.node import Node, find
from apnap.model.objects import Obj, Oid, Stamp, index

if TYPE_CHECKING:
    from apnap.game.game import Game


def contested_by(node: Node) -> list[str]:
    """The layers in which this node can make timestamps count.

    Even effects that only add can depend on each other in a loop, and then apply in timestamp order (613.8b).
    """
    if isinstance(node, t.Change) and not node.only_adds:
        return [node.in_layer() or ""]
    if isinstance(node, t.ExchangeLifeWithStat):  # it sets a size, with no change in its tree (701.12g)
        return [t.SetPT(0, 0).in_layer() or ""]
    if isinstance(node, t.Static) and isinstance(node.effect, t.Modify):
        layers = [change.in_layer() or "" for change in node.effect.changes]
        return [layer for layer in layers if not is_settled(node, layer)]
    return []


def _with_working_abilities(g: Game, event: Event) -> t.Face:
    """What a move makes, with the abilities whose effects will get its timestamp."""
    face = copiable.copiable(moving.successor(g, event, Stamp(0)))
    if event.destination != Zone.BATTLEFIELD:
        statics = index(face.abilities).static
        return face.but(abilities=tuple(one for one in statics if event.destination in one.zones and not one.defining))
    if g.engine.statics_may_be_gained and event.result is not None:
        return face.but(abilities=face.abilities + entering.future(g, event).abilities(event.result))
    return face


def _of_both_halves(face: t.Face) -> tuple[t.Ability, ...]:
    """Flipping brings no new timestamp, and nor does unlocking."""
    return tuple(ability for part in (face, face.flipped, *face.doors) if part for ability in part.abilities)


@cache
def _layers_stamped_by(node: t.Face | t.Modify) -> frozenset[str]:
    """Those of the effects that may get its timestamp: its own, and those of the abilities that it grants (613.7a)."""
    if isinstance(node, t.Face):
        own = [(modify, static.defining) for static, modify, _ in modifiers(_of_both_halves(node))]
    else:
        own = [(node, False)]
    granted = [(each.effect, False) for modify, _ in own for each in find(modify, t.Static)]
    return frozenset(
        layer
        for effect, defining in own + granted
        if isinstance(effect, t.Modify)
        for layer in by_layer(effect, defining)
    )


@lru_cache(maxsize=4096)
def _contested(faces: tuple[t.Face, ...]) -> frozenset[str]:
    return frozenset(layer for node in of_faces(faces).nodes for layer in contested_by(node))


def _is_judged_by_age(face: t.Face) -> bool:
    return "world" in face.supertypes or "role" in face.subtypes


@lru_cache(maxsize=4096)
def _brings_one_judged_by_age(faces: tuple[t.Face, ...]) -> bool:
    """As itself or as a token."""
    return any(_is_judged_by_age(node) for node in (*faces, *of_faces(faces).nodes) if isinstance(node, t.Face))


def is_ageless(card: Card, cards: Collection[Card]) -> bool:
    """Whether no game with only these cards can turn on the timestamp that that one has as play begins.

    If it becomes a copy, the abilities that it gets have the later timestamp of that effect (613.7a). So its own
    counts only if it could become a Role or a world. And timestamps give the order of a graveyard.
    """
    if any(map(_is_judged_by_age, card.faces)) or any(t.LiesAbove in of_faces(each.faces).kinds for each in cards):
        return False
    may_copy = any(t.BecomeCopy in of_faces(each.faces).kinds for each in cards)
    if may_copy and any(_brings_one_judged_by_age(each.faces) for each in cards):
        return False
    return not modifying(card.faces) and not any(grants_static(each.faces) for each in cards)


class Ages(NamedTuple):
    """What some cards could make of the timestamps that objects have as play begins."""

    contested: frozenset[str] = frozenset()
    grant_statics: bool = False
    copy: bool = False
    bring_the_aged: bool = False
    order_graveyards: bool = False

    def beside(self, *cards: Card) -> Ages:
        for card in cards:
            kinds = of_faces(card.faces).kinds
            self = Ages(
                self.contested | _contested(card.faces),
                self.grant_statics or grants_static(card.faces),
                self.copy or t.BecomeCopy in kinds,
                self.bring_the_aged or _brings_one_judged_by_age(card.faces),
                self.order_graveyards or t.LiesAbove in kinds,
            )
        return self

    def at_worst(self) -> Ages:
        """As if every layer were contested."""
        return self._replace(contested=frozenset(LAYERS))

    def contests(self, card: Card, zone: Zone, has_counters: bool = False) -> frozenset[str]:
        """The layers and rules in which the card's timestamp may count. Which of two objects is the older makes no
        difference unless they have one in common. Counters may give keywords, which have their object's timestamp."""
        layers = frozenset(["6"] * has_counters).union(*map(_layers_stamped_by, card.faces))
        is_judged = any(map(_is_judged_by_age, card.faces)) or (self.copy and self.bring_the_aged)
        rules = ["704.5"] * is_judged + ["404.2"] * (self.order_graveyards and zone == Zone.GRAVEYARD)
        return (self.contested if self.grant_statics else self.contested & layers).union(rules)


class Timestamps(Reference):
    def __init__(self, cards: frozenset[Card], vocabulary: Vocabulary) -> None:
        super().__init__(cards, vocabulary)
        self._contested = frozenset[str]().union(*[_contested(card.faces) for card in cards])

    def stamp_matters(self, g: Game, obj: Obj) -> bool:
        if obj.zone != Zone.BATTLEFIELD:
            roams = self._contested and obj.card and (obj.zone == Zone.COMMAND or has_roaming_ability(obj.card.faces))
            return bool(roams) and super().stamp_matters(g, obj)
        face = copiable.copiable(obj)
        if _is_judged_by_age(face):
            return True
        if not self._contested:
            return False
        return self.statics_may_be_gained or not self._contested.isdisjoint(_layers_stamped_by(face))

    def effect_stamp_matters(self, effect: t.Continuous) -> bool:
        if not isinstance(effect, t.Modify):
            return isinstance(effect, t.Copying)
        # Control can change by a step of the scenario, and keywords by counters, with no card to mention it.
        return any(layer == "2" or layer in self._contested for layer in _layers_stamped_by(effect))

    def rivals_on_entering(self, g: Game, moves: list[Event]) -> list[int]:
        if not self._contested:
            return []
        layers = {
            place: self._contested & _layers_stamped_by(_with_working_abilities(g, move))
            for place, move in enumerate(moves)
            if move.destination != Zone.GONE
        }
        return [one for one in layers if any(layers[one] & layers[other] for other in layers if other != one)]

    def is_a_rival(self, g: Game, permanent: Oid) -> bool:
        face = copiable.copiable(g.obj(permanent))
        with_grants = face.but(abilities=face.abilities + g.abilities(permanent))
        return g.is_a(permanent, "role") or not self._contested.isdisjoint(_layers_stamped_by(with_grants))
