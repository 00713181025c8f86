"""Paying costs (601.2g-h), and announcing X (107.3)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from apnap.constraints import costs as rules
from apnap.constraints.announcing import x_is_allowed
from apnap.constraints.registry import Guard
from apnap.game.core import lookahead, picking
from apnap.game.core.interpreter import Scope, amount, costs, natural, run
from apnap.game.costs import (
    assisting,
    at_will,
    best_price,
    bills,
    cost_order,
    enough,
    funding,
    mana_abilities,
    mana_pools,
    options,
    stand_ins,
    total_cost,
)
from apnap.game.events import happening, moving
from apnap.game.query import causes, choosing, references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Absent, Undecided, Unsupported
from apnap.model.events import Event
from apnap.model.mana import pool_of
from apnap.model.node import descendants, find
from apnap.model.objects import Oid, Player
from apnap.model.terms import Num, Term, eq, ge, total

if TYPE_CHECKING:
    from apnap.game.game import Game

MOST_X = 300
_CAST_WITH_X = t.When(EventKind.CAST, tags=(t.COST_WITH_X,))
ATTACKED = "attacked by the returned creature"


class Receipt(NamedTuple):
    bill: bills.Bill
    spent: mana_pools.Holdings
    activations: list[mana_abilities.Activation]
    life_for_phyrexian_mana: Num = 0


def guards(g: Game, scope: Scope, parts: Sequence[t.Cost]) -> list[Guard]:
    """What can be checked of the costs before anything is paid."""
    found: list[Guard] = []
    source = scope.source
    for cost in parts:
        if isinstance(cost, t.TapSymbol | t.UntapSymbol) and source is not None:
            found.append((rules.can_be_tapped if isinstance(cost, t.TapSymbol) else rules.can_be_untapped)(source))
            if not g.sick(source) or not total_cost.applying(
                g, t.AsThoughHasty, Event(EventKind.ACTIVATE, source, scope.controller)
            ):
                found.append(rules.not_summoning_sick(source))
    return found


def pay(
    g: Game,
    scope: Scope,
    parts: Sequence[t.Cost],
    purse: mana_abilities.Purse | None = None,
    action: Event | None = None,
    extra: Num = 0,
) -> Receipt:
    """The scope's controller pays in full, or the line is dropped. `action` is the cast or activation, if it is one."""
    player, purse = scope.controller, purse or mana_abilities.Purse()
    if action is not None and best_price.TAG in scope.notes:
        action = action._replace(tags=(*action.tags, best_price.TAG))
    parts = total_cost.settled(g, scope, parts, action)
    action = _noting_x(g, action, parts)
    bill = total_cost.total_bill(g, scope, parts, action, extra)
    life_for_phyrexian_mana = bill.life
    if g.may_meet(t.LifeForMana):
        bill = options.with_life_for_mana(g, scope, bill, parts)
    if g.may_meet(t.OnlyManaOf):
        bill = total_cost.in_one_type(g, scope, bill, parts)
    bill, helpers = stand_ins.enlist(g, scope, bill, parts, action)
    if assistance := assisting.offer(g, scope, bill, action):
        helper, share = assistance
        pay(g, Scope(None, helper), [t.ManaCost((str(share),))])
        bill = bill._replace(generic=bill.generic - share)
    others = [t.PayLife(_locked_in(bill.life))] * g.positive(bill.life) + _besides_mana(g, scope, parts)

    def finish(game: Game, paying: Scope) -> None:
        was_paying, paying.paying = paying.paying, True
        is_watched = action is not None and action.kind == EventKind.CAST and g.may_meet(EventKind.EXPEND)
        spending = [Event(EventKind.EXPEND, scope.source, player, amount=bill.size)] if is_watched else []
        with causes.paying_for(game, paying, action):
            cost_order.pay(game, paying, [*spending, *[helpers] * any(helpers), *others])
        paying.paying = was_paying

    receipt = Receipt(bill, mana_pools.Holdings(), [])
    if any(isinstance(cost, t.ManaCost) for cost in parts) or not (isinstance(bill.size, int) and bill.size == 0):
        owed, bill = bill, total_cost.as_spendable(g, scope, bill, action, purse.spend_as)
        itself = [scope.source] if scope.source and t.TapSymbol() in parts else []
        purse = purse._replace(untouchable=(*purse.untouchable, *itself, *helpers.chosen), action=action)
        hand = g.state.zones[Zone.HAND]
        with enough.lending(g, player, bill, purse, others) as purse:
            if g.is_free(player):
                paid = at_will.pay(g, player, bill, purse)
            else:
                paid = funding.pay(g, scope, bill, purse, others, lambda game: finish(game, scope.copy()))
        receipt = Receipt(bill, *paid)
        if action is not None and g.state.zones[Zone.HAND] is not hand:
            _refuse_unseen_cards(g, hand, others)
        if g.may_meet(t.SpendAsAny) and receipt.activations:
            owed = total_cost.as_spendable(g, scope, owed, action, purse.spend_as)
            attempt = f"{player} gave up what let mana be spent as another type"
            g.require(attempt, rules.mana_suffices(receipt.spent, owed, action), citing=("601.2g", "609.4b"))
        _require_sources(g, scope, receipt, parts, action)
    riders = mana_pools.riders_for(g, receipt.spent, action)
    finish(g, scope)
    mana_pools.follow_riders(g, riders)
    return receipt._replace(life_for_phyrexian_mana=life_for_phyrexian_mana)


def _noting_x(g: Game, action: Event | None, parts: Sequence[t.Cost]) -> Event | None:
    """Some mana can be spent only on a cost that contains {X}."""
    if _CAST_WITH_X not in g.vocabulary.nodes:
        return action
    prices = [cost for cost in parts if isinstance(cost, t.ManaCost)]
    contains_x = any("X" in cost.symbols for cost in prices)
    # An {X} that the text defines is compiled as so many times {1}.
    if (contains_x and action is None) or any(not isinstance(cost.times, int) for cost in prices):
        raise Unsupported("whether this cost contains {X}, for mana that is only for such costs, is not modelled")
    return action._replace(tags=(*action.tags, t.COST_WITH_X)) if action and contains_x else action


def _require_sources(g: Game, scope: Scope, receipt: Receipt, parts: Sequence[t.Cost], action: Event | None) -> None:
    """Since the terms ask which mana was spent, every way to pay that differs in that is explored."""
    for terms in parts:
        if isinstance(terms, t.OnlyManaFrom) and isinstance(terms.spent, t.Paid):
            origin = terms.spent.entry.removeprefix("mana from ")
            lots = tuple((lot, count) for lot, count in receipt.spent.lots if origin in lot.origins)
            allowed = mana_pools.Holdings(pool_of((lot.kind, count) for lot, count in lots), lots)
            attempt = f"{scope.controller} has too little {terms.spent.entry} sources"
            g.require(attempt, rules.mana_suffices(allowed, receipt.bill, action), citing=("601.2h",))


def cannot_be_declined(g: Game, player: Player, parts: Sequence[t.Cost]) -> bool:
    """118.3c."""

    def from_the_pool(game: Game) -> None:
        enough.HAS_ENOUGH.clear(game, player)
        pay(game, Scope(None, player), parts, mana_abilities.Purse(only=()))

    return t.Compulsory() in parts and lookahead.feasible(g, from_the_pool)


def _refuse_unseen_cards(g: Game, held: Sequence[Oid], parts: Sequence[t.Cost]) -> None:
    """A card drawn while a cost is being paid has no characteristics until it has been paid."""
    picks = [chosen.filter for cost in parts for chosen in find(cost, t.Chosen)]
    from_hand = [each for each in picks if t.InZone(Zone.HAND) in descendants(each)]
    is_picky = any(find(each, t.IsType) or find(each, t.IsColor) for each in from_hand)
    if is_picky and any(oid not in held for oid in g.zone(Zone.HAND)):
        raise Unsupported("paying with a kind of card after one was drawn during the payment is not modelled (121.8)")


def _locked_in(value: Num) -> t.Amount:
    """No card's tree holds a term. A cost that is being paid may, and `amount` reads it as it does a number."""
    return cast("t.Amount", value)


def _besides_mana(g: Game, scope: Scope, parts: Sequence[t.Cost]) -> list[t.Cost]:
    """Life to be paid is locked in (601.2f), and loyalty costs are combined into one (606.5)."""
    others = [
        t.PayLife(_locked_in(amount(g, scope, cost.amount)))
        if isinstance(cost, t.PayLife) and not find(cost, t.ThisWay)
        else cost
        for cost in parts
        if not isinstance(cost, t.ManaCost | t.Terms | t.LoyaltyCost)
    ]
    changes = [amount(g, scope, cost.change) for cost in parts if isinstance(cost, t.LoyaltyCost)]
    return [t.LoyaltyCost(_locked_in(total(changes))), *others] if changes else others


@costs(t.ReturnAttacker)
def _return_attacker(cost: t.ReturnAttacker, g: Game, scope: Scope) -> None:
    unblocked = t.AllOf((t.InZone(Zone.BATTLEFIELD), t.Status("unblocked"), t.ControlledBy(t.You())))
    has_one = rules.has_the_objects(tuple(g.zone(Zone.BATTLEFIELD)), unblocked, scope.controller, 1)
    g.require(f"{scope.controller} has no unblocked attacker to return", has_one, citing=("702.49a",))
    able = [Oid(each) for each in references.select(g, scope, unblocked)]
    if not able:
        return
    chosen = picking.choose_one(g, scope.controller, "the attacker to return", "702.49a", able)
    scope.notes[ATTACKED] = next(attack[1] for attack in g.state.combat.attackers if attack[0] == chosen)
    happening.happen(g, [moving.move(g, chosen, Zone.HAND)])


@costs(t.PayLife)
def _life(cost: t.PayLife, g: Game, scope: Scope) -> None:
    if g.positive(life := amount(g, scope, cost.amount)):
        g.require(f"{scope.controller} cannot pay {life} life", rules.can_pay_life(scope.controller, life))
        happening.happen(g, [Event(EventKind.LOSE_LIFE, player=scope.controller, amount=life, tags=("payment",))])


@costs(t.TapSymbol, t.UntapSymbol)
def _symbol(cost: t.Cost, g: Game, scope: Scope) -> None:
    source, taps = scope.source, isinstance(cost, t.TapSymbol)
    assert source is not None
    g.require(f"{g.name_of(source)} cannot pay {'{T}' if taps else '{Q}'}", *guards(g, scope, [cost]))
    event = Event(EventKind.TAP if taps else EventKind.UNTAP, source, g.controller(source))
    g.require(f"{g.name_of(source)} can't {event.kind}", rules.cost_can_happen(event))
    happening.happen(g, [event])


@costs(t.LoyaltyCost)
def _loyalty(cost: t.LoyaltyCost, g: Game, scope: Scope) -> None:
    source, change = scope.source, amount(g, scope, cost.change)
    assert source is not None
    g.require(f"{g.name_of(source)} has too little loyalty", rules.can_pay_loyalty(source, change))
    kind, count = (EventKind.PUT_COUNTERS, change) if g.positive(change) else (EventKind.REMOVE_COUNTERS, -change)
    event = Event(kind, source, scope.controller, amount=count, detail="loyalty")
    if g.positive(count):
        g.require(f"the loyalty of {g.name_of(source)} can't change so", rules.cost_can_happen(event))
    happening.happen(g, [event])


def _require_objects(g: Game, scope: Scope, attempt: str, taken: t.Chosen) -> None:
    """Where what the payer may choose among is known before the instruction is begun."""
    roles = {*find(taken.filter, t.Role)} - {t.Role("chooser")}
    if taken.by is t.You() and isinstance(taken.least, int) and not roles and not find(taken.filter, t.Chosen):
        reader = scope.copy()
        reader.notes["chooser"] = (scope.controller,)
        among = choosing.candidates(g, reader, taken.filter, taken.least)
        g.require(attempt, rules.has_the_objects(tuple(among), taken.filter, reader, taken.least))


@costs(t.Perform)
def _perform(cost: t.Perform, g: Game, scope: Scope) -> None:
    attempt, shortfalls = f"{scope.controller} cannot pay the whole cost", scope.shortfalls
    if isinstance(taken := getattr(cost.action, "what", None), t.Chosen):
        _require_objects(g, scope, attempt, taken)
    g.objections.clear()
    run(g, scope, cost.action)
    undone = scope.shortfalls - shortfalls
    barred = [rules.cost_can_happen(event) for event in g.objections.values() if undone]
    g.require(attempt, rules.is_carried_out(scope.controller, undone), *barred)


def has_x(parts: Sequence[t.Cost]) -> bool:
    return any(t.X() in descendants(cost) or (isinstance(cost, t.ManaCost) and "X" in cost.symbols) for cost in parts)


def announce_x(
    g: Game,
    scope: Scope,
    parts: Sequence[t.Cost],
    given: Num | None,
    pay_for: Callable[[Game, Scope], object],
    least: int = 0,
) -> None:
    """Sets the scope's X. An open X takes each value that `pay_for` shows might be paid."""
    if not has_x(parts):
        if given is not None:
            g.require("there is no X to announce", x_is_allowed(given, None))
        return
    for defined in (natural(g, scope, cost.amount) for cost in parts if isinstance(cost, t.XIs)):
        if given is not None and not g.branch(eq(given, defined)):
            raise Absent("the text defines another value for X", "107.3c")
        scope.x = defined
        return
    bound = max([least, *(cost.least for cost in parts if isinstance(cost, t.XAtLeast))])
    if given is not None:
        g.require(f"X is at least {bound}", x_is_allowed(given, bound), citing=("107.3d" if bound else "107.1b",))
        scope.x = given if g.branch(ge(given, 0)) else 0
        return
    least = next(x for x in range(bound + 1) if g.allows(x_is_allowed(x, bound)))
    if any(isinstance(node, t.Measures) and t.X() in descendants(node) for cost in parts for node in descendants(cost)):
        scope.x = g.choose(scope.controller, "the value of X", "107.3a", _measured_values(g, parts, least))
        return
    is_rich = any(isinstance(count, Term) or count >= MOST_X for count in _stocks(g, scope, parts))
    if is_rich or enough.pays_any_x(g, scope, parts) or g.engine.has_any_number_of_sources(g, scope.controller):
        scope.x = g.fresh(scope.controller, "X", lambda x: ge(x, least))
        return
    most = g.explorer.recall(
        lambda: next(
            (x for x in range(least, MOST_X) if not _is_affordable(g, scope, x + 1, pay_for)), max(least, MOST_X)
        )
    )
    if most == MOST_X:
        raise Undecided(f"X is open and could be more than the limit of {MOST_X}; give `x`")
    scope.x = g.choose(scope.controller, "the value of X", "107.3a", range(most, least - 1, -1))


def _stocks(g: Game, scope: Scope, parts: Sequence[t.Cost]) -> list[Num]:
    """What X may be paid from: the pool, and life or counters where a cost takes X of them."""
    side, with_x = g.side(scope.controller), [cost for cost in parts if t.X() in descendants(cost)]
    stocks = list(side.pool)
    if g.is_a_trial:  # which can choose no number without a bound
        return stocks
    stocks += [side.life for cost in with_x if isinstance(cost, t.PayLife)]
    for holder, kind in ((each.of, each.kind) for cost in with_x for each in find(cost, t.RemoveCounters)):
        own = g.obj(scope.source).counters if holder is t.This() and scope.source is not None else ()
        stocks += [count for name, count in (side.counters if holder is t.You() else own) if name == kind]
    if scope.source is not None and any(isinstance(cost, t.LoyaltyCost) for cost in with_x):
        stocks += [count for name, count in g.obj(scope.source).counters if name == "loyalty"]
    return stocks


def _measured_values(g: Game, parts: Sequence[t.Cost], least: int) -> list[int]:
    """Where a cost takes an object whose measure is X, the measures that objects have."""
    tests = [test for cost in parts for test in find(cost, t.Measures) if t.X() in descendants(test)]
    if any(test.op != "==" or test.amount is not t.X() for test in tests):
        raise Unsupported("an open X that bounds what a cost takes is not modelled; give `x`")
    objects = [oid for zone in g.state.zones.values() for oid in zone]
    values = {g.concrete(g.semantics.stats[test.stat](g, oid)) for test in tests for oid in objects}
    return sorted({least, *(value for value in values if value >= least)})


def _is_affordable(g: Game, scope: Scope, x: int, pay_for: Callable[[Game, Scope], object]) -> bool:
    supposed = scope.copy()
    supposed.x = x
    return best_price.is_affordable(g, supposed, pay_for)
