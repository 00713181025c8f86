"""The engine's part in veiling cards (`verify/shortcuts/veils`): it says where that would pay, and finds them.

A choice among several unlike cards in a hand, a library or a graveyard is noted, which changes nothing in play. The
other short cuts know the holders of abilities by their cards, so here the veiled cards that could be holders are added.
A veiled card that comes to where it would change characteristics, as some do from a graveyard, is told apart before the
layers are next worked out. So none has a timestamp to be read off the battlefield (613.7a).
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress, repeat
from operator import attrgetter, is_
from typing import TYPE_CHECKING, Any, TypeVar, cast

from apnap.game.core import aside, stowed
from apnap.game.core.veiled import Pool, VeiledCard
from apnap.game.shortcuts.libraries.remembered import Remembered
from apnap.game.shortcuts.roaming import Roaming
from apnap.game.vocabulary import Vocabulary
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.errors import Forgotten
from apnap.model.events import Event
from apnap.model.objects import Entity, Obj, Oid, Player
from apnap.model.unknowns import UnknownCost

if TYPE_CHECKING:
    from apnap.game.game import Game

_E = TypeVar("_E", bound=Entity)
FEWEST = 3  # with fewer unlike cards, to try each costs less than to do the piece of work again
FEWEST_SHOWN = 16  # where whole boards are listed, it is of more use to see each of a few
LONG = 100  # with more unlike cards, it is not worth finishing the piece of work before it is done again
_CARD = attrgetter("card")
_PILES = (Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD)


class TooWide(Forgotten):
    """The run is given up, for whoever listens to veil the cards first."""


@lru_cache(maxsize=16384)
def _is_known(card: Card) -> bool:
    return type(card) is Card and not any(isinstance(face.cost, UnknownCost) for face in card.faces)


def may_be_veiled(obj: Obj) -> bool:
    """A card that has an alias or is a commander is unlike all others, whatever card it is."""
    if obj.zone not in _PILES or obj.card is None or obj.alias or obj.token or obj.commander:
        return False
    return type(obj.card) is VeiledCard or _is_known(obj.card)


@lru_cache(maxsize=16384)
def works_in(card: Card, zone: Zone) -> bool:
    """Whether it has a static or triggered ability there."""
    return any(not isinstance(each, t.Activated) for each in stowed.felt(card, zone))


@lru_cache(maxsize=4096)
def _may_hold(pool: Pool, zone: Zone) -> bool:
    return any(works_in(card, zone) for card in pool.cards)


def _veiled_holders(g: Game, oids: Iterable[Oid]) -> list[Oid]:
    objects = g.state.objects
    return [
        oid for oid in oids if type(card := objects[oid].card) is VeiledCard and _may_hold(card.pool, objects[oid].zone)
    ]


class WideChoices(Roaming):
    wide: set[Oid] | None = None  # if anybody listens: the options of such choices, and the objects that they were
    fewest = 0  # unlike cards, for a choice to be wide
    has_veiled_cards = False
    has_veiled_text_in_libraries = False  # some card of a pool works there

    def __init__(self, cards: frozenset[Card], vocabulary: Vocabulary) -> None:
        super().__init__(cards, vocabulary)
        self._veiled_in = Remembered[list[Oid]]()

    def classes(self, g: Game, entities: Iterable[_E]) -> list[list[_E]]:
        options: list[Any] = list(entities)
        if len(options) > LONG and _are_of_one_pile(g, options):
            return cast("list[list[_E]]", self.shuffled_classes(g, options))
        return self._noted(g, super().classes(g, options))

    def shuffled_classes(self, g: Game, pile: Iterable[Oid]) -> list[list[Oid]]:
        cards, wide = tuple(pile), self.wide
        if len(cards) > LONG and wide is not None and not wide.issuperset(cards) and _count_bare(g, cards) > LONG:
            wide.update(cards, _among_unlike_cards(g, cards, self.fewest))
            raise TooWide
        return self._noted(g, super().shuffled_classes(g, cards))

    def _noted(self, g: Game, groups: list[list[_E]]) -> list[list[_E]]:
        wide = self.wide
        if wide is not None and len(groups) >= self.fewest:
            veilable = [group for group in groups if _is_veilable(g, group[0])]
            if len(veilable) >= self.fewest and not all(map(wide.issuperset, veilable)):
                wide.update(_among_unlike_cards(g, [each for group in veilable for each in group], self.fewest))
        return groups

    def holders(self, g: Game) -> tuple[Oid, ...]:
        usual = super().holders(g)
        further = _veiled_holders(g, self.elsewhere(g)) if self.has_veiled_cards else None
        return tuple(dict.fromkeys([*usual, *further])) if further else usual

    def at_work_in_libraries(self, g: Game) -> list[Oid]:
        found = super().at_work_in_libraries(g)
        for library in (side.library for side in g.state.sides.values()) if self.has_veiled_text_in_libraries else ():
            if (holders := self._veiled_in.get(id(library))) is None:
                cards = (oid for pile in aside.with_ids(library) for oid in pile.cards)
                holders = self._veiled_in.keep(library, _veiled_holders(g, cards))
            found = found + holders
        return found

    def stamp_matters(self, g: Game, obj: Obj) -> bool:
        return (type(obj.card) is not VeiledCard or obj.zone == Zone.BATTLEFIELD) and super().stamp_matters(g, obj)

    def rivals_on_entering(self, g: Game, moves: list[Event]) -> list[int]:
        dated = [place for place, move in enumerate(moves) if not _stays_veiled(g, move)]
        return [dated[place] for place in super().rivals_on_entering(g, [moves[place] for place in dated])]


def _stays_veiled(g: Game, move: Event) -> bool:
    is_veiled = isinstance(move.subject, Oid) and type(g.obj(move.subject).card) is VeiledCard
    return is_veiled and move.destination != Zone.BATTLEFIELD


def _are_of_one_pile(g: Game, entities: list[Any]) -> bool:
    first = g.state.objects.get(entities[0])
    piles = aside.with_ids(g.side(first.owner).library) if first else ()
    return any(len(pile.cards) >= len(entities) and set(pile.cards).issuperset(entities) for pile in piles)


def _count_bare(g: Game, pile: tuple[Oid, ...]) -> int:
    """How many unlike cards of it are not veiled."""
    cards = list(map(_CARD, map(g.state.objects.__getitem__, pile)))
    return len(set(compress(cards, map(is_, map(type, cards), repeat(Card)))))


def _is_veilable(g: Game, entity: Entity) -> bool:
    return isinstance(entity, Oid) and g.exists(entity) and may_be_veiled(g.obj(entity))


def _among_unlike_cards(g: Game, entities: Iterable[Entity], fewest: int) -> list[Oid]:
    owned: dict[Player, dict[Oid, Card | None]] = {}
    for oid in entities:
        if isinstance(oid, Oid) and (obj := g.state.objects.get(oid)) and may_be_veiled(obj):
            owned.setdefault(obj.owner, {})[oid] = obj.card
    found: list[Oid] = []
    for owner, options in owned.items():
        if len(cards := set(options.values())) >= fewest:
            gone = g.state.last_known.items()
            found += [*options, *(oid for oid, known in gone if known.obj.owner == owner and known.obj.card in cards)]
    return found
