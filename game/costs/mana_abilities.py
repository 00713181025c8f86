"""Activating mana abilities to meet a bill (601.2g): every way with no needless activation.

An activation is needless if the others, without it, could have paid. The search really activates one ability after
another.
"""

from __future__ import annotations

from collections import Counter
from itertools import repeat
from typing import TYPE_CHECKING, NamedTuple, cast

from apnap.constraints.costs import covers, mana_suffices
from apnap.game.core import aside, picking, veiled
from apnap.game.costs import bills, entanglement, mana_pools, routing
from apnap.game.query import ability_kinds, references
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.errors import DeadEnd, Undecided
from apnap.model.events import Event
from apnap.model.mana import MANA_TYPES, add_pools, pool_of
from apnap.model.objects import Oid, Player, index
from apnap.model.terms import Num, Term, all_of, ge, same

if TYPE_CHECKING:
    from apnap.game.game import Game

MOST_ACTIVATIONS = 200
SACRIFICE_THIS = t.Perform(t.Sacrifice(t.This()))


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


@veiled.scan
def among(abilities: tuple[t.Ability, ...]) -> tuple[t.Activated, ...]:
    found = filter(ability_kinds.is_mana_ability, index(abilities).activated)
    return tuple(dict.fromkeys(ability for ability in found if t.OnlyAsInstant() not in ability.costs))


def usable(g: Game, player: Player, purse: Purse, used: list[Oid]) -> dict[Oid, list[t.Activated]]:
    found: dict[Oid, list[t.Activated]] = {}
    permanents = aside.including(g, of=player, gives_mana=True) if purse.only is None else aside.present(g)
    for oid in (*permanents, *g.state.zones[Zone.HAND], *g.state.zones[Zone.GRAVEYARD]):
        abilities = among(g.chars(oid).abilities)
        if not abilities or g.controller(oid) != player or not is_listed(purse, [*used, oid]):
            continue
        for ability in abilities:
            kept_back = oid in purse.untouchable and is_used_up(ability)
            if not kept_back and (oid, ability) not in purse.busy and g.semantics.is_ready(g, player, oid, ability):
                found.setdefault(oid, []).append(ability)
    return found


def is_listed(purse: Purse, used: list[Oid]) -> bool:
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


def is_used_up(ability: t.Activated) -> bool:
    return t.TapSymbol() in ability.costs or SACRIFICE_THIS in ability.costs


def activate(g: Game, player: Player, source: Source, purse: Purse, effect: t.Effect | None) -> list[Activation]:
    """Gives the activations that paid for this one, and then this one."""
    inner = Purse(purse.only, purse.untouchable, (*purse.busy, source))
    return g.semantics.activate_mana_ability(g, player, source.oid, source.ability, inner, effect)


def yield_of(g: Game, activation: Activation, purse: Purse) -> mana_pools.Funds:
    """What the ability, and those that it triggered, made towards the bill."""
    return add_pools(
        mana_pools.funds(g, activation.after, purse.action), mana_pools.funds(g, activation.before, purse.action), -1
    )


def is_plain(*values: object) -> bool:
    return not any(map(isinstance, values, repeat(Term)))


def as_owed(bill: bills.Bill) -> routing.Owed | None:
    owed = cast("routing.Owed", (bill.generic, bill.typed, bill.snow))
    return owed if is_plain(bill.generic, *bill.typed, bill.snow) else None


def require_enough(g: Game, player: Player, bill: bills.Bill, purse: Purse) -> None:
    """For when mana abilities have no more to give."""
    g.require(f"{player} cannot find the mana to pay the cost", mana_suffices(player, bill, purse.action))


class Move(NamedTuple):
    source: Source
    effect: t.Effect | None = None  # the ability with its choice made
    rank: tuple[int, ...] | None = None  # sources that commute have one, and a run of them is taken in the order of it


def moves(g: Game, player: Player, bill: bills.Bill | None, purse: Purse, used: list[Oid]) -> list[Move]:
    """Given a bill, those that plainly do nothing for it may be left out."""
    ready = usable(g, player, purse, used)
    found = [Move(Source(oid, ability)) for oid in picking.distinct(g, ready) for ability in ready[oid]]
    return g.engine.narrowed(g, player, bill, purse, found)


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
    entangled, idle = g.engine.mana_may_enable_mana(g), list[Source]()
    enabled: dict[int, set[Source]] = {}  # like `gains`, by place in `done`
    done: list[Activation] = []
    floor: tuple[int, ...] = ()
    while not g.branch(covers(before := mana_pools.funds(g, mana_pools.held(g, player), purse.action), bill)):
        if is_plain(bill.size) and len(used) - len(idle) >= cast("int", bill.size):
            raise DeadEnd
        if len(used) >= MOST_ACTIVATIONS:
            raise Undecided(f"paying a cost passed the limit of {MOST_ACTIVATIONS} mana abilities")
        options = moves(g, player, None if entangled else bill, purse, [source.oid for source in used])
        if not options:
            require_enough(g, player, bill, purse)
        options = [move for move in options if move.rank is None or move.rank >= floor]
        if not options:
            raise DeadEnd
        move = g.choose(player, "a source of mana", "601.2g", options, lambda each: g.name_of(each.source.oid))
        floor = move.rank or ()
        outlook = _prospects(g, player, purse) if entangled else {}
        done += activate(g, player, move.source, purse, move.effect)
        improved = _improved(g, outlook, _prospects(g, player, purse)) if entangled else set()
        after = mana_pools.funds(g, mana_pools.held(g, player), purse.action)
        if same(after, before) or not helps(add_pools(after, yield_of(g, done[-1], purse), -1), after, bill):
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
        if g.branch(all_of([*(ge(count, 0) for count in rest), covers(rest, bill)])):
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
    actions, most = [*(each.action for each in done), action], sum(map(routing.size_of, costs))

    def gained(before: mana_pools.Holdings, after: mana_pools.Holdings) -> Counter[routing.Sort]:
        found, plain = Counter[routing.Sort](), add_pools(after.pool, before.pool, -1)
        for lot, count in (Counter(dict(after.lots)) - Counter(dict(before.lots))).items():
            barred = frozenset(place for place, use in enumerate(actions) if not mana_pools.may_go_towards(g, lot, use))
            found[routing.Sort(MANA_TYPES.index(lot.kind), "snow" in lot.origins, barred)] += count
            plain = add_pools(plain, pool_of([(lot.kind, count)]), -1)
        return found + Counter({routing.Sort(kind): references.count_up_to(g, n, most) for kind, n in enumerate(plain)})

    pool, made = gained(mana_pools.Holdings(), start), dict(enumerate(gained(each.before, each.after) for each in done))
    return any(
        routing.can_route(pool, {place: mana for place, mana in made.items() if place != spared}, costs)
        for spared in made
        if not done[spared].enabling
    )


def helps(before: mana_pools.Funds, after: mana_pools.Funds, bill: bills.Bill) -> bool:
    owed = as_owed(bill)
    if owed is None or not is_plain(*before, *after):
        return True
    return bills.paid_so_far(cast("routing.Mana", after), *owed) > bills.paid_so_far(
        cast("routing.Mana", before), *owed
    )


def gather(g: Game, player: Player, bill: bills.Bill, purse: Purse) -> list[Activation]:
    """Leaves the pool covering the bill, or drops the line."""
    if g.allows(mana_suffices(player, bill, purse.action)):
        return []
    planned = g.engine.pay_by_plan(g, player, bill, purse)
    return _search(g, player, bill, purse) if planned is None else planned
