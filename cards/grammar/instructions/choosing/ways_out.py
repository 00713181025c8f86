"""Further things that a player may do to avoid an instruction (118.12a), and what follows for those who could not."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Earlier, Mention, PaidAmount, Pronoun, Subject, is_single
from apnap.cards.grammar.build import Costs, all_of, instructions, steps
from apnap.cards.grammar.instructions.choices import who_could_not
from apnap.cards.grammar.instructions.choosing.each_player import for_each_player
from apnap.cards.grammar.instructions.choosing.paying import each_may_pay
from apnap.cards.grammar.instructions.clauses import is_one_thing, players_do, unless_done
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.conditions import Quantified, compare
from apnap.model import tree as t
from apnap.model.node import find


@rule("guarded", "<clause> unless <player> (has|have) <object> deal <count> damage to them", penalty=-1)
def unless_hurt(effect: t.Effect, who: t.Ref, source: t.Ref, amount: t.Amount) -> t.Effect | None:
    """The targets are named first, since whoever is asked may be known by one."""
    targets = [each for each in dict.fromkeys(find(effect, Mention, t.Ability)) if isinstance(each.ref, t.Target)]
    offer = t.May(t.Damage(source, amount, who), otherwise=effect, who=who)
    return steps(*map(t.Select, targets), offer) if is_one_thing(effect) else None


@rule("guarded", "<clause> unless <player> (has|have) <object> deal damage to them equal to <amount>", penalty=-1)
def unless_hurt_so_much(effect: t.Effect, who: t.Ref, source: t.Ref, amount: t.Amount) -> t.Effect | None:
    return unless_hurt(effect, who, source, amount)


@rule("guarded", "<clause> unless <player> (<order> or <order>|<deed> or <deed>)")
def unless_either(effect: t.Effect, who: t.Ref, *ways: t.Effect) -> t.Effect | None:
    one, other = (unless_done(effect, who, way) for way in ways)
    if not isinstance(one, t.MayPay) or not isinstance(other, t.MayPay):
        return None
    return one.but(costs=(t.EitherCost(one.costs, other.costs),))


def _for_the_unwilling(at: int, offer: t.Effect | None, effect: t.Effect) -> t.Effect | None:
    done = for_each_player(Mention(t.Role("unwilling"), at, "each", "player"), effect)
    return offer and done and steps(offer, done)


@rule("instruction", "for <players> , <@> <clause> unless (they pay|that player pays) <any_payment>", penalty=-1)
def for_each_unless_paid(who: t.Ref, at: int, effect: t.Effect, costs: Costs) -> t.Effect | None:
    return None if is_single(who) else _for_the_unwilling(at, each_may_pay(who, costs), effect)


@rule("instruction", "for <players> , <@> <clause> unless (they <order>|that player <deed>)", penalty=-1)
def for_each_unless_done(who: t.Ref, at: int, effect: t.Effect, way: t.Effect) -> t.Effect | None:
    given_up = players_do(t.Role("actor"), way) if isinstance(way, t.Sacrifice | t.Discard) else None
    if is_single(who) or given_up is None or find(given_up, Pronoun) or not find(given_up, t.Chosen):
        return None
    return _for_the_unwilling(at, t.EachMayGiveUp(who, (given_up,)), effect)


@rule("sentence", "for each <@> <player_noun> who can't , <clauses>")
def for_each_who_cannot(at: int, among: t.Filter, effect: t.Effect) -> Sentence:
    return Sentence("for each who can't", (at, among, effect))


@link("for each who can't")
def _for_each_who_cannot(passage: Passage, sentence: Sentence) -> Passage | None:
    at, among, effect = sentence.effect
    who = None if passage.open_branch else who_could_not(instructions(passage.parts[-1])[-1], among)
    done = who and is_one_thing(effect) and for_each_player(Mention(who, at, "each"), effect)
    return Passage((*passage.parts, done)) if done else None


@rule("player_fact", "<=discarded|sacrificed|drew|milled> <quantified> this way", penalty=1)
def did_this_way(verb: str, quantified: Quantified) -> t.Condition | None:
    """A card is its owner's to draw, discard or mill, and a permanent its controller's to sacrifice."""
    bound, noun = quantified
    if noun.zone or noun.kind != ("permanent" if verb == "sacrificed" else "card"):
        return None
    whose = t.ControlledBy(Subject()) if verb == "sacrificed" else t.OwnedBy(Subject())
    done = Earlier("drawn" if verb == "drew" else verb)
    return compare(t.Count(t.Those(done, all_of(t.IsObject(), noun.anywhere(), whose))), bound)


# Starting with you


@rule("instruction", "starting with you , <clause>")
def starting_with_you(effect: t.Effect) -> t.Effect:
    return t.StartingWithYou(effect)


@rule("clause", "<@> each player [<=starting with you>] may pay any amount of mana", penalty=-1)
def join_forces(at: int, in_order: str | None) -> t.Effect:
    offer = t.EachMayPay(Mention(t.Each(t.IsPlayer()), at, "each"), (t.ManaCost(("X",)), t.ChosenX(1)))
    return t.StartingWithYou(offer) if in_order else offer


phrases("amount", {"the amount of (life|mana|{e}) paid this way": PaidAmount()})
phrases("amount", {"the total amount of mana paid this way": t.AmountThisWay("paid")})
