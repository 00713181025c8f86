"""Lists of kinds, colours and numbers in a noun phrase."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention, Other
from apnap.cards.grammar.build import CREATURE, ON_FIELD, OPPONENT, all_of, any_of
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun, either_noun
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find
from apnap.model.types import CREATURE_TYPES, SPELL_TYPES

rule("adjectives", "<adjective> , <adjective> , <adjective> , or <adjective>", penalty=1)(any_of)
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


@rule("objects", "<@> each <described> each opponent controls", penalty=1)
def of_each_opponent(at: int, noun: Noun) -> t.Ref | None:
    if noun.kind != "permanent" or noun.plural:
        return None
    return Mention(t.Each(all_of(noun.located(), t.ControlledBy(t.Each(OPPONENT)))), at, "each")


@rule("objects", "<@> each <=enchanted|equipped> <noun>", penalty=2)
def each_with_an_attachment(at: int, status: str, noun: Noun) -> t.Ref | None:
    """Before a list of kinds, the word might be about the first alone."""
    is_a_list = noun.is_ambiguous or any(isinstance(test, t.AnyOf) for test in noun.tests)
    if noun.kind != "permanent" or noun.plural or is_a_list or Other() in noun.tests:
        return None
    return Mention(t.Each(all_of(noun.located(), t.Status(status))), at, "each")


rule("object", "<@> enchanted artifact creature", penalty=1)(lambda at: Mention(t.Host(), at, noun="creature"))
rule("player", "<@> enchanted opponent", penalty=1)(lambda at: Mention(t.Host(), at, noun="player"))


@rule("objects", "<@> target spell or permanent that's <color> or <color>", penalty=2)
def spell_or_permanent_of_a_color(at: int, *colors: str) -> t.Ref:
    either = any_of(all_of(t.InZone(Zone.STACK), t.Status("spell")), ON_FIELD)
    return Mention(t.Target(UNNUMBERED, all_of(either, any_of(*map(t.IsColor, colors)))), at)


same("qualifier", "that are <plural_union>")
rule("qualifier", "that are <types>")(t.IsType)
rule("qualifier", "(that's|that is|that are) not <adjective>")(t.Not)
rule("qualifier", "(that's|that is|that are) both <adjective> and <adjective>")(all_of)
rule("kind_of_card", "[are] <type> cards")(t.IsType)
phrases("kind_of_card", {"have an adventure": t.Status("has_an_adventure")})
rule("qualifier", "that <kind_of_card> , <kind_of_card> , and/or <kind_of_card>")(any_of)


@rule("qualifier", "that are <types> or are named <name>")
def of_a_type_or_a_name(kind: str, name: str) -> t.Filter:
    return any_of(t.IsType(kind), t.Named(name))


@rule("qualifier", "that's (a|an) <type> , [a|an] <type> , or [a|an] <type>")
def of_one_of_the_types(*names: str) -> t.Filter:
    return any_of(*map(t.IsType, names))


@rule(
    "either_keyword", "<keyword_name> or <keyword_name>", "<keyword_name> , <keyword_name> , (or|and/or) <keyword_name>"
)
def either_keyword(*names: str) -> t.Filter:
    return any_of(*map(t.HasKeyword, names))


same("qualifier", "with <either_keyword>")
rule("qualifier", "without <either_keyword>")(t.Not)


@rule("noun", "<noun> and (with|has) <having>", penalty=2)
def and_having(noun: Noun, test: t.Filter) -> Noun | None:
    """It goes on from another qualifier."""
    is_qualified = bool(noun.tests) and isinstance(noun.tests[-1], t.Shares | t.Measures | t.HasKeyword)
    return noun.that(test) if is_qualified and not noun.is_ambiguous and not noun.phrases else None


@rule("noun", "<noun> and <qualifier>", penalty=3)
def and_further(noun: Noun, test: t.Filter) -> Noun | None:
    return and_having(noun, test)


@rule("head", "<type_choice> creature <general_noun>", penalty=1)
def creature_of_either_type(either: t.Filter, noun: Noun) -> Noun | None:
    """In "Aura or artifact creature card", only the second is a creature."""
    first, *others = (test.name for test in find(either, t.IsType))
    if CREATURE_TYPES.issuperset((first, *others)):
        return noun.that(either, CREATURE)
    is_plain = first == "vehicle" and others == ["artifact"]
    return noun.that(any_of(t.IsType(first), all_of(t.IsType("artifact"), CREATURE))) if is_plain else None


@rule("noun", "<noun> and/or <types>", penalty=3)
def or_of_a_type(noun: Noun, name: str) -> Noun | None:
    """Only after a quality, which could not be of both: "creatures with power 6 or less and/or Otters"."""
    is_measured = len(noun.tests) == 2 and isinstance(noun.tests[1], t.Measures) and noun.plural
    either = any_of(all_of(*noun.tests), t.IsType(name))
    return noun._replace(tests=(either,), is_ambiguous=True) if is_measured and noun.kind == "permanent" else None


@rule("either_keyword", "<keyword_name> , <keyword_name> , [<keyword_name> ,] (or|and/or) <keyword_name>", penalty=2)
def any_of_the_keywords(*names: str | None) -> t.Filter:
    return either_keyword(*filter(None, names))


rule("qualifier", "that (doesn't|don't) have <either_keyword>", penalty=2)(t.Not)
rule("qualifier", "that are <types> and/or tokens", penalty=1)(lambda name: any_of(t.IsType(name), t.Status("token")))


@rule("described", "<supertype> and <type> creatures", penalty=2)
def creatures_of_two_kinds(*names: str) -> Noun:
    return Noun("permanent", True, (any_of(*map(t.IsType, names)), t.IsType("creature")))


@rule("described", "<negation> <type> and <negation> <type>", penalty=1)
def of_two_narrowed_types(but: t.Filter, one: str, other_but: t.Filter, other: str) -> Noun:
    either = any_of(all_of(but, t.IsType(one)), all_of(other_but, t.IsType(other)))
    return Noun("permanent", False, (either,), joined=True)


same("qualifier", "that's (a|an) <type_choice>", penalty=1)
rule("qualifier", "that's a token or (a|an) <type>")(lambda name: any_of(t.Status("token"), t.IsType(name)))
rule("qualifier", "that's (a|an) <type> or that has <having>")(lambda name, test: any_of(t.IsType(name), test))


@rule("head", "<supertype> (or|and/or) <type> <general_noun>", penalty=1)
def of_a_supertype_or_a_type(supertype: str, name: str, noun: Noun) -> Noun:
    return noun.that(any_of(t.IsType(supertype), t.IsType(name)))


@rule("head", "<type> instant or sorcery <general_noun>")
def of_a_spell_type(name: str, noun: Noun) -> Noun | None:
    either = any_of(t.IsType("instant"), t.IsType("sorcery"))
    return noun.that(t.IsType(name), either) if name in SPELL_TYPES and noun.kind != "permanent" else None


@rule("noun", "<types> and/or other <types>")
def of_a_type_or_others(one: str, other: str) -> Noun:
    either = any_of(t.IsType(one), all_of(t.IsType(other), t.Not(t.Is(t.This()))))
    return Noun("permanent", True, (either,), is_ambiguous=True)


@rule("noun", "<type> card or card with <keyword_name>", penalty=1)
def of_a_type_or_with_a_keyword(name: str, keyword: str) -> Noun:
    return Noun("card", False, (any_of(t.IsType(name), t.HasKeyword(keyword)),), is_ambiguous=True)
