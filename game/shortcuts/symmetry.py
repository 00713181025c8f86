"""Of objects that are interchangeable, a choice tries one.

Two objects are interchangeable if they are equal in every field that can be read, lie in the same pile if in a library,
and nothing in the state or in the work in hand refers to either. No rule reads an object's id, so swapping them takes
the state to itself, and each line of play after choosing one to a line after choosing the other, with the same outcome.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING, Any, TypeVar

from apnap.game.core import aside, open_status
from apnap.game.query.state_key import has_links, pile_number
from apnap.game.reference import Reference
from apnap.model.enums import Zone
from apnap.model.objects import Entity, Obj, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


_E = TypeVar("_E", bound=Entity)
_STAMP = Obj._fields.index("stamp")


def _collect(value: Any, found: set[Oid]) -> None:
    for part in value:
        if type(part) is Oid:
            found.add(part)
        elif isinstance(part, tuple):
            _collect(part, found)


def referenced(g: Game) -> set[Oid]:
    found: set[Oid] | None = g.cache.get("referenced")
    if found is None:
        state = g.state
        found = g.cache["referenced"] = set()
        _collect((state.floating, state.waiting, state.delayed, state.history, state.combat, state.marks), found)
        _collect([side.marks for side in state.sides.values()], found)
        listed = aside.zones(state).values()
        _collect([obj for zone in listed for oid in zone if has_links(obj := state.objects[oid])], found)
        _collect([known.obj for known in state.last_known.values() if has_links(known.obj)], found)
    return found


def _likeness(g: Game, obj: Obj) -> Hashable:
    if g.engine.stamp_matters(g, obj):
        return obj
    return obj[:_STAMP] + obj[_STAMP + 1 :]


def _statuses(g: Game, entities: Iterable[Entity]) -> dict[Entity, Any]:
    """Where only an open status sets permanents apart, it is read. That costs less than to try each of them."""
    alike: dict[Hashable, list[Oid]] = {}
    for oid in entities:
        if isinstance(oid, Oid) and g.in_zone(oid, Zone.BATTLEFIELD) and oid not in referenced(g):
            alike.setdefault(_likeness(g, g.obj(oid)._replace(tapped=False)), []).append(oid)
    return {oid: open_status.tapped(g, oid) for group in alike.values() if len(group) > 1 for oid in group}


class Symmetry(Reference):
    def classes(self, g: Game, entities: Iterable[_E]) -> list[list[_E]]:
        entities = list(entities)
        if len(entities) < 2:
            return [[entity] for entity in entities]
        statuses = _statuses(g, entities) if g.findings.known() else {}
        named, groups = referenced(g), dict[Hashable, list[_E]]()
        for entity in entities:
            obj = g.state.objects.get(entity) if isinstance(entity, Oid) else None
            if obj is None or entity in named or entity in g.pinned or obj.zone == Zone.STACK:
                groups[entity] = [entity]
            else:
                obj = obj._replace(tapped=statuses[entity]) if entity in statuses else obj
                place = pile_number(g, obj.owner, Oid(entity)) if obj.zone == Zone.LIBRARY else 0
                groups.setdefault((_likeness(g, obj), place), []).append(entity)
        return list(groups.values())

    def shuffled_classes(self, g: Game, pile: Iterable[Oid]) -> list[list[Oid]]:
        """A pile is long, and most of it is copies, of which only the first need be looked at."""
        cards, copies = tuple(pile), dict[Hashable, list[Oid]]()
        objects, apart = g.state.objects, (referenced(g) | g.pinned).intersection(cards)
        for run in zip(cards) if apart else g.engine.copies(g, cards):
            copies.setdefault(run[0] if run[0] in apart else objects[run[0]], []).extend(run)
        led_by = {run[0]: run for run in copies.values()}
        return [[oid for first in group for oid in led_by[first]] for group in Symmetry.classes(self, g, led_by)]
