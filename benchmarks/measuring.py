"""Clocks, and what a row of the table reports."""

from __future__ import annotations

import gc
import resource
import statistics
import time
import tracemalloc
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

_T = TypeVar("_T")
_SECONDS_OF_REPEATS = 1.5
_MOST_REPEATS = 200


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


def typical(work: Callable[[], _T], at_least: int = 5) -> Timed[_T]:
    """The median time of several runs, after one that loads the cards and the libraries."""
    answer = work()
    gc.collect()
    times: list[float] = []
    while len(times) < at_least or (sum(times) < _SECONDS_OF_REPEATS and len(times) < _MOST_REPEATS):
        times.append(once(work).seconds)
    return Timed(answer, statistics.median(times))


def peak_memory(work: Callable[[], object]) -> int:
    """In bytes that Python allocates during the work."""
    gc.collect()
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
