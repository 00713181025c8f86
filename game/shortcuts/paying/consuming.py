"""Mana abilities that use something up, as by a sacrifice, need not keep a payment from being left open.

They are tried beforehand, in every sequence that could be of use. Suppose that none of those gives any source a new
offer, or takes one from a source that costs mana. Then any way to pay can begin with its quiet sources: they had the
same offers at the start, and nothing that comes later reads that they are tapped. So the ways are again the sets of
offers with none to spare, as far as their consuming abilities can all be activated; and the noisy abilities follow,
really activated, in every order.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable
from functools import cache, partial
from typing import TYPE_CHECKING, TypeAlias

from apnap.game.core import lookahead
from apnap.game.costs import entanglement, mana_abilities, routing
from apnap.game.costs.mana_abilities import SACRIFICE_THIS, Source
from apnap.game.shortcuts.paying import independent_sources, offers
from apnap.game.shortcuts.paying.idle_mana import may_need_tapping
from apnap.game.shortcuts.paying.independent_sources import TAPPING, asked_by, is_single_use, written_by
from apnap.game.shortcuts.paying.nearby import nearby
from apnap.game.shortcuts.paying.offers import Kind, Offer, Payment, Ready, Unplannable
from apnap.game.shortcuts.paying.prices import free_of_charge, prices
from apnap.game.shortcuts.paying.reach import reach
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.facets import Facet
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

Uses: TypeAlias = frozenset[tuple[tuple[int, t.Activated], int]]  # how often each kind uses each consuming ability
MOST_STATES = 400


@cache
def consumes(ability: t.Activated) -> bool:
    return SACRIFICE_THIS in ability.costs or not is_single_use(free_of_charge(ability))


def _only_consumes(ability: t.Activated) -> bool:
    """Whether it adds mana, for a cost that takes nothing which tapping another source could take or give."""
    taken = footprints.union(footprints.writes(cost) for cost in ability.costs if cost is not t.TapSymbol())
    adds_only_mana = footprints.writes(ability.effect) in Facet.MANA | Facet.CHOICE | Facet.CHOSEN
    return adds_only_mana and not taken & (Facet.TAPPED | Facet.MANA | Facet.LIFE | Facet.ARRIVALS)


def require_tapping_to_be_harmless(g: Game, ready: Ready) -> None:
    """The sources that only tap must be independent, and the consuming abilities blind to their use."""
    nodes, abilities = nearby(g).nodes, {ability for own in ready.values() for ability in own}
    tapping = {oid: [each for each in own if not consumes(each)] for oid, own in ready.items()}
    others = list(filter(consumes, abilities))
    changing = reach(nodes, footprints.union([TAPPING, *map(written_by, abilities.difference(others))]))
    is_blind = all(
        _only_consumes(each)
        and not asked_by(each.effect) & changing & ~Facet.CHOSEN
        and not any(may_need_tapping(nodes, cost) for cost in each.costs)
        for each in others
    )
    everything = footprints.union([*map(written_by, abilities), entanglement.side_effects(nodes)])
    if not others or not is_blind or independent_sources.is_meddled_with(nodes, everything):
        raise Unplannable
    if not independent_sources.are_independent(g, tapping):
        raise Unplannable


def uses_in(route: Iterable[tuple[int, Offer]]) -> Uses:
    return frozenset(Counter((kind, o.noisy) for kind, o in route if o.noisy and consumes(o.noisy)).items())


def _all_offers(g: Game, payment: Payment) -> set[tuple[Oid, Offer]]:
    ready = mana_abilities.usable(g, payment.scope.controller, payment.purse, [])
    return {(oid, offer) for oid, own in ready.items() for offer in offers.offers_of(g, oid, own, payment)}


def _use(g: Game, source: Source, payment: Payment) -> Game:
    offers.use(g, payment.scope.controller, source, routing.FREE, payment.purse)
    return g


def _next_uses(kinds: list[Kind], used: Counter[tuple[int, t.Activated]], most: int) -> Iterable[tuple[int, Source]]:
    for place, kind in enumerate(kinds):
        sources, taken = kind.groups[0], sum(count for (other, _), count in used.items() if other == place)
        for ability in dict.fromkeys(each.noisy for each in kind.offers if each.noisy and consumes(each.noisy)):
            least = min(sum(each.mana) for each in kind.offers if each.noisy is ability)
            is_of_one_type = len({each.mana for each in kind.offers if each.noisy is ability}) == 1
            if taken < len(sources) and used[place, ability] * (least if is_of_one_type else 1) < most:
                yield place, Source(sources[taken], ability)


def possible_uses(g: Game, ready: Ready, kinds: list[Kind], payment: Payment) -> set[Uses]:
    """Raises `Unplannable` unless the supposition above holds."""
    offered = {offer.noisy for kind in kinds for offer in kind.offers}
    if any(consumes(each) and each not in offered for own in ready.values() for each in own):
        raise Unplannable  # it gives no mana that is of use, but might help another
    if any(each and prices(each) for each in offered):
        raise Unplannable
    at_first = _all_offers(g, payment)
    priced = {each for each in at_first if each[1].cost != routing.FREE}
    found: dict[Hashable, Uses] = {None: frozenset()}
    waiting = [(g, Counter[tuple[int, t.Activated]]())]
    for game, used in waiting:
        for place, source in _next_uses(kinds, used, payment.most):
            if not game.exists(source.oid) or not game.semantics.is_ready(game, payment.scope.controller, *source):
                continue
            more = used + Counter([(place, source.ability)])
            for after in lookahead.lines(game, partial(_use, source=source, payment=payment)):
                permanents = tuple((oid, after.obj(oid)) for oid in after.zone(Zone.BATTLEFIELD))
                if (key := (frozenset(more.items()), permanents)) not in found:
                    found[key] = key[0]
                    if len(found) > MOST_STATES or not priced <= _all_offers(after, payment) <= at_first:
                        raise Unplannable
                    waiting.append((after, more))
    return set(found.values())
