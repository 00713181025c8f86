"""From a request of the front end to its answer."""

from collections.abc import Callable
from typing import Any


def warm() -> None:
    """Loads what the first request would wait for."""


def answer(request: dict[str, Any], progress: Callable[[dict[str, Any]], None]) -> dict[str, Any]:
    progress({"kind": request["kind"]})
    return request
