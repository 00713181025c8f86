"""Many named counts in one integer, so that adding and comparing them all is one operation."""

from __future__ import annotations

from collections.abc import Hashable

_WIDTH = 32  # bits for each count, which may be negative
_HALF = 1 << (_WIDTH - 1)


class Sums:
    def __init__(self) -> None:
        self.places: dict[Hashable, int] = {}

    def of(self, name: Hashable, count: int) -> int:
        return count << (_WIDTH * self.places.setdefault(name, len(self.places))) if count else 0

    def count(self, sums: int, name: Hashable) -> int:
        shift = _WIDTH * self.places[name]
        rounded = (sums + (1 << shift >> 1)) >> shift  # a negative count below has borrowed from this one
        return (rounded + _HALF) % (2 * _HALF) - _HALF
