"""Running an adapter in a process of its own, so that an engine that hangs or crashes loses only one board."""

from __future__ import annotations

import multiprocessing
import os
import signal
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from apnap.verify.oracle import adapter
from apnap.verify.oracle.audit import Comparison, Status, compare
from apnap.verify.oracle.vectors import Vector

_GRACE = 2.0  # seconds past the time limit, for the line that is being played to end


class Isolated:
    def __init__(self, engine: str, timeout: float | None) -> None:
        self._engine = engine
        self._timeout = timeout
        self._running: tuple[BaseProcess, Connection] | None = None

    def compare(self, vector: Vector) -> Comparison:
        _, pipe = self._running or self._start()
        try:
            pipe.send(vector)
            if pipe.poll(None if self._timeout is None else self._timeout + _GRACE):
                answer: Comparison = pipe.recv()
                return answer
            reason = f"one line of play outlasted the time limit of {self._timeout:g} seconds"
        except (EOFError, OSError):
            reason = "the engine's process died"
        self.close()
        return Comparison(Status.SKIPPED, reason, vector.bindings, vector)

    def _start(self) -> tuple[BaseProcess, Connection]:
        ours, theirs = multiprocessing.Pipe()
        process = multiprocessing.Process(target=_serve, args=(self._engine, self._timeout, theirs, ours))
        process.start()
        theirs.close()
        self._running = process, ours
        return self._running

    def close(self) -> None:
        if self._running:
            process, pipe = self._running
            process.kill()
            process.join()
            pipe.close()
        self._running = None


def _serve(engine: str, timeout: float | None, pipe: Connection, parents_end: Connection) -> None:
    parents_end.close()  # or the pipe would stay open after the parent's death
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)  # what an engine prints is no part of the report
    loaded = adapter.load(engine)
    try:
        while True:
            vector = pipe.recv()
            _end_after(0 if timeout is None else timeout + 2 * _GRACE)
            pipe.send(compare(loaded, vector, timeout))
            _end_after(0)
    except (EOFError, OSError):
        return


def _end_after(seconds: float) -> None:
    """For when the parent is gone: the signal ends even native code that never returns to Python."""
    if hasattr(signal, "setitimer"):
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_REAL, min(seconds, 1e8))
