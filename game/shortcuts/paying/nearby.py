"""Only the text that can be at work during a payment is asked whether it bears on one.

An ability works only in the zones that it lists (113.6). So of the cards in libraries, hands and graveyards only the
abilities that list those zones count, wherever each card now is; of anything else that the state holds, all the text
does. More can come to be at work only if something is put onto the battlefield meanwhile. What returns from exile or
phases in is counted already, and where a mana ability may bring anything else, all the scenario's text is.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from apnap.game import vocabulary
from apnap.game.core import aside, veiled
from apnap.game.costs import entanglement
from apnap.game.query import ability_kinds
from apnap.game.vocabulary import Vocabulary
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.facets import Facet, of_event
from apnap.model.node import Node

if TYPE_CHECKING:
    from apnap.game.game import Game

_NEAR = (Zone.BATTLEFIELD, Zone.STACK, Zone.COMMAND, Zone.EXILE)
_Texts = set[tuple[Any, ...]]


def _works_from_afar(node: Node) -> bool:
    if isinstance(node, t.Activated):
        return node.zone not in _NEAR and ability_kinds.is_mana_ability(node)
    if isinstance(node, t.Static) and node.defining:
        return True
    return isinstance(node, t.Static | t.Triggered) and any(zone not in _NEAR for zone in node.zones)


@lru_cache(maxsize=256)
def _from_afar(nodes: frozenset[Node]) -> tuple[Any, ...]:
    return tuple(filter(_works_from_afar, nodes))


def _collect(values: Iterable[object], found: _Texts) -> None:
    for value in values:
        if isinstance(value, Card):
            found.update(card.faces for card in veiled.possible(value))
        elif isinstance(value, Node):
            found.add((value,))
        elif isinstance(value, tuple):
            _collect(value, found)


def _brings_more(nodes: frozenset[Node]) -> bool:
    besides = entanglement.side_effects(nodes)
    caused = besides | Facet.TAPPED | Facet.MANA | Facet.CHOICE
    met = [node for node in nodes if isinstance(node, t.Replace) and of_event(node.when.kind) in caused]
    instead = footprints.union(footprints.writes(each.how) for each in met if each.when.destination != Zone.BATTLEFIELD)
    return Facet.ARRIVALS in besides | instead


@lru_cache(maxsize=256)
def _of_texts(texts: frozenset[tuple[Any, ...]], everything: Vocabulary) -> Vocabulary:
    found = vocabulary.together(map(vocabulary.of_faces, [_from_afar(everything.nodes), *texts]))
    # What is remembered of a payment, a card that comes later may ask.
    return everything if _brings_more(found.nodes) else found._replace(recalled=everything.recalled)


def nearby(g: Game) -> Vocabulary:
    found: Vocabulary | None = g.cache.get("nearby")
    if found is None:
        state, zones, texts = g.state, aside.zones(g.state), _Texts()
        for oid in (oid for zone in _NEAR for oid in zones[zone]):
            obj = state.objects[oid]
            texts.update(card.faces for card in veiled.possible(obj.card))
            if type(abilities := g.chars(oid).abilities) is tuple:  # a veiled card has only what is printed on it
                texts.add(abilities)
            elif isinstance(abilities, aside.Incomplete):
                texts.add(abilities.known)
            if obj.copy or obj.marks or obj.ability:
                _collect((obj.copy, obj.marks, obj.ability), texts)
        texts.update((t.Apply(each.effect, each.duration),) for each in state.floating)
        _collect((state.floating, state.delayed, state.marks, *(side.marks for side in state.sides.values())), texts)
        found = g.cache["nearby"] = _of_texts(frozenset(texts), g.vocabulary)
    return found
