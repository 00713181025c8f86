"""The time and the number of states that one scenario may use."""

from __future__ import annotations

import math
from time import monotonic

from apnap.verify.results import Options, Progress

_PAUSE = 0.25  # seconds before the first report of progress, and between two


class Exhausted(Exception):
    """The whole search must stop, where `Undecided` ends only one line of it. The message names the limit."""


class Budget:
    def __init__(self, options: Options) -> None:
        self.limits = options.limits
        self.timeout = options.timeout
        self._began = monotonic()
        self.deadline = math.inf if options.timeout is None else self._began + options.timeout
        self._progress = options.progress
        self._next_report = self._began + _PAUSE
        self._is_cancelled = False
        self.states = 0
        self.solver_calls = 0
        self.step = -1  # the index of the step of play that the line in hand is in

    def seconds_left(self) -> float:
        """Raises `Exhausted` if there are none."""
        now = monotonic()
        if self._progress and now >= self._next_report:
            self._next_report = now + _PAUSE
            self._is_cancelled |= self._progress(Progress(now - self._began, self.states, self.step + 1)) is True
        if self._is_cancelled:
            raise Exhausted("the work was cancelled")
        if now >= self.deadline:
            raise Exhausted(f"the time limit of {self.timeout:g} seconds was reached")
        return self.deadline - now

    def spend_state(self, step: int) -> None:
        self.states += 1
        self.step = step
        if self.states > self.limits.states:
            raise Exhausted(f"the limit of {self.limits.states:,} states was reached")
        self.seconds_left()
