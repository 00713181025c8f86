"""The cards that each zone of a board lists. Most entries give only a name, and those are dealt with in bulk."""

from __future__ import annotations

from collections.abc import Callable
from itertools import compress
from operator import itemgetter
from typing import NamedTuple

from apnap.model.card import Card
from apnap.notation.scenario import Entry, Scenario, Side

_NAME, _STATUS = itemgetter(0), itemgetter(slice(Entry._fields.index("copies"), None))
_NOTHING_SAID = _STATUS(Entry(""))
_MOST_KEPT = 200  # of the names in a longer zone, few are asked for again


class Listed(NamedTuple):
    """Of one zone of one side."""

    zone: str
    entries: tuple[Entry, ...]
    cards: list[Card | None]  # None where the name is computed, or is no card's
    detailed: list[int]  # the places of the entries that say more than a name


class Roster:
    def __init__(self, scenario: Scenario, find: Callable[[str], Card | None]) -> None:
        self.found: dict[str, Card | None] = {}
        self.lacks_a_card = False
        self._find = find
        self.sides = [[self._listed(zone, entries) for zone, entries in side.zones] for side in scenario.board]
        self.zones = [listed for side in self.sides for listed in side]
        # The scenario without its plain entries, for whoever asks only about what entries say besides their names.
        self.detailed = scenario._replace(board=tuple(map(_detailed, scenario.board, self.sides)))

    def of(self, entries: tuple[Entry, ...]) -> Listed:
        return self.zones[self.number_of(entries)]

    def number_of(self, entries: tuple[Entry, ...]) -> int:
        return next(number for number, each in enumerate(self.zones) if each.entries is entries)

    def _listed(self, zone: str, entries: tuple[Entry, ...]) -> Listed:
        names, found = list(map(_NAME, entries)), self.found
        detailed = list(compress(range(len(names)), map(_NOTHING_SAID.__ne__, map(_STATUS, entries))))
        if not {str}.issuperset(map(type, names)):
            detailed = sorted({*detailed, *(place for place, name in enumerate(names) if not isinstance(name, str))})
            names = [name if isinstance(name, str) else None for name in names]
        if len(names) > _MOST_KEPT:
            found = {}
        new = [name for name in dict.fromkeys(names) if name is not None and name not in found]
        found.update(zip(new, map(self._find, new), strict=True))
        self.lacks_a_card |= not all(found.values())
        return Listed(zone, entries, list(map(found.get, names)), detailed)


def _detailed(side: Side, zones: list[Listed]) -> Side:
    return side._replace(zones=tuple([(each.zone, tuple([each.entries[n] for n in each.detailed])) for each in zones]))
