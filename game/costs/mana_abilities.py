"""Activating mana abilities to meet a bill (601.2g): every way with no needless activation.

An activation is needless if the others, without it, could have paid. A search that really activates one ability after
another is the reference. Where the sources cannot affect each other, the ways are worked out beforehand from what each
would yield (`plans`), which skips the dead ends.
"""

from __future__ import annotations

import itertools
from collections import Counter
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple, cast

from apnap.game.core import lookahead
from apnap.game.costs import bills, entanglement, mana_pools, plans, production, receipts
from apnap.game.query import references, symmetry
from apnap.game.stack import activating
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import DeadEnd, Illegal, Undecided
from apnap.model.events import Event
from apnap.model.mana import MANA_TYPES, NO_MANA, add_pools, pool_of
from apnap.model.node import descendants
from apnap.model.objects import Oid, Player, index
from apnap.model.terms import Num, Term, all_of, ge, same

if TYPE_CHECKING:
    from apnap.game.game import Game

MOST_ACTIVATIONS = 200
_SACRIFICE_THIS = t.Perform(t.Sacrifice(t.This()))
_FIXED = (
    *(t.AddMana, t.AddManaOfType, t.TheseTypes, t.CommanderIdentity, t.ChosenColor, t.WithRiders, t.ManaRider),
    *(t.Steps, t.OneOf, t.Damage, t.GainLife, t.LoseLife, t.This, t.You),
)


class Source(NamedTuple):
    oid: Oid
    ability: t.Activated


class Purse(NamedTuple):
    """Where the mana may come from, and what it is for."""

    only: tuple[tuple[Oid, ...], ...] | None = None  # as `Announce.pay`
    untouchable: tuple[Oid, ...] = ()  # must stay untapped, to be tapped for the cost itself
    busy: tuple[Source, ...] = ()  # abilities whose own cost is being paid
    action: Event | None = None
    spend_as: str | None = None  # as `SpendAsAny.what`


class Activation(NamedTuple):
    """The mana that a mana ability cost, and the pool just before and just after it resolved."""

    cost: bills.Bill
    before: mana_pools.Holdings
    after: mana_pools.Holdings
    action: Event
    spent: mana_pools.Holdings
    ability: t.Activated
    enabling: bool = False  # it is needed for more than its mana


class _Offer(NamedTuple):
    """One thing that a class of interchangeable permanents can yield. `effect` is the ability with its choice made."""

    group: int
    ability: t.Activated
    effect: t.Effect | None
    mana: plans.Mana
    cost: plans.Owed = plans.FREE


@cache
def _mana_abilities(abilities: tuple[t.Ability, ...]) -> tuple[t.Activated, ...]:
    found = filter(production.is_mana_ability, index(abilities).activated)
    return tuple(dict.fromkeys(ability for ability in found if t.OnlyAsInstant() not in ability.costs))


def usable(g: Game, player: Player, purse: Purse, used: list[Oid]) -> dict[Oid, list[t.Activated]]:
    found: dict[Oid, list[t.Activated]] = {}
    for oid in (*g.state.zones[Zone.BATTLEFIELD], *g.state.zones[Zone.HAND], *g.state.zones[Zone.GRAVEYARD]):
        abilities = _mana_abilities(g.chars(oid).abilities)
        if not abilities or g.controller(oid) != player or not _is_listed(purse, [*used, oid]):
            continue
        for ability in abilities:
            kept_back = oid in purse.untouchable and _is_used_up(ability)
            if not kept_back and (oid, ability) not in purse.busy and activating.is_ready(g, player, oid, ability):
                found.setdefault(oid, []).append(ability)
    return found


def _is_listed(purse: Purse, used: list[Oid]) -> bool:
    """Whether each permanent can be given a mention of its own in `pay`, the narrowest mentions first."""
    if purse.only is None:
        return True
    mentions = sorted(purse.only, key=len)
    for oid in dict.fromkeys(used):
        mention = next((each for each in mentions if oid in each), None)
        if mention is None:
            return False
        mentions.remove(mention)
    return True


def _is_used_up(ability: t.Activated) -> bool:
    return t.TapSymbol() in ability.costs or _SACRIFICE_THIS in ability.costs


@cache
def _is_single_use(ability: t.Activated) -> bool:
    """Whether it can be used only once, and takes nothing that another source could need."""
    own = all(cost in (t.TapSymbol(), _SACRIFICE_THIS) or isinstance(cost, t.PayLife) for cost in ability.costs)
    return own and _is_used_up(ability)


@cache
def _is_fixed(ability: t.Activated) -> bool:
    """Whether, besides, what it yields is written on it."""
    written = all(isinstance(node, _FIXED) for node in descendants(ability.effect, t.ManaRider))
    return written and _is_single_use(ability) and ability.only_if is None


def _mana_is_watched(g: Game) -> bool:
    watched = g.vocabulary.watched
    return (
        (t.Replace, EventKind.MANA) in watched
        or (t.Triggered, EventKind.MANA) in watched
        or (t.Triggered, EventKind.ACTIVATE) in watched
    )


def _commutes(g: Game, source: Source) -> bool:
    """Whether using it changes nothing for the other sources of which that is true."""
    if not g.setting.reduce or not _is_fixed(source.ability):
        return False
    only_taps = (
        source.ability.costs == (t.TapSymbol(),) and production.written_yields(source.ability.effect) is not None
    )
    if entanglement.has_fickle_abilities(g.vocabulary.nodes) and (
        not only_taps or entanglement.reads_tapping(g.vocabulary.nodes)
    ):
        return False
    if _SACRIFICE_THIS not in source.ability.costs:
        return True
    known = index(g.chars(source.oid).abilities)
    taps_too = t.TapSymbol() in source.ability.costs or len(_mana_abilities(g.chars(source.oid).abilities)) == 1
    return taps_too and not known.static and not known.triggered and not _mana_is_watched(g)


def _are_independent(g: Game, ready: dict[Oid, list[t.Activated]]) -> bool:
    sources = [Source(oid, ability) for oid, abilities in ready.items() for ability in abilities]
    if entanglement.has_fickle_abilities(g.vocabulary.nodes) and (
        entanglement.reads_tapping(g.vocabulary.nodes) or any(entanglement.does_more(each.ability) for each in sources)
    ):
        return False
    if all(_commutes(g, source) for source in sources) and not _mana_is_watched(g):
        return True
    only_tap = all(_is_single_use(ability) and _SACRIFICE_THIS not in ability.costs for _, ability in sources)
    return only_tap and t.Status("tapped") not in g.vocabulary.nodes and not _meddles(g, sources)


def _meddles(g: Game, sources: list[Source]) -> bool:
    """Whether one of them does more than add mana, in a way that another might read."""
    harmless = (*_FIXED, t.AddEachType, t.If, t.Choose)
    effects = {node for _, ability in sources for node in descendants(ability.effect, t.ManaRider)}
    return any(isinstance(node, t.Effect) and not isinstance(node, harmless) for node in effects)


def activate(g: Game, player: Player, source: Source, purse: Purse, effect: t.Effect | None) -> list[Activation]:
    """Gives the activations that paid for this one, and then this one."""
    inner = Purse(purse.only, purse.untouchable, (*purse.busy, source))
    return activating.activate_mana_ability(g, player, source.oid, source.ability, inner, effect)


def _yield(g: Game, activation: Activation, purse: Purse) -> mana_pools.Funds:
    """What the ability, and those that it triggered, made towards the bill."""
    return add_pools(
        mana_pools.funds(g, activation.after, purse.action), mana_pools.funds(g, activation.before, purse.action), -1
    )


def _written_offers(g: Game, group: int, source: Source) -> list[_Offer] | None:
    written = None if _mana_is_watched(g) else production.present_yields(g, source.oid, source.ability.effect)
    if written is None:
        return None
    snow = "snow" in mana_pools.origins_of(g, source.oid)
    made = {mana: cast("plans.Mana", pool_of((kind, 1) for kind in mana)) for mana in written}
    return [
        _Offer(group, source.ability, t.AddMana((mana,)), pool + (pool if snow else NO_MANA))
        for mana, pool in made.items()
    ]


def _offers(g: Game, player: Player, group: int, source: Source, purse: Purse) -> list[_Offer]:
    written = _written_offers(g, group, source)
    if written is not None:
        return written
    yields = lookahead.lines(g, lambda game: _yield(game, activate(game, player, source, purse, None)[-1], purse))
    return [_Offer(group, source.ability, None, cast("plans.Mana", mana)) for mana in dict.fromkeys(yields)]


def _is_plain(*values: object) -> bool:
    return not any(isinstance(value, Term) for value in values)


def _owed(bill: bills.Bill) -> plans.Owed | None:
    owed = cast("plans.Owed", (bill.generic, bill.typed, bill.snow))
    return owed if _is_plain(bill.generic, *bill.typed, bill.snow) else None


def _types_are_read(g: Game, player: Player) -> bool:
    """Whether it can matter which type of mana paid a generic cost."""
    return _mana_is_watched(g) or receipts.reads_mana(g) or bool(mana_pools.held(g, player).lots)


def _without_doubles(offers: list[_Offer], named: list[int], keep_one: bool) -> list[_Offer]:
    """One mana that is needed is always spent. So of the single mana that one ability offers, the types that no cost
    names are all alike, and do no more than any other type; but they can make it worth paying for another ability."""
    singles = [offer for offer in offers if sum(offer.mana[: bills.TYPES]) == 1]
    wanted = [offer for offer in singles if any(map(min, offer.mana, named))]
    others = [offer for offer in singles if offer not in wanted]
    return [offer for offer in offers if offer not in others] + (others[:1] if keep_one or not wanted else [])


@cache
def _price(ability: t.Activated) -> tuple[plans.Owed, ...]:
    """For an ability that turns mana into other mana as written, each way in which its cost can be announced."""
    mana, *others = ability.costs or (None,)
    if not isinstance(mana, t.ManaCost) or others != [t.TapSymbol()] or mana.times != 1 or ability.only_if:
        return ()
    halves = [symbol.split("/") for symbol in mana.symbols]
    if production.written_yields(ability.effect) is None or not all(
        h.isdigit() or h in MANA_TYPES for n in halves for h in n
    ):
        return ()
    found = []
    for way in itertools.product(*halves):
        typed = cast("plans.Mana", pool_of((half, 1) for half in way if not half.isdigit()))
        found.append((sum(int(half) for half in way if half.isdigit()), typed, 0))
    return tuple(dict.fromkeys(found))


def _prices_hold(g: Game, owed: plans.Owed) -> bool:
    """Whether mana abilities cost what they say, and any mana that pays the bill could pay for them too."""
    vocabulary = g.vocabulary
    changed = any(kind == "activate" for _, kind in vocabulary.watched) or t.SpendAsAny in vocabulary.kinds
    fickle = entanglement.reads_tapping(vocabulary.nodes) and entanglement.has_fickle_abilities(vocabulary.nodes)
    return not (changed or fickle or t.SpendOnly in vocabulary.kinds or owed[2] or _mana_is_watched(g))


def _all_offers(
    g: Game,
    player: Player,
    purse: Purse,
    owed: plans.Owed,
    ready: dict[Oid, list[t.Activated]],
    groups: list[list[Oid]],
) -> list[_Offer]:
    prices = [price for abilities in ready.values() for ability in abilities for price in _price(ability)]
    named = [sum(counts) for counts in zip(owed[1], *(price[1] for price in prices), strict=True)]
    offers: list[_Offer] = []
    for number, group in enumerate(groups):
        for ability in ready[group[0]]:
            own = _offers(g, player, number, Source(group[0], ability), purse)
            if _price(ability):
                own = [offer._replace(cost=price) for offer in own for price in _price(ability)]
            elif not _types_are_read(g, player) and _is_plain(*(count for offer in own for count in offer.mana)):
                own = _without_doubles(own, named, keep_one=bool(prices))
            offers += own
    return offers


def _follow_a_plan(g: Game, player: Player, bill: bills.Bill, purse: Purse) -> list[Activation] | None:
    """Gives None, having done nothing, where planning does not apply."""
    funds, owed = mana_pools.funds(g, mana_pools.held(g, player), purse.action), _owed(bill)
    if not g.setting.reduce or owed is None or not _is_plain(*funds):
        return None
    ready = usable(g, player, purse, [])
    free = {oid: [ability for ability in abilities if not _price(ability)] for oid, abilities in ready.items()}
    if not _are_independent(g, free) or (free != ready and not _prices_hold(g, owed)):
        return None
    groups = symmetry.classes(g, ready)
    offers = _all_offers(g, player, purse, owed, ready, groups)
    if not _is_plain(*(count for offer in offers for count in offer.mana)):
        return None
    ways = _ways(cast("plans.Mana", funds), owed, tuple(offers), tuple(map(len, groups)), _types_are_read(g, player))

    def steps(plan: tuple[_Offer, ...]) -> list[tuple[Oid, _Offer]]:
        stock = [list(group) for group in groups]
        return [(stock[offer.group].pop(0), offer) for offer in plan]

    if purse.only is not None:
        ways = tuple(plan for plan in ways if _is_listed(purse, [oid for oid, _ in steps(plan)]))
    if not ways:
        raise _too_little(player)
    plan = g.choose(player, "where to take mana from", "601.2g", ways, lambda way: g.names(o for o, _ in steps(way)))
    done = [_take_offer(g, player, oid, offer, purse) for oid, offer in steps(plan)]
    if not bills.covers(mana_pools.funds(g, mana_pools.held(g, player), purse.action), bill):
        raise DeadEnd  # a mana ability was paid for with mana that the bill needs
    return done


def _take_offer(g: Game, player: Player, oid: Oid, offer: _Offer, purse: Purse) -> Activation:
    if not g.exists(oid):
        raise DeadEnd
    try:
        (done,) = activate(g, player, Source(oid, offer.ability), purse._replace(only=()), offer.effect)
    except Illegal as error:
        if offer.cost == plans.FREE:
            raise
        raise DeadEnd from error
    if _yield(g, done, purse) != offer.mana or _owed(done.cost) != offer.cost:
        raise DeadEnd
    return done


@lru_cache(maxsize=512)
def _ways(
    funds: plans.Mana, owed: plans.Owed, offers: tuple[_Offer, ...], stock: tuple[int, ...], exact: bool
) -> tuple[tuple[_Offer, ...], ...]:
    """Plans that use the same abilities and leave no mana over end alike, unless the types must be `exact`."""
    unlike: dict[object, tuple[_Offer, ...]] = {}
    for places in plans.routes(funds, owed, [(offer.group, (offer.cost, offer.mana)) for offer in offers], stock):
        plan = tuple([offers[place] for place in places])
        made = sum(funds[: bills.TYPES])
        made += sum(sum(offer.mana[: bills.TYPES]) - plans.size_of(offer.cost) for offer in plan)
        used = frozenset(Counter((offer.group, offer.ability) for offer in plan).items())
        unlike.setdefault(plan if exact or made != plans.size_of(owed) else used, plan)
    return tuple(unlike.values())


def _too_little(player: Player) -> Illegal:
    return Illegal(f"{player} cannot find the mana to pay the cost", "601.2h", "118.3")


class Move(NamedTuple):
    source: Source
    effect: t.Effect | None
    rank: tuple[int, ...] | None  # sources that commute have one, and a run of them is taken in the order of it


def moves(g: Game, player: Player, bill: bills.Bill | None, purse: Purse, used: list[Oid]) -> list[Move]:
    """Given a bill, without those that plainly do nothing for it."""
    ready, found = usable(g, player, purse, used), list[Move]()
    funds = mana_pools.funds(g, mana_pools.held(g, player), purse.action)
    for oid in symmetry.distinct(g, ready):
        for number, ability in enumerate(ready[oid]):
            source = Source(oid, ability)
            written = _written_offers(g, 0, source) if g.setting.reduce and _is_single_use(ability) else None
            options: list[t.Effect | None] = [None]
            if written is not None:
                options = [o.effect for o in written if not bill or _helps(funds, add_pools(funds, o.mana), bill)]
            ranked = _commutes(g, source)
            for effect in options:
                choice = g.setting.codes.setdefault(("mana", effect), len(g.setting.codes))
                found.append(Move(source, effect, (_rank(g, oid), number, choice) if ranked else None))
    return found


def sources_of(done: list[Activation]) -> list[Oid]:
    return [Oid(each.action.subject or 0) for each in done]


def _prospects(g: Game, player: Player, purse: Purse) -> dict[Source, list[Num]]:
    return {
        Source(oid, ability): entanglement.prospects(g, g.scope(oid), ability)
        for oid, abilities in usable(g, player, purse, []).items()
        for ability in abilities
    }


def _improved(g: Game, before: dict[Source, list[Num]], after: dict[Source, list[Num]]) -> set[Source]:
    return {each for each in after if each not in before or entanglement.has_grown(g, before[each], after[each])}


def _search(g: Game, player: Player, bill: bills.Bill, purse: Purse) -> list[Activation]:
    """An activation may also serve by making a later one possible, or richer."""
    start, used, gains = mana_pools.held(g, player), list[Source](), dict[int, mana_pools.Funds]()
    entangled, idle = entanglement.may_enable(g.vocabulary.nodes), list[Source]()
    enabled: dict[int, set[Source]] = {}  # like `gains`, by place in `done`
    done: list[Activation] = []
    floor: tuple[int, ...] = ()
    while not g.branch(bills.covers(before := mana_pools.funds(g, mana_pools.held(g, player), purse.action), bill)):
        if _is_plain(bill.size) and len(used) - len(idle) >= cast("int", bill.size):
            raise DeadEnd
        if len(used) >= MOST_ACTIVATIONS:
            raise Undecided(f"paying a cost passed the limit of {MOST_ACTIVATIONS} mana abilities")
        options = moves(g, player, None if entangled else bill, purse, [source.oid for source in used])
        if not options:
            raise _too_little(player)
        options = [move for move in options if move.rank is None or move.rank >= floor]
        if not options:
            raise DeadEnd
        move = g.choose(player, "a source of mana", "601.2g", options, lambda each: g.name_of(each.source.oid))
        floor = move.rank or ()
        outlook = _prospects(g, player, purse) if entangled else {}
        done += activate(g, player, move.source, purse, move.effect)
        improved = _improved(g, outlook, _prospects(g, player, purse)) if entangled else set()
        after = mana_pools.funds(g, mana_pools.held(g, player), purse.action)
        if same(after, before) or not _helps(add_pools(after, _yield(g, done[-1], purse), -1), after, bill):
            if not improved or move.source in idle:
                raise DeadEnd
            idle.append(move.source)
        used.append(move.source)
        gains[len(done) - 1], enabled[len(done) - 1] = add_pools(after, before, -1), improved
    for place, improved in enabled.items():
        if any((later.action.subject, later.ability) in improved for later in done[place + 1 :]):
            done[place] = done[place]._replace(enabling=True)
    for gain in (gain for place, gain in gains.items() if not done[place].enabling):
        rest = add_pools(before, gain, -1)
        if g.branch(all_of([*(ge(count, 0) for count in rest), bills.covers(rest, bill)])):
            raise DeadEnd  # that activation was needless
    if _has_a_needless_link(g, start, done, bill, purse.action):
        raise DeadEnd
    return done


def _has_a_needless_link(
    g: Game, start: mana_pools.Holdings, done: list[Activation], bill: bills.Bill, action: Event | None
) -> bool:
    """Where mana paid for mana abilities: whether it could have been routed so as to do without one of them."""
    if not any(g.positive(each.cost.size) for each in done):
        return False
    costs = [
        (g.concrete(cost.generic), tuple(map(g.concrete, cost.typed)), g.concrete(cost.snow))
        for cost in (*(each.cost for each in done), bill)
    ]
    actions, most = [*(each.action for each in done), action], sum(map(plans.size_of, costs))

    def gained(before: mana_pools.Holdings, after: mana_pools.Holdings) -> Counter[plans.Sort]:
        found, plain = Counter[plans.Sort](), add_pools(after.pool, before.pool, -1)
        for lot, count in (Counter(dict(after.lots)) - Counter(dict(before.lots))).items():
            barred = frozenset(place for place, use in enumerate(actions) if not mana_pools.may_go_towards(g, lot, use))
            found[plans.Sort(MANA_TYPES.index(lot.kind), "snow" in lot.origins, barred)] += count
            plain = add_pools(plain, pool_of([(lot.kind, count)]), -1)
        return found + Counter({plans.Sort(kind): references.count_up_to(g, n, most) for kind, n in enumerate(plain)})

    pool, made = gained(mana_pools.Holdings(), start), dict(enumerate(gained(each.before, each.after) for each in done))
    return any(
        plans.can_route(pool, {place: mana for place, mana in made.items() if place != spared}, costs)
        for spared in made
        if not done[spared].enabling
    )


def _rank(g: Game, oid: Oid) -> int:
    """The same for interchangeable permanents, whichever of them have been used."""
    obj = g.obj(oid)
    return g.setting.codes.setdefault(("source", obj.card, obj.alias), len(g.setting.codes))


def _helps(before: mana_pools.Funds, after: mana_pools.Funds, bill: bills.Bill) -> bool:
    owed = _owed(bill)
    if owed is None or not _is_plain(*before, *after):
        return True
    return bills.paid_so_far(cast("plans.Mana", after), *owed) > bills.paid_so_far(cast("plans.Mana", before), *owed)


def gather(g: Game, player: Player, bill: bills.Bill, purse: Purse) -> list[Activation]:
    """Leaves the pool covering the bill, or drops the line."""
    if g.branch(bills.covers(mana_pools.funds(g, mana_pools.held(g, player), purse.action), bill)):
        return []
    planned = _follow_a_plan(g, player, bill, purse)
    return _search(g, player, bill, purse) if planned is None else planned
