"""How much of the game an effect in the layers can see, which says when it must be looked at again (`revision`)."""

from __future__ import annotations

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from apnap.game.layers.system import LAYERS, by_layer
from apnap.game.query import references
from apnap.game.shortcuts.layers.layer_trials import written_in
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.facets import NOTHING, Facet
from apnap.model.node import Node, children

# What a filter may read of the object that it tests. Of the source it may read only who controls it and what it chose.
OF_ONE_OBJECT = (
    Facet.OBJECTS | Facet.CHARACTERISTICS | Facet.ANY_TYPE | Facet.ANY_ABILITY | Facet.COUNTERS | Facet.CHOSEN
)
_OF_THE_TESTED = (t.InZone, t.IsType, t.IsColor, t.Named, t.HasKeyword, t.HasCounter, t.Status, t.Measures, t.HasChosen)
_NOBODY_ELSE = (t.You(), t.Each(t.Opponent(t.You())), t.Each(t.IsPlayer()))


class Sight(Enum):
    FIXED = auto()  # it always does the same, to its source or its host
    ONE_BY_ONE = auto()  # it does the same to each object that passes a test of that object alone
    WIDE = auto()  # any other


class Reach(NamedTuple):
    sight: Sight
    is_conditional: bool
    is_settled: bool  # what it reads of other objects is final before its first layer
    into_libraries: bool
    sees_tapping: bool


def _tests_one_object(wanted: Node) -> bool:
    if isinstance(wanted, t.AllOf | t.AnyOf | t.Not):
        return all(map(_tests_one_object, children(wanted)))
    if isinstance(wanted, t.ControlledBy | t.OwnedBy):
        return wanted.who in _NOBODY_ELSE
    if isinstance(wanted, _OF_THE_TESTED):
        return wanted.own_reads() in OF_ONE_OBJECT | Facet.SOURCE and not any(children(wanted))
    return wanted in (t.Is(t.This()), t.IsObject())


def tests_of(what: t.Ref) -> tuple[t.Filter, ...] | None:
    """The filters of a reference that names just what fits any of them."""
    parts = what.parts if isinstance(what, t.Together) else (what,)
    tests = tuple(part.filter for part in parts if isinstance(part, t.Each))
    return tests if len(tests) == len(parts) else None


def _sight(static: t.Static, modify: t.Modify) -> Sight:
    if any(footprints.reads(change) != NOTHING for change in modify.changes):
        return Sight.WIDE
    if modify.what in (t.This(), t.Host()):
        return Sight.FIXED if static.condition is None else Sight.WIDE
    tests = tests_of(modify.what)
    return Sight.ONE_BY_ONE if tests and all(map(_tests_one_object, tests)) else Sight.WIDE


@cache
def _still_to_come(layer: str) -> Facet:
    return footprints.union(map(written_in, LAYERS[LAYERS.index(layer) :]))


@cache
def reach_of(static: t.Static | None, modify: t.Modify) -> Reach:
    """`static` is None for an effect that a resolved spell or ability left, whose objects are fixed (611.2c)."""
    sight = Sight.WIDE if static is None else _sight(static, modify)
    condition = static and static.condition
    looking: list[Node] = [*modify.changes, *filter(None, [condition])]
    if static is not None and sight is Sight.WIDE:
        looking.append(modify.what)
    first = min(by_layer(modify, static is not None and static.defining), key=LAYERS.index, default=LAYERS[-1])
    read = footprints.union(map(footprints.reads, looking))
    far = static is not None and any(Zone.LIBRARY in references.domain(test) for test in tests_of(modify.what) or ())
    return Reach(sight, condition is not None, not read & _still_to_come(first), far, Facet.TAPPED in read)
