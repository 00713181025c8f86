"""Looking at the clock on behalf of code that never does.

Any loop of the engine can turn out to be long on some board, so a timer interrupts the main thread many times a second
to call a function, which may raise. It is called only where that can leave nothing half-made: in the engine's own code,
whose work in hand belongs to one game or is stored whole at its end. It is never called in a library, in an import, or
where terms and nodes are interned or handed to Z3, and the next tick is soon enough.

Python takes signals only in the main thread, and a browser has none. There this does nothing, and what is left is the
look at the clock that comes with each run, fork and trial of the search.
"""

from __future__ import annotations

import _thread
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

_TICK = 0.02  # seconds
# The timer that counts processor time wakes no sleeper, and is not the one that other programs' time limits use.
_SIGNAL = getattr(signal, "SIGVTALRM", None) or getattr(signal, "SIGBREAK", None)
_INTERRUPTIBLE = ("apnap.game.", "apnap.constraints.", "apnap.cards.grammar.", "apnap.notation.", "apnap.verify.")
_KEEPERS = ("apnap.verify.alarm", "apnap.verify.budget", "apnap.verify.threads")  # of the clock, and of turns
_DELICATE = ("apnap.verify.smt.", "importlib.")  # with all that they call

_calls: list[Callable[[], object]] = []  # the last is that of the innermost block
_put_off: list[KeyboardInterrupt] = []


@contextmanager
def calling(heed: Callable[[], object]) -> Iterator[None]:
    """Within the block, `heed` is called every so often. Nor can Ctrl-C get lost in it."""
    if not _can_ring():
        yield
        return
    _calls.append(heed)
    try:
        if len(_calls) > 1:
            yield
        else:
            with _keeping_interrupts(), (_timer if hasattr(signal, "setitimer") else _timer_thread)():
                yield
    finally:
        _calls.pop()


def callers(frame: FrameType | None) -> Iterator[str]:
    """The modules whose code is running, from the innermost out."""
    while frame is not None:
        yield frame.f_globals.get("__name__", "")
        frame = frame.f_back


def _can_ring() -> bool:
    """The handler stays once it is set, since a tick that came after it was gone would end the process."""
    if _SIGNAL is None or sys.platform == "emscripten" or threading.current_thread() is not threading.main_thread():
        return False
    if _calls:
        return True
    handler = signal.getsignal(_SIGNAL)
    if handler == signal.SIG_DFL:
        signal.signal(_SIGNAL, handler := _ring)
    return handler is _ring


def _ring(_number: int, frame: FrameType | None) -> None:
    if _put_off and not _is_in_z3(frame):
        raise _put_off.pop()
    if _calls and _may_raise(frame):
        _calls[-1]()


def _may_raise(frame: FrameType | None) -> bool:
    running = next(callers(frame), "")
    if not running.startswith(_INTERRUPTIBLE) or running in _KEEPERS:
        return False
    return not any(module.startswith(_DELICATE) for module in callers(frame))


def _is_in_z3(frame: FrameType | None) -> bool:
    return next(callers(frame), "").startswith("z3.")


@contextmanager
def _keeping_interrupts() -> Iterator[None]:
    """Raised in a finalizer of Z3's, an interrupt would be dropped, and in one of its arguments taken for an error."""

    def interrupt(_number: int, frame: FrameType | None) -> None:
        if not _is_in_z3(frame):
            raise KeyboardInterrupt
        _put_off[:] = [KeyboardInterrupt()]

    if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return
    signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        if _put_off:
            raise _put_off.pop()


@contextmanager
def _timer() -> Iterator[None]:
    signal.setitimer(signal.ITIMER_VIRTUAL, _TICK, _TICK)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


@contextmanager
def _timer_thread() -> Iterator[None]:
    """For Windows, which has no such timer."""
    over = threading.Event()

    def tick() -> None:
        while _SIGNAL and not over.wait(_TICK):
            _thread.interrupt_main(_SIGNAL)

    threading.Thread(target=tick, daemon=True).start()
    try:
        yield
    finally:
        over.set()
