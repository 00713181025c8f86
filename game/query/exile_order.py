"""Which card was exiled last."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, refs
from apnap.game.core.marks import ObjectMark
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

_PLACE = ObjectMark[int]("place in the order of exile", default=0)


def _place(g: Game, card: Entity) -> int:
    return _PLACE.of(g.obj(Oid(card)))


def _close_gaps(g: Game) -> int:
    """Gives the last place. Without this the numbers would grow in a loop, and its states never repeat."""
    places = {oid: _place(g, oid) for oid in g.state.zones[Zone.EXILE]}
    order = sorted({0, *places.values()})
    for oid, place in places.items():
        if order.index(place) != place:
            _PLACE.set(g, oid, order.index(place))
    return len(order) - 1


def number_the_exiled(g: Game, done: list[Event]) -> None:
    """Cards that are exiled together share a place, unless they are the two of one melded permanent (712.21b)."""
    if not g.may_meet(t.LastExiled):
        return
    moves = [event for event in done if event.kind == EventKind.MOVE and event.destination == Zone.EXILE]
    cards = [event.result for event in moves if event.result and g.exists(event.result)]
    if not cards:
        return
    place = 1 + _close_gaps(g)
    last = None
    if len(cards) == 2 and any(event.subject is None for event in moves):
        exiler = g.following.controller if g.following else g.obj(cards[0]).owner
        last = g.choose(exiler, "which card is exiled last", "712.21b", cards, g.name_of)
    for oid in cards:
        _PLACE.set(g, oid, place + (oid == last))


@refs(t.LastExiled)
def _last_exiled(ref: t.LastExiled, g: Game, scope: Scope) -> tuple[Entity, ...]:
    places = {card: _place(g, card) for card in references.select(g, scope, ref.among)}
    last = tuple(card for card, place in places.items() if place == max(places.values()))
    if len(last) > 1:
        raise Unsupported("the order of cards that were exiled together, or before play, is not modelled (613.7m)")
    return last
