"""Changes that do not say how long they last, and the durations that cover several of them (611.2a).

A `change` has `Subject()` for its subject and an `undated` has its own. In both, no effect has a duration yet.
"""

from __future__ import annotations

from typing import Any

from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, Subject, is_single, with_subject
from apnap.cards.grammar.build import END_OF_TURN, YOU, Changes, Effects, instructions, lasting, steps, times
from apnap.cards.grammar.instructions.clauses import objects_do
from apnap.cards.grammar.parser import rule, same
from apnap.cards.grammar.statics.predicates import Size, changed, changes_of, said_of
from apnap.model import tree as t
from apnap.model.node import Node, find

_STARTS = (t.Apply, t.BecomeCopy, t.GainActivated)


def dated(value: Any, duration: t.Duration | None) -> Any:
    """With the duration given to every effect that it starts, other than in the abilities that it grants."""
    if isinstance(value, _STARTS):
        return value.but(duration=value.duration or duration)
    if isinstance(value, tuple):
        return tuple(dated(part, duration) for part in value)
    return type(value)(*dated(value.values, duration)) if isinstance(value, t.Effect) else value


def undated(effects: Effects) -> t.Effect:
    return lasting(effects, None)


rule("change", "<predicates>")(undated)


@rule("change", "<one_of_changes>")
def one_of(options: Changes) -> t.Effect:
    return t.OneOf(tuple(undated(changed(option)) for option in options))


@rule("changes", "<changes> (and|,|, and) <change>", penalty=1)
@rule("undateds", "<undateds> (and|,|, and) <undated>", penalty=1)
def one_after_another(first: t.Effect, second: t.Effect) -> t.Effect | None:
    """Plain changes to one subject are a single effect, which `predicates` reads."""
    last, then = instructions(first)[-1], instructions(second)[0]
    is_one_effect = isinstance(last, t.Apply) and isinstance(then, t.Apply) and bool(find(last, Subject))
    return None if is_one_effect else steps(first, second)


@rule("changes", "<changes> (and|,|, and) <predicate> if <condition>", penalty=1)
def and_if(first: t.Effect, effects: Effects, condition: t.Condition) -> t.Effect:
    return steps(first, t.If(condition, undated(effects)))


same("changes", "<change>")
same("undateds", "<undated>")
rule("undated", "<statement>")(undated)


@rule("undated", "<objects> [each] <changes>", penalty=1)
def objects_change(what: t.Ref, effect: t.Effect) -> t.Effect | None:
    return None if find(effect, t.If, t.Ability) and not is_single(what) else objects_do(what, effect)


@rule("undated", "[you] gain control of <objects>")
def gain_control(what: t.Ref) -> t.Effect:
    return t.Apply(t.Modify(what, (t.SetController(YOU),)))


@rule("undated", "double <object's> <=power|toughness|power and toughness>")
def doubled(what: t.Ref, which: str) -> t.Effect:
    """701.10b."""
    more = (t.Stat(name, t.Candidate()) if name in which else 0 for name in ("power", "toughness"))
    return t.Apply(t.Modify(what, (t.AddPT(*more),)))


@rule("instruction", "<duration> , <undateds>", penalty=3)
def from_now(duration: t.Duration, effect: t.Effect) -> t.Effect:
    whole: t.Effect = dated(effect, duration)
    return whole


@rule("action", "<changes> <duration>", penalty=3)
@rule("clause", "<undated> <duration>", penalty=4)
def for_a_while(effect: t.Effect, duration: t.Duration) -> t.Effect | None:
    return None if find(effect, t.If, t.Ability) else from_now(duration, effect)


@rule("instruction", "<duration> , <undateds> [,] and <clause>", penalty=5)
def from_now_and_this_turn(duration: t.Duration, first: t.Effect, second: t.Effect) -> t.Effect | None:
    """The last clause says for itself that it lasts as long."""
    agrees = isinstance(second, t.Apply) and second.duration is duration is END_OF_TURN
    return steps(from_now(duration, first), second) if agrees else None


rule("clause", "<statements> for the rest of the game", penalty=1)(undated)


# With no duration. These end their sentence, or a later duration might be meant to cover them.


def _is_indefinite(first_verb: str, effects: Effects, what: t.Ref) -> bool:
    """What a permanent that has just been named "is" or "has" may apply as it enters (611.2e)."""
    changes = changes_of(effects)
    if changes and first_verb in ("has", "have"):
        return isinstance(what, Mention) and all(isinstance(change, t.SetPT) for change in changes)
    return bool(changes) and first_verb.removesuffix("s") in ("gain", "get", "become", "lose")


@rule("indefinite", "<objects> [each] <^> <predicates>")
def indefinitely(what: t.Ref, first_verb: str, effects: Effects) -> t.Effect | None:
    return undated(said_of(what, effects)) if _is_indefinite(first_verb, effects, what) else None


@rule("indefinite", "<objects> <^> <changes>", penalty=2)
def chosen_indefinitely(what: t.Ref, first_verb: str, effect: t.Effect) -> t.Effect | None:
    is_chosen = isinstance(instructions(effect)[0], t.OneOf | t.ChooseForNow) and not find(effect, t.If, t.Ability)
    return objects_do(what, effect) if is_chosen and first_verb.removesuffix("s") in ("gain", "become") else None


same("instruction", "<indefinite>", penalty=1)


@rule("instruction", "<clauses> (and|, and|, then) <indefinite>", "<clause_list> and <indefinite>", penalty=3)
def and_indefinitely(first: t.Effect, second: t.Effect) -> t.Effect | None:
    return None if isinstance(instructions(first)[-1], t.May | t.MayPay | t.EachMay) else steps(first, second)


@rule("instruction", "you may have <indefinite>", penalty=1)
def may_have(effect: t.Effect) -> t.Effect:
    return t.May(effect)


@rule("clause", "you may have <undated> <duration>", penalty=5)
def may_have_for_a_while(effect: t.Effect, duration: t.Duration) -> t.Effect:
    return t.May(from_now(duration, effect))


@rule("instruction", "<duration> , you may have <undated>", penalty=1)
def for_a_while_may_have(duration: t.Duration, effect: t.Effect) -> t.Effect:
    return may_have_for_a_while(effect, duration)


# So much for each


def _scaled(size: Size, count: t.Amount) -> Effects:
    return changed(t.AddPT(*(times(part, count) for part in size)))


@rule("action", "get(s) an additional <pt_change> <duration> <multiplier>")
def gets_more_for_each(size: Size, duration: t.Duration, count: t.Amount) -> t.Effect:
    return lasting(_scaled(size, count), duration)


@rule("instruction", "for each <tally> , <objects> get(s) [an additional] <pt_change> <duration>")
def for_each_gets(count: t.Amount, what: t.Ref, size: Size, duration: t.Duration) -> t.Effect | None:
    """Where what is counted is a group of objects, the subject might be each of those in turn."""
    is_of_a_group = isinstance(count, Node) and bool(find(count, t.Each))
    is_clear = not (is_of_a_group and find(t.Together((what,)), Pronoun))
    return lasting(with_subject(_scaled(size, count), what), duration) if is_clear else None
