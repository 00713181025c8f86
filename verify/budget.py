"""The time and the number of states that one scenario may use."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import islice
from time import monotonic
from typing import TypeVar

from apnap.verify import alarm
from apnap.verify.blame import Moment, Tally
from apnap.verify.results import Options, Progress

_T = TypeVar("_T")
_PAUSE = 0.25  # seconds before the first report of progress, and between two
_KEPT_BACK = 0.25  # of the time limit
_STALLED = 0.25  # of the time, if spent on one run
_GRACE = 0.5  # seconds


class Exhausted(Exception):
    """The whole search must stop, where `Undecided` ends only one line of it. The message names the limit."""


def started(options: Options) -> Options:
    """With the clock running, so that all the searches that are given these options have one time limit together."""
    return options if options.began is not None else options._replace(began=monotonic())


def time_left(options: Options) -> float:
    """In seconds, and not more than 0 if there is none."""
    spent = 0 if options.began is None else monotonic() - options.began
    return math.inf if options.timeout is None else options.timeout - spent


def time_is_up(options: Options) -> str:
    return f"the time limit of {options.timeout:g} second{'s' * (options.timeout != 1)} was reached"


class Budget:
    def __init__(self, options: Options) -> None:
        self.limits = options.limits
        self._options = options
        now = monotonic()
        self._began = now if options.began is None else options.began
        self._deadline = self._end = self._began + (math.inf if options.timeout is None else options.timeout)
        self._next_report = now + _PAUSE
        self._run = (0, now)  # the number of the run in hand, and when it was first seen
        self._is_cancelled = False
        self._quiet_until = -math.inf
        self.states = 0
        self.solver_calls = 0
        self.tally = Tally()
        self.ran_out: Exhausted | None = None

    def enforced(self) -> AbstractContextManager[None]:
        """Within this block `Exhausted` is raised in good time, whether or not the code in hand looks at the clock."""
        is_open_ended = self._options.timeout is None and self._options.progress is None
        return nullcontext() if is_open_ended else alarm.calling(self._ring)

    def enforcing(self, work: Iterator[_T]) -> Iterator[_T]:
        """As `enforced`, for the making of each item. Whoever takes it is not interrupted."""
        while True:
            with self.enforced():
                made = list(islice(work, 1))
            if not made:
                return
            yield made[0]

    def keep_time_back(self) -> None:
        """A failure has been found, and the search for a smaller one must leave time to replay it."""
        self._deadline = min(self._deadline, self._end - _KEPT_BACK * (self._options.timeout or 0))

    def allow_only(self, share: float) -> None:
        """The search ends once it has had this share of the time limit from now."""
        self._deadline = min(self._deadline, monotonic() + share * (self._options.timeout or math.inf))

    def for_the_replay(self) -> Options:
        """What was kept back is given out, and a moment more if the failure was found at the very end."""
        self._deadline = max(self._end, monotonic() + _GRACE)
        timeout = self._options.timeout
        return self._options if timeout is None else self._options._replace(began=self._deadline - timeout)

    def seconds_left(self) -> float:
        """Raises `Exhausted` if there are none."""
        now, tell = monotonic(), self._options.progress
        if tell and now >= self._next_report and not self._is_cancelled:
            self._next_report = now + _PAUSE
            self._is_cancelled = tell(Progress(now - self._began, self.states, self.tally.moment.step + 1)) is True
        if self._is_cancelled:
            raise self._stop("the work was cancelled")
        if self._run[0] != self.tally.runs:
            self._run = (self.tally.runs, now)
        if now >= self._deadline:
            is_stalled = now - self._run[1] > _STALLED * (now - self._began)
            raise self._stop(time_is_up(self._options) + self.tally.blame(is_stalled=is_stalled))
        return self._deadline - now

    def spend_state(self, moment: Moment) -> None:
        self.states += 1
        self.tally.moment = moment
        if self.states > self.limits.states:
            raise self._stop(f"the limit of {self.limits.states:,} states was reached{self.tally.blame()}")
        self.seconds_left()

    def _stop(self, reason: str) -> Exhausted:
        self.ran_out, self._quiet_until = Exhausted(reason), monotonic() + _GRACE
        return self.ran_out

    def _ring(self) -> None:
        """Work that has been stopped is left a moment to say what it has found."""
        if monotonic() >= self._quiet_until:
            self.seconds_left()
