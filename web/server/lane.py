"""A few workers, and the queue for them. Quick work and long work have a lane each, so neither waits for the other."""

from __future__ import annotations

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from apnap.web.server.limits import MEGABYTE, Limits
from apnap.web.server.worker import Died, Report, Worker, store_edition

_GRACE = 2  # seconds in which cancelled work may stop by itself, and so keep its worker warm


class Lane:
    def __init__(self, limits: Limits, *, is_quick: bool) -> None:
        self._limits = limits
        self._is_quick = is_quick
        self._workers = {Worker(is_quick) for _ in range(limits.workers)}
        self._idle: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()  # the last one used has the warmest caches
        for worker in self._workers:
            self._idle.put_nowait(worker)
        self._requests = 0

    async def run(self, job: str, request: bytes, seconds: float, report: Report) -> str:
        """The job's last line. Cancelling this ends the work."""
        if self._requests >= self._limits.workers + self._limits.waiting:
            return _failure("The workbench is busy with too many requests; try again in a moment.")
        self._requests += 1
        try:
            async with self._borrowed() as worker, asyncio.timeout(seconds):
                return await self._run_on(worker, job, request, report)
        except TimeoutError:
            return _failure(f"The work was ended at the time limit of {seconds:g} seconds.")
        except MemoryError:
            return _failure(f"The work was ended at the memory limit of {self._limits.memory // MEGABYTE:,} MB.")
        except Died:
            return _failure("The process that did the work ended without an answer.")
        finally:
            self._requests -= 1

    def close(self) -> None:
        while self._workers:
            self._workers.pop().end()

    async def _run_on(self, worker: Worker, job: str, request: bytes, report: Report) -> str:
        await worker.begin(job, request)
        try:
            return await worker.follow(report, self._limits.memory)
        except asyncio.CancelledError:
            with suppress(TimeoutError, MemoryError, OSError, Died):
                worker.cancel()
                await asyncio.wait_for(worker.follow(_ignore, self._limits.memory), _GRACE)
            raise

    @asynccontextmanager
    async def _borrowed(self) -> AsyncIterator[Worker]:
        worker = await self._idle.get()
        try:
            yield (worker := self._fit(worker))
        finally:
            if worker in self._workers:  # unless the lane has closed
                with suppress(OSError):  # no process can be started just now, so the next request will try
                    worker = self._fit(worker)
                self._idle.put_nowait(worker)

    def _fit(self, worker: Worker) -> Worker:
        """This worker or, if it cannot give the next job a fair start, a new one in its place."""
        has_room = worker.memory() <= self._limits.memory // 2
        if worker.is_alive and not worker.is_busy and has_room and worker.edition == store_edition():
            return worker
        worker.end()
        successor = Worker(self._is_quick)
        self._workers ^= {worker, successor}
        return successor


def _failure(sentence: str) -> str:
    return json.dumps({"failure": sentence})


async def _ignore(line: str) -> None:
    pass
