"""What was worked out about a library, for as long as it is the same tuple.

A card does not change while it is in a library, and every move to, from or within one makes a new tuple. The tuple is
kept beside the answer, so that its id cannot come to be another's.
"""

from __future__ import annotations

from operator import attrgetter
from typing import Generic, TypeVar

from apnap.model.state import Pile

_T = TypeVar("_T")
_MOST_CARDS = 16_000  # in all the libraries that are kept, which the search may have long left behind
_CARDS = attrgetter("cards")


class Remembered(Generic[_T]):
    def __init__(self) -> None:
        self._answers: dict[int, _T] = {}
        self._libraries: list[tuple[Pile, ...]] = []
        self._cards = 0
        self.get = self._answers.get  # by the id of the library

    def keep(self, library: tuple[Pile, ...], answer: _T) -> _T:
        if self._cards > _MOST_CARDS:
            self._answers.clear()
            self._libraries, self._cards = [], 0
        self._libraries.append(library)
        self._cards += sum(map(len, map(_CARDS, library)))
        self._answers[id(library)] = answer
        return answer
