"""Amounts that are worked out from a group or from other amounts: totals, halves, differences, mana symbols."""

from __future__ import annotations

from itertools import combinations

from apnap.cards.grammar.binding.amounts import Difference, OfTheEvent, Unrounded
from apnap.cards.grammar.binding.implied import Implied
from apnap.cards.grammar.binding.placeholders import Earlier, Mention, Pronoun
from apnap.cards.grammar.build import (
    ON_FIELD,
    YOU,
    all_of,
    any_of,
    cards_in,
    times,
    together,
)
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.comparisons import Comparison
from apnap.cards.grammar.phrases.conditions import compare
from apnap.cards.grammar.phrases.history.kinds import how_many_are_met
from apnap.cards.grammar.phrases.nouns import Noun, Place
from apnap.cards.grammar.phrases.references import chosen, group
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.mana import COLORS
from apnap.model.node import find

# Groups to work them out from

same("collection", "<group>", "[the|all] <acted_on>")


@rule("collection", "<objects>")
def named_before(them: t.Ref) -> t.Ref | None:
    is_earlier = isinstance(them, Mention) and them.number == "many" and isinstance(them.ref, Earlier)
    return them if is_earlier or (isinstance(them, Pronoun) and them.plural) else None


@rule("collection", "<group> and <group>")
def in_two_zones(one: t.Ref, other: t.Ref) -> t.Ref | None:
    """Then nothing that is said of the second can be about both."""
    zones = [set(find(each, t.InZone)) for each in (one, other)]
    return together(one, other) if zones[0].isdisjoint(zones[1]) else None


@rule("amount", "the <=total|greatest|highest> <stat> (of|among) <collection>")
def over_a_group(how: str, name: str, among: t.Ref) -> t.Amount:
    return t.Stat(name, among) if how == "total" else t.Greatest(t.Stat(name, t.Candidate()), among)


@rule("amount", "<@> their total <stat>")
def their_total(at: int, name: str) -> t.Amount:
    return t.Stat(name, Implied(Pronoun("object" if name == "mana_value" else "creature", at, plural=True)))


@rule("amount", "the greatest power and/or toughness among <collection>")
def greatest_size(among: t.Ref) -> t.Amount:
    return t.Greatest(greater_of(*(t.Stat(name, t.Candidate()) for name in ("power", "toughness"))), among)


@rule("amount", "the greatest mana value of a commander <player> own(s) on the battlefield or in the command zone")
def of_the_dearest_commander(owner: t.Ref) -> t.Amount:
    commanders = all_of(any_of(ON_FIELD, t.InZone(Zone.COMMAND)), t.Status("commander"), t.OwnedBy(owner))
    return over_a_group("greatest", "mana_value", t.Each(commanders))


same("amount", "the total number of <tally>")
phrases("place", {"all players' hands": Place(Zone.HAND)})
rule("amount", "the number of colors (that <object> is|<object> (is|was))", penalty=1)(lambda of: t.Stat("colors", of))


@rule("noun", "<noun> you own in exile and in your graveyard")
def in_exile_and_graveyard(noun: Noun) -> Noun | None:
    is_loose = noun.kind == "card" and noun.plural and not noun.zone
    return noun.that(t.OwnedBy(YOU))._replace(zone="exile or graveyard") if is_loose else None


@rule("tally", "differently named <noun>")
def differently_named(noun: Noun) -> t.Amount | None:
    among = group(noun._replace(plural=True))
    return t.Distinct("name", among) if among else None


# Of two amounts


def _excess(one: t.Amount, other: t.Amount) -> t.Amount:
    return t.NotNegative(t.Plus((one, times(-1, other))))


@rule("amount", "<amount> or <amount> , whichever is greater")
def greater_of(one: t.Amount, other: t.Amount) -> t.Amount:
    return t.Plus((one, _excess(other, one)))


@rule("amount", "the difference between <amount> and <amount>")
def distance(one: t.Amount, other: t.Amount) -> t.Amount:
    return t.Plus((_excess(one, other), _excess(other, one)))


@rule("amount", "the difference between <object's> power and [its] toughness", penalty=-1)
def lopsidedness(of: t.Ref) -> t.Amount:
    return distance(t.Stat("power", of), t.Stat("toughness", of))


rule("amount", "the number of <tally> in excess of <amount>")(_excess)
rule("multiplier", "for each card fewer than <integer> in <player's> hand")(
    lambda size, who: _excess(size, t.Count(t.Each(cards_in(Zone.HAND, who))))
)
rule("count", "x plus <integer>", penalty=1)(lambda more: t.Plus((t.X(), more)))
phrases("amount", {"the difference": Difference()})


# The amount of the event that triggered the ability

phrases("amount", {"(that damage|the [amount of] damage [dealt])": OfTheEvent(EventKind.DAMAGE)})
phrases("amount", {"the amount of life you gained": OfTheEvent(EventKind.GAIN_LIFE)})
phrases("amount", {"the amount of damage (it|~|those creatures) dealt to that player": OfTheEvent(EventKind.DAMAGE)})
phrases("tally", {"card(s) looked at while scrying this way": OfTheEvent(EventKind.SCRY)})


# Halves. How they are rounded is said at the end of the instruction, or of the text.

rule("count", "half <count>", penalty=2)(Unrounded)
rule("amount", "half <amount>", penalty=2)(Unrounded)
rule("life", "half <player's> life", penalty=2)(lambda whose: Unrounded(t.Stat("life", whose)))


@rule("some", "<@> half the <noun>")
def half_of_them(at: int, noun: Noun) -> t.Ref | None:
    test = noun.located()
    half = test and Unrounded(t.Count(t.Each(test)))
    return chosen(at, (half, half), test) if test and half and noun.plural and noun.zone != Zone.LIBRARY else None


@rule("objects", "<@> the top half of <player's> library")
def top_half(at: int, owner: t.Ref) -> t.Ref:
    return Mention(t.TopOfLibrary(owner, Unrounded(t.Count(t.Each(cards_in(Zone.LIBRARY, owner))))), at, "many", "card")


# Mana symbols (107.4)

same("symbol_color", "<color>")
phrases("symbol_color", {"colored": "".join(COLORS)})
same("mana_costs", "<object's> mana cost", "the mana costs of <collection>")
rule("mana_costs", "<@> those cards ' mana costs")(lambda at: Pronoun("card", at, plural=True))
rule("tally", "<symbol_color> mana symbol(s) in <mana_costs>")(t.ManaSymbols)


@rule("having", "<bound> <symbol_color> mana symbols in its mana cost")
@rule("qualifier", "with <bound> <symbol_color> mana symbols in its mana cost")
def with_symbols(bound: Comparison, colors: str) -> t.Filter:
    return t.Satisfies(compare(t.ManaSymbols(colors, t.Candidate()), bound))


@rule("amount", "the greater <stat> among <collection>")
def greater_among(name: str, among: t.Ref) -> t.Amount:
    return over_a_group("greatest", name, among)


rule("comparison", "x plus <integer>", penalty=1)(lambda more: ("==", t.Plus((t.X(), more))))
rule("amount", "the excess damage dealt to <object> this way")(t.ExcessDealt)


@rule("tally", "different color pairs among <noun> that are exactly two colors")
def color_pairs(noun: Noun) -> t.Amount | None:
    test = noun.located()
    pairs = (all_of(test, *map(t.IsColor, pair), t.Measures("colors", "==", 2)) for pair in combinations(COLORS, 2))
    return how_many_are_met([t.Count(t.Each(pair)) for pair in pairs]) if test else None


rule("listed_keyword_names", "[<listed_keyword_names>] <keyword_name> ,")(lambda before, name: (*(before or ()), name))


@rule("tally", "abilities from among <listed_keyword_names> and <keyword_name> found among <group>")
def abilities_found(names: tuple[str, ...], last: str, among: t.Each) -> t.Amount:
    return how_many_are_met([t.Count(t.Each(all_of(among.filter, t.HasKeyword(name)))) for name in (*names, last)])


phrases("tally", {"1 damage dealt to (them|that player)": OfTheEvent(EventKind.DAMAGE)})


@rule("tally", "<noun> beyond the first", penalty=2)
def beyond_the_first(noun: Noun) -> t.Amount | None:
    test = noun.located() if noun.kind == "permanent" else None
    return t.NotNegative(t.Plus((t.Count(t.Each(test)), -1))) if test else None
