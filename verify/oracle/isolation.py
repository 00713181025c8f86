"""Running an adapter in a process of its own, so that an engine that hangs or crashes loses only one board."""

from __future__ import annotations

import os
import signal
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING, TypeAlias

from apnap.verify import processes
from apnap.verify.budget import time_is_up, time_left
from apnap.verify.oracle import adapter
from apnap.verify.oracle.audit import Comparison, Status, compare
from apnap.verify.oracle.vectors import Vector
from apnap.verify.results import Options

if TYPE_CHECKING:
    from pebble import ProcessPool

Engine: TypeAlias = str | adapter.Adapter

_GRACE = 0.5  # seconds past the time limit, for the line that is being played to end
_loaded = cache(adapter.load)
# The engine's process is kept from board to board, by each process that audits. It ends with that one at the latest.
_kept: dict[int, tuple[ExitStack, ProcessPool]] = {}


@contextmanager
def keeping_the_engine() -> Iterator[None]:
    """Ends the engine's process, if this one has started any, with the block."""
    try:
        yield
    finally:
        _let_go()


def _let_go() -> None:
    if kept := _kept.pop(os.getpid(), None):
        kept[0].close()


def _worker() -> ProcessPool:
    if os.getpid() not in _kept:
        lifetime = ExitStack()
        _kept[os.getpid()] = lifetime, lifetime.enter_context(processes.pool(1, _prepare))
    return _kept[os.getpid()][1]


def compared_apart(
    engine: Engine, vectors: Sequence[Vector], options: Options, *, in_shares: bool = False
) -> Iterator[Comparison]:
    """The vectors have what is left of the time limit. `in_shares`, no search of choices uses up that of the others."""
    for done, vector in enumerate(vectors):
        if (left := time_left(options)) <= 0:
            yield Comparison(Status.SKIPPED, time_is_up(options), vector.bindings, vector)
            continue
        share = left / (len(vectors) - done) if in_shares else left
        timeout, patience = (None, None) if options.timeout is None else (share, left + _GRACE)
        try:
            yield _worker().schedule(_compare, [engine, vector, timeout, patience], timeout=patience).result()
        except TimeoutError:
            yield Comparison(Status.SKIPPED, f"{time_is_up(options)} within one line of play", vector.bindings, vector)
        except processes.deaths():
            _let_go()
            yield Comparison(Status.SKIPPED, "the engine's process died", vector.bindings, vector)


def _prepare() -> None:
    os.dup2(2, 1)  # what an engine prints is no part of the report


def _compare(engine: Engine, vector: Vector, timeout: float | None, patience: float | None) -> Comparison:
    _end_after(0 if patience is None else patience + _GRACE)
    comparison = compare(_loaded(engine) if isinstance(engine, str) else engine, vector, timeout)
    _end_after(0)
    return comparison


def _end_after(seconds: float) -> None:
    """For when the parent is gone: the signal ends even native code that never returns to Python."""
    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_REAL, min(seconds, 1e8))
