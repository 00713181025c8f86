"""Costs: of activated abilities, after "pay", and after a keyword."""

from __future__ import annotations

from apnap.cards.grammar.binding.x import uses_x
from apnap.cards.grammar.build import IS_YOU, Costs, times
from apnap.cards.grammar.instructions.clauses import PAYABLE, you_do
from apnap.cards.grammar.parser import phrases, rule, same, terminal
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone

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


@rule("cost", "waterbend <symbol>")
def waterbend(symbol: str) -> Costs | None:
    if not symbol.isdigit() and symbol != "X":
        return None
    return t.ManaCost((symbol,)), t.Waterbending(t.X() if symbol == "X" else int(symbol))


@rule("energy_owed", "[<energy_owed>] {e}")
def energy_symbols(before: int | None) -> int:
    return (before or 0) + 1


@rule("payment", "<energy_owed>", "<number> {e}")
def energy(count: t.Amount) -> Costs:
    return (t.Perform(t.RemoveCounters(t.You(), "energy", count)),)


@rule("payment", "life equal to <amount>")
def life_equal_to(amount: t.Amount) -> Costs:
    return life(amount)


@rule("payment", "<count> life <multiplier>")
def life_for_each(amount: t.Amount, count: t.Amount) -> Costs:
    return life(times(amount, count))


phrases("payment", {"half your life , rounded up": life(t.Half(t.Stat("life", t.You()), round_up=True))})


@rule("compound_cost", "<cost> or <cost>")
def either(one: Costs, other: Costs) -> Costs | None:
    return None if any(map(uses_x, one + other)) else (t.EitherCost(one, other),)


@rule("compound_cost", "<cost> and <cost>", penalty=1)
@rule("costs", "<costs> , <cost>")
@rule("payment", "<mana_payment> and <payment>")
def both(first: Costs, second: Costs) -> Costs:
    return first + second


@rule("cost", "<order>")
def action(effect: t.Effect) -> Costs | None:
    done = you_do(effect) if isinstance(effect, (*PAYABLE, t.Reveal)) else None
    return (t.Perform(done),) if done else None


@rule("cost", "remove any number of <counter_kind> counters from ~")
def any_number_of_counters(kind: str) -> Costs:
    """The number is announced as an X would be (601.2b)."""
    return (t.Perform(t.RemoveCounters(t.This(), kind, t.X())),)


@rule("cost", "remove <count> <counter_kind> counter(s) from ~ and <=sacrifice|exile> it")
def counters_and_itself(count: t.Amount, kind: str, verb: str) -> Costs:
    last = t.Sacrifice(t.This()) if verb == "sacrifice" else t.Move(t.This(), Zone.EXILE)
    return t.Perform(t.RemoveCounters(t.This(), kind, count)), t.Perform(last)


@rule("loyalty_cost", "[<=+|->] <number>")
def loyalty(sign: str | None, number: t.Amount) -> t.Cost | None:
    if sign is None and number != 0:
        return None
    return t.LoyaltyCost(times(-1, number) if sign == "-" else number)


terminal("bracket")(lambda word: word if word in ("[", "]") else None)
rule("loyalty_symbol", "<bracket> <loyalty_cost> <bracket>")(lambda _open, cost, _close: cost)


@rule("statement", "planeswalkers' loyalty abilities you activate cost an additional <loyalty_symbol> to activate")
def loyalty_surcharge(cost: t.Cost) -> tuple[t.Continuous, ...] | None:
    event = t.When(EventKind.ACTIVATE, t.IsType("planeswalker"), IS_YOU, tags=("loyalty",))
    return None if uses_x(cost) else (t.Surcharge(event, (cost,)),)


same("keyword_cost", "<mana_payment>", "— <costs>", "— <compound_cost>")
rule("keyword_cost", "<mana_payment> or <mana_payment>")(either)
