"""Running one function over many scenarios, in several processes."""

from __future__ import annotations

import os
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

_Task = TypeVar("_Task")
_Answer = TypeVar("_Answer")

_TASKS_WORTH_A_PROCESS = 25
_AHEAD = 64  # tasks handed out for each process, so that one slow task does not idle the rest


def in_order(
    work: Callable[[_Task], _Answer], tasks: Sequence[_Task], jobs: int | None, lost: Callable[[_Task], _Answer]
) -> Iterator[_Answer]:
    """The answer to each task, in order. `lost` answers for a task whose process dies even when it runs alone."""
    jobs = min(jobs, len(tasks)) if jobs else min(_cores(), len(tasks) // _TASKS_WORTH_A_PROCESS)
    if jobs <= 1:
        yield from map(work, tasks)
        return
    waiting = deque(tasks)
    while waiting:
        yield from _until_a_death(work, waiting, jobs)
        if waiting:
            suspect = waiting.popleft()
            yield from list(_until_a_death(work, deque([suspect]), 1)) or [lost(suspect)]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_worker() -> None:
    """Ctrl-C is the parent's to handle, and a worker does not outlive its parent."""
    import multiprocessing
    import threading

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()


def _until_a_death(work: Callable[[_Task], _Answer], waiting: deque[_Task], jobs: int) -> Iterator[_Answer]:
    """Takes each task off `waiting` as its answer is given."""
    import multiprocessing
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
    running: deque[Future[_Answer]] = deque()
    try:
        while waiting:
            while len(running) < min(len(waiting), jobs * _AHEAD):
                running.append(pool.submit(work, waiting[len(running)]))
            answer = running.popleft().result()
            waiting.popleft()
            yield answer
    except BrokenExecutor:
        return
    finally:
        if waiting:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
        pool.shutdown()
