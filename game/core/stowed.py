"""What the text of a card can do while the card is neither a spell nor a permanent (113.6)."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import Any

from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind, Zone
from apnap.model.node import descendants, find
from apnap.model.objects import Characteristics, index
from apnap.model.types import CREATURE_TYPES

_ITSELF = t.Is(t.This())
_OF_A_PRICE = (t.CostChange, t.Discount, t.Surcharge)
_OF_ITS_PLACE = (t.Fits, t.This, t.AllOf, t.Not, t.IsObject, t.InZone)
_PLAIN_TYPES = CREATURE_TYPES | {"creature"}  # none brings an ability with it, as a basic land type does (305.6)
_OTHERWISE: Any = object()  # equal to no printed value


@lru_cache(maxsize=16384)
def at_work(card: Card, zone: Zone) -> tuple[t.Ability, ...]:
    """The static, triggered and activated abilities that the card could use in that zone."""
    known = index(tuple(ability for face in card.faces for ability in face.abilities))
    return (
        *(each for each in known.static if each.defining or zone in each.zones),
        *(each for each in known.triggered if zone in each.zones),
        *(each for each in known.activated if each.zone == zone),
    )


@cache
def own_changes(ability: t.Ability) -> tuple[t.Change, ...]:
    """What it does, if that is only to set the size or colours of its own card, or to add creature types to it."""
    if not isinstance(ability, t.Static) or not isinstance(effect := ability.effect, t.Modify):
        return ()
    asked = descendants(ability.condition) if ability.condition else ()
    is_steady = all(isinstance(node, _OF_ITS_PLACE) for node in asked)
    is_steady = is_steady and (ability.defining or not find(effect, t.Quantity))
    return effect.changes if effect.what is t.This() and is_steady and all(map(_is_plain, effect.changes)) else ()


def _is_plain(change: t.Change) -> bool:
    if isinstance(change, t.AddTypes):
        return _PLAIN_TYPES.issuperset(change.names)
    return isinstance(change, t.SetPT | t.SetColors)


def _waits_to_be_played(ability: t.Ability) -> bool:
    """It does nothing until its own card is cast or one of that card's abilities is activated."""
    if isinstance(ability, t.Triggered):
        return all(when.kind == EventKind.ACTIVATE and when.subject is _ITSELF for when in ability.when)
    effect = ability.effect if isinstance(ability, t.Static) else None
    if isinstance(effect, t.Forbid):
        return effect.when.kind == EventKind.COUNTER and effect.when.subject is _ITSELF
    return isinstance(effect, _OF_A_PRICE) and effect.when.kind == EventKind.CAST and effect.when.subject is _ITSELF


def _waits_to_be_buried(ability: t.Ability) -> bool:
    """It replaces only its own card's going to a graveyard, from anywhere."""
    if not isinstance(ability, t.Static) or not isinstance(ability.effect, t.Replace):
        return False
    when = ability.effect.when
    is_its_move = when.kind == EventKind.MOVE and when.subject is _ITSELF and when.destination == Zone.GRAVEYARD
    return is_its_move and {Zone.LIBRARY, Zone.GRAVEYARD}.issubset(ability.zones)


@lru_cache(maxsize=16384)
def avoids_graveyards(card: Card) -> bool:
    return any(map(_waits_to_be_buried, at_work(card, Zone.LIBRARY)))


@lru_cache(maxsize=16384)
def felt(card: Card, zone: Zone) -> tuple[t.Ability, ...]:
    """Those at work that can bear on a game in which nobody plays the card, puts it into a graveyard, or reads what it
    says of itself."""
    unfelt = (own_changes, _waits_to_be_played, _waits_to_be_buried)
    return tuple(each for each in at_work(card, zone) if not any(test(each) for test in unfelt))


@lru_cache(maxsize=16384)
def all_own_changes(card: Card) -> tuple[t.Change, ...]:
    """Those of any face, and of any zone but the battlefield."""
    statics = (each for face in card.faces for each in index(face.abilities).static)
    roaming = (each for each in statics if each.defining or each.zones != t.ON_BATTLEFIELD)
    return tuple(change for each in roaming for change in own_changes(each))


def at_most_changed(printed: Characteristics, changes: tuple[t.Change, ...]) -> Characteristics:
    """With every type that those changes could add, and with no real value for whatever else they could set.

    So a question about one field that gets the same answer from both has that answer in every layer."""
    chars = printed
    for change in changes:
        if isinstance(change, t.AddTypes):
            chars = chars._replace(types=chars.types.union(change.names))
        if isinstance(change, t.SetColors):
            chars = chars._replace(colors=_OTHERWISE)
        elif isinstance(change, t.SetPT) or (printed.power is None and "creature" in chars.types):  # 208.5
            chars = chars._replace(power=_OTHERWISE, toughness=_OTHERWISE)
    return chars
