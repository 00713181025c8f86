"""Off the battlefield, abilities are looked for only on cards that have one which works there.

A static or triggered ability lists the zones in which it works (113.6), so a card whose abilities all list only the
battlefield does nothing anywhere else. Two things can give it another. A copy effect can, on the stack and in the
command zone, and those are searched whenever anything roams. So can an effect that grants such an ability, and with one
of those among the cards, hands, graveyards and exile are searched too. So is a token or a copy, as of a prepare spell,
whose card is none of the scenario's.

A library is looked through once (`remembered`). An object that is in no zone's list is sought only if there are more
objects than are listed.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, compress
from operator import attrgetter, itemgetter
from typing import TYPE_CHECKING, NamedTuple

from apnap.game.core import aside
from apnap.game.core.waking import Sleeper
from apnap.game.reference import Reference
from apnap.game.shortcuts.libraries.remembered import Remembered
from apnap.game.vocabulary import Vocabulary
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.node import Node, descendants, find
from apnap.model.objects import Oid, index
from apnap.model.state import LISTED, Pile

if TYPE_CHECKING:
    from apnap.game.game import Game

_WHERE_COPIED = (Zone.STACK, Zone.COMMAND)
_WHERE_GRANTED = (*_WHERE_COPIED, Zone.HAND, Zone.GRAVEYARD, Zone.EXILE)
_CARD, _CARDS = attrgetter("card"), attrgetter("cards")
_OFF_THE_BATTLEFIELD = itemgetter(*(zone for zone in LISTED if zone != Zone.BATTLEFIELD))


def _roams(node: Node) -> bool:
    if isinstance(node, t.Static) and node.defining:
        return True
    return isinstance(node, t.Static | t.Triggered) and node.zones != t.ON_BATTLEFIELD


def roams_within(tree: Node) -> bool:
    return any(map(_roams, descendants(tree)))


@lru_cache(maxsize=4096)
def has_roaming_ability(faces: tuple[t.Face, ...]) -> bool:
    return any(map(roams_within, faces))


@lru_cache(maxsize=4096)
def _grants_roaming(faces: tuple[t.Face, ...]) -> bool:
    return any(roams_within(grant) for face in faces for grant in find(face, t.Grant))


@lru_cache(maxsize=4096)
def _in_a_library(faces: tuple[t.Face, ...]) -> tuple[t.Ability, ...]:
    """The static and triggered abilities that work there."""
    known = index(tuple(ability for face in faces for ability in face.abilities))
    working: list[t.Ability] = [each for each in known.static if each.defining or Zone.LIBRARY in each.zones]
    return (*working, *(each for each in known.triggered if Zone.LIBRARY in each.zones))


def _defines_its_card(ability: t.Ability) -> bool:
    effect = ability.effect if isinstance(ability, t.Static) and ability.defining else None
    return isinstance(effect, t.Modify) and effect.what is t.This() and not find(effect, t.Grant)


def _whole(card: Card) -> Card:
    return card.whole if isinstance(card, Sleeper) else card


class _Library(NamedTuple):
    size: int
    at_work: list[Oid]
    defined: list[Oid]


class Roaming(Reference):
    def __init__(self, cards: frozenset[Card], vocabulary: Vocabulary) -> None:
        super().__init__(cards, vocabulary)
        self._roaming = frozenset(_whole(card) for card in cards if has_roaming_ability(card.faces))
        working = {card: abilities for card in self._roaming if (abilities := _in_a_library(card.faces))}
        self._defining = frozenset(card for card in working if all(map(_defines_its_card, working[card])))
        self._in_libraries = frozenset(working) - self._defining
        # By their ids, since a veiled card is slow to hash.
        self._sought = [frozenset(map(id, each)) for each in (self._in_libraries, self._defining)]
        self._is_granted = any(_grants_roaming(card.faces) for card in cards)
        self._libraries = Remembered[_Library]()

    def holders(self, g: Game) -> tuple[Oid, ...]:
        state, roaming = g.state, self._roaming
        if not roaming and not self._is_granted:
            return aside.present(g)
        found: tuple[Oid, ...] | None = g.cache.get("holders")
        if found is None:
            anywhere = _WHERE_GRANTED if self._is_granted else _WHERE_COPIED
            others = [
                oid
                for oid in self.elsewhere(g)
                if (obj := state.objects[oid]).zone in anywhere
                or ((obj.token or obj.card in roaming) and obj.zone not in (Zone.BATTLEFIELD, Zone.NOWHERE))
            ]
            others += self.at_work_in_libraries(g)
            found = g.cache["holders"] = (*aside.present(g), *sorted(others))
        return found

    def elsewhere(self, g: Game) -> Sequence[Oid]:
        state, shelved = g.state, 0
        found: tuple[Oid, ...] = sum(_OFF_THE_BATTLEFIELD(state.zones), ())
        for side in state.sides.values():
            shelved += (self._libraries.get(id(side.library)) or self._looked_through(g, side.library)).size
        if len(state.objects) == len(found) + shelved + len(aside.present(g)):
            return found
        lists = (pile.cards for side in state.sides.values() for pile in aside.with_ids(side.library))
        return sorted(set(state.objects).difference(aside.present(g), *lists))

    def at_work_in_libraries(self, g: Game) -> list[Oid]:
        libraries = (side.library for side in g.state.sides.values()) if self._in_libraries else ()
        return [oid for each in libraries for oid in self._looked_through(g, each).at_work]

    def defined_in_libraries(self, g: Game) -> list[Oid]:
        libraries = (side.library for side in g.state.sides.values()) if self._defining else ()
        return [oid for each in libraries for oid in self._looked_through(g, each).defined]

    def _looked_through(self, g: Game, library: tuple[Pile, ...]) -> _Library:
        known = self._libraries.get(id(library))
        if known is None:
            cards, objects = tuple(chain.from_iterable(map(_CARDS, aside.with_ids(library)))), g.state.objects
            ids = list(map(id, map(_CARD, map(objects.get, cards)))) if any(self._sought) else []
            at_work, defined = (list(compress(cards, map(wanted.__contains__, ids))) for wanted in self._sought)
            known = self._libraries.keep(library, _Library(len(cards), at_work, defined))
        return known
