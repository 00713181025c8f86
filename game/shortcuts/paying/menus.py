"""The sources that could go towards one bill, sorted into kinds, and the traces that paying with them can leave."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING, NamedTuple, cast

from apnap.game.core import open_status, picking
from apnap.game.costs import mana_abilities, routing
from apnap.game.shortcuts.paying import consuming, independent_sources, shapes
from apnap.game.shortcuts.paying.idle_mana import may_need_tapping
from apnap.game.shortcuts.paying.nearby import nearby
from apnap.game.shortcuts.paying.offers import Kind, Payment, Ready, Unplannable, offers_of
from apnap.game.shortcuts.paying.prices import free_of_charge, prices
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.events import Event
from apnap.model.objects import Player

if TYPE_CHECKING:
    from apnap.game.game import Game


class Menu(NamedTuple):
    ready: Ready
    kinds: list[Kind]
    traces: tuple[shapes.Trace, ...]
    in_any_order: bool  # the noisy abilities are independent


def _all_untapped(g: Game, player: Player) -> Game:
    """Which is harmless only once it is known that no source reads whether another is tapped."""
    own = [oid for oid in open_status.on_battlefield(g) if g.controller(oid) == player]
    twin = g.fork() if own else g
    for oid in own:
        if all(t.TapSymbol() in each.costs for each in mana_abilities.among(g.chars(oid).abilities)):
            twin.update(oid, tapped=False)
    return twin


def _kinds(g: Game, untapped: Game, ready: Ready, payment: Payment) -> list[Kind]:
    """An ability that leaves its source as it was is a kind of its own, with as many uses as could be needed."""
    kinds: dict[Hashable, Kind] = {}
    for group in picking.classes(g, ready):
        abilities = ready[group[0]]
        apart = [each for each in abilities if t.TapSymbol() not in each.costs]
        if len(abilities) == 1 and mana_abilities.is_used_up(abilities[0]):
            apart = []
        for part in [[oid] for oid in group] if apart else [group]:
            own = offers_of(untapped, part[0], [each for each in abilities if each not in apart], payment)
            key = part[0] if any(each.noisy for each in own) else frozenset(own)
            kinds.setdefault(key, Kind(own, [])).groups.append(part)
            for ability in apart:
                kinds[part[0], ability] = Kind(offers_of(untapped, part[0], [ability], payment), [part * payment.most])
    return [kind for kind in kinds.values() if kind.offers]


def menu(g: Game, owed: routing.Owed, payment: Payment) -> Menu:
    player, words = payment.scope.controller, nearby(g)
    if {t.SpendAsAny, t.LifeForMana} & words.kinds or any(
        may_need_tapping(words.nodes, cost) for cost in payment.others
    ):
        raise Unplannable
    untapped = _all_untapped(g, player)
    ready = mana_abilities.usable(untapped, player, payment.purse, [])
    priced = [(oid, ability) for oid, abilities in ready.items() for ability in abilities if prices(ability)]
    if priced and independent_sources.may_change_prices(words.nodes):
        raise Unplannable
    free = {oid: list(map(free_of_charge, abilities)) for oid, abilities in ready.items()}
    in_any_order = independent_sources.are_independent(g, free)
    is_apart = None if in_any_order else consuming.to_set_apart(g, free)
    costs = [price for _, ability in priced for price in prices(ability)]
    payment = payment._replace(
        filtering=tuple(Event(EventKind.ACTIVATE, oid, player, tags=("mana",)) for oid, _ in priced),
        named=tuple(map(sum, zip(owed[1], *(price[1] for price in costs), strict=True))),
        most=sum(map(routing.size_of, [owed, *costs])),
    )
    kinds = _kinds(g, untapped, ready, payment)
    possible = consuming.possible_uses(untapped, ready, kinds, payment, is_apart) if is_apart else set()
    listed = tuple((place, offer) for place, kind in enumerate(kinds) for offer in kind.offers)
    stock = tuple(sum(map(len, kind.groups)) for kind in kinds)
    pool = cast("routing.Mana", g.side(player).pool)
    traces = shapes.traces(pool, owed, listed, stock, independent_sources.mana_is_watched(g))
    if is_apart:
        traces = tuple(each for each in traces if consuming.uses_in(each.noisy, is_apart) in possible)
    return Menu(ready, kinds, traces, in_any_order)
