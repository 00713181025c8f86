"""Costs to attack and block (508.1h, 509.1d)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject, is_this, substitute, with_subject
from apnap.cards.grammar.build import YOU, Abilities, Costs, Effects, times
from apnap.cards.grammar.parser import rule, same
from apnap.cards.grammar.statics.combat_restrictions import ATTACK, BLOCK
from apnap.cards.grammar.statics.predicates import said_of
from apnap.model import tree as t
from apnap.model.node import descendants

same("toll", "<mana_payment>")
_FOR_EACH = "for each (of those creatures|creature they control that's attacking (you|a planeswalker you control))"


@rule("toll", "<integer> life")
def life_toll(life: int) -> Costs:
    return (t.PayLife(life),)


def _tolls(events: tuple[t.When, ...], costs: Costs) -> Effects | None:
    """The payer is not the ability's controller, so a cost may not ask anything of "you"."""
    plain = all(
        isinstance(cost, t.PayLife) or (isinstance(cost, t.ManaCost) and "X" not in cost.symbols) for cost in costs
    )
    return tuple(t.Toll(event, costs) for event in events) if plain else None


@rule("predicate", f"can't attack <attacked> unless their controller pays <toll> {_FOR_EACH}")
def toll_to_attack_you(side: t.Filter, costs: Costs) -> Effects | None:
    return _tolls((ATTACK.but(source=side),), costs)


@rule(
    "predicate",
    "can't <declaration> unless their controller pays <toll> for each of those creatures",
    "can't <declaration> unless its controller pays <toll>",
)
def toll(events: tuple[t.When, ...], costs: Costs) -> Effects | None:
    return _tolls(events, costs)


@rule("statement", "<object> can't <declaration> unless you pay <toll> [<multiplier>]")
def own_toll(what: t.Ref, events: tuple[t.When, ...], costs: Costs, count: t.Amount | None) -> Effects | None:
    if count is not None:
        if len(costs) > 1 or not isinstance(cost := costs[0], t.ManaCost):
            return None
        costs = (cost.but(times=times(cost.times, count)),)
    effects = _tolls(events, costs)
    return said_of(what, effects) if effects and is_this(what) else None


@rule("statement", "<object> can't <declaration> unless you <order>")
def own_sacrifice(what: t.Ref, events: tuple[t.When, ...], action: t.Effect) -> Effects | None:
    if not is_this(what) or not isinstance(action, t.Sacrifice | t.Move) or t.This() in descendants(action):
        return None
    cost = t.Perform(substitute(action, Subject(), YOU))
    return said_of(what, tuple(t.Toll(event, (cost,)) for event in events))


@rule("predicate", "can't <declaration> unless its controller pays <symbols> <multiplier>")
def toll_for_each(events: tuple[t.When, ...], symbols: tuple[str, ...], count: t.Amount) -> Effects | None:
    """The amount is read for the effect, and not for the player who pays."""
    return _tolls(events, (t.ManaCost(symbols, count),))


@rule(
    "predicate",
    "can't block <permanent_group> unless their controller pays <toll> for each blocking creature they control",
)
def toll_to_block_those(attackers: t.Filter, costs: Costs) -> Effects | None:
    return _tolls((BLOCK.but(source=attackers),), costs)


@rule("statement", "<object> can't block <permanent_group> unless you pay <toll>")
def own_toll_to_block_those(what: t.Ref, attackers: t.Filter, costs: Costs) -> Effects | None:
    return own_toll(what, (BLOCK.but(source=attackers),), costs, None)


@rule(
    "static", f"<objects> can't attack <attacked> unless their controller pays {{x}} {_FOR_EACH} , where x is <amount>"
)
def toll_by_count(attackers: t.Ref, side: t.Filter, amount: t.Amount) -> Abilities:
    """The amount is read for the effect, and not for the player who pays."""
    toll = t.Toll(ATTACK.but(source=side), (t.ManaCost(("1",), amount),))
    return (t.Static(with_subject(toll, attackers)),)


@rule(
    "predicate",
    "can't be blocked unless defending player pays <toll> for each creature they control that's blocking it",
)
def toll_to_block_it(costs: Costs) -> Effects | None:
    return _tolls((BLOCK.but(subject=None, source=BLOCK.subject),), costs)
