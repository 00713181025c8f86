"""A process that does jobs one at a time, and can be ended in the middle of one."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import tempfile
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

_PRELOADED = [__name__, "apnap.web.jobs", "networkx", "z3"]
_GLANCE = 0.05  # seconds between looks at a busy worker's memory


class Died(Exception):
    """The process ended by itself, or was ended by the system."""


class Worker:
    def __init__(self, is_quick: bool) -> None:
        self.edition = store_edition()
        self.is_busy = False
        self._pipe, other_end = _context().Pipe()
        self._scratch = tempfile.TemporaryDirectory(prefix="apnap-", ignore_cleanup_errors=True)
        self._process = _context().Process(target=_work, args=[other_end, self._scratch.name, is_quick], daemon=True)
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

    def cancel(self) -> None:
        """The job stops when it next reports progress."""
        self._pipe.send(None)

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self._scratch.cleanup()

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


def _work(pipe: Connection, scratch: str, is_quick: bool) -> None:
    from apnap.web import jobs  # the server itself has no use for the engine

    def report(line: str) -> bool:
        pipe.send((False, line))
        return pipe.poll()  # during a job, nothing comes but its cancellation

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends us
    tempfile.tempdir = scratch  # which the server clears, as a process that is killed cannot
    start_worker(jobs.warm if is_quick else None)
    with suppress(EOFError, OSError):
        while True:
            if order := pipe.recv():
                job, request = order
                pipe.send((True, jobs.run(job, request, report)))
