"""What the like of a try has led to. All the hunts of one contest learn together.

A try is cheap if its like has often set a record, if it has gained much at once, and if it lies on the way to the most
promising states. The last is what gives credit to a move that only prepares another.
"""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable
from random import Random

_SEED = 0
_NOISE = 0.8
_FOR_RECORDS = 0.5  # times the logarithm of the tries for each record
_FOR_GAIN = 5.0  # for each point of promise
_FOR_THE_WAY = 2.5  # likewise
_MOST_GAIN, _MOST_LAG = 0.3, 0.5  # so that no experience rules a try out
_ILLEGAL = 4.5  # for what was illegal when it was last tried with as much mana


class _Tally:
    __slots__ = ("best_gain", "gain", "peak", "records", "tries")

    def __init__(self) -> None:
        self.tries = self.records = 0
        self.gain, self.best_gain, self.peak = 0.0, -math.inf, -math.inf


class Experience:
    def __init__(self) -> None:
        self.random = Random(_SEED)
        self._tallies: dict[Hashable, _Tally] = {}
        self._illegal: set[tuple[Hashable, int]] = set()
        self._peak = -math.inf

    def note_illegal(self, likenesses: Iterable[Hashable], mana: int) -> None:
        self._illegal.update((each, mana) for each in likenesses)

    def note(self, likenesses: Iterable[Hashable], mana: int, gain: float, *, is_a_record: bool) -> None:
        for each in likenesses:
            self._illegal.discard((each, mana))
            tally = self._tallies.setdefault(each, _Tally())
            tally.tries, tally.records = tally.tries + 1, tally.records + is_a_record
            tally.gain, tally.best_gain = tally.gain + gain, max(tally.best_gain, gain)

    def note_the_way(self, likenesses: Iterable[Hashable], promise: float) -> None:
        self._peak = max(self._peak, promise)
        for tally in filter(None, map(self._tallies.get, likenesses)):
            tally.peak = max(tally.peak, promise)

    def cost(self, likeness: Hashable, mana: int) -> float:
        cost = _ILLEGAL * ((likeness, mana) in self._illegal)
        if (tally := self._tallies.get(likeness)) is None:
            return cost
        gain = min(max((tally.gain / tally.tries + tally.best_gain) / 2, -_MOST_GAIN), _MOST_GAIN)
        lag = min(self._peak - tally.peak, _MOST_LAG) if self._peak > tally.peak else 0
        cost += _FOR_RECORDS * math.log((tally.tries + 1) / (tally.records + 1)) - _FOR_GAIN * gain
        return cost + _FOR_THE_WAY * lag * tally.tries / (tally.tries + 3)

    def noise(self) -> float:
        """To break ties, the same way each time that a scenario is checked."""
        return _NOISE * self.random.random()
