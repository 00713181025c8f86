"""Choosing objects that must go together: "from a single graveyard", "with total mana value 6 or less"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

from apnap.game.core import picking
from apnap.game.core.interpreter import Scope, fits
from apnap.model import tree as t
from apnap.model.explorer import Chooser
from apnap.model.objects import Entity

if TYPE_CHECKING:
    from apnap.game.game import Game

_E = TypeVar("_E", bound=Entity)
GROUP = "picked together"  # a note: what an `OfTheGroup` is being asked about


def demands(wanted: t.Filter) -> tuple[t.OfTheGroup, ...]:
    if isinstance(wanted, t.AllOf):
        return tuple(demand for part in wanted.parts for demand in demands(part))
    return (wanted,) if isinstance(wanted, t.OfTheGroup) else ()


def judging(scope: Scope, group: Sequence[Entity]) -> Scope:
    reader = scope.copy()
    reader.notes[GROUP] = tuple(group)
    return reader


def _holds_of_every_part(demand: t.OfTheGroup) -> bool:
    """Then no set that fails it can be mended by adding to it. A power may be negative."""
    if isinstance(demand, t.Totalling):
        return demand.stat == "mana_value" and demand.op in ("<", "<=")
    return isinstance(demand, t.Alike | t.Unlike)


class Sets(Generic[_E]):
    """The sets of the options that meet what the filter demands, along with those that are `given`."""

    def __init__(
        self, g: Game, scope: Scope, wanted: t.Filter, options: Sequence[_E], given: Sequence[Entity] = ()
    ) -> None:
        self._g, self._scope, self._given = g, scope, tuple(given)
        self._demands = demands(wanted)
        self._early = tuple(filter(_holds_of_every_part, self._demands))
        self._classes = picking.classes(g, options)

    def _meets(self, picked: tuple[_E, ...], tests: Sequence[t.OfTheGroup]) -> bool:
        reader = judging(self._scope, (*self._given, *picked))
        return all(self._g.branch(fits(self._g, reader, reader.controller, test)) for test in tests)

    def _can_be_finished(self, picked: tuple[_E, ...], place: int, least: int, most: int) -> bool:
        """From the classes at this place and after."""
        if len(picked) >= least and self._meets(picked, self._demands):
            return True
        if len(picked) + sum(map(len, self._classes[place:])) < least or not self._meets(picked, self._early):
            return False
        return any(self._can_be_finished(more, after, least, most) for more, after in self._longer(picked, place, most))

    def _longer(self, picked: tuple[_E, ...], place: int, most: int) -> Iterator[tuple[tuple[_E, ...], int]]:
        for after, members in enumerate(self._classes[place:], place + 1):
            for count in range(1, min(len(members), most - len(picked)) + 1):
                yield (*picked, *members[:count]), after

    def has_one(self, least: int, most: int) -> bool:
        return self._can_be_finished((), 0, least, most)

    def choose(self, chooser: Chooser, question: str, rule: str, least: int, most: int) -> tuple[_E, ...]:
        """There must be one of such a size."""
        picked: tuple[_E, ...] = ()
        for after, members in enumerate(self._classes, 1):
            longer = [(*picked, *members[:count]) for count in range(min(len(members), most - len(picked)), -1, -1)]
            ways = [way for way in longer if self._can_be_finished(way, after, least, most)]
            picked = ways[self._g.pick(chooser, [True] * len(ways)) if len(ways) > 1 else 0]
        self._g.note(f"{chooser} chooses {question}: {self._g.names(picked)}", rule, chooser)
        self._g.pinned.update(picked)
        return picked

    def choose_as_many_as_can_be(
        self, chooser: Chooser, question: str, rule: str, least: int, most: int
    ) -> tuple[_E, ...]:
        """Where there is no such set, the instruction falls short, and is followed as far as it can be (609.3)."""
        possible = next((size for size in range(least, -1, -1) if self.has_one(size, most)), None)
        self._scope.shortfalls += possible != least
        return () if possible is None else self.choose(chooser, question, rule, possible, most)
