"""What a sweep could not decide, and whether more time would."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_BLAME = re.compile(r"(?<=seconds was reached).+|(?<=second was reached).+|(?<=states was reached).+", re.DOTALL)


class Unsettled(NamedTuple):
    """Boards of one task that were left undecided. `names` has, for each added card, those that stand in its place."""

    reason: str
    names: tuple[tuple[str, ...], ...]
    boards: int


class UndecidedCards(NamedTuple):
    """Cards about which a sweep of one scenario says nothing, for one reason."""

    source: str
    reason: str
    cards: tuple[str, ...]  # none, if it is the scenario's conflicts that are undecided
    partners: tuple[str, ...] = ()  # if there are any, it is each of `cards` together with each of these


def merged(unsettled: Iterable[Unsettled]) -> tuple[Unsettled, ...]:
    """One for each reason, and for each group that comes first in pairs. Where a search happened to be when it met a
    limit is left out of the reason, as it differs from board to board."""
    last: defaultdict[tuple[str, int, tuple[tuple[str, ...], ...]], set[str]] = defaultdict(set)
    boards = Counter[tuple[str, int, tuple[tuple[str, ...], ...]]]()
    for reason, names, count in unsettled:
        key = _BLAME.sub("", reason), len(names), tuple(tuple(sorted(set(each))) for each in names[:-1])
        last[key].update(*names[-1:])
        boards[key] += count
    return tuple(
        Unsettled(reason, (*firsts, tuple(sorted(names)))[:places], boards[reason, places, firsts])
        for (reason, places, firsts), names in last.items()
    )


def gathered(rows: Iterable[UndecidedCards]) -> Iterator[UndecidedCards]:
    """Rows that differ only in their `cards` become one."""
    cards: defaultdict[UndecidedCards, set[str]] = defaultdict(set)
    for row in rows:
        cards[row._replace(cards=row.cards and ("",))].update(row.cards)
    return (row._replace(cards=tuple(sorted(names))) for row, names in cards.items())
