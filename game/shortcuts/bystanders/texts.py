"""Which text is idle, and which effects are mild. A kind of node that is not named here is neither."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from apnap.game.board import past
from apnap.game.core import copiable
from apnap.game.costs import mana_abilities
from apnap.game.layers.system import by_layer
from apnap.game.query import references
from apnap.game.shortcuts.layers.effect_reach import tests_of
from apnap.game.shortcuts.layers.layer_trials import is_settled
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.facets import NOTHING, Facet
from apnap.model.node import descendants, find
from apnap.model.objects import Obj
from apnap.model.types import CARD_TYPES, CREATURE_TYPES, LAND_TYPES, SUPERTYPES

_OWN = (t.This(), t.Host())
_ABOUT_AN_EVENT = (t.Replace, t.Forbid, t.CostChange, t.Discount, t.Surcharge)
_RESTFUL_TYPES = frozenset({"artifact", "creature", "enchantment", "land", "kindred"})
_WITH_RULES_OF_THEIR_OWN = frozenset({"aura", "saga", "class", "case", "room", "role", "world"})
_ADDABLE = CREATURE_TYPES | LAND_TYPES
_ABILITIES = Facet.ABILITIES | Facet.ANY_ABILITY
_PERMANENT = t.InZone(Zone.BATTLEFIELD)


class Favour(NamedTuple):
    """An effect on other permanents."""

    test: t.Filter
    changes: Facet
    keywords: tuple[t.Keyword, ...] | None  # all that it gives; None unless the engine knows each by its name


class Traits(NamedTuple):
    """Of a card that can be a bystander."""

    name: str
    types: frozenset[str]
    gives_mana: bool
    has_rider: bool
    favours: tuple[Favour, ...]


def _is_its_own(wanted: t.Filter | None) -> bool:
    """Whether only the ability's source can fit, or its host."""
    if isinstance(wanted, t.AllOf | t.AnyOf):
        return (any if isinstance(wanted, t.AllOf) else all)(map(_is_its_own, wanted.parts))
    return isinstance(wanted, t.Is) and wanted.ref in _OWN


def _waits(when: t.When) -> bool:
    return _is_its_own(when.subject) or _is_its_own(when.source)


def _is_never_negative(amount: t.Amount) -> bool:
    return amount >= 0 if isinstance(amount, int) else isinstance(amount, t.Count | t.Distinct | t.Devotion)


def _is_harmless(change: t.Change) -> bool:
    """A bystander that is changed so is still one."""
    if isinstance(change, t.Grant):
        return _is_idle(change.ability)
    if isinstance(change, t.AddPT):
        return _is_never_negative(change.toughness)
    if isinstance(change, t.AddTypes):
        return _ADDABLE.issuperset(change.names)
    return isinstance(change, t.SetColors | t.AddColors)


def _is_a_favour(change: t.Change) -> bool:
    """It comes after the layers that settle what a `crowd.Look` holds."""
    return isinstance(change, t.Grant | t.AddPT) and _keeps_its_traits(change)


def _is_idle(ability: t.Ability) -> bool:
    """On a permanent to which nothing happens, and which has no host."""
    if isinstance(ability, t.Keyword):
        return all(map(_is_idle, ability.means)) if ability.means else ability.name in t.NATIVE_KEYWORDS
    if isinstance(ability, t.Triggered):
        return Zone.BATTLEFIELD not in ability.zones or all(map(_waits, ability.when))
    if not isinstance(ability, t.Static):
        return isinstance(ability, t.Activated | t.OfPlaying | t.Toxic)
    effect = ability.effect
    if Zone.BATTLEFIELD not in ability.zones and not ability.defining:
        return True
    if isinstance(effect, t.Modify):
        return effect.what is t.Host() or (effect.what is t.This() and all(map(_keeps_its_traits, effect.changes)))
    return isinstance(effect, _ABOUT_AN_EVENT) and _waits(effect.when)


def is_about_itself(ability: t.Ability) -> bool:
    """Of a card in a library: it only defines that card, or waits for something to happen to it."""
    if isinstance(ability, t.Triggered):
        return all(map(_waits, ability.when))
    effect = ability.effect if isinstance(ability, t.Static) else None
    if isinstance(effect, t.Modify):
        return effect.what is t.This() and not find(effect, t.Grant)
    return isinstance(effect, _ABOUT_AN_EVENT) and _waits(effect.when)


def _keeps_its_traits(change: t.Change) -> bool:
    gives_mana = isinstance(change, t.Grant) and mana_abilities.among((change.ability,))
    return _is_harmless(change) and not gives_mana and not isinstance(change, t.AddTypes)


@cache
def among_permanents(what: t.Ref) -> tuple[t.Filter, ...]:
    """The filters of a reference that names just the permanents that fit any of them."""
    tests = tests_of(what) or ()
    parts = [references.conjuncts(test) for test in tests]
    is_plain = all(_PERMANENT in own and not any(isinstance(each, t.Is) for each in own) for own in parts)
    return tests if is_plain and not find(what, t.AttachedTo) else ()


def _favours(ability: t.Ability) -> list[Favour]:
    effect = ability.effect if isinstance(ability, t.Static) and not _is_idle(ability) else None
    if not isinstance(effect, t.Modify) or not all(map(_is_a_favour, effect.changes)):
        return []
    given = tuple(each.ability for each in effect.changes if isinstance(each, t.Grant))
    plain = tuple(each for each in given if isinstance(each, t.Keyword) and not each.means)
    changes = (_ABILITIES if given else NOTHING) | (Facet.SIZE if len(given) < len(effect.changes) else NOTHING)
    return [Favour(test, changes, plain if plain == given else None) for test in among_permanents(effect.what)]


@lru_cache(maxsize=1 << 14)
def traits_of(card: Card) -> Traits | None:
    """None if it can be no bystander."""
    if card.layout != "normal" or len(card.faces) != 1 or card.blockers:
        return None
    if any(what == "shape" for what, _ in past.choices_on_entering(card.faces[0])):
        return None  # it is not as it is printed (208.2b)
    chars = copiable.characteristics(Obj(card, Zone.BATTLEFIELD, "", ""))
    types, card_types = chars.types, chars.types & CARD_TYPES
    if not card_types or not card_types <= _RESTFUL_TYPES or types & _WITH_RULES_OF_THEIR_OWN:
        return None
    if "creature" in types and not (isinstance(chars.toughness, int) and chars.toughness > 0):
        return None
    if not all(_is_idle(each) or _favours(each) for each in chars.abilities):
        return None
    favours = tuple(favour for each in chars.abilities for favour in _favours(each))
    sources = mana_abilities.among(chars.abilities)
    has_rider = any(find(each, t.IfSpent) for each in sources)
    return Traits(chars.name, types, bool(sources), has_rider, favours)


def _asks_only_for_card_types(test: t.Filter) -> bool:
    plain = (t.AllOf, t.AnyOf, t.Not, t.InZone, t.ControlledBy, t.You)
    return all(
        isinstance(node, plain) or (isinstance(node, t.IsType) and node.name in CARD_TYPES | SUPERTYPES)
        for node in descendants(test)
    )


@cache
def is_mild(modify: t.Modify) -> bool:
    """Of a static ability. Its condition is read like any other, and so needs what it counts."""
    tests = among_permanents(modify.what)
    if not tests or not all(map(_is_harmless, modify.changes)):
        return False
    return all(
        all(map(_asks_only_for_card_types, tests)) if layer == "4" else is_settled(t.Static(modify), layer)
        for layer in by_layer(modify, False)
    )


class Additions(NamedTuple):
    """What mild effects may give to a bystander that fits one of the tests."""

    tests: tuple[t.Filter, ...]
    types: frozenset[str]
    mana: bool


@lru_cache(maxsize=4096)
def additions_by(faces: tuple[t.Face, ...]) -> tuple[Additions, ...]:
    found = []
    for modify in (each for face in faces for each in find(face, t.Modify) if is_mild(each)):
        types = frozenset(name for each in modify.changes if isinstance(each, t.AddTypes) for name in each.names)
        granted = tuple(each.ability for each in modify.changes if isinstance(each, t.Grant))
        mana = bool(types & LAND_TYPES or mana_abilities.among(granted))
        found += [Additions(among_permanents(modify.what), types, mana)] if types or mana else []
    return tuple(found)
