"""What each source of mana could give to a payment that is left open, and whether its use would leave a trace.

An offer is read off the ability where nothing at work watches such an activation. Otherwise the ability is activated
on trial, and it is quiet if nothing is different afterwards but that its source is tapped and the mana is there.
"""

from __future__ import annotations

from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, cast

from apnap.game.core import aside, lookahead
from apnap.game.core.interpreter import Scope
from apnap.game.costs import entanglement, mana_pools, routing
from apnap.game.costs.mana_abilities import Purse, Source, activate, as_owed, is_plain
from apnap.game.shortcuts.paying.independent_sources import mana_is_watched
from apnap.game.shortcuts.paying.nearby import nearby
from apnap.game.shortcuts.paying.prices import prices
from apnap.game.shortcuts.paying.written_mana import present_yields
from apnap.game.vocabulary import Vocabulary, patterns_of
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import DeadEnd
from apnap.model.events import Event
from apnap.model.mana import NO_MANA, pool_of
from apnap.model.node import Node, descendants
from apnap.model.objects import Oid, Player
from apnap.model.state import State
from apnap.model.terms import same

if TYPE_CHECKING:
    from apnap.game.game import Game

_OF_A_MANA_ABILITY = frozenset({EventKind.TAP, EventKind.MANA, EventKind.ACTIVATE})
_MEMORY = ("floating", "waiting", "delayed", "history", "marks", "trigger_counts", "zones")


Ready: TypeAlias = dict[Oid, list[t.Activated]]


class Unplannable(Exception):
    """The payment is not one of those that can be left open."""


class Payment(NamedTuple):
    scope: Scope
    purse: Purse
    others: tuple[t.Cost, ...]  # the costs that are not mana
    filtering: tuple[Event, ...] = ()  # the activations of mana abilities that cost mana
    named: routing.Mana = ()  # how much of each type the bill and those abilities ask for
    most: int = 0  # and how much in all


class Offer(NamedTuple):
    cost: routing.Owed
    mana: routing.Mana
    noisy: t.Activated | None = None  # the ability, if it must really be activated
    earmarked: bool = False  # one mana that can go towards the bill, and towards no mana ability


class Kind(NamedTuple):
    offers: list[Offer]
    groups: list[list[Oid]]  # of interchangeable sources; only one, if an offer is noisy


@lru_cache(maxsize=256)
def _watchers(words: Vocabulary) -> frozenset[Node] | None:
    """The patterns by which a permanent watches its own tapping or mana; None if one may watch another's."""
    patterns = [node for node in words.nodes if isinstance(node, t.When) and node.kind in _OF_A_MANA_ABILITY]
    uses = {when for node in words.nodes if isinstance(node, t.ManaRider) for when in descendants(node)}
    uses -= {when for node in words.nodes for when in patterns_of(node)}
    watching = frozenset(when for when in patterns if "mana" not in when.without and when not in uses)
    is_recalled = any(when.kind in _OF_A_MANA_ABILITY for when in words.recalled)
    return watching if all(when.subject is t.Is(t.This()) for when in watching) and not is_recalled else None


def _as_written(g: Game, source: Source) -> list[routing.Mana] | None:
    ability, watchers = source.ability, _watchers(nearby(g))
    if watchers is None or entanglement.does_more(ability) or ability.per_turn or ability.zone != Zone.BATTLEFIELD:
        return None
    texts = (*aside.but_for_keywords(g, source.oid), *(each.effect for each in g.state.floating)) if watchers else ()
    if (watchers and g.state.delayed) or any(not watchers.isdisjoint(descendants(each)) for each in texts):
        return None
    written = present_yields(g, source.oid, ability.effect)
    if written is None or (mana_pools.origins_of(g, source.oid) and any(len(mana) > 1 for mana in written)):
        return None
    return [cast("routing.Mana", pool_of((kind, 1) for kind in mana)) for mana in written]


def _is_quiet(before: State, after: State, source: Source) -> bool:
    if not all(same(getattr(before, name), getattr(after, name)) for name in _MEMORY):
        return False
    tapped = {oid: before.objects[oid] for oid in aside.zones(before)[Zone.BATTLEFIELD]}
    tapped[source.oid] = before.objects[source.oid]._replace(tapped=True)
    return all(same(obj, after.objects.get(oid)) for oid, obj in tapped.items()) and all(
        same(side._replace(pool=NO_MANA), after.sides[player]) for player, side in before.sides.items()
    )


def use(g: Game, player: Player, source: Source, cost: routing.Owed, purse: Purse) -> mana_pools.Holdings:
    """Activates the ability with just its cost in the pool. Gives the mana made, and leaves the pool empty."""
    g.update_side(player, pool=routing.exactly(cost))
    (done,) = activate(g, player, source, purse._replace(only=()), None)
    if as_owed(done.cost) != cost:
        raise DeadEnd
    made = mana_pools.held(g, player)
    mana_pools.hold(g, player, mana_pools.Holdings())
    return made


def _is_earmarked(g: Game, made: mana_pools.Holdings, cost: routing.Owed, payment: Payment) -> bool:
    """Drops the line if the mana is of no use. Mana that is special must not be left over, nor do anything."""
    action, is_single = payment.purse.action, sum(made.pool) == 1 and cost == routing.FREE
    pays = {mana_pools.may_go_towards(g, lot, action) for lot, _ in made.lots}
    filters = {mana_pools.may_go_towards(g, lot, each) for lot, _ in made.lots for each in payment.filtering}
    if True not in pays | filters and sum(made.pool) == sum(count for _, count in made.lots):
        raise DeadEnd
    if not is_single or pays != {True} or len(filters) > 1 or mana_pools.riders_for(g, made, action):
        raise Unplannable
    if any(mana_pools.riders_for(g, made, each) for each in payment.filtering):
        raise Unplannable
    return filters == {False}


def _tried(g: Game, before: Game, source: Source, cost: routing.Owed, payment: Payment) -> Offer:
    made = use(g, payment.scope.controller, source, cost, payment.purse)
    if not is_plain(*made.pool):
        raise Unplannable
    if payment.others and entanglement.does_more(source.ability):
        supplies = [entanglement.supplies(each, payment.scope, payment.others) for each in (before, g)]
        if entanglement.has_grown(g, *supplies):
            raise Unplannable
    is_quiet = not entanglement.does_more(source.ability) and _is_quiet(before.state, g.state, source)
    earmarked = bool(made.lots) and _is_earmarked(g, made, cost, payment)
    return Offer(cost, cast("routing.Mana", made.pool), None if is_quiet else source.ability, earmarked)


def _offers(g: Game, source: Source, payment: Payment) -> list[Offer]:
    costs, written = prices(source.ability) or (routing.FREE,), _as_written(g, source)
    if written is not None:
        return [Offer(cost, mana) for cost in costs for mana in written]
    found: list[Offer] = []
    for cost in costs:
        own = list(lookahead.lines(g, partial(_tried, before=g, source=source, cost=cost, payment=payment)))
        # A trace that depends on a choice is left, or not, as the ability is really activated.
        noisy = next((each.noisy for each in own if each.noisy), None)
        found += [each._replace(noisy=noisy) for each in own if any(each.mana)]
    return list(dict.fromkeys(found))


def _unnamed(mana: routing.Mana, named: routing.Mana) -> routing.Mana:
    """One mana that is needed is always spent, so one type stands for all that no cost names."""
    if sum(mana) != 1 or any(map(min, mana, named)):
        return mana
    return tuple(int(place == named.index(0)) for place in range(len(mana)))


def offers_of(g: Game, oid: Oid, abilities: list[t.Activated], payment: Payment) -> list[Offer]:
    found: dict[Offer, Offer] = {}
    for offer in (offer for ability in abilities for offer in _offers(g, Source(oid, ability), payment)):
        is_seen = offer.noisy and mana_is_watched(g)
        alike = offer if is_seen else offer._replace(mana=_unnamed(offer.mana, payment.named))
        found.setdefault(alike, offer if offer.noisy else alike)
    return list(found.values())
