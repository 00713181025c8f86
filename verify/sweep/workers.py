"""Worker processes on this machine, each watched: one that dies or hangs is replaced, and its task is done again."""

from __future__ import annotations

import gc
import itertools
import math
import multiprocessing
import os
import time
import traceback
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from apnap.model.errors import Invalid
from apnap.verify import processes
from apnap.verify.exploration.lines import describe_fault
from apnap.verify.sweep.searching import CRASHED, Pulse
from apnap.verify.sweep.trial import OUT_OF_MEMORY

_Task = TypeVar("_Task")
_Answer = TypeVar("_Answer")
Work: TypeAlias = Callable[[_Task, Pulse], _Answer]

SPARE_MEMORY = 2 << 30  # bytes that a worker may take beyond what it starts with
_MOST_DEATHS = 12  # in one task, beside the two that it takes to find each board that is passed over
_YOUNG_COLLECTIONS, _MIDDLE_COLLECTIONS = 300, 20  # before each collection of the next older generation
_MARK, _TIME = range(2)


class Lost(NamedTuple):
    """Stands for the answer to a task that could not be done."""

    reason: str


class _Attempt(NamedTuple, Generic[_Task]):
    """A board that kills two workers, or makes one hang, is passed over. A first death may be nobody's fault."""

    task: _Task
    deaths: tuple[int, ...] = ()
    skipped: frozenset[int] = frozenset()


def patience_for(timeout: float | None) -> float:
    """How long a worker may be silent over a board that has this timeout."""
    return 30 + 3 * (timeout or math.inf)


def check_workers_start() -> None:
    """Tries one process with no work. Else every task would seem to kill its worker, and be passed over."""
    method = multiprocessing.get_start_method()
    if method == "fork":
        return
    # A fork server that dies as it starts gives the last two.
    failures: tuple[type[Exception], ...] = (*processes.deaths(), EOFError, BrokenPipeError)
    try:
        with processes.pool(1) as trial:
            trial.schedule(int).result()
    except failures:
        raise Invalid(
            f"the sweep's worker processes cannot start. Under the `{method}` start method each imports your script "
            'again, so the script must be a file, and call apnap.sweep only under `if __name__ == "__main__":`'
        ) from None


class _Worker(Generic[_Task]):
    """A pool of one, so that a task can be given to the very process that has prepared for it."""

    def __init__(self, work: Work[_Task, Any], memory: int, place: int) -> None:
        self.place = place
        self.pulse = multiprocessing.RawArray("d", 2)
        self.attempt: _Attempt[_Task] | None = None
        self.answer: Future[Any] = Future()
        self._lifetime = ExitStack()
        self.pool = self._lifetime.enter_context(processes.pool(1, partial(_prepare, work, self.pulse, memory)))

    def give(self, attempt: _Attempt[_Task]) -> None:
        self.attempt = attempt
        self.pulse[_MARK], self.pulse[_TIME] = 0, time.monotonic()
        try:
            self.answer = self.pool.schedule(_serve, [attempt.task, attempt.skipped])
        except RuntimeError as error:  # it died while it was idle
            self.answer = Future()
            self.answer.set_exception(error)

    def stop(self) -> None:
        self._lifetime.close()


class _Queue(Generic[_Task]):
    """Each worker keeps to one run of kindred tasks, and helps with another's only when no run is left."""

    def __init__(self, tasks: Iterable[_Task], kin: Callable[[_Task], Hashable] | None) -> None:
        runs = (run for _, run in itertools.groupby(tasks, kin)) if kin else ([task] for task in tasks)
        self._fresh = (deque(run) for run in runs)
        self._begun: dict[int, deque[_Task]] = {}

    def take(self, place: int) -> _Attempt[_Task] | None:
        """The next for the worker in this place of the crew."""
        run = self._begun.get(place) or next(self._fresh, None) or max(self._begun.values(), key=len, default=None)
        if not run:
            return None
        self._begun[place] = run
        return _Attempt(run.popleft())


class Crew(Generic[_Task, _Answer]):
    """`patience` is how many seconds a worker may go without a pulse. Workers start as they are needed.

    Neighbouring tasks of one `kin` share some preparation, which each worker that does one of them must repeat.
    """

    def __init__(
        self,
        work: Work[_Task, _Answer],
        jobs: int,
        patience: float,
        memory: int = SPARE_MEMORY,
        kin: Callable[[_Task], Hashable] | None = None,
    ) -> None:
        self._work = work
        self._kin = kin
        self._jobs = jobs
        self._patience = patience
        self._memory = memory
        self._workers: list[_Worker[_Task]] = []

    def close(self) -> None:
        for worker in self._workers:
            worker.pool.stop()  # type: ignore[no-untyped-call]  # all at once, as each takes a moment
        while self._workers:
            self._workers.pop().stop()

    def run(
        self, tasks: Iterable[_Task], chore: Callable[[], object] | None = None
    ) -> Iterator[tuple[_Task, _Answer | Lost]]:
        """Each task with its answer, as they come. No more runs of tasks are read than there are workers for.

        The `chore` is done in this process, once, if the last tasks leave one of the `jobs` free for it.
        """
        fresh = _Queue(tasks, self._kin)
        again: deque[_Attempt[_Task]] = deque()
        finished: list[tuple[_Task, _Answer | Lost]] = []
        while True:
            self._hand_out(again, fresh)
            yield from finished  # only now, so that no worker waits while the caller stores an answer
            busy = [worker for worker in self._workers if worker.attempt]
            if not busy:
                return
            if chore and len(busy) < self._jobs:
                chore()
                chore = None
            ready = wait([worker.answer for worker in busy], timeout=1, return_when=FIRST_COMPLETED).done
            finished = [each for worker in busy for each in self._collect(worker, worker.answer in ready, again)]

    def _hand_out(self, again: deque[_Attempt[_Task]], fresh: _Queue[_Task]) -> None:
        while (idle := [each for each in self._workers if not each.attempt]) or len(self._workers) < self._jobs:
            place = idle[0].place if idle else min(set(range(self._jobs)) - {each.place for each in self._workers})
            attempt = again.popleft() if again else fresh.take(place)
            if attempt is None:
                return
            if not idle:
                idle = [_Worker(self._work, self._memory, place)]
                self._workers += idle
            idle[0].give(attempt)

    def _collect(
        self, worker: _Worker[_Task], ready: bool, again: deque[_Attempt[_Task]]
    ) -> list[tuple[_Task, _Answer | Lost]]:
        attempt = worker.attempt
        assert attempt is not None
        if ready and not worker.answer.exception():
            worker.attempt = None
            return [(attempt.task, worker.answer.result())]
        if not ready and time.monotonic() - worker.pulse[_TIME] < self._patience:
            return []
        worker.stop()
        self._workers.remove(worker)
        mark = int(worker.pulse[_MARK])
        guilty = not ready or mark in attempt.deaths
        if (guilty and not mark) or len(attempt.deaths) >= _MOST_DEATHS + 2 * len(attempt.skipped):
            return [(attempt.task, Lost(CRASHED))]
        again.append(_Attempt(attempt.task, (*attempt.deaths, mark), attempt.skipped | ({mark} if guilty else set())))
        return []


def attempt_task(work: Work[_Task, _Answer], task: _Task, pulse: Pulse) -> _Answer | Lost:
    try:
        return work(task, pulse)
    except MemoryError:
        return Lost(OUT_OF_MEMORY)
    except Exception as error:
        if os.environ.get("APNAP_DEBUG"):
            traceback.print_exc()
        return Lost(describe_fault(error))


_post: tuple[Work[Any, Any], Any]  # in a worker: its work, and where it shows its pulse


def _prepare(work: Work[Any, Any], shared: Any, memory: int) -> None:
    global _post
    _post = work, shared
    _limit_memory(memory)
    gc.freeze()  # or the collector would walk, and so copy, the whole pool
    gc.set_threshold(50_000)
    gc.enable()


def _serve(task: object, skipped: frozenset[int]) -> Any:
    work, shared = _post

    def pulse(mark: int) -> bool:
        shared[_MARK], shared[_TIME] = mark, time.monotonic()
        _collect_garbage()
        return mark not in skipped

    return attempt_task(work, task, pulse)


def _collect_garbage() -> None:
    """Between boards, all that the last one made is garbage, and the processor's cache still holds it."""
    _, young, middle = gc.get_count()
    gc.collect(0 if young < _YOUNG_COLLECTIONS else 1 if middle < _MIDDLE_COLLECTIONS else 2)


def _limit_memory(spare: int) -> None:
    """Where the system can tell how much is in use, as Linux can."""
    with suppress(ImportError, OSError, ValueError):
        import resource

        used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + spare, resource.getrlimit(resource.RLIMIT_AS)[1]))
