"""The facts about a game that named constraints may read."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, Protocol

from apnap.model.enums import Zone
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid, Player
from apnap.model.terms import Num, Truth
from apnap.model.tree import Ability, Amount, Condition, Effect, Filter, When

if TYPE_CHECKING:
    from apnap.constraints.registry import Guard


class Prohibition(NamedTuple):
    """An effect in force which says that something can't happen. `place` tells apart those of one source."""

    source: Oid | None
    place: int
    when: When
    reader: object


class View(Protocol):
    """A game answers with what is so. An unfolded view answers with variables, and so a rule becomes a formula."""

    def seat(self, player: Player) -> Num: ...

    def active_seat(self) -> Num: ...

    def turn(self) -> Num: ...

    def exists(self, entity: Entity) -> Truth: ...

    def in_game(self, player: Player) -> Truth: ...

    def life(self, player: Player) -> Num: ...

    def lands_played(self, player: Player) -> Num: ...

    def drew_from_nothing(self, player: Player) -> Truth: ...

    def funds(self, mana: object, action: Event | None) -> tuple[Num, ...]:
        """Of a player's pool, or of some mana, how much of each type may go towards the action; then how much of each
        is snow."""

    def counters(self, entity: Entity, kind: str) -> Num: ...

    def in_zone(self, oid: Oid, zone: Zone) -> Truth: ...

    def controls(self, player: Player, oid: Oid) -> Truth: ...

    def owns(self, player: Player, oid: Oid) -> Truth: ...

    def is_token(self, oid: Oid) -> Truth:
        """A copy of a spell or of a card is one too."""

    def timestamp(self, oid: Oid) -> Num: ...

    def attached_to(self, oid: Oid, host: Entity | None) -> Truth: ...

    def share_a_name(self, oid: Oid, other: Oid) -> Truth: ...

    def has_mana_cost(self, oid: Oid) -> Truth: ...

    def is_a(self, oid: Oid, kind: str) -> Truth: ...

    def has(self, entity: Entity, keyword: str) -> Truth: ...

    def tapped(self, oid: Oid) -> Truth: ...

    def sick(self, oid: Oid) -> Truth: ...

    def power(self, oid: Oid) -> Num: ...

    def toughness(self, oid: Oid) -> Num: ...

    def damage(self, oid: Oid) -> Num: ...

    def deathtouched(self, oid: Oid) -> Truth: ...

    def entered_with_a_world(self, oid: Oid) -> Truth: ...

    def is_pending(self, oid: Oid, ability: Ability) -> Truth:
        """Whether the ability has triggered and not yet left the stack."""

    def has_triggered(self, oid: Oid) -> Truth:
        """The same, of any of its abilities."""

    def protects(self, player: Player, battle: Oid) -> Truth: ...

    def times_chosen(self, oid: Oid, mode: Effect) -> Num:
        """Of a mode that may be chosen only once."""

    def offers(self, how: str, entity: Entity, mana_type: str) -> Truth:
        """Whether the type is among the entity's "colors", its commanders' "identity", or what it "could_produce"."""

    def prohibitions(self, event: Event) -> tuple[Prohibition, ...]:
        """Those about events of this sort. Each is a conjunct of its own, so this never becomes a variable."""

    def forbids(self, prohibition: Prohibition, event: Event) -> Truth: ...

    def matches(self, event: Event, when: When, reader: object) -> Truth: ...

    def holds(self, condition: Condition, reader: object) -> Truth: ...

    def amount(self, value: Amount, reader: object) -> Num: ...

    def fits(self, entity: Entity, wanted: Filter, reader: object) -> Truth:
        """`reader` is the object or player whose text the filter is in, or the scope of a spell or ability."""

    def qualities(self, entity: Entity, keyword: str) -> tuple[Filter | None, ...]:
        """What follows each instance of the keyword. This is text and not state, so it never becomes a variable."""

    def verdict(self, guard: Guard) -> Truth:
        """What another rule says, for a rule that builds on it."""

    def number(self, name: str, value: Num, *about: Entity) -> Num:
        """A name for what the state does not hold: a part of what is proposed, or of the work in hand."""

    def truth(self, name: str, value: Truth, *about: Entity) -> Truth:
        """As `number`."""
