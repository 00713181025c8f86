"""What the side that tries can do other than keep quiet, in groups that get the same answer."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from apnap.verify.forcing.telling.lines import DECLARATION, MANA, Reading, quietest
from apnap.verify.results import Branch


class _Way(NamedTuple):
    """How a point was first reached."""

    moves: tuple[str, ...] = ()  # of both sides, from the first try on
    as_paid: tuple[str, ...] = ()  # the same, with the mana that each try takes
    before: _Way | None = None
    context: Hashable = None  # the last group on the way that called for an answer
    is_roundabout: bool = False  # by way of a try that changed nothing
    is_idle: bool = False  # by way of mana that was made for nothing


@dataclass
class Group:
    """`branch` is the first that was met, and has the fewest tries before it."""

    way: _Way
    branch: Branch
    sort: str
    is_answered: bool  # it makes the other side do what it would not have done
    is_met: bool  # the other side does something after it, if only what it would have done anyway
    ways: int = 1

    def moves(self, *, as_paid: bool = False) -> tuple[str, ...]:
        found, way = list[str](), self.way
        while way.before is not None:
            found += reversed(way.as_paid if as_paid else way.moves)
            way = way.before
        return tuple(reversed(found))


class Variations:
    def __init__(self, reading: Reading) -> None:
        self._reading = reading
        self.quiet = reading.choices(quietest)
        # A plan is all that the side that holds will do if the other keeps quiet. Equal plans have one number.
        self._numbers: dict[tuple[str, int], int] = {}
        self._plans: dict[int | None, int] = {}
        for point in reading.order:
            if point in self.quiet:
                self._plans[point] = self._plan(reading.points[point][self.quiet[point]])
        self._groups: dict[Hashable, Group] = {}
        self._alike: dict[Hashable, Hashable] = {}

    def _plan(self, branch: Branch) -> int:
        plan = self._plans.get(branch.to, 0)
        for answer in reversed(self._reading.gist(branch).answers):
            plan = self._numbers.setdefault((answer, plan), len(self._numbers) + 1)
        return plan

    def groups(self) -> list[Group]:
        """Those that call for an answer come first, and among them those with the fewest tries."""
        points, seen = self._reading.points, set[int]()
        direct, idle = deque([(0, _Way())]), deque[tuple[int, _Way]]()
        while direct or idle:
            point, way = (direct or idle).popleft()
            if point in seen:
                continue
            seen.add(point)
            for place, branch in enumerate(points[point]):
                gist = self._reading.gist(branch)
                is_quiet = place == self.quiet[point] or not gist.tried
                following = way if is_quiet else self._file(point, branch, way)
                if gist.answers and following.before is not None:
                    following = following._replace(moves=gist.answers, as_paid=gist.answers, before=following)
                if branch.to is not None and is_quiet:
                    direct.appendleft((branch.to, following))
                elif branch.to is not None:
                    (idle if gist.sort == MANA else direct).append((branch.to, following))
        return sorted(self._groups.values(), key=lambda group: (not group.is_answered, group.sort == MANA))

    def _file(self, point: int, branch: Branch, before: _Way) -> _Way:
        gist, plan = self._reading.gist(branch), self._plan(branch)
        is_answered = gist.sort != MANA and plan not in (0, self._plans[point])
        like = (before.context, DECLARATION if gist.sort == DECLARATION else gist.tried)
        key: Hashable = (like, plan) if is_answered else gist.sort
        if is_answered and before.is_roundabout and key not in self._groups and not self._reading.is_a_defence:
            key = self._alike.get(like, key)
        if before.is_idle and key not in self._groups:
            key = self._alike.get(gist.sort, key)
        way = _Way(
            (gist.tried,), (gist.as_paid,), before, key, before.is_roundabout, before.is_idle or gist.sort == MANA
        )
        if key in self._groups:
            self._groups[key].ways += 1
        else:
            self._groups[key] = Group(way, branch, gist.sort, is_answered, plan != 0)
        self._alike.setdefault(gist.sort, key)
        if not is_answered:
            return way._replace(context=before.context, is_roundabout=True)
        self._alike.setdefault(like, key)
        return way
