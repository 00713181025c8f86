"""A state that has been explored is not explored again.

A checkpoint's key holds its place in the script, its path condition and its state up to renaming (`state_key`). Play
from there depends on nothing else, so all that would be reported from the second has been reported from the first.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import TypeVar

from apnap.verify.loops.cycles import Components, Visit

_T = TypeVar("_T")


class Merging(Components[_T]):
    def __init__(self) -> None:
        super().__init__()
        self._closed: set[Hashable] = set()

    def _is_explored(self, key: Hashable) -> bool:
        return key in self._closed

    def _complete(self, members: list[Visit[_T]]) -> None:
        self._closed.update(member.key for member in members)
