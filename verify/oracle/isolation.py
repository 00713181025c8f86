"""Running an adapter in a process of its own, so that an engine that hangs or crashes loses only one board."""

from __future__ import annotations

import os
import signal
from collections.abc import Iterable, Iterator
from functools import cache

from apnap.verify import processes
from apnap.verify.budget import time_is_up, time_left
from apnap.verify.oracle import adapter
from apnap.verify.oracle.audit import Comparison, Status, compare
from apnap.verify.oracle.vectors import Vector
from apnap.verify.results import Options

_GRACE = 0.5  # seconds past the time limit, for the line that is being played to end
_loaded = cache(adapter.load)


def compared_apart(engine: str, vectors: Iterable[Vector], options: Options) -> Iterator[Comparison]:
    """The vectors share what is left of the time limit."""
    with processes.pool(1, _prepare) as worker:
        for vector in vectors:
            if (left := time_left(options)) <= 0:
                yield Comparison(Status.SKIPPED, time_is_up(options), vector.bindings, vector)
                continue
            timeout, patience = (None, None) if options.timeout is None else (left, left + _GRACE)
            try:
                yield worker.schedule(_compare, [engine, vector, timeout], timeout=patience).result()
            except TimeoutError:
                reason = f"{time_is_up(options)} within one line of play"
                yield Comparison(Status.SKIPPED, reason, vector.bindings, vector)
            except processes.deaths():
                yield Comparison(Status.SKIPPED, "the engine's process died", vector.bindings, vector)


def _prepare() -> None:
    os.dup2(2, 1)  # what an engine prints is no part of the report


def _compare(engine: str, vector: Vector, timeout: float | None) -> Comparison:
    _end_after(0 if timeout is None else timeout + 2 * _GRACE)
    comparison = compare(_loaded(engine), vector, timeout)
    _end_after(0)
    return comparison


def _end_after(seconds: float) -> None:
    """For when the parent is gone: the signal ends even native code that never returns to Python."""
    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_REAL, min(seconds, 1e8))
