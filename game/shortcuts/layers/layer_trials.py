"""An effect is not tried for dependency (613.8a) on one that can change nothing which it reads.

One effect depends on another of its layer only if applying that one changes its existence, what it applies to, or what
it does. An effect that a resolved spell left has all three fixed (611.2c). That of a static ability keeps them if its
footprint reads nothing that the other's changes write: a `Static` itself reads its controller, and that it is not lost.
The latter can change only if the other applies to its source. And to add types makes no difference to an ability that
asks only for other card types and supertypes.
"""

from __future__ import annotations

from functools import cache, lru_cache

from apnap.game.reference import Reference
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.facets import EVERYTHING, Facet
from apnap.model.node import NODE_KINDS, descendants
from apnap.model.types import CARD_TYPES, SUPERTYPES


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


def _written_for(static: t.Static, change: t.Change) -> Facet:
    if isinstance(change, t.AddTypes):
        spared = (CARD_TYPES | SUPERTYPES).difference(change.names)
        asking = [node for node in descendants(static) if node.own_reads() & Facet.TYPES]
        if all(isinstance(node, t.IsType) and node.name in spared for node in asking):
            return change.own_writes() & ~Facet.TYPES
    return change.own_writes()


@cache
def _feels(static: t.Static, changes: tuple[t.Change, ...], on_its_source: bool) -> bool:
    read = footprints.reads(static) if on_its_source else footprints.reads(static) & ~Facet.MODIFIERS
    return any(read & _written_for(static, change) for change in changes)


@lru_cache(maxsize=4096)
def _are_independent(layer: str, effects: tuple[tuple[t.Static | None, t.Modify], ...]) -> bool:
    statics = {static for static, _ in effects if static is not None}
    read = footprints.union(map(footprints.reads, statics))
    own = {each for _, modify in effects for each in modify.changes if (each.in_layer() or "")[:1] == layer[:1]}
    return not any(_feels(static, (each,), True) for each in own if each.own_writes() & read for static in statics)


class LayerTrials(Reference):
    def may_depend(
        self, layer: str, static: t.Static | None, others: tuple[t.Change, ...], on_its_source: bool
    ) -> bool:
        return static is not None and _feels(static, others, on_its_source)

    def are_independent(self, layer: str, effects: tuple[tuple[t.Static | None, t.Modify], ...]) -> bool:
        return _are_independent(layer, effects)
