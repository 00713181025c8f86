"""Dealing damage, and what a later sentence adds: it can't be prevented, or its excess counts."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject, is_single, substitute
from apnap.cards.grammar.build import DAMAGED, END_OF_TURN, all_of, dying, lasting
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY, Party, involving
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone


@rule("damage", "<count> damage to <recipients>", "damage equal to <amount> to <recipients>")
def damage(amount: t.Amount, to: t.Ref) -> t.Effect:
    return t.Damage(Subject(), amount, to)


@rule("damage", "damage to <recipients> equal to <amount>")
def damage_equal_to(to: t.Ref, amount: t.Amount) -> t.Effect:
    return damage(amount, to)


@rule("damage", "<count> damage to itself", "damage to itself equal to <amount>")
def damage_to_itself(amount: t.Amount) -> t.Effect:
    return damage(amount, Subject())


same("action", "deal(s) <damage>")


@rule("action", "deal(s) <damage> and <damage>", "deal(s) <damage> , <damage> , and <damage>")
def damage_at_once(*parts: t.Effect) -> t.Effect:
    return t.AtOnce(parts)


# Excess damage (120.10)


@rule("fact", "excess damage was dealt [to <any_one>] this way")
def excess_was_dealt(to: t.Ref | None) -> t.Condition:
    return t.Compare(t.ExcessDealt(to), ">=", 1)


phrases("amount", {"the [amount of] excess damage dealt this way": t.ExcessDealt()})
rule("amount", "the amount of excess damage dealt to <object> this way")(t.ExcessDealt)
phrases("amount", {"that (excess damage|amount of excess damage)": t.ExcessDealt()})


@rule("sentence", "when it deals excess damage this way , <clauses>")
def when_excess_is_dealt(effect: t.Effect) -> Sentence:
    return Sentence("if", t.Reflexive(t.Triggered((), effect)), excess_was_dealt(None))


@rule("event", "<party> (is|are) dealt excess <damage_kind>")
def is_dealt_excess(party: Party, damage: t.When) -> Trigger | None:
    event = involving(party, damage.but(kind=EventKind.EXCESS_DAMAGE, subject=PARTY))
    return Trigger((event,), batched=party.number == "one or more") if event else None


# What a later sentence adds

_EXILE = t.ChangeDestination(Zone.EXILE)


@link("qualified damage")
def _qualified(passage: Passage, sentence: Sentence) -> Passage | None:
    """`sentence.effect` has the fields to set. Both branches of "instead" are the one damage."""
    last = passage.parts[-1]
    branches = (last.then, last.otherwise) if isinstance(last, t.If) and last.otherwise else (last,)
    for damage in branches:
        if not isinstance(damage, t.Damage):
            return None
        fields = dict(sentence.effect)
        if fields.pop("to_its_controller", False):
            if not is_single(damage.to):
                return None
            fields["excess_to"] = t.ControllerOf(damage.to)
        last = substitute(last, damage, t.QualifiedDamage(damage, condition=sentence.condition).but(**fields))
    return passage.with_last(last)


_UNPREVENTABLE = (("unpreventable", True),)
phrases("sentence", {"the damage can't be prevented": Sentence("qualified damage", _UNPREVENTABLE)})


@rule("sentence", "[if <condition> ,] excess damage is dealt to that creature's controller instead")
def excess_to_its_controller(condition: t.Condition | None) -> Sentence:
    return Sentence("qualified damage", (("to_its_controller", True),), condition)


@rule("clause", "<clause> and the damage can't be prevented")
def and_unpreventable(damage: t.Effect) -> t.Effect | None:
    return t.QualifiedDamage(damage, unpreventable=True) if isinstance(damage, t.Damage) else None


# What was dealt damage this way


@rule("sentence", "if (a|an) <noun> dealt damage this way would die this turn , exile it instead")
def exiled_if_it_dies(noun: Noun) -> Sentence | None:
    """It must be of that kind when it would die; so a planeswalker is spared by text about creatures."""
    if noun.kind != "permanent":
        return None
    doomed = dying(all_of(t.Is(DAMAGED), *noun.tests))
    return Sentence("plain", lasting((t.Replace(doomed, _EXILE),), END_OF_TURN))


@rule("sentence", "(a creature|creatures) dealt damage this way can't be regenerated this turn")
def not_regenerated() -> Sentence:
    return Sentence("plain", lasting((t.Forbid(t.When(EventKind.REGENERATE, t.Is(DAMAGED))),), END_OF_TURN))
