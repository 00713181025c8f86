"""What is paid as a spell or ability resolves (118.12): in any amount, in several parts, by any of several players,
or for each of several objects."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, Subject, is_single, is_this, substitute
from apnap.cards.grammar.binding.x import uses_x
from apnap.cards.grammar.build import YOU, Costs, instructions, steps
from apnap.cards.grammar.instructions.clauses import PAYABLE, is_one_thing, players_do, unless_done, you_do
from apnap.cards.grammar.instructions.sentences import Passage
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.node import find

_X = t.X()
_ENERGY = t.Perform(t.RemoveCounters(YOU, "energy", _X))
_SOMEONE_DID = t.Exists(t.Role("willing"))

# In any amount

phrases(
    "open_payment",
    {
        "any amount of life": (t.PayLife(_X), t.ChosenX(0)),
        "any amount of {e}": (_ENERGY, t.ChosenX(0)),
        "one or more {e}": (_ENERGY, t.ChosenX(1)),
        "any amount of mana": (t.ManaCost(("X",)), t.ChosenX(0)),
    },
)


@rule("open_payment", "any amount of <symbols>")
def any_amount_of(symbols: tuple[str, ...]) -> Costs | None:
    return None if "X" in symbols else (t.ManaCost(symbols, _X), t.ChosenX(0))


@rule("open_payment", "<symbols> any number of times", "<symbols> up to <integer> times")
def many_times(symbols: tuple[str, ...], most: int | None = None) -> Costs | None:
    """To pay it no times is to decline."""
    return None if "X" in symbols else (t.ManaCost(symbols, _X), t.ChosenX(1, most))


# In several parts, or in one of several ways

same("resolution_payment", "<open_payment>")


@rule("resolution_payment", "<mana_payment> or <payment>")
def one_or_other(one: Costs, other: Costs) -> Costs | None:
    return None if any(map(uses_x, one + other)) else (t.EitherCost(one, other),)


@rule("resolution_payment", "<mana_payment> , <mana_payment> , or <mana_payment>")
def one_of_three(first: Costs, second: Costs, third: Costs) -> Costs | None:
    rest = one_or_other(second, third)
    return rest and one_or_other(first, rest)


@rule("payment", "<mana_payment> plus an additional <symbols> <multiplier>")
def plus_more(base: Costs, symbols: tuple[str, ...], count: t.Amount) -> Costs:
    return (*base, t.ManaCost(symbols, count))


rule("payment", "twice <symbols>")(lambda symbols: (t.ManaCost(symbols, 2),))


@rule("order", "may pay <resolution_payment>")
@rule("deed", "may pay <resolution_payment>")
def may_pay(costs: Costs) -> t.Effect:
    return t.MayPay(costs, who=Subject())


def _as_a_cost(action: t.Effect) -> Costs | None:
    done = you_do(action) if isinstance(action, PAYABLE) and not find(action, t.Target) else None
    return (t.Perform(done),) if done else None


@rule("order", "may pay <mana_payment> <=and|or> <order>")
def may_pay_and_do(mana: Costs, joint: str, action: t.Effect) -> t.Effect | None:
    done = _as_a_cost(action)
    costs = done and (mana + done if joint == "and" else one_or_other(mana, done))
    return may_pay(costs) if costs else None


rule("order", "may <order> <=and|or> pay <mana_payment>")(
    lambda action, joint, mana: may_pay_and_do(mana, joint, action)
)


@rule(
    "instruction",
    "<player> may choose <some> and pay <symbols> for each <head> chosen this way"
    " . if <=you do|the player does> , <clauses>",
)
def may_pay_for_each_chosen(
    who: t.Ref, what: t.Ref, symbols: tuple[str, ...], noun: Noun, _: str, effect: t.Effect
) -> t.Effect | None:
    """To choose and then not pay changes no more than to decline."""
    choice = players_do(who, t.Select(what))
    if choice is None or not set(noun.tests) <= set(find(what, t.Filter)):
        return None
    return steps(choice, t.MayPay((t.ManaCost(symbols, t.Count(t.ThisWay("chosen"))),), effect, who=who))


# "Unless"


@rule("guarded", "<clause> unless <player> pay(s) <resolution_payment>")
def unless_paid_somehow(effect: t.Effect, who: t.Ref, costs: Costs) -> t.Effect | None:
    is_open = any(isinstance(cost, t.ChosenX) for cost in costs)
    return t.MayPay(costs, otherwise=effect, who=who) if is_one_thing(effect) and not is_open else None


@rule("instruction", "unless <player> pay(s) <payment> , <clauses>")
def unless_paid_first(who: t.Ref, costs: Costs, effect: t.Effect) -> t.Effect:
    return t.MayPay(costs, otherwise=effect, who=who)


@rule("instruction", "unless <player> (<order>|<deed>) , <clauses>")
def unless_done_first(who: t.Ref, action: t.Effect, effect: t.Effect) -> t.Effect | None:
    offer = unless_done(instructions(effect)[0], who, action)
    return offer and offer.but(otherwise=effect)


def _those(role: str, at: int) -> t.Ref:
    return Mention(t.Role(role), at, "each", "player")


same("any_payment", "<payment>", "<resolution_payment>")


def each_may_pay(who: t.Ref, costs: Costs) -> t.Effect | None:
    is_plain = not any(find(cost, t.ChosenX) or find(cost, Pronoun) or find(cost, t.Target) for cost in costs)
    return t.EachMayPay(who, costs) if is_plain else None


@rule("guarded", "<@> <players> <deed> unless (they pay|that player pays) <any_payment>", penalty=-1)
def each_unless_paid(at: int, who: t.Ref, penalty: t.Effect, costs: Costs) -> t.Effect | None:
    if is_single(who) or find(penalty, t.Target):
        return None
    offer, suffered = each_may_pay(who, costs), players_do(_those("unwilling", at + 1), penalty)
    return offer and suffered and steps(offer, suffered)


@rule(
    "guarded",
    "<@> <players> <deed> unless (they <order> or <order>|that player <deed> or <deed>)",
    penalty=-1,
)
def each_unless_either(at: int, who: t.Ref, penalty: t.Effect, *ways: t.Effect) -> t.Effect | None:
    if is_single(who) or find(penalty, t.Target) or not all(isinstance(way, t.Sacrifice | t.Discard) for way in ways):
        return None
    own = [players_do(t.Role("actor"), way) for way in ways]
    suffered = players_do(_those("unwilling", at + 1), penalty)
    if suffered is None or not all(way and find(way, t.Chosen) and not find(way, Pronoun) for way in own):
        return None
    return steps(t.EachMayGiveUp(who, tuple(filter(None, own))), suffered)


# Any of several players


@rule("any_player", "<@> any <player_noun>")
def any_player(at: int, among: t.Filter) -> t.Ref:
    return Mention(t.Each(among), at, "each")


@rule("guarded", "<clause> unless <any_player> pays <payment>")
def unless_anyone_pays(effect: t.Effect, who: t.Ref, costs: Costs) -> t.Effect | None:
    offer = each_may_pay(who.ref, costs) if isinstance(who, Mention) and is_one_thing(effect) else None
    return offer and steps(offer, t.If(t.Untrue(_SOMEONE_DID), effect))


rule("open_offer", "<any_player> may pay <payment>")(each_may_pay)


@rule("open_offer", "<any_player> may <@> <order>")
def anyone_may(who: t.Ref, at: int, action: t.Effect) -> t.Effect | None:
    """All are asked, even after one has agreed."""
    willing = _those("willing", at)
    if isinstance(action, t.Damage) and isinstance(action.to, Pronoun) and action.to.noun == "player":
        return t.EachMay(who, action.but(to=willing))
    done = players_do(willing, action) if isinstance(action, PAYABLE) and not find(action, t.Target) else None
    return done and t.EachMay(who, done)


@rule("passage", "<open_offer> . if <=a player does|they do|no one does> , <statement_of_effect>")
def if_anyone_does(offer: t.Effect, answer: str, effect: t.Effect) -> Passage:
    return Passage((offer, t.If(t.Untrue(_SOMEONE_DID) if "no one" in answer else _SOMEONE_DID, effect)), "then")


# For each of several objects


@rule("instruction", "for <@> <objects> , <clause> unless (its controller pays|they pay) <payment>", penalty=-1)
def each_unless_ransomed(at: int, group: t.Ref, effect: t.Effect, costs: Costs) -> t.Effect | None:
    """All are paid for or not, and then the rest are dealt with together (608.2f)."""
    what = getattr(effect, "what", None)
    if not isinstance(group, Mention) or group.number != "each" or not isinstance(what, Pronoun) or what.plural:
        return None
    if not all(isinstance(cost, t.ManaCost | t.PayLife) and not find(cost, t.Ref) for cost in costs):
        return None
    unpaid = t.Role("unpaid")
    if (
        isinstance(effect, t.Sacrifice)
        and isinstance(effect.who, Mention)
        and isinstance(effect.who.ref, t.ControllerOf)
    ):
        return steps(t.Ransom(group, costs), t.Sacrifice(unpaid, t.ControllerOf(unpaid)))
    is_impersonal = isinstance(effect, t.Destroy | t.CounterSpell)
    return steps(t.Ransom(group, costs), effect.but(what=unpaid)) if is_impersonal else None


@rule("passage", "<clause> if <condition> . if you do , <statement_of_effect>", penalty=1)
def offered_if(offer: t.Effect, condition: t.Condition, effect: t.Effect) -> Passage | None:
    is_open = isinstance(offer, t.MayPay) and offer.who is YOU and offer.then is None
    if isinstance(condition, t.Fits) and is_this(condition.ref) and isinstance(condition.filter, t.AttachedTo):
        for pronoun in find(effect, Pronoun):  # the condition has just named what this is attached to
            effect = substitute(effect, pronoun, t.Host()) if pronoun.noun == "creature" else effect
    return Passage((t.If(condition, offer.but(then=effect)),), "then") if is_open else None


@rule("guarded", "unless <any_player> pays <payment> , <clauses>")
def unless_anyone_pays_first(who: t.Ref, costs: Costs, effect: t.Effect) -> t.Effect | None:
    offer = each_may_pay(who.ref, costs) if isinstance(who, Mention) else None
    return offer and steps(offer, t.If(t.Untrue(_SOMEONE_DID), effect))
