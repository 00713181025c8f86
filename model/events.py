"""Events: what is about to happen, or has. `EventKind` says what the fields of each kind hold."""

from __future__ import annotations

from typing import Any, NamedTuple

from apnap.model.enums import EventKind, Zone
from apnap.model.objects import Entity, Oid, Player
from apnap.model.terms import Num
from apnap.model.tree import Face


class Entry(NamedTuple):
    """How a permanent is to enter the battlefield."""

    tapped: bool = False
    counters: tuple[tuple[str, Num], ...] = ()
    host: Entity | None = None
    host_named: bool = False  # the effect says what it is attached to, even if that is gone (303.4i)
    face: int = 0
    face_down: str | None = None
    copy: Face | None = None
    chosen: tuple[tuple[str, Any], ...] = ()
    before_exception: tuple[bool, tuple[tuple[str, Num], ...]] | None = None  # `tapped` and `counters`
    defenders: tuple[Entity, ...] | None = None  # what a token may enter attacking, if not just anything

    def as_copy(self, face: Face) -> Entry:
        """A further copy effect undoes what the exception of an earlier one added (707.9e)."""
        tapped, counters = self.before_exception or (self.tapped, self.counters)
        return self._replace(copy=face, tapped=tapped, counters=counters, before_exception=None)


class Event(NamedTuple):
    kind: EventKind
    subject: Entity | None = None
    player: Player | None = None
    source: Entity | None = None
    amount: Num = 1
    origin: Zone | None = None
    destination: Zone | None = None
    detail: str | None = None  # for a move to a library, the position
    tags: tuple[str, ...] = ()
    parts: tuple[tuple[Any, Num], ...] = ()  # what the amount is made of: types of mana, or token definitions
    entry: Entry = Entry()
    result: Oid | None = None  # the new object that a move made
