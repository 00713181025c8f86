"""The values of expressions, and how they compare. Numbers and booleans may be terms."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from apnap.cards.names import fold
from apnap.model.errors import Undecided
from apnap.model.mana import MANA_TYPES, Pool
from apnap.model.objects import Entity, Oid
from apnap.model.terms import BoolTerm, IntTerm, Num, Truth, all_of, eq, gt, iff, ite, ne, total
from apnap.notation.expressions import Player

_LONGEST_POOL = 100_000


class Fails(Exception):
    """An expression has no value here. The message says why."""


@dataclass(frozen=True, slots=True)
class Thing:
    """An object. An alias whose entry has a count of 0 names one that never was, and stands here in its place."""

    oid: Oid | str


@dataclass(frozen=True, slots=True, eq=False)
class PoolText:
    """A pool as text, like "GGC". It is not spelt out, since its amounts may be terms."""

    amounts: Pool

    def spelt(self, concrete: Callable[[Num], int]) -> str:
        amounts = [concrete(amount) for amount in self.amounts]
        if sum(amounts) > _LONGEST_POOL:
            raise Undecided(f"a pool passed the limit of {_LONGEST_POOL:,} mana that can be spelt out")
        return "".join(kind * amount for kind, amount in zip(MANA_TYPES, amounts, strict=True))


class Bag(tuple["Value", ...]):
    """A list whose order means nothing, such as the objects in a zone."""

    __slots__ = ()


Value: TypeAlias = "Num | Truth | str | PoolText | Player | Thing | tuple[Value, ...] | None"

_KINDS: tuple[tuple[type | tuple[type, ...], str], ...] = (
    ((bool, BoolTerm), "a boolean"),
    ((int, IntTerm), "a number"),
    ((str, PoolText), "text"),
    (Player, "a player"),
    (Thing, "an object"),
    (tuple, "a list"),
)
_NUMERIC = (int, IntTerm, BoolTerm)


def kind_of(value: Value) -> str:
    return next((name for kind, name in _KINDS if isinstance(value, kind)), "None")


def of_entity(entity: Entity | None) -> Player | Thing | None:
    return None if entity is None else Player(entity) if isinstance(entity, str) else Thing(entity)


def number(value: Value) -> Num:
    if isinstance(value, bool | BoolTerm):
        return ite(value, 1, 0)
    if isinstance(value, int | IntTerm):
        return value
    raise Fails(f"a number is needed, not {kind_of(value)}")


def truth(value: Value) -> Truth:
    """As in Python, what is zero, empty or None is false."""
    if isinstance(value, bool | BoolTerm):
        return value
    if isinstance(value, IntTerm):
        return ne(value, 0)
    if isinstance(value, PoolText):
        return gt(total(value.amounts), 0)
    return bool(value)


def player(value: Value) -> str:
    if not isinstance(value, Player):
        raise Fails(f"a player is needed, not {kind_of(value)}")
    return value.name


def items(value: Value) -> tuple[Value, ...]:
    if not isinstance(value, tuple):
        raise Fails(f"a list is needed, not {kind_of(value)}")
    return value


def equal(left: Value, right: Value) -> Truth:
    if left is None or right is None:
        return left is right
    if isinstance(left, bool | BoolTerm) and isinstance(right, bool | BoolTerm):
        return iff(left, right)
    if isinstance(left, _NUMERIC) and isinstance(right, _NUMERIC):
        return eq(number(left), number(right))
    if isinstance(left, str) and isinstance(right, str):
        return left == right or fold(left) == fold(right)
    if isinstance(left, str | PoolText) and isinstance(right, str | PoolText):
        return equal(amounts_in(left), amounts_in(right))
    if isinstance(left, Player | Thing) and isinstance(right, Player | Thing):
        return left == right
    if isinstance(left, tuple) and isinstance(right, tuple):
        if len(left) != len(right):
            return False
        if isinstance(left, Bag) or isinstance(right, Bag):
            return all_of(eq(_occurrences(item, left), _occurrences(item, right)) for item in left)
        return all_of(map(equal, left, right))
    if {kind_of(left), kind_of(right)} in ({"text", "a player"}, {"text", "an object"}):
        # Python would say False, and a name in quotes would then prove a `never`.
        raise Fails(f"it compares {kind_of(left)} with {kind_of(right)}")
    return False


def _occurrences(item: Value, among: tuple[Value, ...]) -> Num:
    return total(ite(equal(item, other), 1, 0) for other in among)


def amounts_in(text: str | PoolText) -> Pool | None:
    """None if no pool is written so."""
    if isinstance(text, PoolText):
        return text.amounts
    amounts = tuple(text.upper().count(kind) for kind in MANA_TYPES)
    return amounts if sum(amounts) == len(text) else None
