"""Subjects with their verbs, and what qualifies them: "may", "for each", "unless"."""

from __future__ import annotations

from apnap.cards.grammar.build import YOU, instructions, steps, times
from apnap.cards.grammar.parser import rule, same
from apnap.cards.grammar.placeholders import Earlier, Mention, Pronoun, Subject, ThatMuch, is_single, with_subject
from apnap.model import tree as t
from apnap.model.node import Node, descendants, find, rewrite

# The field that "for each" multiplies.
SCALED: dict[type[Node], str] = {
    t.AddMana: "times",
    t.CreateTokens: "count",
    t.Damage: "amount",
    t.Draw: "count",
    t.GainLife: "amount",
    t.LoseLife: "amount",
    t.Mill: "count",
    t.PutCounters: "count",
}
_OPTIONAL = (t.May, t.MayPay)


def _then(first: t.Effect, second: t.Effect) -> t.Effect | None:
    """What follows "may A and" is part of the option, so it is never a step of its own."""
    return None if isinstance(instructions(first)[-1], _OPTIONAL) else steps(first, second)


for _one, _several in (("order", "orders"), ("deed", "deeds"), ("action", "actions")):
    same(_several, f"<{_one}>")
    same(f"{_one}_list", f"<{_one}> ,")
    rule(f"{_one}_list", f"<{_one}_list> <{_one}> ,")(_then)
    rule(_several, f"<{_several}> (and|, then|and then) <{_one}>", f"<{_one}_list> (and|then) <{_one}>")(_then)


@rule("order", "<order> <multiplier>")
@rule("deed", "<deed> <multiplier>")
@rule("action", "<action> <multiplier>")
def for_each(effect: t.Effect, count: t.Amount) -> t.Effect | None:
    field = SCALED.get(type(effect))
    # Any other verb is repeated rather than scaled; and a copy "for each" is a copy of each.
    if field is None or isinstance(getattr(effect, "token", None), t.Ref):
        return None
    if isinstance(effect, t.AddMana) and len(effect.options) > 1:
        return None  # the choice would be made anew for each
    return effect.but(**{field: times(getattr(effect, field), count)})


@rule("order", "may <orders>")
@rule("deed", "may <orders>")
def may(action: t.Effect) -> t.Effect:
    return t.May(action, who=Subject())


@rule("order", "may pay <payment>")
@rule("deed", "may pay <payment>")
def may_pay(costs: tuple[t.Cost, ...]) -> t.Effect:
    return t.MayPay(costs, who=Subject())


@rule("clause", "[you] <orders>")
def you_do(effect: t.Effect) -> t.Effect | None:
    return players_do(YOU, effect)


@rule("clause", "<players> <deeds>")
@rule("clause", "<they> <orders>")
def players_do(who: t.Ref, effect: t.Effect) -> t.Effect | None:
    if who is not YOU and any(Subject() not in descendants(step) for step in instructions(effect)):
        return None  # the tree would not say who does it
    if who is not YOU and any(move.to == "battlefield" and not move.owners_control for move in find(effect, t.Move)):
        return None  # it would enter under that player's control (110.2a), which the tree can't say
    if not is_single(who) and any(isinstance(part, (*_OPTIONAL, t.Search)) for part in descendants(effect)):
        return None  # what each did would have to be remembered apart
    if not is_single(who) and any(map(_looks_back, instructions(effect)[1:])):
        return None  # likewise
    chooser = t.Role("chooser")
    effect = rewrite(effect, lambda n: n.but(filter=with_subject(n.filter, chooser)) if isinstance(n, t.Chosen) else n)
    done: t.Effect = with_subject(effect, who)
    return done


def _looks_back(effect: t.Effect) -> bool:
    return any(
        isinstance(part, (ThatMuch, Earlier, t.AmountThisWay)) or (isinstance(part, Pronoun) and part.noun != "player")
        for part in descendants(effect)
    )


@rule("clause", "<objects> [each] <actions>")
def objects_do(what: t.Ref, effect: t.Effect) -> t.Effect | None:
    reflexive = any(isinstance(s, t.Fight) or getattr(s, "to", None) is Subject() for s in instructions(effect))
    return None if reflexive and not is_single(what) else with_subject(effect, what)


@rule("order", "have <objects> <actions>")
def have_objects_do(what: t.Ref, effect: t.Effect) -> t.Effect | None:
    return objects_do(what, effect)


@rule("order", "have <players> <order>")
def have_players_do(who: t.Ref, effect: t.Effect) -> t.Effect | None:
    return players_do(who, effect)


same("clauses", "<clause>")
same("clause_list", "<clause> ,")
rule("clause_list", "<clause_list> <clause> ,", penalty=1)(_then)
rule("clauses", "<clauses> (and|, and|, then) <clause>", "<clause_list> (and|then) <clause>", penalty=1)(_then)


# "Unless" and a trailing "if" govern one clause: after "A and B" it is not clear how much they govern.


def _is_one_thing(effect: t.Effect) -> bool:
    return len(instructions(effect)) == 1


@rule("guarded", "<clause> unless <player> pay(s) <payment>")
def unless_paid(effect: t.Effect, who: t.Ref, costs: tuple[t.Cost, ...]) -> t.Effect | None:
    return t.MayPay(costs, otherwise=effect, who=who) if _is_one_thing(effect) else None


@rule("guarded", "<clause> unless <player> (<order>|<deed>)")
def unless_done(effect: t.Effect, who: t.Ref, action: t.Effect) -> t.Effect | None:
    """What may be done instead is a cost (118.12a)."""
    done = players_do(who, action) if isinstance(action, PAYABLE) else None
    if done is None or any(isinstance(m.ref, t.Target) and m is not who for m in find(done, Mention)):
        return None
    return unless_paid(effect, who, (t.Perform(done),))


PAYABLE = (t.Sacrifice, t.Discard, t.Move, t.Tap, t.Untap, t.RemoveCounters, t.PutCounters, t.Mill)


@rule("guarded", "<clause> <=if|unless> <condition>")
def only_if(effect: t.Effect, word: str, condition: t.Condition) -> t.Effect | None:
    return t.If(condition if word == "if" else t.Untrue(condition), effect) if _is_one_thing(effect) else None


same("instruction", "<clauses>", "<guarded>")
rule("instruction", "<clauses> , then <guarded>")(_then)


# Delayed triggers (603.7)


def _step(name: str, player: t.Filter | None = None) -> t.When:
    return t.When("step", player=player, detail=name)


_MOMENTS = {
    "at the beginning of the next end step": _step("end"),
    "at the beginning of your next end step": _step("end", t.Is(YOU)),
    "at the beginning of your next upkeep": _step("upkeep", t.Is(YOU)),
    "at the beginning of the next upkeep": _step("upkeep"),
    "at the beginning of the next turn's upkeep": _step("upkeep"),
    "at end of combat": _step("end_combat"),
}
rule("moment", f"<={'|'.join(_MOMENTS)}>")(_MOMENTS.get)


@rule("instruction", "<moment> , <clauses>")
def later(moment: t.When, effect: t.Effect) -> t.Effect:
    return t.Delayed(t.Triggered((moment,), effect))


@rule("instruction", "<clause> <moment>")
def done_later(effect: t.Effect, moment: t.When) -> t.Effect | None:
    return later(moment, effect) if _is_one_thing(effect) else None
