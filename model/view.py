"""The facts about a game that named constraints may read."""

from __future__ import annotations

from typing import Protocol

from apnap.model.enums import Zone
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid, Player
from apnap.model.terms import Num, Truth
from apnap.model.tree import Filter


class View(Protocol):
    """A game answers with what is so. An unfolded view answers with variables, and so a rule becomes a formula."""

    def seat(self, player: Player) -> Num: ...

    def active_seat(self) -> Num: ...

    def in_game(self, player: Player) -> Truth: ...

    def life(self, player: Player) -> Num: ...

    def counters(self, entity: Entity, kind: str) -> Num: ...

    def in_zone(self, oid: Oid, zone: Zone) -> Truth: ...

    def controls(self, player: Player, oid: Oid) -> Truth: ...

    def is_a(self, oid: Oid, kind: str) -> Truth: ...

    def has(self, entity: Entity, keyword: str) -> Truth: ...

    def tapped(self, oid: Oid) -> Truth: ...

    def sick(self, oid: Oid) -> Truth: ...

    def power(self, oid: Oid) -> Num: ...

    def toughness(self, oid: Oid) -> Num: ...

    def damage(self, oid: Oid) -> Num: ...

    def offers(self, how: str, entity: Entity, mana_type: str) -> Truth:
        """Whether the type is among the entity's "colors", its commanders' "identity", or what it "could_produce"."""

    def forbidden(self, event: Event) -> Truth:
        """Whether some effect says that the event can't happen."""

    def fits(self, entity: Entity, wanted: Filter, reader: object) -> Truth:
        """`reader` is the object or player whose text the filter is in, or the scope of a spell or ability."""

    def qualities(self, entity: Entity, keyword: str) -> tuple[Filter | None, ...]:
        """What follows each instance of the keyword. This is text and not state, so it never becomes a variable."""

    def number(self, name: str, value: Num, *about: Entity) -> Num:
        """A further fact that the caller has worked out."""

    def truth(self, name: str, value: Truth, *about: Entity) -> Truth:
        """A further fact that the caller has worked out."""
