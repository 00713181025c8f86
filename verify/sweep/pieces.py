"""The cards that a sweep adds, and how one is put on a board."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from apnap.cards.names import fold
from apnap.cards.source import Cards
from apnap.game.board.past import choices_on_entering
from apnap.game.core.copiable import DOUBLE_FACED, with_land_abilities
from apnap.game.query.ability_kinds import is_mana_ability
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.mana import BASIC_LAND_TYPES
from apnap.model.objects import printed
from apnap.model.types import PERMANENT_TYPES
from apnap.notation import expressions as e
from apnap.notation.scenario import ZONES, Entry, Scenario, Side
from apnap.verify.scenario.lookup import FILLER

FIRST_ADDED = 0  # as a host: the first card of a pair. The entries of a board count from 1
NEWEST = 0  # as `before`
UNLISTED_LIBRARY = Entry(FILLER, copies=30)
_A_CREATURE = t.AllOf((t.InZone(Zone.BATTLEFIELD), t.IsType("creature")))
_A_LAND = t.AllOf((t.InZone(Zone.BATTLEFIELD), t.IsType("land")))


class Piece(NamedTuple):
    """A card, with one of its faces up."""

    number: int
    card: Card
    face: t.Face
    abilities: tuple[t.Ability, ...]  # with those that its land types give it
    counters: tuple[tuple[str, int], ...]  # that it would have entered with
    names: frozenset[str]  # of the card and its faces, folded
    is_frail: bool  # a state-based action may remove it as it stands
    chosen: str | None = None  # as it entered

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def listed_as(self) -> str:
        """A Room that is listed by the name of a half has that door unlocked."""
        return self.card.name if self.face is self.card.faces[0] and not self.face.doors else self.face.name


class Spot(NamedTuple):
    """`host` is a player, the `order` of an entry, or `FIRST_ADDED`. `before` is the `order` of the entry that the
    piece is just older than, or `NEWEST`; with None, it has the age that its place in the file gives it."""

    player: str
    zone: Zone = Zone.BATTLEFIELD
    host: str | int | None = None
    before: int | None = None


class Placed(NamedTuple):
    piece: Piece
    spot: Spot


class Need(NamedTuple):
    """What a spot must offer a piece: a zone, a host that fits, and an answer to the instruction that chooses."""

    zone: Zone
    host: t.Filter | None = None
    choice: t.Effect | None = None


class Dealt(Cards):
    """Just the cards that a task was handed, by the names under which they are asked for. It reads no store."""

    def __init__(self, *hands: Mapping[str, Card | None]) -> None:
        super().__init__((), None)
        self._hands = hands

    def find(self, name: str) -> Card | None:
        """An added card may have been given the name of a face to choose."""
        asked = (card for hand in self._hands if (card := hand.get(name)))
        held = (card for hand in self._hands for card in hand.values() if card)
        return next(asked, None) or next((card for card in held if any(it.name == name for it in card.faces)), None)

    def full_name(self, name: str) -> str | None:
        card = self.find(name)
        return card.name if card else None

    def explain_missing(self, name: str) -> str:
        return f'no card is called "{name}"'


class Stockroom:
    """A pool's pieces. A forked worker inherits whatever has been sorted, and any other is sent just the cards."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self._cards = cards

    def __reduce__(self) -> tuple[type[Stockroom], tuple[Sequence[Card]]]:
        return Stockroom, (self._cards,)

    @cached_property
    def pieces(self) -> list[Piece]:
        return pieces_of(self._cards)

    @cached_property
    def stock(self) -> dict[Need, list[Piece]]:
        stock = defaultdict(list)
        for piece in self.pieces:
            for need in needs_of(piece):
                stock[need].append(piece)
        return stock


def pieces_of(cards: Sequence[Card]) -> list[Piece]:
    """The simplest come first, so that they stand for those that are like them."""
    faces = [(card, face) for card in cards for face in _ways_up(card)]
    faces.sort(key=lambda each: (len(each[1].abilities), len(each[0].faces), each[0].name))
    return [_piece(number, card, face) for number, (card, face) in enumerate(faces)]


def _ways_up(card: Card) -> tuple[t.Face, ...]:
    front = card.faces[0]
    if front.flipped and card.layout == "flip":
        return front, front.flipped
    return card.faces[: 2 if card.layout in DOUBLE_FACED or front.doors else 1]


def _piece(number: int, card: Card, face: t.Face) -> Piece:
    counters = _entry_counters(face)
    names = frozenset(map(fold, {card.name, *[each.name for each in card.faces]}))
    is_frail = not face.loyalty and ("planeswalker" in face.types or "battle" in face.types)
    if face.toughness is not None:
        is_frail = face.toughness < 1 if not counters else _is_frail_with(face.toughness, dict(counters))
    is_basic = not BASIC_LAND_TYPES.keys().isdisjoint(face.subtypes)
    abilities = with_land_abilities(printed(face)).abilities if is_basic else face.abilities
    return Piece(number, card, face, abilities, counters, names, is_frail)


def _is_frail_with(toughness: int, counters: Mapping[str, int]) -> bool:
    return toughness + counters.get("+1/+1", 0) < 1 or any("-" in kind for kind in counters)


class _Demands(NamedTuple):
    """What one ability asks of the way in which its card is put on a board."""

    counters: tuple[tuple[str, int], ...]  # where the number is not printed, there is one
    choices: tuple[t.Effect, ...]
    hosts: tuple[t.Filter | None, ...]
    zones: tuple[Zone, ...]  # off the battlefield


@cache
def _demands(ability: t.Ability) -> _Demands | None:
    """None for most, which ask nothing."""
    if isinstance(ability, t.Keyword):
        parts = [each for each in map(_demands, ability.means) if each]
        parts[:0] = [_Demands((), (), (ability.quality,), ())] * (ability.name == "enchant")
        return _Demands(*(sum(field, ()) for field in zip(*parts, strict=True))) if parts else None
    counters: tuple[tuple[str, int], ...] = ()
    choices: tuple[t.Effect, ...] = ()
    match ability:
        case t.Static(effect=t.Replace(when=when, how=how), condition=condition):
            if isinstance(how, t.EntersWithCounters) and when.subject is t.Is(t.This()) and condition is None:
                counters = ((how.kind, how.count if isinstance(how.count, int) else 1),)
            if isinstance(how, t.AsEnters):
                choices = tuple(choice for _, choice in choices_on_entering(t.Face("", abilities=(ability,))))
    zones = tuple([zone for zone in _zones(ability) if zone != Zone.BATTLEFIELD])
    return _Demands(counters, choices, (), zones) if counters or choices or zones else None


def _entry_counters(face: t.Face) -> tuple[tuple[str, int], ...]:
    counters: dict[str, int] = {}
    for demands in filter(None, map(_demands, face.abilities)):
        for kind, count in demands.counters:
            counters[kind] = counters.get(kind, 0) + count
    if counters and face.loyalty:
        counters["loyalty"] = face.loyalty
    return tuple(counters.items())


def needs_of(piece: Piece) -> Iterator[Need]:
    """One for each way in which the piece can function on a board where nobody casts or activates it."""
    face, demands = piece.face, list(filter(None, map(_demands, piece.abilities)))
    if not PERMANENT_TYPES.isdisjoint(face.types):
        choice = next((one for each in demands for one in each.choices), None) if demands else None
        if "aura" in face.subtypes:
            wanted = [quality for each in demands for quality in each.hosts]
            yield from (Need(Zone.BATTLEFIELD, quality, choice) for quality in wanted[:1] if quality)
        else:
            yield Need(Zone.BATTLEFIELD, None, choice)
            for subtype, host in (("equipment", _A_CREATURE), ("fortification", _A_LAND)):
                if subtype in face.subtypes:
                    yield Need(Zone.BATTLEFIELD, host, choice)
    if demands and face is piece.card.faces[0]:
        elsewhere = {zone for each in demands for zone in each.zones}
        yield from (Need(Zone(zone)) for zone in ZONES if zone in elsewhere)


def _zones(ability: t.Ability) -> tuple[Zone, ...]:
    if isinstance(ability, t.Activated):
        return (ability.zone,) if ability.zone != Zone.BATTLEFIELD and is_mana_ability(ability) else ()
    return () if getattr(ability, "defining", False) else tuple(getattr(ability, "zones", ()))


def cards_of(placed: Sequence[Placed]) -> dict[str, Card]:
    """By each name under which a board may list them."""
    return {name: piece.card for piece, _ in placed for name in (piece.name, piece.listed_as)}


def with_pieces(scenario: Scenario, placed: Sequence[Placed], aliases: Sequence[str] = ()) -> Scenario:
    """Each piece goes last in its zone. The result is what its own text would load as."""
    entries = [entry for _, _, entry in scenario.entries()]
    orders = itertools.count(max((entry.order for entry in entries), default=0) + 1)
    first, before = None, dict[int, int]()
    for slot, (piece, spot) in enumerate(placed):
        host: e.Alias | e.Player | None = e.Player(spot.host) if isinstance(spot.host, str) else None
        if isinstance(spot.host, int):
            scenario, host = with_alias(scenario, spot.host or first or 0)
        counters = piece.counters if spot.zone == Zone.BATTLEFIELD else ()
        entry = Entry(piece.listed_as, order=next(orders), alias=aliases[slot] if aliases else None)
        entry = entry._replace(counters=counters or None, attached=host, chosen=piece.chosen)
        scenario, first = with_entry(scenario, spot.player, spot.zone, entry), first or entry.order
        before |= {} if spot.before is None else {entry.order: spot.before}
    return in_file_order(scenario, before)


def with_entry(scenario: Scenario, player: str, zone: str, entry: Entry) -> Scenario:
    sides = {side.player: side for side in scenario.board}
    side = sides.get(player, Side(player))
    zones = dict(side.zones)
    zones[zone] = (*zones.get(zone, (UNLISTED_LIBRARY,) if zone == Zone.LIBRARY else ()), entry)
    sides[player] = side._replace(zones=tuple(zones.items()))
    return scenario._replace(board=tuple(sides.values()))


def with_entries(scenario: Scenario, changed: Mapping[int, Sequence[Entry]]) -> Scenario:
    """With other entries, or none, in place of those of the given `order`."""

    def zones(side: Side) -> Iterator[tuple[str, tuple[Entry, ...]]]:
        for zone, entries in side.zones:
            kept = tuple(new for old in entries for new in changed.get(old.order, (old,)))
            if kept or zone == Zone.LIBRARY:
                yield zone, kept

    return scenario._replace(board=tuple(side._replace(zones=tuple(zones(side))) for side in scenario.board))


def fresh_name(wanted: str, scenario: Scenario) -> str:
    names = (*scenario.players, *(entry.alias for _, _, entry in scenario.entries()))
    taken = {name.lower() for name in names if isinstance(name, str)}
    options = itertools.chain([wanted], (f"{wanted}{number}" for number in itertools.count(2)))
    return next(name for name in options if name.lower() not in taken)


def with_alias(scenario: Scenario, order: int, wanted: str = "host") -> tuple[Scenario, e.Alias]:
    """Singles out one object of an entry."""
    entry = next(entry for _, _, entry in scenario.entries() if entry.order == order)
    if entry.alias:
        return scenario, e.Alias(entry.alias)
    alias = fresh_name(wanted, scenario)
    assert isinstance(entry.copies, int)
    rest = [entry._replace(copies=entry.copies - 1)] if entry.copies > 1 else []
    return with_entries(scenario, {order: [entry._replace(copies=1, alias=alias), *rest]}), e.Alias(alias)


def age_of(entry: Entry) -> tuple[int, int]:
    """On a concrete board."""
    return entry.timestamp if isinstance(entry.timestamp, int) else entry.order, entry.order


def in_file_order(scenario: Scenario, before: Mapping[int, int] | None = None) -> Scenario:
    """Numbers the entries as a file would. If any has a timestamp, all get one, so that none passes another.

    `before` has, by their `order`, the entries whose ages are to be set as `Spot.before` says.
    """
    entries, moved = [entry for _, _, entry in scenario.entries()], before or {}
    stamps: dict[int, int] = {}
    if moved or any(entry.timestamp is not None for entry in entries):
        by_age = sorted((each for each in entries if each.order not in moved), key=age_of)
        for entry in sorted((each for each in entries if each.order in moved), key=age_of):
            places = (place for place, each in enumerate(by_age) if each.order == moved[entry.order])
            by_age.insert(next(places, len(by_age)), entry)
        stamps = {id(entry): rank for rank, entry in enumerate(by_age, 1)}
    orders = itertools.count(1)

    def numbered(listed: tuple[Entry, ...]) -> tuple[Entry, ...]:
        return tuple([entry._replace(order=next(orders), timestamp=stamps.get(id(entry))) for entry in listed])

    sides = [
        side._replace(zones=tuple([(zone, numbered(each)) for zone, each in side.zones])) for side in scenario.board
    ]
    return scenario._replace(board=tuple(sides), name_lists=())
