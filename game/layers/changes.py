"""What each kind of change does to characteristics."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from apnap.game.core import copiable
from apnap.game.core.interpreter import Scope, changes, open_changes, statuses
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.mana import BASIC_LAND_TYPES, in_order
from apnap.model.objects import Characteristics, Oid
from apnap.model.terms import Num
from apnap.model.types import CARD_TYPES, SUBTYPES, SUPERTYPES, family

if TYPE_CHECKING:
    from apnap.game.game import Game


@lru_cache(maxsize=4096)
def _consistent(types: frozenset[str]) -> frozenset[str]:
    """Subtypes go when the last card type that they belong to does (205.1a), and none comes without it (205.3d)."""
    families = [SUBTYPES[name] for name in types & CARD_TYPES]
    return frozenset(
        name
        for name in types
        if name in CARD_TYPES or name in SUPERTYPES or any(family(name) is each for each in families)
    )


def with_types(chars: Characteristics, types: frozenset[str]) -> Characteristics:
    chars = chars._replace(types=_consistent(types))
    if "creature" in chars.types and chars.power is None:
        chars = chars._replace(power=0, toughness=0)  # until an effect says otherwise (208.5)
    return copiable.with_land_abilities(chars)


@lru_cache(maxsize=8192)
def _with_more_types(chars: Characteristics, change: t.AddTypes) -> Characteristics:
    return with_types(chars, chars.types.union(change.names))


@changes(t.AddTypes)
def _add_types(change: t.AddTypes, chars: Characteristics) -> Characteristics:
    return _with_more_types(chars, change)


@changes(t.RemoveTypes)
def _remove_types(change: t.RemoveTypes, chars: Characteristics) -> Characteristics:
    return with_types(chars, chars.types.difference(change.names))


@lru_cache(maxsize=4096)
def _replaced(types: frozenset[str], change: t.SetTypes) -> frozenset[str]:
    names = frozenset(change.names)
    if names & CARD_TYPES:
        types -= CARD_TYPES - {"instant", "sorcery"}
    families = [family(name) for name in names - CARD_TYPES - SUPERTYPES]
    return names.union(
        name
        for name in types
        if name in CARD_TYPES or name in SUPERTYPES or all(family(name) is not each for each in families)
    )


@lru_cache(maxsize=8192)
def _with_other_types(chars: Characteristics, change: t.SetTypes) -> Characteristics:
    types = _replaced(frozenset(chars.types), change)
    if "land" in types and any(name in BASIC_LAND_TYPES for name in change.names):
        # Before layer 6 it has only printed and copied abilities, which go (305.7), and those of its types.
        kept = [each for each in chars.abilities if isinstance(each, t.Keyword) and each.name == t.FIRST_LORE]
        chars = chars._replace(abilities=tuple(kept))
    return with_types(chars, types)


@changes(t.SetTypes)
def _set_types(change: t.SetTypes, chars: Characteristics) -> Characteristics:
    return _with_other_types(chars, change)


@changes(t.LoseCardTypes)
def _lose_card_types(change: t.LoseCardTypes, chars: Characteristics) -> Characteristics:
    """Its subtypes stay until the same effect has said which card types it has."""
    return chars._replace(types=chars.types - CARD_TYPES)


@changes(t.LoseSubtypes)
def _lose_subtypes(change: t.LoseSubtypes, chars: Characteristics) -> Characteristics:
    lost = {name for name in chars.types - CARD_TYPES - SUPERTYPES if family(name) is SUBTYPES[change.of]}
    return copiable.with_land_abilities(chars._replace(types=chars.types - lost))


@open_changes(t.BeOfChosen)
def _chosen(change: t.BeOfChosen, g: Game, scope: Scope) -> t.Change:
    """Where nothing was chosen, nothing changes (607.5a)."""
    value = references.chosen_for(g, scope, change.what)
    if change.what == "color":
        return t.SetColors(value) if value and not change.besides else t.AddColors(value or "")
    return t.SetTypes((value,)) if value and not change.besides else t.AddTypes((value,) if value else ())


@changes(t.SetName)
def _set_name(change: t.SetName, chars: Characteristics) -> Characteristics:
    return chars._replace(name=change.name)


@changes(t.LoseManaCost)
def _lose_cost(change: t.LoseManaCost, chars: Characteristics) -> Characteristics:
    return chars._replace(cost=None, mana_value=0)


@changes(t.SetColors)
def _set_colors(change: t.SetColors, chars: Characteristics) -> Characteristics:
    return chars._replace(colors=in_order(change.colors))


@changes(t.AddColors)
def _add_colors(change: t.AddColors, chars: Characteristics) -> Characteristics:
    return chars._replace(colors=in_order(chars.colors + change.colors))


@changes(t.Grant)
def _grant(change: t.Grant, chars: Characteristics) -> Characteristics:
    return chars._replace(abilities=(*chars.abilities, change.ability))


@changes(t.LoseKeyword, t.CannotHave)
def _lose_keyword(change: t.LoseKeyword | t.CannotHave, chars: Characteristics) -> Characteristics:
    kept = [each for each in chars.abilities if not (isinstance(each, t.Keyword) and each.name == change.name)]
    return chars._replace(abilities=tuple(kept))


@statuses("without_abilities")
def _has_no_abilities(g: Game, oid: Oid) -> bool:
    return not g.chars(oid).abilities


@changes(t.LoseAllAbilities)
def _lose_all(change: t.LoseAllAbilities, chars: Characteristics) -> Characteristics:
    return chars._replace(abilities=())


def _number(value: object) -> Num:
    """Amounts are fixed before a change is applied, so the field holds a number."""
    assert value is not None and not isinstance(value, t.Quantity)
    return value  # type: ignore[return-value]


@changes(t.SetPT)
def _set_size(change: t.SetPT, chars: Characteristics) -> Characteristics:
    power = chars.power if change.power is None else _number(change.power)
    toughness = chars.toughness if change.toughness is None else _number(change.toughness)
    return chars._replace(power=0 if power is None else power, toughness=0 if toughness is None else toughness)


@changes(t.AddPT)
def _add_size(change: t.AddPT, chars: Characteristics) -> Characteristics:
    if chars.power is None or chars.toughness is None:
        return chars
    return chars.resized(chars.power + _number(change.power), chars.toughness + _number(change.toughness))


@changes(t.SwitchPT)
def _switch_size(change: t.SwitchPT, chars: Characteristics) -> Characteristics:
    return chars if chars.power is None or chars.toughness is None else chars.resized(chars.toughness, chars.power)
