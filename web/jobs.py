"""What a worker does, in a process of the server or in the browser.

A job sends any number of `{"progress": ...}` and ends in one `{"answer": ...}` or `{"failure": sentence}`,
each a line of JSON.
"""

from __future__ import annotations

import json
import os
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from apnap.model.errors import Invalid, Undecided, Unsupported
from apnap.web import service, supply

Record = dict[str, Any]
Progress = Callable[[Record], None]

# The page writes the request of `ask` alone. Those of the others, which name a file or an address, are the host's own.
JOBS: dict[str, Callable[[Record, Progress], Record]] = {
    "ask": service.answer,
    "cards": supply.describe,
    "sync": supply.download,
    "import": supply.take_file,
}


class _Cancelled(BaseException):
    """No handler of errors may take it for one."""


def warm() -> None:
    with suppress(Exception):  # a damaged store, say, of which each job will tell
        service.warm()


def run(job: str, request: str | bytes, report: Callable[[str], object]) -> str:
    """The job's last line. Those before it go to `report`, which can end the job by returning true."""
    try:
        answer = JOBS[job](_parsed(request), lambda news: _send(report, news))
        return json.dumps({"answer": answer}, allow_nan=False)
    except (Invalid, Undecided, Unsupported) as error:
        return _failure(str(error))
    except _Cancelled:
        return _failure("The work was cancelled.")
    except MemoryError:
        return _failure("The work ran out of memory.")
    except Exception as error:
        if os.environ.get("APNAP_DEBUG"):
            traceback.print_exc()
        return _failure(f"A fault in apnap itself ({type(error).__name__}: {error}).")


def _failure(sentence: str) -> str:
    return json.dumps({"failure": sentence})


def _send(report: Callable[[str], object], news: Record) -> None:
    if report(json.dumps({"progress": news}, allow_nan=False)):
        raise _Cancelled


def _parsed(request: str | bytes) -> Record:
    try:
        parsed = json.loads(request)
    except (ValueError, RecursionError) as error:
        raise Invalid(f"The request cannot be read as JSON: {error}.") from None
    if not isinstance(parsed, dict):
        raise Invalid("The request must be a JSON object.")
    return parsed
