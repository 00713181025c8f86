"""The same tasks on a Dask cluster. The job, with its compiled cards, travels as one value that workers share."""

from __future__ import annotations

import itertools
import pickle
import threading
import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, TypeVar

from apnap.cards.cache import grammar_digest
from apnap.model.errors import Invalid
from apnap.verify.sweep.searching import CRASHED
from apnap.verify.sweep.tasks import Answer, Bench, Job, Shrink, Task
from apnap.verify.sweep.workers import Lost, attempt_task

_Task = TypeVar("_Task", bound=Task | Shrink)
_CONNECT_SECONDS = 10
_AHEAD = 4  # tasks in flight for each thread of the cluster
_ONE_AT_A_TIME = threading.Lock()  # neither the solver nor a bench can be shared by threads


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise Invalid("--scheduler needs Dask: pip install 'apnap[cluster]'") from None
        self._dask: Any = distributed
        try:
            self._client = self._dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise Invalid(f"there is no Dask scheduler at {address}: {error}") from None
        self._job: Any = None

    def load(self, job: Job) -> None:
        """As the result of a task, which the scheduler can make again if every worker that has it dies."""
        self._job = self._client.submit(bytes, zlib.compress(pickle.dumps(job), 1))

    def close(self) -> None:
        self._client.close()

    def run(self, tasks: Iterable[_Task]) -> Iterator[tuple[_Task, Answer | Lost]]:
        waiting, digest = iter(tasks), grammar_digest()
        running: dict[Any, _Task] = {}
        finished = self._dask.as_completed(loop=self._client.loop)
        for turn in itertools.count():
            if turn % 50 == 0:  # a cluster may grow
                room = _AHEAD * max(1, sum(self._client.nthreads().values()))
            for task in itertools.islice(waiting, max(0, room - len(running))):
                future = self._client.submit(_work, self._job, digest, _Sealed(task), pure=False)
                running[future] = task
                finished.add(future)
            if not running:
                return
            future = next(finished)
            yield running.pop(future), self._result(future)

    def _result(self, future: Any) -> Answer | Lost:
        try:
            answer: Answer | Lost = future.result()
        except self._dask.KilledWorker:
            return Lost(CRASHED)
        except Exception as error:
            raise Invalid(f"the cluster cannot run this sweep: {str(error) or type(error).__name__}") from None
        return answer


class _Sealed:
    """Keeps Dask from reading a task's tuples as a graph of its own."""

    def __init__(self, task: Task | Shrink) -> None:
        self.task = task


@lru_cache(maxsize=1)
def _bench(job: bytes) -> Bench:
    return Bench(pickle.loads(zlib.decompress(job)))


def _work(job: bytes, digest: str, sealed: _Sealed) -> Answer | Lost:
    if digest != grammar_digest():
        raise Invalid("a worker has another release of apnap")
    with _ONE_AT_A_TIME:
        return attempt_task(_bench(job), sealed.task, lambda mark: True)
