"""Orders of paying the parts of a cost that end alike are explored once.

An order is left out if trying it shows that it ends in no state which an earlier one does not. None is tried where
nothing watches the events of paying, nothing in the layers reads what they change, no part has a choice, and at most
one takes an object away: then no part can tell whether another has been paid.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from apnap.game.core import lookahead
from apnap.game.core.interpreter import Scope
from apnap.game.costs.cost_order import Order, Part, follow, takes_away
from apnap.game.query.state_key import state_key
from apnap.game.reference import Reference
from apnap.game.shortcuts.layer_cache import is_steady
from apnap.game.vocabulary import Vocabulary
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind
from apnap.model.node import find

if TYPE_CHECKING:
    from apnap.game.game import Game


_EVENTS_OF_PAYING = frozenset(
    {
        EventKind.TAP,
        EventKind.UNTAP,
        EventKind.MOVE,
        EventKind.LOSE_LIFE,
        EventKind.PUT_COUNTERS,
        EventKind.REMOVE_COUNTERS,
        EventKind.DRAW,
        EventKind.EXPEND,
    }
)


def _may_matter(g: Game, parts: Sequence[Part]) -> bool:
    if not g.vocabulary.events.isdisjoint(_EVENTS_OF_PAYING):
        return True
    choices = any(isinstance(part, t.Cost) and find(part, t.Chosen) for part in parts)
    return choices or sum(map(bool, map(takes_away, parts))) > 1


def _end(g: Game, scope: Scope, parts: Sequence[Part], order: Order) -> Hashable:
    named, scope = tuple(sorted(g.pinned, key=str)), scope.copy()
    follow(g, scope, parts, order)
    scope.follows = dict(sorted(scope.follows.items()))
    g.state.marks += (("paid", (named, scope.frozen())),)
    return state_key(g)


def _unlike(g: Game, scope: Scope, parts: Sequence[Part], orders: list[Order]) -> list[Order]:
    kept, seen = [], set[Hashable]()
    for order in orders:
        ends = set(lookahead.lines(g, partial(_end, scope=scope, parts=parts, order=order)))
        if not ends <= seen:
            kept.append(order)
            seen |= ends
    return kept or orders[:1]


class CostOrders(Reference):
    def __init__(self, cards: frozenset[Card], vocabulary: Vocabulary) -> None:
        super().__init__(cards, vocabulary)
        self._is_steady = all(is_steady(card.faces) for card in cards)

    def cost_order_may_matter(self, g: Game, parts: Sequence[Part]) -> bool:
        return not self._is_steady or _may_matter(g, parts)

    def unlike_orders(self, g: Game, scope: Scope, parts: Sequence[Part], orders: list[Order]) -> list[Order]:
        return _unlike(g, scope, parts, orders)
