"""Lines of play, and the ways in which they end. The search reports these, and proofs are made of them."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

from apnap.model.errors import Illegal, Stuck, Undecided, Unsupported
from apnap.model.explorer import Note
from apnap.verify.exploration.paths import Path
from apnap.verify.results import Story, Verdict


class Line(NamedTuple):
    """How play got somewhere. Lines share their beginnings."""

    path: Path
    choices: int = 0  # how many choice variables it has
    chose: bool = False  # whether it has passed a choice, and so may meet another line
    notes: tuple[Note, ...] = ()
    before: Line | None = None

    def story(self) -> Story:
        parts = []
        line: Line | None = self
        while line is not None:
            parts.append(line.notes)
            line = line.before
        return tuple(chain.from_iterable(reversed(parts)))


@dataclass(slots=True, eq=False, repr=False)
class Reached:
    """A line got to the `check` step of this index, or to the end of play. `value` is what was read there."""

    line: Line
    index: int
    value: Any


@dataclass(slots=True, eq=False, repr=False)
class Refused:
    """A line could not take a step, and is dropped."""

    line: Line
    index: int
    why: Illegal


@dataclass(slots=True, eq=False, repr=False)
class Halted:
    """A line was not followed to its end, so nothing is known of what it leads to."""

    line: Line
    index: int
    error: Exception

    @property
    def is_fault(self) -> bool:
        return not isinstance(self.error, Unsupported | Undecided)

    @property
    def verdict(self) -> Verdict:
        return Verdict.UNSUPPORTED if isinstance(self.error, Unsupported) else Verdict.UNDECIDED

    @property
    def reason(self) -> str:
        return describe_fault(self.error) if self.is_fault else str(self.error)


@dataclass(slots=True, eq=False, repr=False)
class Taken:
    """A line took a step that is claimed to be illegal."""

    line: Line
    index: int


@dataclass(slots=True, eq=False, repr=False)
class Tried:
    """Every way to take an `illegal` step from the end of a line has been tried. These are the ones that failed."""

    line: Line
    index: int
    refusals: list[Refused]
    halts: list[Halted]


@dataclass(slots=True, eq=False, repr=False)
class Looped:
    """A line is caught in a mandatory loop. Its outcomes, which are draws, are reported apart."""

    line: Line
    index: int


Report: TypeAlias = Reached | Refused | Halted | Taken | Tried | Looped


def describe_fault(error: BaseException) -> str:
    if isinstance(error, Stuck):
        return f"play is stuck, which is a fault in apnap and not in the scenario: {error}"
    trace, where = error.__traceback__, ""
    while trace is not None:
        where = f" in {trace.tb_frame.f_globals.get('__name__')}, line {trace.tb_lineno}"
        trace = trace.tb_next
    return (
        f"the engine failed, which is a fault in apnap and not in the scenario: {type(error).__name__}{where}: {error}"
    )
