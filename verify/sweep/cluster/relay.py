"""What runs in a Dask worker itself. It only passes bytes on, so nothing of a sweep is read by code that may differ."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

_thread = threading.local()  # each of the worker's threads has an outpost of its own


class _Outpost:
    """It is started afresh from the source on disk, so its digest is of the code that plays."""

    def __init__(self, job: bytes) -> None:
        self.job = job
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "apnap.verify.sweep.cluster.outpost"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self.digest: str | None = None

    def send(self, request: bytes) -> None:
        assert self._process.stdin
        pickle.dump(request, self._process.stdin)
        self._process.stdin.flush()

    def receive(self) -> Any:
        assert self._process.stdout
        return pickle.load(self._process.stdout)

    def end(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()


def _outpost(digest: str, job: bytes) -> _Outpost:
    """The one that this thread has kept, if it is for the same sweep."""
    kept: _Outpost | None = vars(_thread).pop("outpost", None)
    if kept and (kept.digest, kept.job) == (digest, job):
        return kept
    if kept:
        kept.end()
    return _Outpost(job)


def relay(digest: str, job: bytes, task: bytes) -> tuple[str | None, bytes | None]:
    """The digest of the code here, if that starts, and the answer, unless it is other code or dies."""
    for _ in range(2):  # an outpost that was left idle has ended
        outpost = _outpost(digest, job)
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            if outpost.digest is None:
                outpost.digest = outpost.receive()
                if outpost.digest == digest:
                    outpost.send(job)
            if outpost.digest == digest:
                outpost.send(task)
                answer, _thread.outpost = outpost.receive(), outpost
                return digest, answer
        outpost.end()
    return outpost.digest, None
