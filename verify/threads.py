"""Threads take turns at the engine.

Terms and nodes are interned, and compared by identity, so two threads that made the same one at once would hold two
that differ. Nor may two threads be in one context of Z3. Every way into the engine from a user's program takes a turn.
"""

from __future__ import annotations

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_lock = threading.RLock()


@contextmanager
def in_turn() -> Iterator[None]:
    with _lock:
        yield


def _forget_other_threads() -> None:
    """A forked process has none of them, so it would wait for ever for one whose turn it was."""
    global _lock
    _lock = threading.RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_other_threads)
