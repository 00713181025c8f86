"""What follows a noun and narrows it: "with flying", "you own", "that's enchanted"."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Pronoun
from apnap.cards.grammar.build import (
    CREATURE,
    ON_FIELD,
    OPPONENT,
    THIS,
    YOU,
    all_of,
    any_of,
)
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.comparisons import Comparison
from apnap.model import tree as t
from apnap.model.mana import BASIC_LAND_TYPES

phrases(
    "qualifier",
    {
        "you own": t.OwnedBy(YOU),
        "you don't own": t.Not(t.OwnedBy(YOU)),
        "an opponent owns": t.OwnedBy(t.Each(OPPONENT)),
        "other than ~": t.Not(t.Is(THIS)),
        "of the chosen type": t.HasChosen("type"),
        "of the chosen color": t.HasChosen("color"),
        "with (a counter|counters) on (it|them)": t.HasCounter(),
        "with no counters on (it|them)": t.Not(t.HasCounter()),
        "attached to ~": t.AttachedTo(THIS),
    },
)
rule("qualifier", "named <name>")(t.Named)
rule("qualifier", "not named <name>")(lambda name: t.Not(t.Named(name)))
rule("qualifier", "that (isn't|aren't) <state>")(t.Not)
rule("qualifier", "with <keyword_name>")(t.HasKeyword)
rule("qualifier", "with (a|an|one or more) <counter_kind> counter(s) on (it|them)")(t.HasCounter)
rule("qualifier", "with <counter_kind> counters on them")(t.HasCounter)
same("qualifier", "(that's|that is|that are) <adjectives>")


@rule("qualifier", "without <keyword_name>")
def without_keyword(name: str) -> t.Filter:
    return t.Not(t.HasKeyword(name))


@rule("qualifier", "[each] with <stat> <comparison>")
def measuring(stat: str, comparison: tuple[str, t.Amount]) -> t.Filter | None:
    """In "with toughness greater than its power", "its" may be each one's own."""
    _, amount = comparison
    its = isinstance(amount, t.Stat) and isinstance(amount.of, Pronoun) and amount.of.noun == "object"
    if its and isinstance(amount, t.Stat) and stat != amount.name and "mana_value" not in (stat, amount.name):
        return None
    return t.Measures(stat, *comparison)


phrases(
    "qualifier",
    {"with more than one of the same mana symbol in (its|their) mana cost(s)": t.Status("repeats_a_mana_symbol")},
)


@rule("qualifier", "with <=power or toughness> <comparison>")
def power_or_toughness(_: str, comparison: Comparison) -> t.Filter:
    return any_of(t.Measures("power", *comparison), t.Measures("toughness", *comparison))


phrases(
    "qualifier",
    {
        "(that's|that are) one or more colors": t.Measures("colors", ">=", 1),
        "with a basic land type": any_of(*map(t.IsType, BASIC_LAND_TYPES)),
        "with the chosen name": t.HasChosen("name"),
        "of that type": t.HasChosen("type"),
        "that (aren't|isn't) of the chosen type": t.Not(t.HasChosen("type")),
        "that's attached to a creature": t.AttachedTo(t.Each(all_of(ON_FIELD, CREATURE))),
        "(that's|that are) enchanted": t.Status("enchanted"),
        "(that's|that are) equipped": t.Status("equipped"),
        "(that's|that are) enchanted or equipped": any_of(t.Status("enchanted"), t.Status("equipped")),
    },
)
rule("qualifier", "that's exactly <integer> colors")(lambda count: t.Measures("colors", "==", count))
rule("qualifier", "attached to <object>")(
    lambda host: None if getattr(host, "ref", None) is THIS else t.AttachedTo(host)
)
rule("qualifier", "without (a|an) <counter_kind> counter on it")(lambda kind: t.Not(t.HasCounter(kind)))
rule("qualifier", "with no <counter_kind> counters on (it|them)")(lambda kind: t.Not(t.HasCounter(kind)))
rule("qualifier", "<player> owns")(t.OwnedBy)


@rule("qualifier", "that's (a|an) <type> [or [a|an] <type>]")
def of_a_type(one: str, other: str | None) -> t.Filter:
    return any_of(*map(t.IsType, (one, other) if other else (one,)))


@rule("qualifier", "with <bound> [<counter_kind>] counters on (it|them)", penalty=1)
def with_counters(bound: Comparison, kind: str | None) -> t.Filter:
    return t.Satisfies(t.Compare(t.CountersOn(t.Candidate(), kind), *bound))


phrases(
    "qualifier",
    {
        "with {x} in (its|their) mana cost(s)": t.Status("x_in_mana_cost"),
        "that has an adventure": t.Status("has_an_adventure"),
        "that shares a creature type with your commander": t.Shares(
            "creature type", t.Each(all_of(t.Status("commander"), t.OwnedBy(YOU)))
        ),
    },
)

phrases("qualifier", {"with no abilities": t.Status("without_abilities")})


@rule("qualifier", "with [an] <=odd|even> mana value(s)")
def with_parity(parity: str) -> t.Filter:
    value = t.Stat("mana_value", t.Candidate())
    return t.Satisfies(t.Compare(t.Half(value), "==" if parity == "even" else "!=", t.Half(value, round_up=True)))


rule("qualifier", "<they> don't own", penalty=2)(lambda who: t.Not(t.OwnedBy(who)))


phrases("qualifier", {"without {x} in (its|their) mana cost(s)": t.Not(t.Status("x_in_mana_cost"))})
rule("qualifier", "with abilities", penalty=1)(lambda: t.Not(t.Status("without_abilities")))
rule("qualifier", "with <counter_kind> counters on it", penalty=3)(t.HasCounter)

phrases(
    "qualifier",
    {
        "with a mana ability": t.Status("with_a_mana_ability"),
        "that has an activated ability with {t} in its cost": t.Status("with_a_tap_ability"),
        "with an activated ability that isn't a mana ability": t.Status("with_a_nonmana_activated_ability"),
    },
)

phrases(
    "qualifier",
    {
        "the active player has controlled continuously since the beginning of the turn": all_of(
            t.ControlledBy(t.ActivePlayer()), t.Status("controlled_since_the_turn_began")
        )
    },
)
