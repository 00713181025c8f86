"""Mandatory loops (104.4b): parts of the graph of states that play can enter and never leave.

The search goes depth first, and this finds its strongly connected components as it goes, by Tarjan's method. A path
condition only ever grows, so all states of a component have the same one, and each move within the component is open
on all of its boards. A move out of it may be open on only some; on the others the loop is mandatory.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import Generic, NamedTuple, TypeVar

from apnap.verify.exploration.paths import Path

_T = TypeVar("_T")


class Visit(Generic[_T]):
    """A state whose component is not complete yet."""

    __slots__ = ("depth", "exits", "item", "key", "low", "repeats")

    def __init__(self, key: Hashable, item: _T, depth: int) -> None:
        self.key = key
        self.item = item
        self.depth = self.low = depth
        self.repeats = False
        self.exits: list[Path] = []  # under which a move leads out of the component


class Cycle(NamedTuple, Generic[_T]):
    members: list[_T]
    exits: list[Path]


class Components(Generic[_T]):
    """A state is forgotten once its component is complete, and is explored anew if it is met again."""

    def __init__(self) -> None:
        self._open: dict[Hashable, Visit[_T]] = {}

    def _is_explored(self, key: Hashable) -> bool:
        return False

    def _complete(self, members: list[Visit[_T]]) -> None:
        """Every line from these states has been explored."""

    def enter(self, key: Hashable, item: _T, path: Path, parent: Visit[_T] | None) -> Visit[_T] | None:
        """Records a move to a state. Returns None if that state needs no exploring."""
        if earlier := self._open.get(key):
            if parent is None:
                raise RuntimeError("a state in a loop was not recorded")
            parent.low, parent.repeats = min(parent.low, earlier.depth), True
        elif not self._is_explored(key):
            visit = self._open[key] = Visit(key, item, len(self._open))
            return visit
        elif parent:
            parent.exits.append(path)
        return None

    def leave(self, visit: Visit[_T], path: Path, parent: Visit[_T] | None) -> Cycle[_T] | None:
        """Records that all moves from a state are known. Returns the cycle that this completes, if any."""
        if visit.low < visit.depth:
            if parent is None:
                raise RuntimeError("a state in a loop was not recorded")
            parent.low = min(parent.low, visit.low)
            return None
        members = [self._open.popitem()[1] for _ in range(len(self._open) - visit.depth)][::-1]
        self._complete(members)
        if parent:
            parent.exits.append(path)
        if not any(member.repeats for member in members):
            return None
        return Cycle([member.item for member in members], [way for member in members for way in member.exits])
