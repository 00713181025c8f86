"""Mana types, symbols and pools (106, 107.4)."""

from __future__ import annotations

from collections.abc import Iterable
from operator import add, sub
from typing import Literal, TypeAlias

from apnap.model.terms import Num

COLORS = "WUBRG"
MANA_TYPES = "WUBRGC"
COLOR_NAMES = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
BASIC_LAND_TYPES = {"plains": "W", "island": "U", "swamp": "B", "mountain": "R", "forest": "G"}

Pool: TypeAlias = "tuple[Num, ...]"  # one amount for each of MANA_TYPES
NO_MANA: tuple[int, ...] = (0,) * len(MANA_TYPES)


def in_order(types: Iterable[str]) -> str:
    """Each type once, in WUBRGC order."""
    present = set(types)
    return "".join(kind for kind in MANA_TYPES if kind in present)


def pool_of(parts: Iterable[tuple[str, Num]]) -> Pool:
    pool: list[Num] = list(NO_MANA)
    for kind, amount in parts:
        pool[MANA_TYPES.index(kind)] += amount
    return tuple(pool)


def add_pools(one: Pool, other: Pool, sign: Literal[1, -1] = 1) -> Pool:
    if other is NO_MANA:
        return one
    return tuple(map(add if sign == 1 else sub, one, other))


def mana_value(symbols: Iterable[str]) -> int:
    """With X as 0 (202.3e), and a hybrid symbol as its larger half (202.3f)."""
    firsts = (symbol.partition("/")[0] for symbol in symbols)
    return sum(int(first) if first.isdigit() else 0 if first in "XYZ" else 1 for first in firsts)


def colors_of(symbols: Iterable[str]) -> str:
    return in_order(letter for symbol in symbols for letter in symbol if letter in COLORS)
