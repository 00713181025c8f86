"""On a crowded board, abilities and state-based actions are looked for only on the objects that could have them.

Each object is listed under the sorts of ability that it has and that work where it is. A permanent is also listed as
restless if its characteristics alone could call for a state-based action. All that follows from the object and its
characteristics, so after a `revision` of the layers only the dirty objects are listed anew.

A permanent that is not restless, and has no host, no damage and at most one kind of counter, meets the condition of no
action in 704.5 but the legend rule. That needs a second legendary permanent of its name.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from apnap.game.core import aside
from apnap.game.layers.system import Layered
from apnap.game.shortcuts.layers.revision import Record, Revision
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.objects import Characteristics, Oid, index

if TYPE_CHECKING:
    from apnap.game.game import Game

_RESTLESS, _LEGENDARY = "restless", "legendary"
_UNKNOWN = "any sort"  # for a card that is left open, whose abilities only their reader can rule out
_JUDGED_TYPES = frozenset({"aura", "battle", "planeswalker", "role", "world"})
_NO_SORTS: frozenset[Hashable] = frozenset()
_NO_DAMAGE = 0


class _Index(NamedTuple):
    sorts: dict[Oid, frozenset[Hashable]]
    holders: dict[Hashable, tuple[Oid, ...]]  # in the order of their ids


@lru_cache(maxsize=8192)
def _sorts_at_work(abilities: tuple[t.Ability, ...], zone: Zone) -> frozenset[Hashable]:
    known, sorts = index(abilities), set[Hashable]()
    for effect in (each.effect for each in known.static if zone in each.zones):
        kind: type = type(effect)
        sorts.add(kind)
        if isinstance(when := getattr(effect, "when", None), t.When):
            sorts.add((kind, when.kind))
    sorts.update((t.Triggered, when.kind) for each in known.triggered if zone in each.zones for when in each.when)
    sorts.update(t.StateTriggered for each in known.unfolded if isinstance(each, t.StateTriggered))
    return frozenset(sorts)


def _sorts_of(chars: Characteristics, zone: Zone) -> frozenset[Hashable]:
    if type(chars.abilities) is not tuple:
        return frozenset([_UNKNOWN])
    sorts = _sorts_at_work(chars.abilities, zone)
    if zone == Zone.BATTLEFIELD:
        types, toughness = chars.types, chars.toughness
        is_frail = "creature" in types and not (isinstance(toughness, int) and toughness > 0)
        if is_frail or not _JUDGED_TYPES.isdisjoint(types):
            sorts |= {_RESTLESS}
        if "legendary" in types:
            sorts |= {_LEGENDARY}
    return sorts


def _listed_anew(g: Game, layered: Layered, before: _Index, oids: Iterable[Oid]) -> _Index:
    sorts, objects = before.sorts.copy(), layered.record.objects
    changes: dict[Hashable, set[Oid]] = {}
    for oid in oids:
        obj, old, new = objects.get(oid), sorts.pop(oid, _NO_SORTS), _NO_SORTS
        is_there = obj is not None and obj.zone != Zone.NOWHERE and oid != g.state.foreseen
        if is_there and (new := _sorts_of(layered.chars[oid], obj.zone)):
            sorts[oid] = new
        for sort in old ^ new:
            changes.setdefault(sort, set()).add(oid)
    holders = before.holders.copy() if changes else before.holders
    for sort, turned in changes.items():
        holders[sort] = tuple(sorted(turned.symmetric_difference(holders.get(sort, ()))))
    return _Index(sorts, holders)


class AbilityIndex(Revision):
    def layers(self, g: Game) -> Layered:
        former, layered = g.former, super().layers(g)
        record: Record | None = layered.record
        if record is not None and record.index is None:
            if former is None or record.dirty is None:
                record.index = _listed_anew(g, layered, _Index({}, {}), record.objects)
            else:
                record.index = _listed_anew(g, layered, former.record.index, record.dirty)
        return layered

    def holders_of(self, g: Game, sorts: Iterable[Hashable]) -> Sequence[Oid]:
        record: Record | None = (g.layered or g.layers()).record if self.is_crowded(g) else None
        if record is None:
            return self.holders(g)
        holders = record.index.holders
        found = [each for sort in (*sorts, _UNKNOWN) if (each := holders.get(sort))]
        return found[0] if len(found) == 1 else sorted(set().union(*found))

    def unsettled_permanents(self, g: Game) -> Sequence[Oid]:
        permanents, objects = aside.present(g), g.state.objects
        if not self.is_crowded(g) or (layered := g.layers()).record is None:
            return permanents
        holders = layered.record.index.holders
        restless, legends = set(holders.get(_RESTLESS, ())), holders.get(_LEGENDARY, ())
        names = [layered.chars[oid].name for oid in legends]
        if len(set(names)) < len(names):
            counts = Counter(names)
            restless.update(oid for oid, name in zip(legends, names, strict=True) if counts[name] > 1)
        return [
            oid
            for oid in permanents
            if (obj := objects[oid]).damage is not _NO_DAMAGE
            or obj.host is not None
            or obj.deathtouched
            or len(obj.counters) > 1
            or oid in restless
        ]
