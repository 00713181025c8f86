"""A few workers, and the queue for them. Quick work and long work have a lane each, so neither waits for the other."""

from __future__ import annotations

import asyncio
import json
from contextlib import suppress

from apnap.web.server.limits import MEGABYTE, Limits
from apnap.web.server.worker import Died, Report, Worker, store_edition


class Lane:
    def __init__(self, limits: Limits, grace: float) -> None:
        """For `grace` seconds, work that nobody awaits may still end by itself, and so keep its worker warm."""
        self._limits = limits
        self._grace = grace
        self._workers = {Worker() for _ in range(limits.workers)}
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
            return await self._run_on(self._fit(await self._idle.get()), job, request, seconds, report)
        finally:
            self._requests -= 1

    def close(self) -> None:
        while self._workers:
            self._workers.pop().end()

    async def _run_on(self, worker: Worker, job: str, request: bytes, seconds: float, report: Report) -> str:
        memory = self._limits.memory
        try:
            async with asyncio.timeout(seconds):
                await worker.begin(job, request)
                return await worker.follow(report, memory)
        except TimeoutError:
            return _failure(f"The work was ended at the time limit of {seconds:g} seconds.")
        except MemoryError:
            return _failure(f"The work was ended at the memory limit of {memory // MEGABYTE:,} MB.")
        except Died:
            return _failure("The process that did the work ended without an answer.")
        except asyncio.CancelledError:
            with suppress(TimeoutError, MemoryError, Died):
                await asyncio.wait_for(worker.follow(_ignore, memory), self._grace)
            raise
        finally:
            if worker in self._workers:  # unless the lane has closed
                self._idle.put_nowait(self._fit(worker))

    def _fit(self, worker: Worker) -> Worker:
        """This worker or, if it cannot give the next job a fair start, a new one in its place."""
        has_room = worker.memory() <= self._limits.memory // 2
        if worker.is_alive and not worker.is_busy and has_room and worker.edition == store_edition():
            return worker
        worker.end()
        self._workers.remove(worker)
        self._workers.add(successor := Worker())
        return successor


def _failure(sentence: str) -> str:
    return json.dumps({"failure": sentence})


async def _ignore(line: str) -> None:
    pass
