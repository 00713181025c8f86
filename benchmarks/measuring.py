"""Clocks, and what a row of the table reports."""

from __future__ import annotations

import gc
import resource
import statistics
import time
import tracemalloc
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

_T = TypeVar("_T")
_U = TypeVar("_U")
_SECONDS_A_TURN, _SECONDS_OF_TURNS, _LEAST_TURNS = 0.05, 3.0, 5


class Mismatch(Exception):
    """The two sides did not give the same answer, so their times mean nothing."""


class Figure(NamedTuple):
    """`baseline / ours` should reach `target`; or, if it is a `ceiling`, `ours / baseline` should stay under it."""

    work: str
    ours: float
    against: str
    baseline: float
    target: float
    ceiling: bool = False
    unit: str = "s"

    @property
    def ratio(self) -> float:
        return self.ours / self.baseline if self.ceiling else self.baseline / self.ours

    @property
    def is_met(self) -> bool:
        return self.ratio <= self.target if self.ceiling else self.ratio >= self.target


class Timed(NamedTuple, Generic[_T]):
    answer: _T
    seconds: float


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Mismatch(otherwise)


def cpu() -> float:
    """Of this process, and of its children that have ended."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def once(work: Callable[[], _T], clock: Callable[[], float] = cpu) -> Timed[_T]:
    start = clock()
    answer = work()
    return Timed(answer, clock() - start)


def _turn(work: Callable[[], object], seconds: float) -> list[float]:
    """The time of each of as many runs as fill a turn."""
    times = [once(work).seconds]
    while sum(times) < seconds:
        times.append(once(work).seconds)
    return times


def in_turns(one: Callable[[], _T], other: Callable[[], _U]) -> tuple[Timed[_T], Timed[_U]]:
    """The mean time of each, after a run that loads the cards and the libraries.

    The speed of a shared machine can halve from one second to the next, and short turns give both sides the same mix.
    """
    first, second = one(), other()
    gc.collect()
    ones: list[float] = []
    others: list[float] = []
    while len(others) < _LEAST_TURNS or sum(ones) + sum(others) < _SECONDS_OF_TURNS:
        ones += _turn(one, _SECONDS_A_TURN)
        others += _turn(other, _SECONDS_A_TURN)
    return Timed(first, statistics.mean(ones)), Timed(second, statistics.mean(others))


def between(short: Callable[[], _T], parts: Sequence[Callable[[], _U]]) -> tuple[Timed[_T], Timed[list[_U]]]:
    """The mean time of short work, repeated before, between and after the parts of long work, and their total."""
    answer, seconds = short(), _SECONDS_OF_TURNS / (len(parts) + 1)
    gc.collect()
    times, long = _turn(short, seconds), list[Timed[_U]]()
    for part in parts:
        long.append(once(part))
        times += _turn(short, seconds)
    total = Timed([each.answer for each in long], sum(each.seconds for each in long))
    return Timed(answer, statistics.mean(times)), total


def peak_memory(work: Callable[[], object]) -> int:
    """In bytes that Python allocates during the work."""
    gc.collect()
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
