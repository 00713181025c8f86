"""Kinds of object that are listed or left out: "except for lands and tokens", "that are Elves and/or Vehicles"."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention
from apnap.cards.grammar.build import CREATURE, all_of, any_of
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.references import ANY_TARGET
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find
from apnap.model.types import CREATURE_TYPES, SPELL_TYPES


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
    """Only what a player can be or not be: "any target that isn't a Dinosaur"."""
    match whom, test:
        case Mention(ref=t.Target(filter=wanted) as target), t.Not() if wanted is ANY_TARGET:
            return whom.but(ref=target.but(filter=all_of(wanted, test)))
    return None


# Lists of qualities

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
    """In "Vehicle or artifact creature spell", only the second is a creature."""
    first, *others = (test.name for test in find(either, t.IsType))
    if CREATURE_TYPES.issuperset((first, *others)):
        return noun.that(either, CREATURE)
    is_plain = first == "vehicle" and others == ["artifact"]
    return noun.that(any_of(t.IsType(first), all_of(t.IsType("artifact"), CREATURE))) if is_plain else None


@rule("noun", "<noun> and/or <types>", penalty=3)
def or_of_a_type(noun: Noun, name: str) -> Noun | None:
    """Only after a quality, which could not be of both: "creatures with power 2 or less and/or Walls"."""
    is_measured = len(noun.tests) == 2 and isinstance(noun.tests[1], t.Measures) and noun.plural
    either = any_of(all_of(*noun.tests), t.IsType(name))
    return noun._replace(tests=(either,), is_ambiguous=True) if is_measured and noun.kind == "permanent" else None


phrases("qualifier", {"without {x} in (its|their) mana cost(s)": t.Not(t.Status("x_in_mana_cost"))})


@rule("noun", "<noun> cast from a graveyard")
def cast_from_a_graveyard(noun: Noun) -> Noun | None:
    was_so = t.Compare(t.Paid("cast from graveyard", t.Candidate()), ">=", 1)
    return noun.that(t.Satisfies(was_so)) if noun.kind == "spell" else None


@rule("either_keyword", "<keyword_name> , <keyword_name> , [<keyword_name> ,] (or|and/or) <keyword_name>", penalty=2)
def any_of_the_keywords(*names: str | None) -> t.Filter:
    return either_keyword(*filter(None, names))


rule("qualifier", "that (doesn't|don't) have <either_keyword>", penalty=2)(t.Not)
rule("qualifier", "that are <types> and/or tokens", penalty=1)(lambda name: any_of(t.IsType(name), t.Status("token")))
rule("qualifier", "with abilities", penalty=1)(lambda: t.Not(t.Status("without_abilities")))
rule("qualifier", "with <counter_kind> counters on it", penalty=3)(t.HasCounter)


@rule("described", "<supertype> and <type> creatures", penalty=2)
def creatures_of_two_kinds(*names: str) -> Noun:
    return Noun("permanent", True, (any_of(*map(t.IsType, names)), t.IsType("creature")))


@rule("described", "<negation> <type> and <negation> <type>", penalty=1)
def of_two_narrowed_types(but: t.Filter, one: str, other_but: t.Filter, other: str) -> Noun:
    either = any_of(all_of(but, t.IsType(one)), all_of(other_but, t.IsType(other)))
    return Noun("permanent", False, (either,), joined=True)


rule("qualifier", "other than <object> or ~")(lambda one: t.Not(any_of(t.Is(one), t.Is(t.This()))))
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


@rule("noun", "<noun> that wasn't cast")
def not_cast(noun: Noun) -> Noun | None:
    return noun.that(t.Status("uncast_copy")) if noun.kind == "spell" else None
