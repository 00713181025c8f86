"""Costs that give life, that the text sizes or reduces, or that only some players may pay."""

from __future__ import annotations

from apnap.cards.grammar.abilities.spells import alternative_cost
from apnap.cards.grammar.binding.placeholders import (
    Earlier,
    Pronoun,
    substitute,
)
from apnap.cards.grammar.binding.x import uses_x
from apnap.cards.grammar.build import (
    OPPONENT,
    THIS,
    Abilities,
    Costs,
    times,
)
from apnap.cards.grammar.instructions.choosing.paying import may_pay
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.model import tree as t
from apnap.model.node import find

phrases("beneficiary", {"an opponent": t.Chosen(OPPONENT), "each other player": t.Each(OPPONENT)})


@rule("gift_of_life", "<beneficiary> gain(s) <integer> life")
def gift_of_life(who: t.Ref, amount: int) -> Costs:
    """It can't be paid unless they can gain life (119.7)."""
    return (t.Perform(t.GainLife(amount, who)),)


rule("ability", "[if <condition> ,] rather than pay ~ 's mana cost , you may have <gift_of_life>")(alternative_cost)
rule("keyword_cost", "— <gift_of_life>")(lambda costs: costs)


@rule("order", "pay <open_payment>", penalty=1)
def pay_any_amount(costs: Costs) -> t.Effect | None:
    """To decline is to pay none."""
    return may_pay(costs) if t.ChosenX(0) in costs else None


@rule("sentence", "this cost is reduced by <symbol> <multiplier>")
def reduced(symbol: str, count: t.Amount) -> Sentence | None:
    return Sentence("reduced", times(-int(symbol), count)) if symbol.isdigit() else None


@link("reduced")
def _reduced(passage: Passage, sentence: Sentence) -> Passage | None:
    match passage.parts[-1]:
        case t.MayPay(costs=(t.ManaCost(symbols=(symbol,), times=1),)) as offer if symbol.isdigit():
            owed = t.NotNegative(t.Plus((int(symbol), sentence.effect)))
            return passage.with_last(offer.but(costs=(t.ManaCost(("1",), owed),)))
    return None


@rule("ability", "<costs> : <effect> . x is <amount>", penalty=2)
def x_is_defined(costs: Costs, effect: t.Effect, amount: t.Amount) -> Abilities | None:
    """With no exiled card to measure, X is undefined and the cost can't be paid (107.3c)."""
    for pronoun in find(amount, Pronoun) if isinstance(amount, t.Quantity) else ():
        if pronoun.noun != "card" or Earlier("exiled") not in find(effect, Earlier):
            return None
        amount = substitute(amount, pronoun, Earlier("exiled"))
    if not any(map(uses_x, costs)) or not isinstance(amount, t.Stat | t.CountersOn) or find(amount, t.Target):
        return None
    is_there = t.Exists(Earlier("exiled")) if find(amount, Earlier) else None
    return (t.Activated((*costs, t.XIs(amount)), effect, only_if=is_there),)


phrases("terms", {"only ~ 's owner may activate this ability": t.OpenTo(t.Is(t.OwnerOf(THIS)))})
phrases("further_rule", {"during their turn": (("only_if", YOUR_TURN),)})  # "you" is whoever activates it (109.5)
