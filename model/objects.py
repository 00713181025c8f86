"""Objects (109) and their characteristics."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.mana import mana_value
from apnap.model.terms import Num
from apnap.model.unknowns import UnknownCost

if TYPE_CHECKING:
    from apnap.model.events import Event


class Oid(int):
    """Names one object. A card that changes zones gets a new one (400.7). Never 0."""

    __slots__ = ()


class Stamp(int):
    """A timestamp (613.7). Only the order of timestamps matters."""

    __slots__ = ()


Player: TypeAlias = str
Entity: TypeAlias = "Oid | Player"


class Context(NamedTuple):
    """All that a spell or ability knows about itself: what its references and amounts are read against."""

    source: Oid | None
    controller: Player
    targets: tuple[tuple[int, tuple[Entity, ...]], ...] = ()  # by slot
    modes: tuple[int, ...] = ()
    x: Num = 0
    paid: tuple[str, ...] = ()  # tags of the optional and alternative costs, once for each time paid
    event: Event | None = None
    notes: tuple[tuple[str, Any], ...] = ()  # what roles and "this way" stand for
    follows: tuple[tuple[Oid, Oid], ...] = ()  # zone changes that it can follow (400.7e, 400.7f, 400.7j)


class Obj(NamedTuple):
    """A card, token, spell, or ability on the stack."""

    card: Card | None  # None for an ability
    zone: Zone
    owner: Player
    controller: Player  # by default, before control effects (110.2); its owner where it has no controller
    stamp: Stamp = Stamp(0)
    alias: str | None = None
    token: bool = False  # a token, or a copy of a spell or card
    commander: bool = False
    moved: bool = False  # it has changed zones since the board was set
    face: int | None = None  # the face or part that is up or was cast; None for the card as it lies in other zones
    face_down: str | None = None  # manifest or morph
    copy: t.Face | None = None  # the copiable values that it entered with
    tapped: bool = False
    sick: bool = False  # not controlled without a break since its controller's latest turn began (302.6)
    holder: Player | None = None  # its controller when control was last looked at, to notice a change
    counters: tuple[tuple[str, Num], ...] = ()
    damage: Num = 0
    deathtouched: bool = False
    host: Entity | None = None
    chosen: tuple[tuple[str, Any], ...] = ()
    exiled_by: Oid | None = None
    uses: tuple[tuple[t.Ability, int], ...] = ()  # this turn, of abilities that have a limit
    marks: tuple[tuple[str, Any], ...] = ()  # designations and other memory, sorted by name
    ability: t.Ability | None = None
    context: Context | None = None  # on the stack; a permanent keeps its spell's X and paid costs (400.7d)
    batch: Stamp | None = None  # triggered abilities that share one are in an order not yet decided


class Characteristics(NamedTuple):
    """109.3. `types` holds card types, subtypes and supertypes alike."""

    name: str
    cost: tuple[str, ...] | None
    mana_value: Num
    colors: str
    types: frozenset[str]
    abilities: tuple[t.Ability, ...]
    power: Num | None
    toughness: Num | None
    base: tuple[Num, Num] | None = None  # the base power and toughness, once something has modified them (208.4b)

    def resized(self, power: Num, toughness: Num) -> Characteristics:
        """In layer 7c or 7d."""
        assert self.power is not None and self.toughness is not None
        return self._replace(power=power, toughness=toughness, base=self.base or (self.power, self.toughness))


class Snapshot(NamedTuple):
    """Last known information (608.2h)."""

    obj: Obj
    characteristics: Characteristics
    controller: Player


class AbilityIndex(NamedTuple):
    """A list of abilities by kind, with keywords unfolded into what they stand for."""

    keywords: frozenset[str]
    unfolded: tuple[t.Ability, ...]
    activated: tuple[t.Activated, ...]
    triggered: tuple[t.Triggered, ...]
    static: tuple[t.Static, ...]
    qualities: Mapping[str, tuple[t.Filter | None, ...]]  # of each instance of a keyword
    kinds: frozenset[type]  # with those that they are subclasses of


def _unfold(abilities: tuple[t.Ability, ...]) -> list[t.Ability]:
    unfolded: list[t.Ability] = []
    for ability in abilities:
        unfolded.append(ability)
        if isinstance(ability, t.Keyword):
            unfolded.extend(_unfold(ability.means))
    return unfolded


@cache
def index(abilities: tuple[t.Ability, ...]) -> AbilityIndex:
    unfolded = tuple(_unfold(abilities))
    qualities: dict[str, tuple[t.Filter | None, ...]] = {}
    for ability in unfolded:
        if isinstance(ability, t.Keyword):
            qualities[ability.name] = (*qualities.get(ability.name, ()), ability.quality)
    return AbilityIndex(
        frozenset(qualities),
        unfolded,
        tuple(ability for ability in unfolded if isinstance(ability, t.Activated)),
        tuple(ability for ability in unfolded if isinstance(ability, t.Triggered)),
        tuple(ability for ability in unfolded if isinstance(ability, t.Static)),
        qualities,
        frozenset(kind for ability in unfolded for kind in type(ability).__mro__),
    )


@cache
def printed(face: t.Face) -> Characteristics:
    types = frozenset(face.supertypes + face.types + face.subtypes)
    cost: object = face.cost
    value = cost.mana_value if isinstance(cost, UnknownCost) else mana_value(face.cost or ())
    return Characteristics(face.name, face.cost, value, face.colors, types, face.abilities, face.power, face.toughness)


def counters_of(counters: tuple[tuple[str, Num], ...], kind: str) -> Num:
    for name, count in counters:
        if name == kind:
            return count
    return 0


def with_counters(counters: tuple[tuple[str, Num], ...], kind: str, change: Num) -> tuple[tuple[str, Num], ...]:
    counts = dict(counters)
    count = counts[kind] = counts.get(kind, 0) + change
    if isinstance(count, int) and count == 0:
        del counts[kind]
    return tuple(sorted(counts.items()))


def with_entry(pairs: tuple[tuple[str, Any], ...], name: str, value: Any) -> tuple[tuple[str, Any], ...]:
    """A sorted tuple of pairs with one name set or, for None, dropped."""
    kept = [pair for pair in pairs if pair[0] != name]
    return tuple(kept if value is None else sorted([*kept, (name, value)]))
