"""A process that does jobs one at a time, and can be ended in the middle of one."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from typing import Any

import psutil

from apnap.cards import store
from apnap.verify.processes import start_worker

Report = Callable[[str], Awaitable[None]]

_PRELOADED = ["apnap.web.jobs", "apnap.verify.check", "networkx", "z3"]
_GLANCE = 0.05  # seconds between looks at a busy worker's memory


class Died(Exception):
    """The process ended by itself, or was ended by the system."""


class Worker:
    def __init__(self) -> None:
        self.edition = store_edition()
        self.is_busy = False
        self._pipe, other_end = _context().Pipe()
        self._process = _context().Process(target=_work, args=[other_end], daemon=True)
        self._process.start()
        other_end.close()
        self._usage = psutil.Process(self._process.pid)
        self._inbox: asyncio.Queue[tuple[bool, str] | None] = asyncio.Queue()
        threading.Thread(target=self._listen, args=[asyncio.get_running_loop()], daemon=True).start()

    @property
    def is_alive(self) -> bool:
        return bool(self._process.is_alive())

    def memory(self) -> int:
        try:
            return self._usage.memory_info().rss
        except psutil.NoSuchProcess:
            return 0

    async def begin(self, job: str, request: bytes) -> None:
        self.is_busy = True
        try:
            await asyncio.to_thread(self._pipe.send, (job, request))
        except OSError:
            raise Died from None

    async def follow(self, report: Report, most_memory: int) -> str:
        """The last line of the job. Raises `Died`, or `MemoryError` if the process grows too large."""
        while self.memory() <= most_memory:
            try:
                async with asyncio.timeout(_GLANCE):
                    message = await self._inbox.get()
            except TimeoutError:
                continue
            if message is None:
                raise Died
            is_last, line = message
            if is_last:
                self.is_busy = False
                return line
            await report(line)
        raise MemoryError

    def end(self) -> None:
        self._process.kill()
        self._process.join()

    def _listen(self, loop: asyncio.AbstractEventLoop) -> None:
        """In a thread, as an event loop cannot wait for a pipe on every system."""
        with suppress(RuntimeError):  # the loop has closed
            with suppress(EOFError, OSError):
                while True:
                    loop.call_soon_threadsafe(self._inbox.put_nowait, self._pipe.recv())
            loop.call_soon_threadsafe(self._inbox.put_nowait, None)


def store_edition() -> tuple[int, int] | None:
    """Changes whenever cards are imported, by whatever program."""
    try:
        status = (store.home() / store.FILE_NAME).stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns


@cache
def _context() -> Any:
    """Where it can be, a worker is a copy of a process that has loaded the engine, so that replacing one is cheap."""
    os.environ["PYTHONSAFEPATH"] = "1"  # or a random.py in the current folder would be taken for Python's
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_PRELOADED)
    return context


def _work(pipe: Connection) -> None:
    from apnap.web import jobs

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends us
    start_worker(jobs.warm)
    with suppress(EOFError, OSError):
        while True:
            job, request = pipe.recv()
            pipe.send((True, jobs.run(job, request, lambda line: pipe.send((False, line)))))
