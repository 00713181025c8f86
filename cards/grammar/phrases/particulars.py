"""Facts about one object among others, about a spell's targets, and about what a player had while casting."""

from __future__ import annotations

from apnap.cards.grammar.binding.implied import Described
from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, with_subject
from apnap.cards.grammar.build import CREATURE, ON_FIELD, OPPONENT, YOU, all_of
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.comparisons import Comparison
from apnap.cards.grammar.phrases.conditions import Quantified, controls
from apnap.cards.grammar.phrases.extremes import with_the_most
from apnap.cards.grammar.phrases.how_cast import was_paid
from apnap.cards.grammar.phrases.spells import SINGLE_TARGET
from apnap.model import tree as t


@rule("object", "<@> the [chosen] creature <control>", penalty=2)
def the_target_that_is(at: int, control: t.Filter) -> t.Ref:
    return Mention(Described(control), at, noun="creature")


rule("object", "<@> the enchanted creature", penalty=1)(lambda at: Mention(t.Host(), at, noun="creature"))
rule("controller", "<@> those (players|opponents) control")(lambda at: Pronoun("player", at, plural=True))


# One among others


@rule("fact", "<object> has the <=greatest|least> <stat> or is tied for <=greatest|least> <stat> among <group>")
def is_unsurpassed(what: t.Ref, how: str, name: str, how_again: str, again: str, among: t.Ref) -> t.Condition | None:
    return t.Fits(what, with_the_most(how, name, among)) if (how, name) == (how_again, again) else None


@rule("fact", "you control each creature on the battlefield with the greatest <stat>")
def controls_all_the_greatest(name: str) -> t.Condition:
    creatures = all_of(ON_FIELD, CREATURE)
    greatest = with_the_most("greatest", name, t.Each(creatures))
    return t.Untrue(t.Exists(t.Each(all_of(creatures, greatest, t.Not(t.ControlledBy(YOU))))))


@rule("fact", "<@> any of those cards shares a <trait> with <object>")
def any_shares(at: int, what: str, other: t.Ref) -> t.Condition:
    return t.Exists(t.Those(Pronoun("card", at, plural=True), all_of(t.Status("card"), t.Shares(what, other))))


@rule("fact", "<@> two or more of those cards have the same name")
def two_share_a_name(at: int) -> t.Condition:
    return t.Compare(t.MostAlike("name", Pronoun("card", at, plural=True)), ">=", 2)


@rule("fact", "<object> has only one target and that target is <aim>")
def has_just_that_target(spell: t.Ref, aim: t.Filter) -> t.Condition:
    return t.Fits(spell, all_of(SINGLE_TARGET, t.Targets(aim)))


@rule("fact", "<object> doesn't <targeting>")
def does_not_target(spell: t.Ref, test: t.Filter) -> t.Condition:
    return t.Fits(spell, t.Not(test))


# Numbers


@rule("player_fact", "(have|has) exactly <integer> or <integer> <holding>")
def holds_either_number(one: int, other: int, holding: t.Amount) -> t.Condition:
    return t.AnyTrue((t.Compare(holding, "==", one), t.Compare(holding, "==", other)))


rule("player_fact", "control(s) a prime number of <controlled>")(t.IsPrime)


@rule("fact", "you're attacking <bound> opponents")
def attacking_so_many(bound: Comparison) -> t.Condition:
    yours = t.Each(all_of(ON_FIELD, t.ControlledBy(YOU), t.Attacking(t.Candidate())))
    return t.Compare(t.Count(t.Each(all_of(OPPONENT, t.Satisfies(t.Exists(yours))))), *bound)


# As a spell was cast


@rule("fact", "you controlled <quantified> as you cast ~")
def controlled_while_casting(quantified: Quantified) -> t.Condition | None:
    fact = controls(quantified)
    return fact and t.HeldAsCast(with_subject(fact, YOU))


@rule("fact", "you revealed (a|an) <type> card or controlled <quantified> as you cast ~")
def revealed_or_controlled(_: str, quantified: Quantified) -> t.Condition | None:
    """The revealing is the spell's optional additional cost."""
    fact = controlled_while_casting(quantified)
    return fact and t.AnyTrue((was_paid("additional"), fact))
