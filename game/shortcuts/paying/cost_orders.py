"""Orders of paying the parts of a cost that end alike are explored once.

An order is left out if trying it shows that it ends in no state which an earlier one does not. None is tried where
no pattern, continuous effect or state trigger reads what the parts write, no part has a choice, and at most one takes
an object away: then no part can tell whether another has been paid. Where it is asked what a player can force, only an
order that is sure of its end stands for another, since chance or an opponent may have a say in the rest.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from apnap.game.core import lookahead
from apnap.game.core.interpreter import Scope
from apnap.game.core.marks import GameMark
from apnap.game.costs.cost_order import Order, Part, follow, takes_away
from apnap.game.query.state_key import state_key
from apnap.game.reference import Reference
from apnap.game.shortcuts.paying.reach import reach, standing
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.events import Event
from apnap.model.facets import Facet, of_event
from apnap.model.node import Node, find

if TYPE_CHECKING:
    from apnap.game.game import Game

_PAID = GameMark[Hashable]("paid", default=None)  # so that the key of a trial tells what paid


@lru_cache(maxsize=1024)
def _is_noticed(nodes: frozenset[Node], written: Facet) -> bool:
    watched = [footprints.reads(node) for node in nodes if isinstance(node, t.When)]
    watched += [footprints.reads(node.state) for node in nodes if isinstance(node, t.StateTriggered)]
    return bool(reach(nodes, written) & footprints.union([*watched, *(each.feels for each in standing(nodes))]))


def _written_by(part: Part) -> Facet:
    if isinstance(part, t.Cost):
        return footprints.writes(part)
    return of_event(part.kind) if isinstance(part, Event) else Facet.TAPPED | Facet.MOVES


def _may_matter(g: Game, parts: Sequence[Part]) -> bool:
    if _is_noticed(g.vocabulary.nodes, footprints.union(map(_written_by, parts))):
        return True
    costs = [part for part in parts if isinstance(part, t.Cost)]
    choices = any(find(cost, t.Chosen) or find(cost, t.CollectEvidence) for cost in costs)
    return choices or sum(map(bool, map(takes_away, parts))) > 1


def _end(g: Game, scope: Scope, parts: Sequence[Part], order: Order) -> Hashable:
    named, scope = tuple(sorted(g.pinned, key=str)), scope.copy()
    follow(g, scope, parts, order)
    scope.follows = dict(sorted(scope.follows.items()))
    _PAID.write(g.state, (named, scope.frozen()))
    return state_key(g)


def _unlike(g: Game, scope: Scope, parts: Sequence[Part], orders: list[Order]) -> list[Order]:
    kept, seen = [], set[Hashable]()
    for order in orders:
        ends = set(lookahead.lines(g, partial(_end, scope=scope, parts=parts, order=order)))
        if not ends <= seen:
            kept.append(order)
            seen |= ends if len(ends) == 1 or not g.setting.claimants else set()
    return kept or orders[:1]


class CostOrders(Reference):
    def cost_order_may_matter(self, g: Game, parts: Sequence[Part]) -> bool:
        return _may_matter(g, parts)

    def unlike_orders(self, g: Game, scope: Scope, parts: Sequence[Part], orders: list[Order]) -> list[Order]:
        return _unlike(g, scope, parts, orders)
