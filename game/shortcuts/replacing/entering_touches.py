"""What a replacement effect can change of a permanent that is about to enter, and what could tell.

Nothing counts such a permanent (614.12), so an effect that changes only how it enters changes no other object. What it
touches is what it writes, and then whatever is written by each static ability whose footprint reads any of that. A new
creature type is told only by a node that spells it, or that reads any type. The answer is None, for "anything", as soon
as an ability that is or makes an effect could come or go, or an instruction does more than to choose a way to enter.
"""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.facets import NOTHING, Facet
from apnap.model.node import Node, children, descendants, find
from apnap.model.types import CREATURE_TYPES

_WAYS_TO_CHOOSE = (t.AsEnters, t.ReplaceEntry, t.Steps, t.If, t.May, t.OneOf)
_PLAIN_CHOICES = ("color", "creature type", "basic land type", "card type")


class Touch(NamedTuple):
    facets: Facet = NOTHING
    types: frozenset[str] = frozenset()  # creature types that it adds
    # What it sets, and to what. Where two effects set one thing differently, the later has its way.
    settings: frozenset[tuple[str, object]] = frozenset()

    def and_(self, other: Touch) -> Touch:
        return Touch(self.facets | other.facets, self.types | other.types, self.settings | other.settings)


ON_COUNTERS = Touch(Facet.COUNTERS | Facet.SIZE | Facet.ABILITIES)  # 122.1a, 122.1b


def overwrite(one: Touch, other: Touch) -> bool:
    return any(slot == place and value is not rival for slot, value in one.settings for place, rival in other.settings)


@cache
def feels(tree: Node | int | None, touch: Touch) -> bool:
    for node in descendants(tree, t.Ability) if isinstance(tree, Node) else ():
        read = NOTHING if isinstance(node, t.When) else node.own_reads()  # a pattern reads only through its filters
        if read & touch.facets:
            return True
        if touch.types and Facet.TYPES in read and (Facet.ANY_TYPE in read or touch.types.intersection(node.spelled())):
            return True
    return False


def only_helps(touch: Touch, wanted: t.Filter | None) -> bool:
    """Whether what fits the filter goes on fitting, if the touch takes no counter away."""
    if isinstance(wanted, t.AllOf | t.AnyOf):
        return all(only_helps(touch, part) for part in wanted.parts)
    asks_for_more = isinstance(wanted, t.IsType | t.HasChosen | t.HasCounter)
    return not feels(wanted, Touch(touch.facets & ~Facet.COUNTERS) if asks_for_more else touch)


def _of_change(change: t.Change) -> Facet | None:
    is_plain = isinstance(change, t.AddPT | t.SetPT | t.SwitchPT | t.SetColors | t.AddColors)
    return change.own_writes() if is_plain or (isinstance(change, t.Grant) and not find(change, t.Static)) else None


def _of_changes(changes: tuple[t.Change, ...]) -> Touch | None:
    touch = Touch(settings=frozenset((f"layer {change.in_layer()}", change) for change in changes))
    for change in changes:
        if isinstance(change, t.AddTypes) and CREATURE_TYPES.issuperset(change.names):
            touch = touch.and_(Touch(types=frozenset(change.names)))
        elif (written := _of_change(change)) and not find(change, t.Quantity, t.Ability):
            touch = touch.and_(Touch(written))
        else:
            return None
    return touch


@cache
def operands(how: Node) -> tuple[Node, ...]:
    """The amounts, conditions and references that the effect works out as it applies."""
    inside = [child for child in children(how) if not isinstance(child, t.Change)]
    return tuple(
        part
        for child in inside
        for part in (operands(child) if isinstance(child, t.Replacement | t.Effect) else [child])
    )


@cache
def written_by(how: Node, is_own: bool) -> Touch | None:
    """`is_own` says that the effect is of the permanent that enters."""
    if any(map(footprints.writes, operands(how))):
        return None
    if isinstance(how, t.EntersTapped | t.EntersUntapped):
        return Touch(Facet.TAPPED, settings=frozenset({("tapped", how)}))
    if isinstance(how, t.EntersWithCounters):
        return ON_COUNTERS
    if isinstance(how, t.EntersChanged):
        return _of_changes(how.changes)
    if isinstance(how, t.Choose) and is_own and how.what in _PLAIN_CHOICES:
        return Touch(Facet.CHOSEN, settings=frozenset({("chosen", True), ("chosen", False)}))  # to who knows what
    if not isinstance(how, _WAYS_TO_CHOOSE):
        return None
    touch = Touch()
    for child in children(how):
        if isinstance(child, t.Replacement | t.Effect):
            if (further := written_by(child, is_own)) is None:
                return None
            touch = touch.and_(further)
    return touch


class Onlookers(NamedTuple):
    statics: tuple[t.Static, ...]  # that may change the permanent's characteristics
    gates: tuple[Node | None, ...]  # that decide whether it may enter or get counters, and which effects it has


@lru_cache(maxsize=256)
def onlookers(nodes: frozenset[Node], face: t.Face, own: tuple[t.Static, ...]) -> Onlookers:
    """`nodes` are all that the cards have. `face` is the permanent's, and so are the replacement abilities in `own`."""
    may_have = {
        *descendants(face),
        *(part for node in nodes if isinstance(node, t.Grant) for part in descendants(node)),
    }
    statics = [
        node
        for node in nodes | may_have
        if isinstance(node, t.Static) and isinstance(node.effect, t.Modify)
        if node.effect.what is not t.This() or node in may_have
    ]
    kinds = (EventKind.MOVE, EventKind.PUT_COUNTERS)
    gates: list[Node | None] = [node for node in nodes if isinstance(node, t.Forbid) and node.when.kind in kinds]
    gates += [part for static in own for part in (static.condition, getattr(static.effect, "when", None))]
    return Onlookers(tuple(statics), tuple(gates))


@lru_cache(maxsize=1024)
def reach(touch: Touch, around: Onlookers) -> Touch | None:
    further = touch
    for static in around.statics:
        if feels(static, touch):
            assert isinstance(static.effect, t.Modify)
            for change in static.effect.changes:
                if (written := _of_change(change)) is None:
                    return None
                further = further.and_(Touch(written))
    if further != touch:
        return reach(further, around)
    return None if any(feels(gate, touch) for gate in around.gates) else touch
