"""A choice among options that are too many to list before the first is tried."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Generic, TypeVar

from apnap.game.core import offers
from apnap.model.explorer import Chooser

if TYPE_CHECKING:
    from apnap.game.game import Game

_T = TypeVar("_T")
_PAGE, _LONGEST_PAGE = 64, 1024


class Stream(Generic[_T]):
    """The options are drawn a page at a time. Keep it by `Explorer.recall`, so that runs share the drawing."""

    def __init__(self, options: Iterable[_T]) -> None:
        self._source = iter(options)
        self._drawn: list[_T] = []

    def _count_to(self, most: int) -> int:
        self._drawn += islice(self._source, max(most - len(self._drawn), 0))
        return min(len(self._drawn), most)

    def is_a_choice(self) -> bool:
        return self._count_to(2) > 1

    def pick(self, g: Game, chooser: Chooser) -> _T:
        """The last option of a full page is to turn it. Pages grow, since each run turns all the earlier ones."""
        start, size = 0, _PAGE
        while True:
            width = self._count_to(start + size + 1) - start
            if g.free and width > 1:
                offers.tell(g, offers.Page(self._drawn[start : start + size]))
            taken = 0 if width == 1 else g.pick(chooser, [True] * width)
            if taken < size:
                return self._drawn[start + taken]
            start, size = start + size, min(2 * size, _LONGEST_PAGE)


def one_of_many(g: Game, chooser: Chooser, options: Sequence[_T]) -> _T:
    """A page and then a place on it, since a run goes through all the options of each pick."""
    pages = range(0, len(options), _PAGE)
    start = pages[g.pick(chooser, [True] * len(pages))] if len(pages) > 1 else 0
    width = min(len(options) - start, _PAGE)
    return options[start + (g.pick(chooser, [True] * width) if width > 1 else 0)]


def unique(options: Iterable[_T], key: Callable[[_T], Hashable] = lambda option: option) -> Iterator[_T]:
    seen = set()
    for option in options:
        if (mark := key(option)) not in seen:
            seen.add(mark)
            yield option
