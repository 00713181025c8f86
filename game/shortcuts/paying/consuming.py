"""Mana abilities that use something up, as by a sacrifice, need not keep a payment from being left open.

Nor need those that deal damage or cost life, where footprints cannot show that they are independent of the rest. Such
abilities are set apart and tried beforehand, in every sequence that could be of use. Suppose that none of those gives
any source a new offer, or takes one from a source that costs mana. Then any way to pay can begin with its quiet
sources: they had the same offers at the start, and nothing that comes later reads that they are tapped. So the ways are
again the sets of offers with none to spare, as far as those that are set apart can all be activated; and the noisy
abilities follow, really activated, in every order.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from functools import cache, partial
from typing import TYPE_CHECKING, TypeAlias

from apnap.game.core import aside, lookahead
from apnap.game.costs import entanglement, mana_abilities, routing
from apnap.game.costs.mana_abilities import SACRIFICE_THIS, Source
from apnap.game.shortcuts.paying import independent_sources, offers
from apnap.game.shortcuts.paying.idle_mana import may_need_tapping
from apnap.game.shortcuts.paying.independent_sources import HARMLESS, TAPPING, asked_by, is_single_use, written_by
from apnap.game.shortcuts.paying.nearby import nearby
from apnap.game.shortcuts.paying.offers import Kind, Offer, Payment, Ready, Unplannable
from apnap.game.shortcuts.paying.prices import free_of_charge
from apnap.game.shortcuts.paying.reach import reach
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.facets import Facet
from apnap.model.node import Node
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

Uses: TypeAlias = frozenset[tuple[tuple[int, t.Activated], int]]  # how often each kind uses each such ability
Test: TypeAlias = Callable[[t.Activated], bool]
MOST_STATES = 400
_MAKING_MANA = Facet.MANA | Facet.CHOICE | Facet.CHOSEN
_UNTAPPED = t.Not(t.Status("tapped"))


@cache
def consumes(ability: t.Activated) -> bool:
    return SACRIFICE_THIS in ability.costs or not is_single_use(free_of_charge(ability))


def _leaves_a_trace(ability: t.Activated) -> bool:
    return consumes(ability) or entanglement.does_more(ability)


def _but_for_being_untapped(cost: t.Cost) -> t.Cost | None:
    """A cost of tapping untapped permanents, without that word. To tap a source only takes one of its options."""
    match cost:
        case t.Perform(action=t.Tap(what=t.Chosen(filter=t.AllOf(parts=parts)) as chosen)) if _UNTAPPED in parts:
            return t.Perform(t.Tap(chosen.but(filter=t.AllOf(tuple(each for each in parts if each is not _UNTAPPED)))))
    return None


def _is_blind(nodes: frozenset[Node], ability: t.Activated, written: Facet) -> bool:
    """Whether sources that write this can do nothing for the ability, and take from it only what they tap."""
    if footprints.writes(ability.effect) not in (_MAKING_MANA if Facet.LIFE in written else HARMLESS):
        return False
    for cost in (each for each in ability.costs if each is not t.TapSymbol()):
        tapping = _but_for_being_untapped(cost)
        if may_need_tapping(nodes, tapping or cost):
            return False
        if not tapping and footprints.writes(cost) & (
            Facet.TAPPED | Facet.MANA | Facet.ARRIVALS | written & Facet.LIFE
        ):
            return False
    return not asked_by(ability.effect) & reach(nodes, written) & ~Facet.CHOSEN


def _may_set_apart(g: Game, ready: Ready, is_apart: Test) -> bool:
    """The other sources must be independent, and those that are set apart blind to their use."""
    nodes, abilities = nearby(g).nodes, {ability for own in ready.values() for ability in own}
    apart = set(filter(is_apart, abilities))
    triggered = [each for each in entanglement.mana_abilities_among(nodes) if isinstance(each, t.Triggered)]
    written = footprints.union(
        [TAPPING, *map(written_by, abilities - apart), *map(entanglement.side_effects_of, triggered)]
    )
    everything = footprints.union([*map(written_by, abilities), entanglement.side_effects(nodes)])
    if not apart or not all(_is_blind(nodes, each, written) for each in apart):
        return False
    others = {oid: [each for each in own if each not in apart] for oid, own in ready.items()}
    return not independent_sources.is_meddled_with(nodes, everything) and independent_sources.are_independent(g, others)


def to_set_apart(g: Game, ready: Ready) -> Test:
    """Which abilities to try beforehand: the fewer, the quicker."""
    for is_apart in (consumes, _leaves_a_trace):
        if _may_set_apart(g, ready, is_apart):
            return is_apart
    raise Unplannable


def uses_in(route: Iterable[tuple[int, Offer]], is_apart: Test) -> Uses:
    return frozenset(Counter((kind, o.noisy) for kind, o in route if o.noisy and is_apart(o.noisy)).items())


def _all_offers(g: Game, payment: Payment) -> set[tuple[Oid, Offer]]:
    ready = mana_abilities.usable(g, payment.scope.controller, payment.purse, [])
    return {(oid, offer) for oid, own in ready.items() for offer in offers.offers_of(g, oid, own, payment)}


def _use(g: Game, source: Source, payment: Payment) -> Game:
    offers.use(g, payment.scope.controller, source, routing.FREE, payment.purse)
    return g


def _next_uses(
    kinds: list[Kind], used: Counter[tuple[int, t.Activated]], most: int, is_apart: Test
) -> Iterable[tuple[int, Source]]:
    for place, kind in enumerate(kinds):
        sources, taken = kind.groups[0], sum(count for (other, _), count in used.items() if other == place)
        for ability in dict.fromkeys(each.noisy for each in kind.offers if each.noisy and is_apart(each.noisy)):
            least = min(sum(each.mana) for each in kind.offers if each.noisy is ability)
            is_of_one_type = len({each.mana for each in kind.offers if each.noisy is ability}) == 1
            if taken < len(sources) and used[place, ability] * (least if is_of_one_type else 1) < most:
                yield place, Source(sources[taken], ability)


def _uses(g: Game, source: Source, payment: Payment) -> Iterable[Game]:
    if not g.exists(source.oid) or not g.semantics.is_ready(g, payment.scope.controller, *source):
        return ()
    return lookahead.lines(g, partial(_use, source=source, payment=payment))


def _traces(g: Game) -> Hashable:
    permanents = tuple((oid, g.obj(oid)) for oid in aside.present(g))
    return permanents, g.state.floating, *((side.life, side.counters, side.marks) for side in g.state.sides.values())


def possible_uses(g: Game, ready: Ready, kinds: list[Kind], payment: Payment, is_apart: Test) -> set[Uses]:
    """Raises `Unplannable` unless the supposition above holds."""
    offered = {(oid, each.noisy) for kind in kinds for each in kind.offers for group in kind.groups for oid in group}
    apart = [Source(oid, each) for oid, own in ready.items() for each in own if is_apart(each)]
    # One that gives no mana that is of use might still help another, unless its cost can never be paid.
    idle = [source for source in apart if source not in offered]
    really_used = {*(source.ability for source in apart), *(ability for _, ability in offered if ability)}
    if any(isinstance(cost, t.ManaCost) for ability in really_used for cost in ability.costs):
        raise Unplannable
    if idle and independent_sources.may_change_prices(nearby(g).nodes):
        raise Unplannable
    at_first = _all_offers(g, payment)
    priced = {each for each in at_first if each[1].cost != routing.FREE}
    found: dict[Hashable, Uses] = {None: frozenset()}
    waiting = [(g, Counter[tuple[int, t.Activated]]())]
    for game, used in waiting:
        if any(True for source in idle for _ in _uses(game, source, payment)):
            raise Unplannable
        for place, source in _next_uses(kinds, used, payment.most, is_apart):
            more = used + Counter([(place, source.ability)])
            for after in _uses(game, source, payment):
                if (key := (frozenset(more.items()), _traces(after))) not in found:
                    found[key] = key[0]
                    if len(found) > MOST_STATES or not priced <= _all_offers(after, payment) <= at_first:
                        raise Unplannable
                    waiting.append((after, more))
    return set(found.values())
