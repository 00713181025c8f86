"""The side of a cluster on which the command runs. The job, with its compiled cards, is one value that workers share.

Only bytes and functions of Python's own library are sent. So the scheduler needs no apnap, and a worker that has none,
or another, fails a task and not its connection.
"""

from __future__ import annotations

import asyncio
import itertools
import logging
import math
import operator
import pickle
import pkgutil
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from apnap.model.errors import Invalid
from apnap.verify.sweep.records.release import code_digest
from apnap.verify.sweep.searching import CRASHED
from apnap.verify.sweep.tasks import Answer, Job, Shrink, Task
from apnap.verify.sweep.workers import Lost

_Task = TypeVar("_Task", bound=Task | Shrink)
_CONNECT_SECONDS = 10
WAIT_SECONDS = 30.0  # for a worker to join
SILENT_SECONDS = 30.0  # after which a worker is done without
_ANSWER_SECONDS = 30
_GLANCE = 1.0  # seconds between looks at the cluster
_AHEAD = 4  # tasks in flight for each thread of the cluster
_RELAY = "apnap.verify.sweep.cluster.relay:relay"
_DIGEST = "apnap.verify.sweep.records.release:code_digest"
_RESUMES = "What is done is kept, and the same command resumes the sweep"
_ADVICE = "install on every worker the very code that runs here"


class Cluster:
    """Whatever keeps the sweep from going on raises `Invalid`."""

    def __init__(self, address: str, tell: Callable[[str], None]) -> None:
        try:
            import distributed
            from dask.task_spec import Task as Call
        except ImportError:
            raise Invalid("--scheduler needs Dask 2025.1 or later: pip install 'apnap[cluster]'") from None
        self._dask: Any = distributed
        self._call: Any = Call
        self._address, self._tell, self._digest = address, tell, code_digest()
        try:
            self._client = self._dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise Invalid(f"there is no Dask scheduler at {address}: {error}") from None
        self._job = b""
        self._shared: Any = None  # the job, on the cluster
        self._threads: dict[str, int] = {}  # of each worker that is not silent
        self._heard: dict[tuple[str, float], float] = {}  # when each worker's last heartbeat was first seen here
        self._placed_on: list[str] | None = None  # the workers that may have tasks, while some others are silent
        self._looked = time.monotonic()
        self._deadline = math.inf  # for a worker to join
        logging.getLogger("distributed.client").addFilter(_unsaid)

    def close(self) -> None:
        with suppress(OSError):
            self._client.close(timeout=_CONNECT_SECONDS)
        logging.getLogger("distributed.client").removeFilter(_unsaid)

    def load(self, job: Job) -> None:
        if not self._look():
            self._tell(f"waiting up to {WAIT_SECONDS:g} seconds for a worker to join {self._address}")
        while not self._look():
            time.sleep(_GLANCE)
        self._vet()
        self._job = zlib.compress(pickle.dumps(job), 1)

    def _vet(self) -> None:
        """Refuses other code before any work is done. A worker that is too busy to answer, or that joins later, is
        refused at its first task."""
        asked = {self._submit([worker], _DIGEST): worker for worker in self._threads}
        answered, silent = wait(asked, timeout=_ANSWER_SECONDS)
        for future in silent:
            future.cancel()
        for future in sorted(answered, key=asked.__getitem__):
            with suppress(self._dask.KilledWorker):
                who = f"the worker at {asked[future]}"
                self._check(self._result(future, who), who)

    def run(self, tasks: Iterable[_Task]) -> Iterator[tuple[_Task, Answer | Lost]]:
        waiting = iter(tasks)
        running: dict[Future[Any], _Task] = {}
        while True:
            if time.monotonic() - self._looked > _GLANCE:
                self._look()
            usable = sorted(self._threads) if len(self._threads) < len(self._heard) else None
            if usable not in (self._placed_on, []):  # Dask would wait many minutes for a worker that hangs
                for future in running:
                    future.cancel()
                self._placed_on, self._shared = usable, None
                running = {self._send(task): task for task in running.values()}
            room = _AHEAD * max(1, sum(self._threads.values()))
            for task in itertools.islice(waiting, max(0, room - len(running))):
                running[self._send(task)] = task
            if not running:
                return
            for future in wait(running, timeout=_GLANCE, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), self._answer(future)

    def _send(self, task: Task | Shrink) -> Future[Any]:
        """The job is the result of a task, which the scheduler can make again if every worker that has it dies."""
        if self._shared is None:
            with self._connected():
                self._shared = self._client.submit(bytes, self._job, pure=False, workers=self._placed_on)
        return self._submit(self._placed_on, _RELAY, self._digest, self._shared, pickle.dumps(task))

    def _submit(self, workers: list[str] | None, function: str, *arguments: object) -> Future[Any]:
        """The function goes by its name, for the worker to look up."""
        found = self._call(None, pkgutil.resolve_name, function)
        with self._connected():
            task = self._client.submit(operator.call, found, *arguments, pure=False, workers=workers)
            return asyncio.run_coroutine_threadsafe(_fetched(task), self._client.loop.asyncio_loop)

    @contextmanager
    def _connected(self) -> Iterator[None]:
        if self._client.status != "running":
            raise self._lost()
        try:
            yield
        except Exception as error:  # Dask raises a bare one if the connection has just closed
            raise self._lost() from error

    def _look(self) -> bool:
        """Whether there is a worker. Dask itself would wait for one for ever."""
        with self._connected():
            workers = self._client.sync(self._client.scheduler.identity, callback_timeout=_ANSWER_SECONDS)["workers"]
        self._looked = now = time.monotonic()
        beats = [(address, worker["last_seen"]) for address, worker in workers.items()]
        self._heard = {beat: self._heard.get(beat, now) for beat in beats}
        alive = (address for (address, _), since in self._heard.items() if now - since < SILENT_SECONDS)
        self._threads = {address: workers[address]["nthreads"] for address in alive}
        self._deadline = math.inf if self._threads else min(self._deadline, self._looked + WAIT_SECONDS)
        if self._looked > self._deadline:
            raise Invalid(
                f"the Dask scheduler at {self._address} has had no workers for {WAIT_SECONDS:g} seconds; "
                f"start some with `dask worker`. {_RESUMES}"
            )
        return bool(self._threads)

    def _answer(self, future: Future[Any]) -> Answer | Lost:
        try:
            digest, reply = self._result(future, "a worker")
        except self._dask.KilledWorker:
            return Lost("the Dask workers that had it died")
        self._check(digest, "a worker")
        answer: Answer | Lost = pickle.loads(reply) if reply else Lost(CRASHED)
        return answer

    def _result(self, future: Future[Any], who: str) -> Any:
        if future.cancelled():
            raise self._lost()
        try:
            return future.result()
        except self._dask.KilledWorker:
            raise
        except (ImportError, AttributeError) as error:
            raise Invalid(f"{who} has no apnap, or another release of it ({error}); {_ADVICE}") from None
        except Exception as error:
            self._look()  # in case it is the scheduler that failed
            raise Invalid(f"{who} cannot run this sweep: {str(error) or type(error).__name__}") from None

    def _check(self, digest: str | None, who: str) -> None:
        if digest is None:
            raise Invalid(f"{who} cannot start apnap, and its log says why; {_ADVICE}")
        if digest != self._digest:
            raise Invalid(f"{who} has another release of apnap, or its code was changed; {_ADVICE}")

    def _lost(self) -> Invalid:
        return Invalid(f"the Dask scheduler at {self._address} was lost. {_RESUMES}")


async def _fetched(task: Any) -> Any:
    """In the client's own thread, as fetching from a worker that has just died waits until another has done it all."""
    return await task


def _unsaid(record: logging.LogRecord) -> bool:
    """The client logs a lost scheduler with tracebacks, where one sentence will do."""
    return record.levelno < logging.ERROR
