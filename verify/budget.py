"""The time and the number of states that one scenario may use."""

from __future__ import annotations

import math
from time import monotonic

from apnap.verify.results import Options


class Exhausted(Exception):
    """The whole search must stop, where `Undecided` ends only one line of it. The message names the limit."""


class Budget:
    def __init__(self, options: Options) -> None:
        self.limits = options.limits
        self.timeout = options.timeout
        self.deadline = math.inf if options.timeout is None else monotonic() + options.timeout
        self.states = 0
        self.solver_calls = 0

    def seconds_left(self) -> float:
        """Raises `Exhausted` if there are none."""
        left = self.deadline - monotonic()
        if left <= 0:
            raise Exhausted(f"the time limit of {self.timeout:g} seconds was reached")
        return left

    def spend_state(self) -> None:
        self.states += 1
        if self.states > self.limits.states:
            raise Exhausted(f"the limit of {self.limits.states:,} states was reached")
        self.seconds_left()
