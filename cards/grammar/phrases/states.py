"""The states that objects are in, and how many are in one: "is attached to a creature", "a Rat is attacking"."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention, ThisIn
from apnap.cards.grammar.build import (
    YOU,
    all_of,
    any_of,
    conjuncts,
)
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.comparisons import SOME, Comparison
from apnap.cards.grammar.phrases.conditions import Quantified, are_in, being_a, compare, there_are
from apnap.cards.grammar.phrases.nouns import Noun, Place, either_noun, exiled_with_this
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find

_ATTIRE = "<=enchanted|equipped>"


@rule("adjective", "<pt>", penalty=2)
def of_a_size(size: tuple[t.Amount, t.Amount]) -> t.Filter | None:
    fixed = all(isinstance(part, int) for part in size)
    return all_of(t.Measures("power", "==", size[0]), t.Measures("toughness", "==", size[1])) if fixed else None


phrases(
    "state",
    {
        "enchanted or equipped": any_of(t.Status("enchanted"), t.Status("equipped")),
        "all colors": t.Measures("colors", "==", 5),
        "face down": t.Status("face_down"),
        "face up": t.Not(t.Status("face_down")),
        "your ring-bearer": t.Is(t.RingBearer()),
    },
)
rule("state", "[both] <adjective> and <adjective>")(all_of)


@rule("state", "another <noun>")
def being_another(noun: Noun) -> t.Filter | None:
    return being_a(noun.that(t.Not(t.Is(t.This()))))


# "Enchanted" and "equipped" describe, wherever they cannot mean this object's own host


@rule("described", f"{_ATTIRE} <described>", penalty=2)
def in_attire(status: str, noun: Noun) -> Noun | None:
    is_group = noun.plural and noun.kind == "permanent" and t.IsType("equipment") not in noun.tests
    return noun.that(t.Status(status)) if is_group and not find(all_of(*noun.tests), t.AnyOf) else None


@rule("one_in_attire", f"{_ATTIRE} <noun>")
def one_in_attire(status: str, noun: Noun) -> Noun | None:
    is_plain = noun.kind == "permanent" and not noun.plural and not noun.joined
    return noun.that(t.Status(status)) if is_plain and not find(all_of(*noun.tests[:1]), t.AnyOf) else None


@rule("one_in_attire", f"{_ATTIRE} <described> or <described> [<control>]")
def in_attire_or_other(status: str, one: Noun, other: Noun, control: t.Filter | None) -> Noun | None:
    """The second kind is a sort of the first, so it would be idle if the word were about both."""
    is_a_sort = set(conjuncts(one.anywhere())) < set(conjuncts(other.anywhere()))
    either = either_noun(one.that(t.Status(status)), other) if is_a_sort else None
    return either.that(control) if either and control else either


rule("one_in_attire", "<adjective> <one_in_attire>")(lambda test, noun: noun.that(test))
rule("quantified", "(a|an) <one_in_attire>")(lambda noun: (SOME, noun))
rule("state", "(a|an) <one_in_attire>")(lambda noun: noun.anywhere())
rule("tally", "<one_in_attire>")(lambda noun: t.Count(t.Each(noun.located())))
rule("object", "<@> target <one_in_attire>")(lambda at, noun: Mention(t.Target(UNNUMBERED, noun.located()), at))


# What an object is doing, and what is on it

same("state", "<relation>")
same("qualifier", "(that's|that is|that are) <relation>", penalty=2)
rule("relation", "attacking <player>", "attacking <them>")(t.Attacking)
rule("relation", "attacking <attacked>", penalty=1)(lambda whom: t.Attacking(t.Each(whom)))
rule("qualifier", "attacking <player>", "attacking <them>", penalty=2)(t.Attacking)
rule("relation", "attacking alone", penalty=1)(lambda: t.FightingAlone("attacking"))


@rule("relation", "<=attached to|blocking|blocked by|blocking or blocked by> <any_one>")
def related(how: str, other: t.Ref) -> t.Filter | None:
    kinds = {"attached to": t.AttachedTo, "blocking": t.Blocking, "blocked by": t.BlockedBy}
    return any_of(*(kinds[word](other) for word in how.split(" or "))) if not find(other, t.Target) else None


rule("qualifier", "attached to <any_one>", "attached to <group>", penalty=1)(t.AttachedTo)


@rule("relation", "enchanted by <quantified>")
def enchanted_by(quantified: Quantified) -> t.Filter | None:
    bound, noun = quantified
    fact = there_are((bound, noun.that(t.AttachedTo(t.Candidate())))) if t.IsType("aura") in noun.tests else None
    return t.Satisfies(fact) if fact and not find(all_of(*noun.tests), t.Candidate) else None


rule("relation", "enchanted by <noun>")(lambda noun: enchanted_by((SOME, noun)) if noun.plural else None)
rule("qualifier", "with <quantified> attached to it")(enchanted_by)


# What an object has

rule("having", "<keyword_name>")(t.HasKeyword)
rule("having", "(a|an) [<counter_kind>] counter on (it|them)", "[<counter_kind>] counters on (it|them)")(t.HasCounter)
rule("having", "<stat> <comparison>")(lambda stat, comparison: t.Measures(stat, *comparison))
phrases(
    "having",
    {
        "the chosen name": t.HasChosen("name"),
        "an adventure": t.Status("has_an_adventure"),
        "a single target": t.Satisfies(t.Compare(t.TargetCount(t.Candidate()), "==", 1)),
    },
)
same("qualifier", "that [each] (has|have) <having>", penalty=2)
rule("qualifier", "that (doesn't|don't) have <having>", penalty=2)(t.Not)
rule("fact", "<object> has <having>", penalty=2)(t.Fits)


@rule("fact", "<object> (doesn't|does not) have <having>", penalty=1)
def lacks(what: t.Ref, test: t.Filter) -> t.Condition:
    return t.Fits(what, all_of(t.IsObject(), t.Not(test)))


@rule("fact", "there (is|'s) <bound> [<counter_kind>] counter on <object>")
def there_is_a_counter(bound: Comparison, kind: str | None, what: t.Ref) -> t.Condition:
    return compare(t.CountersOn(what, kind), bound)


@rule("fact", "there are <bound> [<counter_kind>] counters among <group>")
def counters_among(bound: Comparison, kind: str | None, among: t.Ref) -> t.Condition:
    return compare(t.CountersOn(among, kind), bound)


# How many are so


@rule("fact", "<quantified> (is|are) <state>", "<quantified> (has|have) <having>", penalty=2)
def so_many_are(quantified: Quantified, test: t.Filter) -> t.Condition | None:
    bound, noun = quantified
    return None if find(test, t.InZone, t.Ref) else there_are((bound, noun.that(test)))


@rule("fact", "all <noun> are <state>")
def all_are(noun: Noun, test: t.Filter) -> t.Condition | None:
    """It is true if there are none."""
    return so_many_are((("==", 0), noun), t.Not(test)) if noun.plural else None


@rule("fact", "there (is|'s) <quantified> and <quantified> in <place>")
@rule("fact", "<quantified> and <quantified> are in <place>")
def both_are_in(one: Quantified, other: Quantified, place: Place) -> t.Condition | None:
    first, second = (are_in(each, place) for each in (one, other))
    return t.AllTrue((first, second)) if first and second and place.owner is YOU else None


@rule("fact", "there are <noun>")
def there_are_some(noun: Noun) -> t.Condition | None:
    return there_are((SOME, noun)) if noun.plural else None


@rule("fact", "there are <quantified> [total] in all graveyards", penalty=1)
def in_all_graveyards(quantified: Quantified) -> t.Condition | None:
    bound, noun = quantified
    cards = noun._replace(zone=Zone.GRAVEYARD).located() if noun.kind == "card" and not noun.zone else None
    return compare(t.Count(t.Each(cards)), bound) if cards else None


@rule("fact", "<quantified> (is|are) exiled with (~|it)")
def are_exiled_with_this(quantified: Quantified) -> t.Condition | None:
    noun = exiled_with_this(quantified[1])
    return noun and there_are((quantified[0], noun))


@rule("fact", "<amount> is <=odd|even>")
def has_parity(amount: t.Amount, parity: str) -> t.Condition:
    return t.Compare(t.Half(amount), "==" if parity == "even" else "!=", t.Half(amount, round_up=True))


@rule("fact", "<@> the top card of <player's> library is <state>")
def top_card_is(at: int, owner: t.Ref, test: t.Filter) -> t.Condition:
    return t.Fits(Mention(t.TopOfLibrary(owner), at, noun="card"), test)


phrases("stat", {"base power": "base_power", "base toughness": "base_toughness"})
_GROWN = t.Compare(t.Stat("power", t.Candidate()), ">", t.Stat("base_power", t.Candidate()))
rule("qualifier", "[each] with power greater than (its|their|that creature's) base power", penalty=-1)(
    lambda: t.Satisfies(_GROWN)
)


@rule("qualifier", "[each] with base power or toughness <comparison>")
def base_power_or_toughness(comparison: Comparison) -> t.Filter:
    return any_of(t.Measures("base_power", *comparison), t.Measures("base_toughness", *comparison))


@rule("qualifier", "with base power and toughness <pt>", penalty=2)
def of_a_base_size(size: tuple[t.Amount, t.Amount]) -> t.Filter:
    return all_of(t.Measures("base_power", "==", size[0]), t.Measures("base_toughness", "==", size[1]))


@rule("fact", "~ has <bound> [<counter_kind>] counter(s) on ~", penalty=1)
@rule("fact", "~ has <at_least_one> [<counter_kind>] counter on ~", penalty=1)
def has_counters_on_them(bound: Comparison, kind: str | None) -> t.Condition:
    """A legend who is "he" or "she" to their own text."""
    return compare(t.CountersOn(t.This(), kind), bound)


phrases("at_least_one", {"(a|an)": SOME})


rule("objects", "<@> each <one_in_attire>", penalty=1)(lambda at, noun: Mention(t.Each(noun.located()), at, "each"))
phrases("fact", {"you don't control a ring-bearer": t.Untrue(t.Exists(t.RingBearer()))})


@rule("fact", "~ is the only <noun>")
def is_the_only_one(noun: Noun) -> t.Condition | None:
    test = noun.located()
    if test is None or noun.zone != Zone.GRAVEYARD:
        return None
    return t.AllTrue((t.Fits(ThisIn(Zone.GRAVEYARD), test), t.Compare(t.Count(t.Each(test)), "==", 1)))


@rule("fact", "<collection> have total <stat> <comparison>", penalty=1)
def have_between_them(them: t.Ref, name: str, comparison: Comparison) -> t.Condition:
    return compare(t.Stat(name, them), comparison)


@rule("state", "paired with (a|an) <noun>", penalty=2)
def paired_with(noun: Noun) -> t.Filter | None:
    return t.Satisfies(t.Fits(t.PairedWith(t.Candidate()), noun.anywhere())) if noun.kind == "permanent" else None


@rule("fact", "<object> has an <=even|odd> number of counters on it", penalty=1)
def counters_have_parity(what: t.Ref, parity: str) -> t.Condition:
    return has_parity(t.CountersOn(what), parity)
