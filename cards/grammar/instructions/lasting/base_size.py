"""Instructions that set base power and toughness (208.4)."""

from __future__ import annotations

from apnap.cards.grammar.build import Changes
from apnap.cards.grammar.instructions.lasting.durations import dated
from apnap.cards.grammar.parser import rule, same
from apnap.cards.grammar.statics.predicates import Size, changes_of
from apnap.model import tree as t

same("new_size", "<pt>")


@rule("new_size", "[equal to] <object's> power and toughness", "[equal to] the power and toughness of <object>")
def size_of(what: t.Ref) -> Size:
    return t.Stat("power", what), t.Stat("toughness", what)


@rule("detail", "base power and toughness equal to <object's> power and toughness")
def with_the_size_of(what: t.Ref) -> Changes:
    return (t.SetPT(*size_of(what)),)


same("base_size_of", "<object's> base power and toughness", "the base power and toughness of <objects>")


@rule("undated", "<base_size_of> become(s) <new_size>", "change <base_size_of> to <new_size>")
def resized(what: t.Ref, size: Size) -> t.Effect:
    return t.Apply(t.Modify(what, (t.SetPT(*size),)))


@rule("undated", "<base_size_of> become <pt> or <pt>")
def resized_either_way(what: t.Ref, *sizes: Size) -> t.Effect:
    return t.OneOf(tuple(resized(what, size) for size in sizes))


@rule("undated", "<base_size_of> become <pt> and they <predicates>", penalty=-2)
def resized_and(what: t.Ref, size: Size, effects: tuple[t.Continuous, ...]) -> t.Effect | None:
    """A card that shows two characters calls itself "they"."""
    changes = changes_of(effects)
    return t.Apply(t.Modify(what, (t.SetPT(*size), *changes))) if changes else None


@rule("new_base_value", "<object's> base <=power|toughness> become(s) [equal to] <amount>")
@rule("new_base_value", "change <object's> base <=power|toughness> to <amount>")
def new_base_value(what: t.Ref, which: str, amount: t.Amount) -> t.Effect:
    return t.Apply(t.Modify(what, (t.SetPT(amount, None) if which == "power" else t.SetPT(None, amount),)))


@rule("undated", "<object's> base power becomes <amount> and its base toughness becomes <amount>", penalty=-1)
def new_base_values(what: t.Ref, power: t.Amount, toughness: t.Amount) -> t.Effect:
    return resized(what, (power, toughness))


same("undated", "<new_base_value>")
same("indefinite", "<new_base_value>")


@rule("clause", "you may change <base_size_of> to <new_size> <duration>")
def may_resize(what: t.Ref, size: Size, duration: t.Duration) -> t.Effect:
    return t.May(dated(resized(what, size), duration))
