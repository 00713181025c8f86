"""Forking by replay: one piece of work is run again and again, once for each trail of answers."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import product, repeat
from operator import is_
from types import MappingProxyType
from typing import Any, TypeVar

from apnap.game.core import picking
from apnap.model.errors import DeadEnd, Stuck, Undecided
from apnap.model.explorer import Chooser, Note, Rules
from apnap.model.terms import (
    IntTerm,
    Num,
    Term,
    Truth,
    all_of,
    any_of,
    eq,
    ge,
    int_var,
    le,
    not_,
    substitute,
    total,
    variables,
)
from apnap.verify.budget import Budget, Exhausted
from apnap.verify.exploration.paths import Interval, Path, as_bound, conjuncts, narrowed

_T = TypeVar("_T")
FEW_SHARES = 20  # so few ways to share out are played one by one, which spares the solver
FEW_NUMBERS = 100  # a choice among so few numbers is cheaper played out than solved


def choice_name(name: str, number: int) -> str:
    """No name that a scenario can declare has this form."""
    return f"{name}#{number}"


def is_choice(name: str) -> bool:
    return "#" in name


def choice_variables(formula: object, after: int = 0) -> tuple[str, ...]:
    """The variables of a formula that stand for players' choices, leaving out the first `after` of the line."""
    return tuple(name for name in variables(formula) if is_choice(name) and int(name.rpartition("#")[2]) > after)


class Trail:
    """The answers given at the forks of one piece of work. It counts like an odometer."""

    __slots__ = ("known", "met", "taken", "widths")

    def __init__(self) -> None:
        self.taken: list[int] = []
        self.widths: list[int] = []
        self.known: dict[Hashable, tuple[Any, int]] = {}  # for `recall`, by the place in a run; with the next place
        self.met: set[Hashable] = set()  # for `junction`

    def turn(self) -> bool:
        """Moves to the next trail, if there is one."""
        taken, widths = self.taken, self.widths
        while taken and taken[-1] + 1 == widths[-1]:
            taken.pop()
            widths.pop()
        if taken:
            taken[-1] += 1
        return bool(taken)


class OutOfPicks(Exhausted):
    pass


class Replayer:
    """The `Explorer` that rule code is given. `begin` starts a run; the other attributes then describe that run."""

    def __init__(self, budget: Budget, root: Path, *, hints: Sequence[int] = ()) -> None:
        """With `hints`, a wide choice of numbers is played for those values alone, and the rest left undecided."""
        self._budget = budget
        self._hints = hints
        self._likely_shares: Mapping[str, int] | None = None
        self.listener: Callable[[str, Any], None] | None = None
        self.picks_backwards: int | None = None  # how many more picks may be made, each from its last option on
        self.begin(Trail(), root, 0)

    def begin(self, trail: Trail, path: Path, choices: int) -> None:
        self._budget.tally.begin(again=bool(trail.taken))
        self._trail = trail
        self._depth = 0
        self._recalls = self._junctions = 0
        self.path = path
        self.choices = choices  # how many choice variables the line has
        self.notes: list[Note] = []
        self.chose = False  # whether there was a choice, after which lines can meet again

    @property
    def replaying(self) -> bool:
        """Whether an earlier run has already done what this one is doing now."""
        return self._depth < len(self._trail.taken)

    @property
    def has_forked(self) -> bool:
        """In this run."""
        return self._depth > 0

    def _fork(self, width: int) -> int:
        trail, depth = self._trail, self._depth
        self._depth += 1
        if depth == len(trail.taken):
            self._budget.seconds_left()
            trail.taken.append(0)
            trail.widths.append(width)
        elif trail.widths[depth] != width:
            raise RuntimeError("the same answers led to different questions")
        return trail.taken[depth]

    def _assume(self, condition: Truth) -> None:
        limit = self._budget.limits.conditions
        if len(self.path.conditions) >= limit:
            raise Undecided(f"a line of play passed the limit of {limit:,} conditions on the variables")
        self.path = self.path.assuming(condition)

    def require(self, condition: Truth) -> None:
        """Keeps only the boards on which a condition holds."""
        if not self.path.allows(condition):
            raise DeadEnd
        self._assume(condition)

    def pick(self, chooser: Chooser | Rules, guards: Sequence[Truth]) -> int:
        if guards and self.picks_backwards is None and all(map(is_, guards, repeat(True))):
            return self._pick_freely(len(guards))
        path = self.path
        options = [index for index, guard in enumerate(guards) if guard is True or path.allows(guard)]
        none = not_(any_of(guards[index] for index in options))
        width = len(options) + path.allows(none)
        if width > 1:
            self._budget.tally.pick(width, is_new=not self.replaying)
        if self.picks_backwards is not None:
            if not self.picks_backwards:
                raise OutOfPicks
            self.picks_backwards -= 1
            options.reverse()
        taken = self._fork(width) if width > 1 else 0
        if taken == len(options):
            self._assume(none)
            raise Stuck(f"none of the {len(guards)} options of a mandatory choice is legal")
        guard = guards[options[taken]]
        if width > 1 and (guard is True or path.implies(guard)):
            self.chose = True
        elif width > 1:
            self._assume(guard)  # which sets this line apart from its siblings for good
        return options[taken]

    def _pick_freely(self, width: int) -> int:
        """Among options that are all allowed on every board."""
        if width == 1:
            return 0
        self._budget.tally.pick(width, is_new=not self.replaying)
        taken, self.chose = self._fork(width), True
        return taken

    def branch(self, condition: Truth) -> bool:
        if not isinstance(condition, Term):
            return condition
        if not self.path.allows(condition):
            return False
        if self.path.implies(condition):
            return True
        if not self.replaying:
            self._budget.tally.split()
        value = self._fork(2) == 0
        self._assume(condition if value else not_(condition))
        return value

    def concrete(self, value: Num) -> int:
        if isinstance(value, int):
            return value
        limit = self._budget.limits.values
        for _ in range(limit):
            least = self.path.least(value)
            if self.branch(le(value, least)):
                return least
        raise Undecided(f"{value} has to be a plain number here, and passed the limit of {limit:,} values")

    def valid(self, condition: Truth) -> bool:
        return self.path.implies(condition)

    def fresh(self, chooser: Chooser, name: str, allowed: Callable[[IntTerm], Truth]) -> Num:
        label = choice_name(name, self.choices + 1)
        variable = int_var(label)
        condition = allowed(variable)
        if condition is False:
            raise DeadEnd
        if variables(condition).keys() <= {label}:
            low, high = range_of(condition)
            few = isinstance(low, int) and isinstance(high, int) and high - low < FEW_NUMBERS
            if few or self._hints:
                tried = range(int(low), int(high) + 1) if few else self._hints
                values = [value for value in tried if substitute(condition, {label: value})]
                value = self._one_of(chooser, values, complete=few)
                self._budget.tally.tell(
                    Note(f"{chooser} chooses {name}", "107.3a" if name == "X" else "107.1", chooser)
                )
                return value
        self.choices += 1
        self.require(condition)
        return variable

    def _one_of(self, chooser: Chooser, values: list[int], *, complete: bool) -> int:
        if complete and not values:
            raise DeadEnd
        taken = self.pick(chooser, [True] * (len(values) + (not complete)))
        if taken == len(values):
            raise Undecided("a choice passed the limit of numbers that can be played one by one")
        return values[taken]

    def keep_shares_open(self, likely: Mapping[str, int] = MappingProxyType({})) -> None:
        """From now on, where there are many ways to share out. The values of a model are tried first."""
        self._likely_shares = likely

    def shares(self, chooser: Chooser, names: Sequence[str], whole: int) -> Sequence[Num]:
        likely = self._likely_shares
        if likely is None or math.comb(whole + len(names) - 1, whole) <= FEW_SHARES:
            return picking.share_out(self, chooser, len(names), whole)
        values = [sorted({int(it) for key, it in likely.items() if key.rpartition("#")[0] == name}) for name in names]
        tried = [counts for counts in product(*values) if sum(counts) == whole]
        if (taken := self.pick(chooser, [True] * (len(tried) + 1))) < len(tried):
            return tried[taken]
        counts = [int_var(choice_name(name, self.choices + place)) for place, name in enumerate(names, 1)]
        self.choices += len(counts)
        self._assume(all_of([*(ge(count, 0) for count in counts), eq(total(counts), whole)]))
        return counts

    def recall(self, work_out: Callable[[], _T]) -> _T:
        """Rule code is deterministic, so the same answers lead to the same work. Work that forked is done anew."""
        self._recalls += 1
        trail, depth, path = self._trail, self._depth, self.path
        place = (self._recalls, *trail.taken[:depth])
        if place in trail.known:
            result: _T
            result, self._recalls = trail.known[place]
            return result
        result = work_out()
        if self._depth == depth and self.path is path:
            trail.known[place] = result, self._recalls
        return result

    def junction(self) -> Callable[[Callable[[], Hashable]], None]:
        self._junctions += 1
        met, depth = self._trail.met, self._depth
        start = (self._junctions, *self._trail.taken[:depth])

        def meet(work_out: Callable[[], Hashable]) -> None:
            if self._depth > depth and not self.replaying:
                key = (start, work_out(), self.path.key, self.choices)
                if key in met:
                    raise DeadEnd
                met.add(key)

        return meet

    def note(self, note: Note) -> None:
        self.notes.append(note)
        if note.chooser is not None:
            self._budget.tally.tell(note)
        if not len(self.notes) % 64:  # work that never forks and never ends must meet the time limit too
            self._budget.seconds_left()

    def observe(self, kind: str, detail: Any) -> None:
        if self.listener and not self.replaying:
            self.listener(kind, detail)


def range_of(condition: Truth) -> Interval:
    """The bounds that a condition on one variable states outright."""
    interval: Interval = (-math.inf, math.inf)
    for part in conjuncts(condition) if isinstance(condition, Term) else ():
        if bound := as_bound(part):
            interval = narrowed(interval, bound[1])
    return interval
