"""The order in which the parts of a cost are paid, which is the player's (601.2h).

No card reads the pool, so the mana is gone beforehand, and only the event of spending it takes a place in the order.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeAlias

from apnap.game.core.interpreter import Scope
from apnap.game.costs import stand_ins
from apnap.game.events import happening
from apnap.game.query import ability_kinds
from apnap.model import tree as t
from apnap.model.english import describe
from apnap.model.enums import Zone
from apnap.model.errors import DeadEnd, Illegal, Undecided
from apnap.model.events import Event
from apnap.model.node import descendants, find

if TYPE_CHECKING:
    from apnap.game.game import Game

Part: TypeAlias = "t.Cost | stand_ins.Help | Event"
Order: TypeAlias = tuple[int, ...]
MOST_ORDERS = 720


def _comes_last(part: Part) -> bool:
    if not isinstance(part, t.Cost):
        return False
    is_put_back = isinstance(part, t.Perform) and isinstance(part.action, t.Move) and part.action.to == Zone.LIBRARY
    from_library = ability_kinds.uses_a_library(part) and not is_put_back and not find(part, t.Draw)
    return from_library or any(chosen.at_random for chosen in find(part, t.Chosen))


def takes_away(part: Part) -> int:
    nodes = descendants(part) if isinstance(part, t.Cost) else ()
    if any(isinstance(node, t.CollectEvidence) for node in nodes):
        return 2  # it exiles cards of the player's choice, perhaps one that another part has put into the graveyard
    if not any(isinstance(node, t.Sacrifice | t.Move | t.Discard) for node in nodes):
        return 0
    return 2 if any(isinstance(node, t.Chosen) for node in nodes) else 1


def _builds_on_another(part: Part) -> bool:
    return isinstance(part, t.Cost) and any(isinstance(n, t.ThisWay | t.AmountThisWay) for n in descendants(part))


def _must_precede(first: Part, second: Part) -> bool:
    if _comes_last(first) != _comes_last(second):
        return _comes_last(second)
    takes_the_source = isinstance(second, t.Perform) and getattr(second.action, "what", None) is t.This()
    return isinstance(first, t.TapSymbol | t.UntapSymbol) and takes_the_source and bool(takes_away(second))


def _orders(parts: Sequence[Part], left: Order) -> Iterator[Order]:
    if not left:
        yield ()
    for place, first in enumerate(left):
        is_a_repeat = any(parts[other] == parts[first] for other in left[:place])
        if not is_a_repeat and not any(_must_precede(parts[other], parts[first]) for other in left):
            yield from ((first, *rest) for rest in _orders(parts, left[:place] + left[place + 1 :]))


def follow(g: Game, scope: Scope, parts: Sequence[Part], order: Order) -> None:
    """What the effect calls "the sacrificed creature" and the like is the same in every order."""
    noted: dict[int, dict[str, Any]] = {}
    for place in order:
        part, before = parts[place], dict(scope.notes)
        if isinstance(part, t.Cost):
            g.semantics.costs[type(part)](part, g, scope)
        elif isinstance(part, Event):
            happening.announce(g, [part])
        else:
            stand_ins.use(part, g, scope)
        noted[place] = {name: value for name, value in scope.notes.items() if before.get(name) is not value}
    for place in sorted(noted):
        scope.notes.update(noted[place])


def _in_words(part: Part) -> str:
    return describe(part) if isinstance(part, t.Cost) else "the mana" if isinstance(part, Event) else "the helpers"


def pay(g: Game, scope: Scope, given: Sequence[Part]) -> None:
    if not given:
        return
    # In the first order, whatever takes an object away comes late, so that it can first be tapped or lose counters.
    parts = sorted(given, key=lambda part: (_comes_last(part), takes_away(part))) if len(given) > 1 else list(given)
    orders = [tuple(range(len(parts)))]
    if len(parts) > 1 and not any(map(_builds_on_another, parts)) and g.engine.cost_order_may_matter(g, parts):
        orders = list(islice(_orders(parts, orders[0]), MOST_ORDERS + 1))
        if len(orders) > MOST_ORDERS:
            raise Undecided(f"a cost can be paid in more than the limit of {MOST_ORDERS} orders")
        if len(orders) > 1:
            orders = g.engine.unlike_orders(g, scope, parts, orders)

    label = lambda order: "; ".join(_in_words(parts[place]) for place in order)  # noqa: E731
    order = g.choose(scope.controller, "the order of the costs", "601.2h", orders, label)
    try:
        follow(g, scope, parts, order)
    except Illegal as error:
        if order is orders[0]:
            raise
        raise DeadEnd from error
