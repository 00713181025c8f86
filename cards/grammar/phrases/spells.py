"""Kinds of spell and of ability, as other text names them."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Other
from apnap.cards.grammar.build import ACTIVATE, CAST, IS_YOU, OPPONENT, THIS, YOU, Events, all_of, any_of
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import Zone


def narrowed(event: t.When, *tests: t.Filter | None) -> t.When:
    subject = all_of(event.subject, *(test for test in tests if test is not t.IsObject()))
    return event.but(subject=None if subject is t.IsObject() else subject)


# What they target


@rule("aim", "(a|an|one or more) <noun>")
def aim_at_objects(noun: Noun) -> t.Filter | None:
    return noun.located()


@rule("aim", "(a|an|one or more) <noun> <control>", penalty=-1)
def aim_at_controlled(noun: Noun, control: t.Filter) -> t.Filter | None:
    return noun.that(control).located()


phrases("aim", {"~": t.Is(THIS), "you": IS_YOU, "a player": t.IsPlayer(), "an opponent": OPPONENT})
phrases("aim", {"a permanent or player": any_of(t.InZone(Zone.BATTLEFIELD), t.IsPlayer())})
phrases("aim", {"enchanted (creature|player)": t.Is(t.Host())})
rule("aim", "<aim> or <aim>", penalty=1)(any_of)
rule("targeting", "target(s) <aim>")(t.Targets)


@rule("targeting", "target(s) only <aim>")
def targets_only(aim: t.Filter) -> t.Filter:
    return t.Targets(aim, only=True)


@rule("targeting", "target(s) only a single <noun>")
def targets_only_one(noun: Noun) -> t.Filter | None:
    test = noun.located()
    return test and targets_only(test)


SINGLE_TARGET = t.Satisfies(t.Compare(t.TargetCount(t.Candidate()), "==", 1))
same("aiming", "that <targeting>")
phrases("aiming", {"with a single target": SINGLE_TARGET})
phrases("aiming", {"with one or more targets": t.Satisfies(t.Compare(t.TargetCount(t.Candidate()), ">=", 1))})
rule("fact", "<object> <targeting>")(t.Fits)


@rule("noun", "<noun> <aiming>")
def spell_that_targets(noun: Noun, test: t.Filter) -> Noun | None:
    return noun.that(test) if noun.kind == "spell" else None


# Kinds of spell


@rule("spell_kind", "[a|an] <noun>")
def spell_kind(noun: Noun) -> t.Filter | None:
    return noun.anywhere() if noun.kind == "spell" and Other() not in noun.tests else None


phrases("spell_kind", {"your commander": all_of(t.Status("commander"), t.OwnedBy(YOU))})
same("spell_kinds", "<spell_kind>")
rule("spell_kinds", "<spell_kind> (and|or) <spell_kind>", penalty=1)(any_of)
phrases(
    "cast_from",
    {
        "from (your|their) (hand|hands)": (CAST.but(tags=("from own hand",)),),
        "from anywhere other than (your|their) (hand|hands)": (CAST.but(without=("from own hand",)),),
        "from your graveyard": (CAST.but(subject=t.OwnedBy(YOU), origin=Zone.GRAVEYARD),),
        "from your library": (CAST.but(subject=t.OwnedBy(YOU), origin=Zone.LIBRARY),),
        "from (a graveyard|graveyards)": (CAST.but(origin=Zone.GRAVEYARD),),
        "from exile": (CAST.but(origin=Zone.EXILE),),
        "from graveyards or libraries": (CAST.but(origin=Zone.GRAVEYARD), CAST.but(origin=Zone.LIBRARY)),
        "from graveyards or from exile": (CAST.but(origin=Zone.GRAVEYARD), CAST.but(origin=Zone.EXILE)),
    },
)


@rule("castings", "<spell_kinds> [<cast_from>]")
def castings(test: t.Filter, origins: Events | None) -> Events:
    return tuple(narrowed(event, test) for event in origins or (CAST,))


same("spell_detail", "<qualifier>", "<aiming>")


@rule("castings_by", "[each] <spell_kinds> <caster> [<cast_from>] [<spell_detail>]")
def castings_by(test: t.Filter, caster: t.Filter, origins: Events | None, detail: t.Filter | None) -> Events:
    return tuple(narrowed(event, detail).but(player=caster) for event in castings(test, origins))


@rule("castings_by", "<spell_kinds>")
def castings_by_anyone(test: t.Filter) -> Events:
    return castings(test, None)


# Abilities


@rule("ability_source", "[a|an] <noun>")
def ability_source(noun: Noun) -> t.Filter | None:
    return noun.located()


@rule("activations", "[an] [activated] (ability|abilities) [of <ability_source>]")
def activations(source: t.Filter | None) -> t.When:
    return ACTIVATE.but(subject=source)


@rule(
    "activations",
    "[a|an] <=equip|cycling|loyalty|ninjutsu|boast|exhaust|crew|power-up> (ability|abilities) [of <ability_source>]",
)
def activations_of_a_kind(name: str, source: t.Filter | None) -> t.When:
    return ACTIVATE.but(subject=source, tags=(name,))


@rule("activations", "<activations> that (isn't a mana ability|aren't mana abilities)")
def other_than_mana(event: t.When) -> t.When:
    return event.but(without=("mana",))


rule("acts", "cast <castings>")(lambda events: events)
rule("acts", "activate <activations>")(lambda event: (event,))
rule("acts", "<acts> (or|and|or to) <acts>", penalty=1)(lambda first, second: first + second)
