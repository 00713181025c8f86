"""The total cost of a spell or ability (601.2f), and what can stand in for mana in paying it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from apnap.game.core import picking
from apnap.game.core.interpreter import Scope, amount, fits, holds, natural
from apnap.game.costs import best_price, bills, options
from apnap.game.costs.options import applying as applying
from apnap.game.query import in_force, patterns, references
from apnap.model import tree as t
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.mana import COLORS, MANA_TYPES, add_pools, pool_of
from apnap.model.objects import Oid
from apnap.model.terms import Num, total

if TYPE_CHECKING:
    from apnap.game.game import Game


def _mana_cost(g: Game, oid: Oid) -> t.ManaCost:
    """Off the stack, X is 0 (107.3g)."""
    return t.ManaCost(tuple(symbol for symbol in g.chars(oid).cost or () if symbol != "X"))


def _offer(g: Game, scope: Scope, cost: t.Offering) -> list[t.Cost]:
    able = references.select(g, scope, cost.among)
    if not able and not cost.taps:
        return [t.Perform(t.Sacrifice(t.Chosen(cost.among)))]  # which cannot be paid
    chosen = picking.choose_some(g, scope.controller, "what to give up", "601.2b", able, int(not cost.taps), 1)
    scope.notes["offered"], offered = chosen, t.Role("offered")
    if not chosen:
        return []
    is_whole = cost.stat == "mana cost"  # 702.48c
    saving = t.Rebate(_mana_cost(g, Oid(chosen[0])) if is_whole else t.ManaCost(("1",), t.Stat(cost.stat, offered)))
    return [saving, t.Perform(t.Tap(offered) if cost.taps else t.Sacrifice(offered))]


def settled(g: Game, scope: Scope, parts: Sequence[t.Cost], action: Event | None) -> list[t.Cost]:
    """The parts with their choices made, and with those that effects add."""
    found: list[t.Cost] = []
    for cost in parts:
        if isinstance(cost, t.EitherCost):
            way = g.choose(scope.controller, "which cost to pay", "601.2b", [cost.one, cost.other], options.in_words)
            found += settled(g, scope, way, None)
        elif isinstance(cost, t.GiveUpAnyNumber):
            found += options.how_many(g, scope, cost)
        elif isinstance(cost, t.LessItsManaCost):
            found += [t.Rebate(_mana_cost(g, oid), cost.only_if) for oid in filter(None, [scope.source])]
        else:
            found += _offer(g, scope, cost) if isinstance(cost, t.Offering) else [cost]
    found += options.paid_discounts(g, scope, action)
    for each in applying(g, t.Surcharge, action):
        for cost in () if best_price.is_undecided(each.effect.when, action) else each.effect.costs:
            # A number in it is read by the effect, and not by the spell that pays it.
            field = "times" if isinstance(cost, t.ManaCost) else "amount" if isinstance(cost, t.PayLife) else None
            assert action is not None
            count = field and g.concrete(natural(g, each.scope.about(action), getattr(cost, field)))
            found.append(cost.but(**{field: count}) if field else cost)
    return found


def _smaller(g: Game, one: Num, other: Num) -> Num:
    return other if g.positive(one - other) else one


class _Reduction(NamedTuple):
    saving: bills.Bill
    colored_only: bool = False
    floor: int = 0


def _reduced(g: Game, bill: bills.Bill, reduction: _Reduction) -> bills.Bill:
    """What the cost has no mana of that type for comes off the generic part (118.7b-d)."""
    saving, colored_only, floor = reduction
    typed = tuple(_smaller(g, owed, off) for owed, off in zip(bill.typed, saving.typed, strict=True))
    rest = 0 if colored_only else _smaller(g, bill.generic, saving.size - total(typed))
    if floor:
        rest = _smaller(g, rest, bill.size - floor) if g.positive(bill.size - floor) else 0
    return bill._replace(generic=bill.generic - rest, typed=add_pools(bill.typed, typed, -1))


def _totals(g: Game, bill: bills.Bill, reductions: list[_Reduction]) -> list[bills.Bill]:
    """What the bill comes to in each order of the reductions. Only a floor, or one that leaves generic mana alone,
    makes the order matter."""
    if not any(each.floor or each.colored_only for each in reductions):
        for each in reductions:
            bill = _reduced(g, bill, each)
        return [bill]
    ways = [(bill, sorted(reductions, key=repr))]
    for _ in reductions:
        g.setting.heed_the_clock()
        further = [
            (_reduced(g, owed, each), left[:place] + left[place + 1 :])
            for owed, left in ways
            for place, each in enumerate(left)
        ]
        ways = list({repr(way): way for way in further}.values())
    return [owed for owed, _ in ways]


def _of(g: Game, payer: Scope, reader: Scope, cost: t.ManaCost, parts: Sequence[t.Cost] = ()) -> bills.Bill:
    symbols, on_x = cost.symbols, None
    for terms in parts:
        if isinstance(terms, t.XPaidWith):
            on_x = bills.Bill(typed=pool_of([(terms.color, symbols.count("X") * reader.x)]))
            symbols = tuple(symbol for symbol in symbols if symbol != "X")
    bill = bills.announce(g, payer.controller, symbols, reader.x, natural(g, reader, cost.times))
    return bill.plus(on_x) if on_x else bill


def _saving(g: Game, payer: Scope, reader: Scope, cost: t.ManaCost, action: Event) -> bills.Bill:
    """A Phyrexian symbol takes off mana of its colour (118.7f)."""
    cost = best_price.saving(g, cost, action)
    return _of(g, payer, reader, cost.but(symbols=tuple(symbol.removesuffix("/P") for symbol in cost.symbols)))


def total_bill(g: Game, scope: Scope, parts: Sequence[t.Cost], action: Event | None, extra: Num = 0) -> bills.Bill:
    """Increases apply first, then reductions, and then effects on the total itself."""
    bill = bills.Bill(extra)
    for cost in parts:
        if isinstance(cost, t.ManaCost):
            bill = bill.plus(_of(g, scope, scope, cost, parts))
    if action is None:
        return bill
    changes = [
        amount(g, each.scope.about(action), each.effect.amount) * g.engine.instances(g, each)
        for each in applying(g, t.CostChange, action)
    ]
    discounts = applying(g, t.Discount, action)
    if (changes or discounts) and any(isinstance(cost, t.XPaidWith) for cost in parts):
        raise Unsupported("a change to a cost whose X must be paid with one color is not modelled")
    increases = [change if g.positive(change) else 0 for change in changes]
    bill = bill.plus(bills.Bill(total(increases))) if changes else bill
    reductions = []
    for each in {each.key: each for each in (*discounts, *best_price.discounts(g, scope, action))}.values():
        saving = _saving(g, scope, each.scope.about(action), each.effect.mana, action)
        reductions.append(_Reduction(saving, each.effect.colored_only, each.effect.floor))
    for cost in parts:
        if isinstance(cost, t.Rebate) and (
            best_price.is_undecided(cost.only_if, action) or holds(g, scope, cost.only_if)
        ):
            reductions.append(
                _Reduction(_saving(g, scope, scope, cost.mana, action), isinstance(cost, t.ColoredRebate))
            )
    if changes:
        reductions += [_Reduction(bills.Bill(up - change)) for up, change in zip(increases, changes, strict=True)]
    if reductions:
        totals = _totals(g, bill, reductions)
        bill = g.choose(scope.controller, "what reductions leave to pay", "601.2f", totals, bills.spelt)
    for minimum in applying(g, t.MinimumCost, action):
        if g.positive(short := minimum.effect.mana - bill.size):
            bill = bill.plus(bills.Bill(short))
    if g.setting.witness:
        g.setting.witness(g, "billed", (action, scope, parts, bill))
    return bill


def in_one_type(g: Game, scope: Scope, bill: bills.Bill, parts: Sequence[t.Cost]) -> bills.Bill:
    """Where only one type of mana may be spent, the generic part of the bill is of that type."""
    for terms in parts:
        if isinstance(terms, t.OnlyManaOf):
            kind = g.semantics.palettes[type(terms.types)](terms.types, g, scope)
            if not isinstance(kind, str) or len(kind) != 1 or g.positive(bill.size - bill.generic):
                raise Unsupported(
                    "a cost that takes only the chosen color is modelled only as generic mana, once one is chosen"
                )
            bill = bill._replace(generic=0, typed=pool_of([(kind, bill.generic)]))
    return bill


def as_spendable(g: Game, scope: Scope, bill: bills.Bill, action: Event | None, granted: str | None) -> bills.Bill:
    """Where mana may be spent as though it were of any colour, coloured mana in a cost is as good as generic."""
    freedoms = {granted}
    for each in in_force.in_force(g, t.SpendAsAny):
        uses = each.effect.uses
        named = not uses or (action is not None and any(patterns.matches(g, each.scope, use, action) for use in uses))
        if named and g.branch(fits(g, each.scope, scope.controller, each.effect.who)):
            freedoms.add(each.effect.what)
    freed = len(MANA_TYPES) if "type" in freedoms else len(COLORS) if "color" in freedoms else 0
    if not freed:
        return bill
    return bill._replace(generic=bill.generic + total(bill.typed[:freed]), typed=(0,) * freed + bill.typed[freed:])
