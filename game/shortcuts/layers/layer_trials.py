"""An effect is not tried for dependency (613.8a) on one that can change nothing which it reads.

One effect depends on another of its layer only if applying that one changes its existence, what it applies to, or what
it does. An effect that a resolved spell left has all three fixed (611.2c). That of a static ability keeps them if its
footprint reads nothing that the other's changes write: a `Static` itself reads its controller, and that it is not lost.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from apnap.game.reference import Reference
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.facets import EVERYTHING, Facet
from apnap.model.node import NODE_KINDS


@cache
def written_in(layer: str) -> Facet:
    """By any kind of change. The sublayers of the seventh are taken together."""
    kinds = [kind for kind in NODE_KINDS.values() if issubclass(kind, t.Change) and (kind.layer or "")[:1] == layer[:1]]
    declared = [kind.footprint[1] for kind in kinds]
    return footprints.union(each if isinstance(each, Facet) else EVERYTHING for each in declared)


@cache
def is_settled(static: t.Static | None, layer: str) -> bool:
    """Whether nothing in this layer could change what the effect applies to or does, as long as it exists."""
    return static is None or not footprints.reads(static) & written_in(layer) & ~Facet.MODIFIERS


@cache
def _feels(static: t.Static, changes: tuple[t.Change, ...]) -> bool:
    return any(footprints.reads(static) & change.own_writes() for change in changes)


class LayerTrials(Reference):
    def may_depend(self, layer: str, static: t.Static | None, others: tuple[t.Change, ...]) -> bool:
        return static is not None and _feels(static, others)

    def are_independent(self, layer: str, statics: Iterable[t.Static | None]) -> bool:
        return layer.startswith("7") and all(is_settled(static, layer) for static in statics)
