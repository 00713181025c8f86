"""Measuring one object against another: "with lesser mana value", "has greater toughness than that Elf"."""

from __future__ import annotations

from apnap.cards.grammar.binding.implied import Implied
from apnap.cards.grammar.binding.placeholders import Mention, Other, Pronoun, substitute
from apnap.cards.grammar.build import all_of, any_of, conjuncts, together
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.comparisons import RELATIONS
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.node import find

phrases("degree", {"lesser": "<", "equal or lesser": "<=", "greater": ">", "equal or greater": ">="})
phrases("degree", {"(the same|equal)": "=="})
rule("stats", "<stat>", "<stat> or <stat>")(lambda *names: names)


@rule("measured_against", "<degree> <stats> (than|as) <object>")
def against(op: str, names: tuple[str, ...], other: t.Ref) -> t.Filter:
    return any_of(*(t.Measures(name, op, t.Stat(name, other)) for name in names))


@rule("measured_against", "<degree> <stats> <@>", penalty=1)
def against_the_topic(op: str, names: tuple[str, ...], at: int) -> t.Filter:
    """The other is left unsaid, and is whatever "it" would mean."""
    return against(op, names, Implied(Pronoun("object", at)))


@rule("measured_against", "<stat> <relation_of_numbers> <object> ['s]", penalty=1)
def against_its_own(name: str, op: str, other: t.Ref) -> t.Filter:
    return against(op, (name,), other)


@rule("measured_against", "<object's> <stat>")
def equal_to_its(other: t.Ref, name: str) -> t.Filter:
    return against("==", (name,), other)


phrases("relation_of_numbers", RELATIONS)
same("qualifier", "with <measured_against>", penalty=1)
same("having", "<measured_against>")


@rule("fact", "<object's> <stat> is <relation_of_numbers> <object> 's")
def exceeds_the_others(one: t.Ref, name: str, op: str, other: t.Ref) -> t.Condition:
    return t.Compare(t.Stat(name, one), op, t.Stat(name, other))


rule("qualifier", "with the same name <@>", penalty=2)(lambda at: t.Shares("name", Pronoun("object", at)))
rule("having", "the same name as <any_one>")(lambda others: t.Shares("name", others))


@rule("qualifier", "with the same controller <@>")
def with_the_same_controller(at: int) -> t.Filter:
    return t.ControlledBy(t.ControllerOf(Implied(Pronoun("object", at))))


@rule("qualifier", "with a different name than <object>", penalty=2)
def named_unlike(others: t.Ref) -> t.Filter:
    """What has no name has no different name (201.2c)."""
    has_a_name = t.Satisfies(t.Compare(t.Distinct("name", t.Candidate()), ">=", 1))
    return all_of(has_a_name, t.Not(t.Shares("name", others)))


@rule("qualifier", "with a different name than each <noun>")
def named_unlike_all(noun: Noun) -> t.Filter | None:
    others = noun.located()
    return named_unlike(t.Each(others)) if others else None


_STURDY = t.Compare(t.Stat("toughness", t.Candidate()), ">", t.Stat("power", t.Candidate()))
phrases(
    "qualifier",
    {
        "[each] with toughness greater than (its|their) power": t.Satisfies(_STURDY),
        "that each have toughness greater than their power": t.Satisfies(_STURDY),
        "whose power and toughness aren't equal": t.Satisfies(_STURDY.but(op="!=")),
    },
)


@rule("qualifier", "with total power and toughness <comparison>")
def with_size_in_all(comparison: tuple[str, t.Amount]) -> t.Filter:
    size = t.Plus((t.Stat("power", t.Candidate()), t.Stat("toughness", t.Candidate())))
    return t.Satisfies(t.Compare(size, *comparison))


@rule("objects", "<object> and <@> [each|all] other <noun>", penalty=1)
def with_its_like(one: t.Ref, at: int, noun: Noun) -> t.Ref | None:
    """In "target creature and each other creature that shares a color with it", both words look back to the first."""
    test = noun.located()
    likened = [each.others for each in find(test, t.Shares) if isinstance(each.others, Pronoun)] if test else []
    if test is None or len(likened) != 1 or not isinstance(one, Mention) or Other() in conjuncts(test):
        return None
    others = all_of(substitute(test, likened[0], one), t.Not(t.Is(one)))
    return together(one, Mention(t.Each(others), at, "many"))


@rule("namesake", "(a|an) <noun>")
def any_such(noun: Noun) -> t.Filter | None:
    return None if noun.plural else noun.located()


@rule("fact", "<object> doesn't have the same name as another <noun> [or <namesake>]")
def has_a_name_of_its_own(what: t.Ref, noun: Noun, more: t.Filter | None) -> t.Condition | None:
    others = noun.that(t.Not(t.Is(what))).located()
    if others is None or noun.plural:
        return None
    return t.Fits(what, t.Not(t.Shares("name", t.Each(any_of(others, more) if more else others))))


@rule("qualifier", "with the same total power and toughness <@>")
def with_the_same_size_in_all(at: int) -> t.Filter:
    other = Implied(Pronoun("creature", at))
    return with_size_in_all(("==", t.Plus((t.Stat("power", other), t.Stat("toughness", other)))))


@rule("qualifier", "that doesn't have the same name as another <noun>")
def with_a_name_of_its_own(noun: Noun) -> t.Filter | None:
    fact = has_a_name_of_its_own(t.Candidate(), noun, None)
    return t.Satisfies(fact) if fact else None


@rule("qualifier", "with <stat> , <stat> , or <stat> <comparison>")
def measuring_any_way(one: str, two: str, three: str, comparison: tuple[str, t.Amount]) -> t.Filter:
    return any_of(*(t.Measures(name, *comparison) for name in (one, two, three)))
