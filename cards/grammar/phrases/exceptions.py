"""What a noun phrase leaves out: "except for Elves and Walls", "other than that creature"."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention
from apnap.cards.grammar.build import all_of, any_of
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.references import ANY_TARGET
from apnap.model import tree as t
from apnap.model.enums import Zone


@rule("excepted", "<noun>", "<described> and <described>")
def kinds_of_permanent(*nouns: Noun) -> t.Filter | None:
    are_kinds = all(noun.plural and noun.kind == "permanent" and noun.tests for noun in nouns)
    return any_of(*(noun.anywhere() for noun in nouns)) if are_kinds else None


rule("excepted", "<object>")(t.Is)


@rule("noun", "<noun> except for <excepted>", penalty=1)
def except_for(noun: Noun, test: t.Filter) -> Noun | None:
    return noun.that(t.Not(test)) if noun.kind == "permanent" else None


@rule("order", "<order> except for <excepted>", penalty=1)
def all_go_home_but(effect: t.Effect, test: t.Filter) -> t.Effect | None:
    match effect:
        case t.Move(what=Mention(ref=t.Each(filter=whole)) as what, to=Zone.HAND):
            return effect.but(what=what.but(ref=t.Each(all_of(whole, t.Not(test)))))
    return None


@rule("qualifier", "other than <object>", penalty=1)
def other_than(one: t.Ref) -> t.Filter:
    return t.Not(t.Is(one))


@rule("recipients", "<recipients> <qualifier>", penalty=2)
def any_target_but(whom: t.Ref, test: t.Filter) -> t.Ref | None:
    """Only what a player can be or not be: "any target that isn't an Otter"."""
    match whom, test:
        case Mention(ref=t.Target(filter=wanted) as target), t.Not() if wanted is ANY_TARGET:
            return whom.but(ref=target.but(filter=all_of(wanted, test)))
    return None


rule("qualifier", "other than <object> or ~")(lambda one: t.Not(any_of(t.Is(one), t.Is(t.This()))))
