"""Among many permanents, those of the wrong type or controller are set aside before the rest of a filter is tried.

A permanent that fails one part of an `AllOf` does not fit it. Types and control are never open, so nothing is lost but
the forks that other parts would have made first. Each part of an `AnyOf` is tried only on its own candidates.
"""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from apnap.game.query import references
from apnap.game.reference import Reference
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.objects import Entity

if TYPE_CHECKING:
    from apnap.game.core.interpreter import Scope
    from apnap.game.game import Game

_PERMANENT, _YOURS = t.InZone(Zone.BATTLEFIELD), t.ControlledBy(t.You())


class _Sieve(NamedTuple):
    types: tuple[str, ...]
    is_yours: bool
    rest: t.Filter | None


@cache
def _sieve(wanted: t.Filter) -> _Sieve | None:
    parts = references.conjuncts(wanted)
    if _PERMANENT not in parts or any(isinstance(part, t.Is) for part in parts):
        return None
    types = tuple(part.name for part in parts if isinstance(part, t.IsType))
    rest = tuple(part for part in parts if not isinstance(part, t.IsType) and part not in (_PERMANENT, _YOURS))
    return _Sieve(types, _YOURS in parts, t.AllOf(rest) if rest else None)


class Winnowing(Reference):
    fewest_winnowed = 6

    def fitting(self, g: Game, scope: Scope, found: list[Entity], wanted: t.Filter) -> list[Entity]:
        if len(found) >= self.fewest_winnowed and isinstance(wanted, t.AnyOf):
            fit = {entity for part in wanted.parts for entity in references.select(g, scope, part)}
            return [entity for entity in found if entity in fit]
        if len(found) < self.fewest_winnowed or (sieve := _sieve(wanted)) is None:
            return super().fitting(g, scope, found, wanted)
        layered, objects, kept = g.layers(), g.state.objects, list[Any](found)
        known, taken, you = layered.chars.get, layered.controllers, scope.controller
        for name in sieve.types:
            kept = [oid for oid in kept if name in (known(oid) or g.chars(oid)).types]
        if sieve.is_yours:
            kept = [oid for oid in kept if taken.get(oid, objects[oid].controller) == you]
        return kept if sieve.rest is None else super().fitting(g, scope, kept, sieve.rest)
