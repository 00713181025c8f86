"""The key of a library, or of an object, is worked out once for as long as it is the same tuple.

So too for which pile each card of a player's latest library is in. `remembered` says why the tuple is enough.

In a long pile most cards are soon veiled, and so equal. Each object is compared with the others only once.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from apnap.game.core import aside
from apnap.game.reference import Reference
from apnap.game.shortcuts.libraries.remembered import Remembered
from apnap.game.vocabulary import Vocabulary
from apnap.model.card import Card
from apnap.model.objects import Obj, Oid, Player
from apnap.model.state import Pile

if TYPE_CHECKING:
    from apnap.game.game import Game

_MOST_OBJECTS_KEPT = 20_000


class LibraryKeys(Reference):
    def __init__(self, cards: frozenset[Card], vocabulary: Vocabulary) -> None:
        super().__init__(cards, vocabulary)
        self._library_keys = Remembered[int]()
        self._object_keys: dict[int, tuple[Obj, tuple[int, bool]]] = {}
        self._pile_numbers: dict[Player, tuple[tuple[Pile, ...], dict[Oid, int]]] = {}
        self._sorts: dict[int, int] = {}  # by the id of an object in a library: a number that equal ones share
        self._sorted: list[Obj] = []  # those objects, so that their ids stay theirs
        self._numbers: dict[Obj, int] = {}

    def copies(self, g: Game, pile: tuple[Oid, ...]) -> Sequence[Sequence[Oid]]:
        objects = list(map(g.state.objects.__getitem__, pile))
        sorts = list(map(self._sorts.get, map(id, objects)))
        if None in sorts:
            sorts = self._sort(objects)
        runs: dict[int | None, list[Oid]] = {sort: [] for sort in dict.fromkeys(sorts)}
        for sort, oid in zip(sorts, pile, strict=True):
            runs[sort].append(oid)
        return list(runs.values())

    def _sort(self, objects: list[Obj]) -> list[int | None]:
        if len(self._sorted) >= _MOST_OBJECTS_KEPT:
            self._sorts, self._sorted, self._numbers = {}, [], {}
        sorts, numbers = self._sorts, self._numbers
        new = [obj for obj in objects if id(obj) not in sorts]
        self._sorted += new
        sorts.update(zip(map(id, new), [numbers.setdefault(obj, len(numbers)) for obj in new], strict=True))
        return list(map(sorts.get, map(id, objects)))

    def pile_numbers(self, owner: Player, library: tuple[Pile, ...]) -> dict[Oid, int]:
        known = self._pile_numbers.get(owner)
        if known is None or known[0] is not library:
            known = self._pile_numbers[owner] = library, super().pile_numbers(owner, aside.with_ids(library))
        return known[1]

    def object_key(self, obj: Obj, work_out: Callable[[Obj], tuple[int, bool]]) -> tuple[int, bool]:
        known = self._object_keys.get(id(obj))
        if known is None:
            if len(self._object_keys) >= _MOST_OBJECTS_KEPT:
                self._object_keys.clear()
            known = self._object_keys[id(obj)] = (obj, work_out(obj))
        return known[1]

    def library_key(self, library: tuple[Pile, ...], work_out: Callable[[], int]) -> int:
        known = self._library_keys.get(id(library))
        return self._library_keys.keep(library, work_out()) if known is None else known
