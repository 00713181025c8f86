"""What a filter asks of a card as it is printed."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import cache
from itertools import islice, product
from typing import TypeAlias

from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.mana import BASIC_LAND_TYPES, mana_value
from apnap.model.node import Node, descendants
from apnap.model.objects import index
from apnap.model.types import PERMANENT_TYPES

Tests: TypeAlias = tuple[t.Filter, ...]  # all of which are to hold

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
CREATURE = t.IsType("creature")
LAND = t.IsType("land")
THIS = t.Is(t.This())
ARRIVAL = t.When(EventKind.MOVE, THIS, destination=Zone.BATTLEFIELD)
X = 2  # what a board gives for X, and what it takes a number to be that only play will tell
ON_THE_BATTLEFIELD = t.InZone(Zone.BATTLEFIELD)
_MOST_WAYS = 6


def both(*filters: t.Filter | None) -> t.Filter:
    return t.AllOf(tuple(each for each in filters if each is not None))


def negated(test: t.Filter) -> t.Filter:
    return test.part if isinstance(test, t.Not) else t.Not(test)


@cache
def ways(wanted: t.Filter) -> tuple[Tests, ...]:
    """Some of the ways to satisfy a filter."""
    match wanted:
        case t.AllOf():
            return tuple(sum(way, ()) for way in islice(product(*map(ways, wanted.parts)), _MOST_WAYS))
        case t.AnyOf():
            return tuple(way for part in wanted.parts for way in ways(part))
        case t.Not(part=t.AnyOf(parts=parts)):
            return ways(t.AllOf(tuple(map(negated, parts))))
        case t.Not(part=t.AllOf(parts=parts)):
            return ways(t.AnyOf(tuple(map(negated, reversed(parts)))))
        case t.Not(part=t.Not(part=inner)) | t.Is(ref=t.Each(filter=inner)):
            return ways(inner)
        case t.Is(ref=t.Together(parts=refs)):
            return ways(t.AnyOf(tuple(map(t.Is, refs))))
        case t.Satisfies(condition=t.Fits(ref=t.Candidate(), filter=inner)):
            return ways(inner)
    return ((wanted,),)


def mentions(tree: Node, *kinds: type[Node]) -> bool:
    return any(isinstance(node, kinds) for node in descendants(tree))


def number(amount: t.Amount | None) -> int:
    return amount if isinstance(amount, int) else X


def is_permanent(face: t.Face) -> bool:
    return not PERMANENT_TYPES.isdisjoint(face.types)


def land_types(face: t.Face) -> int:
    """How many of its types give it a mana ability (305.6). Those come before its printed abilities."""
    return len(BASIC_LAND_TYPES.keys() & face.subtypes) if "land" in face.types else 0


def keywords(face: t.Face) -> frozenset[str]:
    return index(face.abilities).keywords


def holds(test: t.Filter, face: t.Face) -> bool | None:
    """None if the printed card does not settle it."""
    match test:
        case t.Not():
            return None if (inner := holds(test.part, face)) is None else not inner
        case t.IsType():
            return test.name in face.types or test.name in face.subtypes or test.name in face.supertypes
        case t.IsColor():
            return test.color in face.colors
        case t.Named():
            return test.name == face.name
        case t.HasKeyword():
            return test.name in keywords(face)
        case t.Status(name="permanent_card"):
            return is_permanent(face)
        case t.Status(name="printed_creature"):
            return "creature" in face.types
        case t.Status(name="x_in_mana_cost"):
            return "X" in (face.cost or ())
        case t.Status(name="without_abilities"):
            return not face.abilities
        case t.Measures() if test.stat in _STATS:
            value = _STATS[test.stat](face)
            return value is not None and COMPARISONS[test.op](value, number(test.amount))
    return None


_STATS: dict[str, Callable[[t.Face], int | None]] = {
    "power": lambda face: face.power,
    "base_power": lambda face: face.power,
    "toughness": lambda face: face.toughness,
    "base_toughness": lambda face: face.toughness,
    "mana_value": lambda face: mana_value(face.cost or ()),
    "colors": lambda face: len(face.colors),
}


def printed_tests(tests: Tests) -> Tests:
    return tuple(dict.fromkeys(test for test in tests if holds(test, t.Face("")) is not None))


def passes(face: t.Face, tests: Tests) -> bool:
    return all(holds(test, face) is not False for test in tests)
