"""Working out and paying total costs (601.2f-h), and announcing X (107.3)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING

from apnap.constraints import costs as rules
from apnap.constraints.registry import Guard
from apnap.game import bills, happening, patterns, statics, tapping, trial
from apnap.game.amounts import natural
from apnap.game.interpreter import Scope, amount, costs, run
from apnap.model import tree as t
from apnap.model.errors import Illegal, Undecided, Unsupported
from apnap.model.events import Event
from apnap.model.node import descendants
from apnap.model.terms import Num, Term, ge, total

if TYPE_CHECKING:
    from apnap.game.game import Game

MOST_X = 300


def guards(g: Game, scope: Scope, parts: Sequence[t.Cost]) -> list[Guard]:
    """What can be checked of the costs before anything is paid."""
    found: list[Guard] = []
    source = scope.source
    for cost in parts:
        if isinstance(cost, t.TapSymbol | t.UntapSymbol) and source is not None:
            found.append((rules.can_be_tapped if isinstance(cost, t.TapSymbol) else rules.can_be_untapped)(source))
            found.append(rules.not_summoning_sick(source))
    return found


def total_bill(g: Game, scope: Scope, parts: Sequence[t.Cost], action: Event | None, extra: Num = 0) -> bills.Bill:
    """Increases apply before reductions, which take away only generic mana (118.7a)."""
    bill = bills.Bill(extra)
    for cost in parts:
        if isinstance(cost, t.ManaCost):
            bill = bill.plus(bills.announce(g, scope.controller, cost.symbols, scope.x, natural(g, scope, cost.times)))
    if action is None:
        return bill
    changes = [
        amount(g, each.scope.about(action), each.effect.amount)
        for each in statics.in_force(g, t.CostChange, action.kind)
        if patterns.matches(g, each.scope, each.effect.when, action)
    ]
    generic = bill.generic + total(changes)
    return bill._replace(generic=generic if not changes or g.positive(generic) else 0)


def pay(
    g: Game,
    scope: Scope,
    parts: Sequence[t.Cost],
    purse: tapping.Purse | None = None,
    action: Event | None = None,
    extra: Num = 0,
) -> None:
    """The scope's controller pays in full, or the line is dropped. `action` is the cast or activation, if it is one."""
    player, purse = scope.controller, purse or tapping.Purse()
    bill = total_bill(g, scope, parts, action, extra)
    if t.TapSymbol() in parts:
        purse = purse._replace(untouchable=scope.source)
    if not (isinstance(bill.size, int) and bill.size == 0):
        tapping.gather(g, player, bill, purse)
        spent = bills.spend(g, player, bill)
        if g.vocabulary.kinds & tapping.READS_MANA_SPENT:
            scope.notes["mana spent"] = spent
    _pay_life(g, scope, bill.life)
    was_paying, scope.paying = scope.paying, True
    # Whatever takes an object away is paid last, so that it can first be tapped or lose counters.
    for cost in sorted((cost for cost in parts if not isinstance(cost, t.ManaCost)), key=_takes_away):
        costs[type(cost)](cost, g, scope)
    scope.paying = was_paying


@cache
def _takes_away(cost: t.Cost) -> int:
    nodes = descendants(cost)
    if not any(isinstance(node, t.Sacrifice | t.Move | t.Discard) for node in nodes):
        return 0
    return 2 if any(isinstance(node, t.Chosen) for node in nodes) else 1


def _pay_life(g: Game, scope: Scope, life: Num) -> None:
    if g.positive(life):
        g.require(f"{scope.controller} cannot pay {life} life", rules.can_pay_life(scope.controller, life))
        happening.happen(g, [Event("lose_life", player=scope.controller, amount=life, tags=("payment",))])


@costs(t.PayLife)
def _life(cost: t.PayLife, g: Game, scope: Scope) -> None:
    _pay_life(g, scope, amount(g, scope, cost.amount))


@costs(t.TapSymbol, t.UntapSymbol)
def _symbol(cost: t.Cost, g: Game, scope: Scope) -> None:
    source, taps = scope.source, isinstance(cost, t.TapSymbol)
    assert source is not None
    g.require(f"{g.name_of(source)} cannot pay {'{T}' if taps else '{Q}'}", *guards(g, scope, [cost]))
    event = Event("tap" if taps else "untap", source, g.controller(source))
    if g.forbidden(event):
        raise Illegal(f"{g.name_of(source)} can't {event.kind}", "614.17b")
    happening.happen(g, [event])


@costs(t.LoyaltyCost)
def _loyalty(cost: t.LoyaltyCost, g: Game, scope: Scope) -> None:
    source, change = scope.source, amount(g, scope, cost.change)
    assert source is not None
    g.require(f"{g.name_of(source)} has too little loyalty", rules.can_pay_loyalty(source, change))
    kind, count = ("put_counters", change) if g.positive(change) else ("remove_counters", -change)
    event = Event(kind, source, scope.controller, amount=count, detail="loyalty")
    if g.positive(count) and g.forbidden(event):
        raise Illegal(f"the loyalty of {g.name_of(source)} can't change so", "614.17b")
    happening.happen(g, [event])


@costs(t.Perform)
def _perform(cost: t.Perform, g: Game, scope: Scope) -> None:
    shortfalls = scope.shortfalls
    run(g, scope, cost.action)
    if scope.shortfalls > shortfalls:
        raise Illegal(f"{scope.controller} cannot pay the whole cost", "118.3", "601.2h")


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
    """Sets the scope's X. An open X takes each value that `pay_for` shows can be paid; more X never costs less."""
    if not has_x(parts):
        if given is not None and g.positive(given):
            raise Illegal("there is no X to announce", "107.3a")
        return
    if given is not None:
        if not g.branch(ge(given, least)):
            raise Illegal(f"X is at least {least}", "107.3d" if least else "107.1b")
        scope.x = given
        return
    if any(isinstance(node, t.Filter) and t.X() in descendants(node) for cost in parts for node in descendants(cost)):
        raise Unsupported("an open X that describes what a cost takes is not modelled; give `x`")
    if any(isinstance(count, Term) for count in g.side(scope.controller).pool):
        scope.x = g.explorer.fresh("X", lambda x: ge(x, least))
        return
    most = least
    while most < MOST_X and _is_affordable(g, scope, most + 1, pay_for):
        most += 1
    if most == MOST_X:
        raise Undecided(f"X is open and could be more than the limit of {MOST_X}; give `x`")
    scope.x = g.choose(scope.controller, "the value of X", "107.3a", range(most, least - 1, -1))


def _is_affordable(g: Game, scope: Scope, x: int, pay_for: Callable[[Game, Scope], object]) -> bool:
    def attempt(game: Game) -> None:
        supposed = scope.copy()
        supposed.x = x
        pay_for(game, supposed)

    return trial.feasible(g, attempt)
