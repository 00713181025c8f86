"""Lists of kinds, colours and numbers in a noun phrase."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention, Other
from apnap.cards.grammar.build import ON_FIELD, OPPONENT, THIS, all_of, any_of
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.nouns import Noun, either_noun
from apnap.model import tree as t
from apnap.model.enums import Zone

rule("adjectives", "<adjective> , <adjective> , <adjective> , or <adjective>", penalty=1)(any_of)
rule("qualifier", "that's a token or (a|an) <type>", penalty=1)(lambda name: any_of(t.Status("token"), t.IsType(name)))
rule("qualifier", "that's not <state>", penalty=2)(t.Not)


@rule("qualifier", "with <stat> <integer> or <integer>", "with <stat> <integer> , <integer> , or <integer>", penalty=2)
def one_of_the_numbers(stat: str, *numbers: int) -> t.Filter:
    return any_of(*(t.Measures(stat, "==", number) for number in numbers))


def _all_of_the_kinds(at: int, nouns: tuple[Noun, ...], control: t.Filter) -> t.Ref | None:
    either = either_noun(*nouns)
    if either is None or either.kind != "permanent" or not either.plural:
        return None
    return Mention(t.Each(all_of(either.located(), control)), at, "many")


@rule("objects", "<@> [all] <described> , <described> , and <described> <control>", penalty=4)
def three_kinds(at: int, first: Noun, second: Noun, third: Noun, control: t.Filter) -> t.Ref | None:
    """Only the last may have an adjective, which then is its own."""
    are_bare = all(isinstance(test, t.IsType) for noun in (first, second) for test in noun.tests)
    return _all_of_the_kinds(at, (first, second, third), control) if are_bare else None


@rule("objects", "<@> <color> <described> and <color> <described> <control>", penalty=4)
def of_two_colors(at: int, color: str, one: Noun, other_color: str, other: Noun, control: t.Filter) -> t.Ref | None:
    nouns = (one.that(t.IsColor(color)), other.that(t.IsColor(other_color)))
    return _all_of_the_kinds(at, nouns, control) if one == other else None


@rule("head", "<type> and <supertype> <type>", penalty=2)
def a_type_and_a_narrower_one(one: str, supertype: str, other: str) -> Noun:
    return Noun("permanent", False, (any_of(t.IsType(one), all_of(t.IsType(supertype), t.IsType(other))),), joined=True)


@rule("noun", "<types> and/or other <types>", penalty=2)
def and_or_others(one: str, other: str) -> Noun:
    return Noun("permanent", True, (any_of(t.IsType(one), all_of(t.IsType(other), t.Not(t.Is(THIS)))),))


@rule("objects", "<@> each <described> each opponent controls", penalty=1)
def of_each_opponent(at: int, noun: Noun) -> t.Ref | None:
    if noun.kind != "permanent" or noun.plural:
        return None
    return Mention(t.Each(all_of(noun.located(), t.ControlledBy(t.Each(OPPONENT)))), at, "each")


@rule("objects", "<@> each <=enchanted|equipped> <noun>", penalty=2)
def each_with_an_attachment(at: int, status: str, noun: Noun) -> t.Ref | None:
    if noun.kind != "permanent" or noun.plural or noun.is_ambiguous or Other() in noun.tests:
        return None
    return Mention(t.Each(all_of(noun.located(), t.Status(status))), at, "each")


rule("object", "<@> enchanted artifact creature", penalty=1)(lambda at: Mention(t.Host(), at, noun="creature"))
rule("player", "<@> enchanted opponent", penalty=1)(lambda at: Mention(t.Host(), at, noun="player"))


@rule("objects", "<@> target spell or permanent that's <color> or <color>", penalty=2)
def spell_or_permanent_of_a_color(at: int, *colors: str) -> t.Ref:
    either = any_of(all_of(t.InZone(Zone.STACK), t.Status("spell")), ON_FIELD)
    return Mention(t.Target(UNNUMBERED, all_of(either, any_of(*map(t.IsColor, colors)))), at)
