"""Costs: of activated abilities, after "pay", and after a keyword."""

from __future__ import annotations

from apnap.cards.grammar.build import times
from apnap.cards.grammar.clauses import PAYABLE, you_do
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.model import tree as t

Costs = tuple[t.Cost, ...]

phrases("cost", {"{t}": (t.TapSymbol(),), "{q}": (t.UntapSymbol(),)})
same("cost", "<mana_payment>", "pay <payment>")
same("payment", "<mana_payment>")
same("costs", "<cost>")


@rule("mana_payment", "<symbols>")
def mana(symbols: tuple[str, ...]) -> Costs:
    return (t.ManaCost(symbols),)


@rule("payment", "<count> life")
def life(amount: t.Amount) -> Costs:
    return (t.PayLife(amount),)


@rule("payment", "<symbols> <multiplier>")
def mana_for_each(symbols: tuple[str, ...], count: t.Amount) -> Costs:
    return (t.ManaCost(symbols, count),)


@rule("costs", "<costs> , <cost>")
@rule("payment", "<mana_payment> and <payment>")
def both(first: Costs, second: Costs) -> Costs:
    return first + second


@rule("cost", "<order>")
def action(effect: t.Effect) -> Costs | None:
    done = you_do(effect) if isinstance(effect, (*PAYABLE, t.Reveal)) else None
    return (t.Perform(done),) if done else None


@rule("loyalty_cost", "[<=+|->] <number>")
def loyalty(sign: str | None, number: t.Amount) -> t.Cost | None:
    if sign is None and number != 0:
        return None
    return t.LoyaltyCost(times(-1, number) if sign == "-" else number)


same("keyword_cost", "<mana_payment>", "— <costs>")
