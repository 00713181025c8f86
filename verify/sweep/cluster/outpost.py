"""A process that a Dask worker starts to play its boards, with a crew of one.

A worker's thread could not be interrupted when time is up, and a board that killed the worker would be blamed on all
of its tasks. Here a board is watched just as it is on the user's own machine.

Requests come pickled on standard input, and replies go to standard output. The first reply is the digest of this
process's code, the first request is the job, and each one after that is a task.
"""

from __future__ import annotations

import os
import pickle
import queue
import signal
import threading
import zlib
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import BinaryIO

from apnap.verify.sweep.records.release import code_digest
from apnap.verify.sweep.tasks import Bench
from apnap.verify.sweep.workers import Crew, patience_for

_IDLE_SECONDS = 60  # after which the sweep is taken to be over, and its memory is given back


def _listen(stream: BinaryIO, requests: queue.Queue[bytes]) -> None:
    """Ends the process as soon as the worker has gone, whatever is being played."""
    try:
        while True:
            requests.put(pickle.load(stream))
    finally:
        os._exit(0)


def _requests(stream: BinaryIO) -> Iterator[bytes]:
    requests: queue.Queue[bytes] = queue.Queue()
    threading.Thread(target=_listen, args=(stream, requests), daemon=True).start()
    with suppress(queue.Empty):
        while True:
            yield requests.get(timeout=_IDLE_SECONDS)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # which is for the worker to heed
    requests, replies = _requests(os.fdopen(os.dup(0), "rb")), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # so that nothing else is written among the replies

    def reply(value: object) -> None:
        pickle.dump(value, replies)
        replies.flush()

    reply(code_digest())
    job = pickle.loads(zlib.decompress(next(requests)))
    with closing(Crew(Bench(job), 1, patience_for(job.options.timeout))) as crew:
        for request in requests:
            for _, answer in crew.run([pickle.loads(request)]):
                reply(pickle.dumps(answer))


if __name__ == "__main__":
    main()
