"""How often the like of a try has led somewhere. All the hunts of one contest learn together."""

from __future__ import annotations

import math
from collections.abc import Hashable
from random import Random

_SEED = 0
_WEIGHT = 0.7
_NOISE = 1.2
_ILLEGAL = 3.0  # for what was illegal when it was last tried with as much mana


class Experience:
    def __init__(self) -> None:
        self.random = Random(_SEED)
        self._counts: dict[Hashable, tuple[int, int]] = {}
        self._costs: dict[Hashable, float] = {}
        self._illegal: set[tuple[Hashable, int]] = set()

    def note(self, likeness: Hashable, mana: int, *, is_legal: bool, has_served: bool) -> None:
        if not is_legal:
            self._illegal.add((likeness, mana))
            return
        self._illegal.discard((likeness, mana))
        served, tried = self._counts.get(likeness, (0, 0))
        served, tried = self._counts[likeness] = served + has_served, tried + 1
        self._costs[likeness] = _WEIGHT * math.log((tried + 1) / (served + 1))

    def cost(self, likeness: Hashable, mana: int) -> float:
        return self._costs.get(likeness, 0) + _ILLEGAL * ((likeness, mana) in self._illegal)

    def noise(self) -> float:
        """To break ties, the same way each time that a scenario is checked."""
        return _NOISE * self.random.random()
