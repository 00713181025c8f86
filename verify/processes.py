"""Worker processes. Every pool of them is made here, and its library is loaded only when one is needed."""

from __future__ import annotations

import os
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

    from pebble import ProcessPool

_Task = TypeVar("_Task")
_Answer = TypeVar("_Answer")

_TASKS_WORTH_A_PROCESS = 25
_CHUNK = 250
_AHEAD = 64  # tasks handed out for each process, so that one slow task does not idle the rest
_GLANCE = 0.025  # seconds between a pool's looks at its workers, and so the time that it takes to stop


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def pool(jobs: int, prepare: Callable[[], None] | None = None) -> Iterator[ProcessPool]:
    """Workers that each begin with `prepare`. They ignore Ctrl-C, and end with the block or with their parent."""
    import pebble

    pebble.CONSTS.sleep_unit = _GLANCE
    workers = pebble.ProcessPool(jobs, initializer=start_worker, initargs=[prepare])
    try:
        yield workers
    finally:
        workers.stop()  # type: ignore[no-untyped-call]
        workers.join()


def deaths() -> tuple[type[Exception], ...]:
    """What a task raises if its worker died, or none could start."""
    from concurrent.futures import BrokenExecutor

    from pebble import ProcessExpired

    return ProcessExpired, BrokenExecutor


def start_worker(prepare: Callable[[], None] | None) -> None:
    """Ties this process to its parent: it ends when that does, however that ends."""
    import multiprocessing
    import threading

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a handler in Python would wait for native code to return
    threading.Thread(target=follow_parent, daemon=True).start()
    if prepare:
        prepare()


def in_chunks(work: Callable[[_Task], _Answer], tasks: Sequence[_Task], jobs: int | None) -> Iterator[_Answer]:
    """As `map`, for many small tasks."""
    if jobs == 1 or len(tasks) <= _CHUNK:
        yield from map(work, tasks)
        return
    with pool(jobs or cores()) as workers:
        yield from workers.map(work, tasks, chunksize=_CHUNK).result()


def in_order(
    work: Callable[[_Task], _Answer], tasks: Sequence[_Task], jobs: int | None, lost: Callable[[_Task], _Answer]
) -> Iterator[_Answer]:
    """The answer to each task, in order. `lost` answers for a task whose process dies even when it runs alone."""
    jobs = min(jobs, len(tasks)) if jobs else min(cores(), len(tasks) // _TASKS_WORTH_A_PROCESS)
    if jobs <= 1:
        yield from map(work, tasks)
        return
    waiting = deque(tasks)
    while waiting:
        yield from _until_a_death(work, waiting, jobs)
        if waiting:
            suspect = waiting.popleft()
            yield from list(_until_a_death(work, deque([suspect]), 1)) or [lost(suspect)]


def _until_a_death(work: Callable[[_Task], _Answer], waiting: deque[_Task], jobs: int) -> Iterator[_Answer]:
    """Takes each task off `waiting` as its answer is given."""
    running: deque[Future[_Answer]] = deque()
    with pool(jobs) as workers, suppress(*deaths()):
        while waiting:
            while len(running) < min(len(waiting), jobs * _AHEAD):
                running.append(workers.schedule(work, [waiting[len(running)]]))
            answer = running.popleft().result()
            waiting.popleft()
            yield answer
