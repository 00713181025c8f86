"""What a player may choose to pay besides a cost, or in place of it (601.2b, 602.2b)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from apnap.game.core.interpreter import Scope
from apnap.game.costs import bills
from apnap.game.layers import use_limits
from apnap.game.query import in_force, patterns, references
from apnap.model import tree as t
from apnap.model.english import describe
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.mana import MANA_TYPES, pool_of
from apnap.model.node import find, rewrite

if TYPE_CHECKING:
    from apnap.game.game import Game

_C = TypeVar("_C", bound=t.Continuous)
Costs = tuple[t.Cost, ...]
_CYCLED = t.Perform(t.Discard(t.This()))


def applying(g: Game, kind: type[_C], action: Event | None) -> list[in_force.Active[_C]]:
    """The effects of this kind whose `when` is about the action."""
    if action is None or not (effects := in_force.in_force(g, kind, action.kind)):
        return []
    found: list[in_force.Active[Any]] = effects
    return [each for each in found if patterns.matches(g, each.scope, each.effect.when, action)]


def in_words(costs: Sequence[t.Cost]) -> str:
    return ", ".join(map(describe, costs)) or "nothing"


def how_many(g: Game, scope: Scope, cost: t.GiveUpAnyNumber) -> list[t.Cost]:
    """Only the number is announced. The objects are chosen as the cost is paid."""
    pick = find(cost.action, t.Chosen)[0]
    with scope.naming("chooser", scope.controller):
        there = len(references.select(g, scope, pick.filter))
    count = g.choose(scope.controller, "how many to give up", "601.2b", range(max(there, 1), 0, -1))
    action = rewrite(cost.action, lambda node: pick.but(least=count, most=count) if node is pick else node)
    return [t.Rebate(cost.saving.but(times=count)), t.Perform(action)]


def paid_discounts(g: Game, scope: Scope, action: Event | None) -> list[t.Cost]:
    taken: list[t.Cost] = []
    for each in applying(g, t.PaidDiscount, action):
        if g.agrees(scope.controller, f"pay more for what {g.name_of(each.scope.source)} offers", "601.2b"):
            taken += [*each.effect.costs, t.ColoredRebate(each.effect.mana)]
    return taken


def with_life_for_mana(g: Game, scope: Scope, bill: bills.Bill, parts: Sequence[t.Cost]) -> bills.Bill:
    """It changes how the total cost is paid, and not what that is."""
    offers = {each.effect for each in in_force.in_force(g, t.LifeForMana) if each.scope.controller == scope.controller}
    if any(t.XPaidWith(offer.color) in parts for offer in offers):
        raise Unsupported("paying life for mana, in a cost whose X must be paid with that color, is not modelled")
    for offer in sorted(offers, key=repr):
        shares = range(g.concrete(bill.typed[MANA_TYPES.index(offer.color)]) + 1)
        share = g.choose(scope.controller, f"how many {{{offer.color}}} to pay with life", "601.2h", shares)
        bill = bill.plus(bills.Bill(typed=pool_of([(offer.color, -share)]), life=offer.life * share))
    return bill


def once_a_turn(g: Game, action: Event) -> list[in_force.Active[t.OtherCostOnce]]:
    """Those that are not yet used."""
    offers = applying(g, t.OtherCostOnce, action)
    return [each for each in offers if (source := each.scope.source) and not use_limits.used(g, source, *_use(g, each))]


def use_up(g: Game, offer: in_force.Active[t.OtherCostOnce]) -> None:
    assert offer.scope.source is not None
    use_limits.count_use(g, offer.scope.source, *_use(g, offer))


def _use(g: Game, offer: in_force.Active[t.OtherCostOnce]) -> tuple[t.Ability, use_limits.Giver]:
    assert offer.scope.source is not None
    return t.Static(offer.effect), use_limits.copy_effect(g, offer.scope.source)


def of_activation(g: Game, scope: Scope, costs: Costs, action: Event) -> Costs:
    """An alternative to a keyword's cost leaves its terms, and the discard that is no part of a cycling cost."""
    others = list(dict.fromkeys(each.effect.costs for each in applying(g, t.OtherCost, action)))
    if not others:
        return costs
    kept = tuple(cost for cost in costs if isinstance(cost, t.Terms) or cost is _CYCLED)
    options = [costs, *(other + kept for other in others)]
    return g.choose(scope.controller, f"what to pay for {g.name_of(scope.source)}", "118.9", options, in_words)
