"""Protection and hexproof from a quality (702.16, 702.11d)."""

from __future__ import annotations

from apnap.cards.grammar.abilities.static import static
from apnap.cards.grammar.build import IS_THIS, ON_FIELD, Abilities, all_of, any_of
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.statics.predicates import changed, said_of
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.mana import COLORS
from apnap.model.node import find

same("quality", "<color_quality>")
rule("quality", "<types>")(t.IsType)
phrases("quality", {"everything": any_of(t.IsObject(), t.IsPlayer()), "the chosen color": t.HasChosen("color")})


@rule(
    "keyword",
    "<=protection|hexproof> from <quality>",
    "<=protection|hexproof> from <quality> and from <quality>",
    "<=protection|hexproof> from <quality> , from <quality> , and from <quality>",
)
def protection(name: str, *qualities: t.Filter) -> Abilities:
    return tuple(t.Keyword(name, quality=quality) for quality in qualities)


phrases("keyword", {"protection from (all colors|each color)": protection("protection", *map(t.IsColor, COLORS))})

phrases("quality", {"spells that are one or more colors": all_of(t.Status("spell"), t.Measures("colors", ">", 0))})
rule("quality", "mana value <comparison>")(lambda comparison: t.Measures("mana_value", *comparison))


# Protection that an Aura gives


@rule("ability", "<objects> (has|have) protection from the chosen color", penalty=-1)
def gives_chosen_protection(what: t.Ref) -> Abilities | None:
    """The colour was chosen for what gives the ability, and not for what has it."""
    given = {color: changed(t.Grant(t.Keyword("protection", quality=t.IsColor(color)))) for color in COLORS}
    return tuple(each.but(condition=t.ChosenColorIs(c)) for c in COLORS for each in static(said_of(what, given[c])))


@rule("ability", "<ability> . this effect doesn't remove ~")
def spares_this(abilities: Abilities) -> Abilities | None:
    if any(find(ability, t.GrantAgainst) for ability in abilities):
        return None
    if not all(isinstance(ability, t.Static) and find(ability, t.Host) for ability in abilities):
        return None
    return (*abilities, t.Static(t.Forbid(t.When(EventKind.FALL_OFF, IS_THIS)), t.OnlyItsOwnProtection()))


phrases("keyword", {"hexproof from each color": protection("hexproof", *map(t.IsColor, COLORS))})  # 702.11g
phrases("quality", {"snow": t.IsType("snow")})


rule("quality", "<negation> <types>", penalty=1)(lambda test, name: all_of(test, t.IsType(name)))
phrases("quality", {"arcane": t.IsType("arcane")})


@rule("quality", "permanents with <counter_kind> counters on them")
def marked_permanents(kind: str) -> t.Filter:
    return all_of(ON_FIELD, t.HasCounter(kind))


@rule("quality", "<supertype> <types>", "<type> <=creatures>", penalty=1)
def of_two_types(one: str, other: str) -> t.Filter:
    return all_of(t.IsType(one), t.IsType("creature" if other == "creatures" else other))


@rule("keyword", "<=protection|hexproof> from <types> and <types>", penalty=1)
@rule("keyword", "<=protection|hexproof> from <types> , <types> , and <types>", penalty=1)
def from_several_types(name: str, *types: str) -> Abilities:
    return protection(name, *map(t.IsType, types))
