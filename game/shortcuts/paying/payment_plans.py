"""Where sources of mana cannot affect each other, the ways to pay are worked out beforehand from what each would yield.

Independent sources yield the same in every order, so a payment is just a set of them, and `plans` lists the sets with
none to spare. Each activation is still really made, and the line dropped if it yields anything else. Plans that use the
same abilities and leave no mana over end alike, unless a card can ask which types were spent. Where the search is
needed after all, a run of independent sources is taken in one order, and a yield that pays nothing is not tried.
"""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Hashable, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple, cast

from apnap.constraints.costs import covers
from apnap.game.core import lookahead, picking
from apnap.game.core.offers import Payments, tell
from apnap.game.costs import bills, mana_pools, routing
from apnap.game.costs.mana_abilities import (
    Activation,
    Move,
    Purse,
    Source,
    activate,
    as_owed,
    helps,
    is_listed,
    is_plain,
    require_enough,
    usable,
    yield_of,
)
from apnap.game.query import receipts
from apnap.game.reference import Reference
from apnap.game.shortcuts.paying import plans
from apnap.game.shortcuts.paying.independent_sources import (
    TAPPING,
    are_independent,
    commutes,
    is_single_use,
    mana_is_watched,
    unsettles,
)
from apnap.game.shortcuts.paying.nearby import nearby
from apnap.game.shortcuts.paying.prices import prices
from apnap.game.shortcuts.paying.written_mana import present_yields, written_yields
from apnap.game.vocabulary import Vocabulary
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind
from apnap.model.errors import DeadEnd, Illegal
from apnap.model.mana import NO_MANA, add_pools, pool_of
from apnap.model.objects import Oid, Player

if TYPE_CHECKING:
    from apnap.game.game import Game


class _Offer(NamedTuple):
    """One thing that a class of interchangeable permanents can yield. `effect` is the ability with its choice made."""

    group: int
    ability: t.Activated
    effect: t.Effect | None
    mana: routing.Mana
    cost: routing.Owed = routing.FREE


def _written_offers(g: Game, group: int, source: Source) -> list[_Offer] | None:
    written = None if mana_is_watched(g) else present_yields(g, source.oid, source.ability.effect)
    if written is None:
        return None
    snow = "snow" in mana_pools.origins_of(g, source.oid)
    made = {mana: cast("routing.Mana", pool_of((kind, 1) for kind in mana)) for mana in written}
    return [
        _Offer(group, source.ability, t.AddMana((mana,)), pool + (pool if snow else NO_MANA))
        for mana, pool in made.items()
    ]


def _offers(g: Game, player: Player, group: int, source: Source, purse: Purse) -> list[_Offer]:
    written = _written_offers(g, group, source)
    if written is not None:
        return written
    yields = lookahead.lines(g, lambda game: yield_of(game, activate(game, player, source, purse, None)[-1], purse))
    return [_Offer(group, source.ability, None, cast("routing.Mana", mana)) for mana in dict.fromkeys(yields)]


def _types_are_read(g: Game, player: Player) -> bool:
    """Whether it can matter which type of mana paid a generic cost."""
    return mana_is_watched(g) or receipts.reads_mana(g) or bool(mana_pools.held(g, player).lots)


def _without_doubles(offers: list[_Offer], named: list[int], keep_one: bool) -> list[_Offer]:
    """One mana that is needed is always spent. So of the single mana that one ability offers, the types that no cost
    names are all alike, and do no more than any other type; but they can make it worth paying for another ability."""
    singles = [offer for offer in offers if sum(offer.mana[: bills.TYPES]) == 1]
    wanted = [offer for offer in singles if any(map(min, offer.mana, named))]
    others = [offer for offer in singles if offer not in wanted]
    return [offer for offer in offers if offer not in others] + (others[:1] if keep_one or not wanted else [])


def _price(ability: t.Activated) -> tuple[routing.Owed, ...]:
    """For an ability that turns mana into other mana as written."""
    return () if ability.only_if or written_yields(ability.effect) is None else prices(ability)


def _prices_hold(g: Game, owed: routing.Owed) -> bool:
    """Whether mana abilities cost what they say, and any mana that pays the bill could pay for them too."""
    vocabulary = nearby(g)
    changed = (
        any(kind == EventKind.ACTIVATE for _, kind in vocabulary.watched)
        or {t.SpendAsAny, t.LifeForMana} & vocabulary.kinds
    )
    fickle = unsettles(vocabulary.nodes, TAPPING)
    return not (changed or fickle or t.SpendOnly in vocabulary.kinds or owed[2] or mana_is_watched(g))


def _all_offers(
    g: Game,
    player: Player,
    purse: Purse,
    owed: routing.Owed,
    ready: dict[Oid, list[t.Activated]],
    groups: list[list[Oid]],
) -> list[_Offer]:
    asked = [price for abilities in ready.values() for ability in abilities for price in _price(ability)]
    named = [sum(counts) for counts in zip(owed[1], *(price[1] for price in asked), strict=True)]
    offers: list[_Offer] = []
    for number, group in enumerate(groups):
        for ability in ready[group[0]]:
            own = _offers(g, player, number, Source(group[0], ability), purse)
            if _price(ability):
                own = [offer._replace(cost=price) for offer in own for price in _price(ability)]
            elif not _types_are_read(g, player) and is_plain(*(count for offer in own for count in offer.mana)):
                own = _without_doubles(own, named, keep_one=bool(asked))
            offers += own
    return offers


def _is_plainly(plan: tuple[_Offer, ...], lacking: int) -> bool:
    """Whether it makes just so much mana, as written, and does nothing else but tap."""
    is_plain_tapping = all(each.ability.costs == (t.TapSymbol(),) and each.effect is not None for each in plan)
    return is_plain_tapping and sum(sum(each.mana[: bills.TYPES]) for each in plan) == lacking


def _follow_a_plan(
    g: Game, player: Player, bill: bills.Bill, purse: Purse, engine: PaymentPlans
) -> list[Activation] | None:
    """Gives None, having done nothing, where planning does not apply."""
    funds, owed = mana_pools.funds(g, mana_pools.held(g, player), purse.action), as_owed(bill)
    if owed is None or not is_plain(*funds):
        return None
    ready = usable(g, player, purse, [])
    free = {oid: [ability for ability in abilities if not _price(ability)] for oid, abilities in ready.items()}
    if not are_independent(g, free) or (free != ready and not _prices_hold(g, owed)):
        return None
    groups = picking.classes(g, ready)
    work_out = partial(_all_offers, g, player, purse, owed, ready, groups)
    offers = g.explorer.recall(work_out) if g.free else work_out()
    if not is_plain(*(count for offer in offers for count in offer.mana)):
        return None
    ways = _ways(cast("routing.Mana", funds), owed, tuple(offers), tuple(map(len, groups)), _types_are_read(g, player))

    def steps(plan: tuple[_Offer, ...]) -> list[tuple[Oid, _Offer]]:
        stock = [list(group) for group in groups]
        return [(stock[offer.group].pop(0), offer) for offer in plan]

    if purse.only is not None:
        ways = tuple(plan for plan in ways if is_listed(purse, [oid for oid, _ in steps(plan)]))
    if g.free and len(ways) > 1 and not _types_are_read(g, player):
        lacking = routing.size_of(owed) - sum(cast("routing.Mana", funds)[: bills.TYPES])
        exact = [way for way in ways if _is_plainly(way, lacking)]
        tried = g.explorer.recall(
            lambda: engine.plans_to_try(g, player, groups, [[o.group for o in way] for way in exact])
        )
        ways = (*(exact[place] for place in tried), *(way for way in ways if not _is_plainly(way, lacking)))
    if not ways:
        require_enough(g, player, bill, purse)
        return []
    if g.free and len(ways) > 1:
        tell(g, Payments([[oid for oid, _ in steps(way)] for way in ways]))
    plan = g.choose(player, "where to take mana from", "601.2g", ways, lambda way: g.names(o for o, _ in steps(way)))
    done = [_take_offer(g, player, oid, offer, purse) for oid, offer in steps(plan)]
    if not covers(mana_pools.funds(g, mana_pools.held(g, player), purse.action), bill):
        raise DeadEnd  # a mana ability was paid for with mana that the bill needs
    return done


def _take_offer(g: Game, player: Player, oid: Oid, offer: _Offer, purse: Purse) -> Activation:
    if not g.exists(oid):
        raise DeadEnd
    try:
        (done,) = activate(g, player, Source(oid, offer.ability), purse._replace(only=()), offer.effect)
    except Illegal as error:
        if offer.cost == routing.FREE:
            raise
        raise DeadEnd from error
    if yield_of(g, done, purse) != offer.mana or as_owed(done.cost) != offer.cost:
        raise DeadEnd
    return done


@lru_cache(maxsize=512)
def _ways(
    funds: routing.Mana, owed: routing.Owed, offers: tuple[_Offer, ...], stock: tuple[int, ...], exact: bool
) -> tuple[tuple[_Offer, ...], ...]:
    """Plans that use the same abilities and leave no mana over end alike, unless the types must be `exact`."""
    unlike: dict[object, tuple[_Offer, ...]] = {}
    for places in plans.routes(funds, owed, [(offer.group, (offer.cost, offer.mana)) for offer in offers], stock):
        plan = tuple([offers[place] for place in places])
        made = sum(funds[: bills.TYPES])
        made += sum(sum(offer.mana[: bills.TYPES]) - routing.size_of(offer.cost) for offer in plan)
        used = frozenset(Counter((offer.group, offer.ability) for offer in plan).items())
        unlike.setdefault(plan if exact or made != routing.size_of(owed) else used, plan)
    return tuple(unlike.values())


class PaymentPlans(Reference):
    def __init__(self, cards: frozenset[Card], vocabulary: Vocabulary) -> None:
        super().__init__(cards, vocabulary)
        self._ranks: dict[Hashable, int] = {}

    def pay_by_plan(self, g: Game, player: Player, bill: bills.Bill, purse: Purse) -> list[Activation] | None:
        return _follow_a_plan(g, player, bill, purse, self)

    def plans_to_try(self, g: Game, player: Player, groups: list[list[Oid]], plans: list[list[int]]) -> Sequence[int]:
        """By place, of plans that leave no mana over. Each lists the groups that it takes a source from."""
        return range(len(plans))

    def narrowed(self, g: Game, player: Player, bill: bills.Bill | None, purse: Purse, moves: list[Move]) -> list[Move]:
        funds, found = mana_pools.funds(g, mana_pools.held(g, player), purse.action), list[Move]()
        for oid, own in itertools.groupby((move.source for move in moves), lambda source: source.oid):
            # The same for interchangeable permanents, whichever of them have been used.
            kind = self._rank((g.obj(oid).card, g.obj(oid).alias))
            for number, source in enumerate(own):
                written = _written_offers(g, 0, source) if is_single_use(source.ability) else None
                options: list[t.Effect | None] = [None]
                if written is not None:
                    options = [o.effect for o in written if not bill or helps(funds, add_pools(funds, o.mana), bill)]
                ranked = commutes(g, source)
                found += [Move(source, each, (kind, number, self._rank(each)) if ranked else None) for each in options]
        return found

    def _rank(self, what: Hashable) -> int:
        return self._ranks.setdefault(what, len(self._ranks))
