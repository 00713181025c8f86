"""What a sweep could not decide, and whether more time would."""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from apnap.verify.results import Limits

SECONDS_A_BOARD = 10.0
_LIMIT = re.compile(r"the limit of ([\d,]+) (states|resolutions)")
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
    """Rows that differ only in their `cards` become one. Pairs that are undecided in both orders are given once."""
    cards: defaultdict[UndecidedCards, set[str]] = defaultdict(set)
    for row in rows:
        cards[row._replace(cards=row.cards and ("",))].update(row.cards)
    whole = {row._replace(cards=tuple(sorted(names))) for row, names in cards.items()}
    for row in whole:
        if row.cards <= row.partners or row._replace(cards=row.partners, partners=row.cards) not in whole:
            yield row


def roomier(limits: Limits, ceiling: Limits, timeout: float | None) -> Limits:
    """The limits on states and resolutions grow with a timeout beyond the usual one, up to those of `check`."""
    factor = max(1.0, (timeout or math.inf) / SECONDS_A_BOARD)
    states = min(ceiling.states, factor * limits.states)
    resolutions = min(ceiling.resolutions, factor * limits.resolutions)
    return limits._replace(states=int(states), resolutions=int(resolutions))


def time_may_help(reason: str) -> bool:
    """A worker that was taken for hung may only have been slow."""
    if counted := _LIMIT.search(reason):
        return int(counted[1].replace(",", "")) < int(getattr(Limits(), counted[2]))
    return "the time limit" in reason or "stopped answering" in reason
