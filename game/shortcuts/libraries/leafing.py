"""In a search of a library, a card that could not be of the right type is passed over before the filter is tried.

A card that no effect has changed has its printed types, and at most those that it gives itself. If it lacks one that
the filter needs, it does not fit, and nothing is lost but the forks that other parts would have made first. The zone
and the owner are asked once for each library.
"""

from __future__ import annotations

from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from apnap.game.core import copiable, stowed
from apnap.game.query import references
from apnap.game.shortcuts.winnowing import Winnowing
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.objects import Entity, Obj

if TYPE_CHECKING:
    from apnap.game.core.interpreter import Scope
    from apnap.game.game import Game

_IN_A_LIBRARY, _A_CARD = t.InZone(Zone.LIBRARY), t.Status("card")


class _Sieve(NamedTuple):
    types: tuple[frozenset[str], ...]  # a card needs one of each
    whose: t.Filter
    rest: t.Filter | None


def _one_of(part: t.Filter) -> frozenset[str]:
    """Types of which whatever fits has one. Empty if none are known."""
    if isinstance(part, t.AnyOf):
        options = list(map(_one_of, part.parts))
        return frozenset[str]().union(*options) if all(options) else frozenset()
    if isinstance(part, t.AllOf):
        return next(filter(None, map(_one_of, part.parts)), frozenset())
    return frozenset([part.name] if isinstance(part, t.IsType) else [])


@cache
def _sieve(wanted: t.Filter) -> _Sieve | None:
    parts = references.conjuncts(wanted)
    if _IN_A_LIBRARY not in parts or any(isinstance(part, t.Is) for part in parts):
        return None
    # A token is no part of a library, so all that is listed there is a card.
    whose = tuple(part for part in parts if part in (_IN_A_LIBRARY, _A_CARD) or _is_a_fixed_owner(part))
    rest = tuple(part for part in parts if part not in whose)
    return _Sieve(tuple(filter(None, map(_one_of, rest))), t.AllOf(whose), t.AllOf(rest) if rest else None)


def _is_a_fixed_owner(part: t.Filter) -> bool:
    return isinstance(part, t.OwnedBy) and part.who in (t.You(), t.Role("chooser"))


@lru_cache(maxsize=1 << 14)
def _most_types(card: Card) -> frozenset[str] | None:
    """None if it changes characteristics from a library in some other way."""
    felt = stowed.felt(card, Zone.LIBRARY)
    if any(isinstance(each, t.Static) and isinstance(each.effect, t.Modify) for each in felt):
        return None
    printed = copiable.characteristics(Obj(card, Zone.LIBRARY, "", ""))
    return stowed.at_most_changed(printed, stowed.all_own_changes(card)).types


def _may_have(obj: Obj, names: frozenset[str]) -> bool:
    if type(obj.card) is not Card or obj.face or obj.copy or obj.marks:
        return True
    types = _most_types(obj.card)
    return types is None or not types.isdisjoint(names)


class Leafing(Winnowing):
    def fitting(self, g: Game, scope: Scope, found: list[Entity], wanted: t.Filter) -> list[Entity]:
        if len(found) < self.fewest_winnowed or (sieve := _sieve(wanted)) is None:
            return super().fitting(g, scope, found, wanted)
        objects, kept = g.state.objects, list[Any](found)
        samples = {objects[oid].owner: oid for oid in kept}
        owners = {objects[oid].owner for oid in samples.values() if g.branch(g.fits(oid, sieve.whose, scope))}
        if len(owners) < len(samples):
            kept = [oid for oid in kept if objects[oid].owner in owners]
        for names in sieve.types:
            changed = g.layers().chars
            kept = [oid for oid in kept if _may_have(objects[oid], names) or oid in changed]
        return kept if sieve.rest is None else super().fitting(g, scope, kept, sieve.rest)
