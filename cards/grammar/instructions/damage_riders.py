"""What a later sentence adds to damage: it can't be prevented, its excess counts, or what it hit is doomed."""

from __future__ import annotations

from apnap.cards.grammar.binding.consistency import CHECKS
from apnap.cards.grammar.binding.placeholders import Pronoun, is_single, substitute
from apnap.cards.grammar.build import END_OF_TURN, all_of, dying
from apnap.cards.grammar.instructions.sentences import LINKS, Passage, Sentence
from apnap.cards.grammar.parser import Refusal, phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import lasting
from apnap.cards.grammar.triggers.events import PARTY, Party, Trigger, involving
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import descendants, find
from apnap.model.tree.casting import Divided
from apnap.model.tree.damage import ExcessDealt, QualifiedDamage

_DAMAGED = t.ThisWay("damaged")
_EXILE = t.ChangeDestination(Zone.EXILE)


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
        last = substitute(last, damage, QualifiedDamage(damage, condition=sentence.condition).but(**fields))
    return passage.with_last(last)


LINKS["qualified damage"] = _qualified
_UNPREVENTABLE = (("unpreventable", True),)
phrases("sentence", {"the damage can't be prevented": Sentence("qualified damage", _UNPREVENTABLE)})


@rule("sentence", "[if <condition> ,] excess damage is dealt to that creature's controller instead")
def excess_to_its_controller(condition: t.Condition | None) -> Sentence:
    return Sentence("qualified damage", (("to_its_controller", True),), condition)


@rule("clause", "<clause> and the damage can't be prevented")
def and_unpreventable(damage: t.Effect) -> t.Effect | None:
    return QualifiedDamage(damage, unpreventable=True) if isinstance(damage, t.Damage) else None


# Excess damage (120.10)

phrases("amount", {"the [amount of] excess damage dealt this way": ExcessDealt()})
rule("amount", "the amount of excess damage dealt to <object> this way")(ExcessDealt)
phrases("amount", {"that (excess damage|amount of excess damage)": ExcessDealt()})


@rule("fact", "excess damage was dealt [to <object>] this way")
def excess_was_dealt(to: t.Ref | None) -> t.Condition:
    return t.Compare(ExcessDealt(to), ">=", 1)


@rule("sentence", "when it deals excess damage this way , <clauses>")
def when_excess_is_dealt(effect: t.Effect) -> Sentence:
    return Sentence("if", t.Reflexive(t.Triggered((), effect)), excess_was_dealt(None))


@rule("event", "<party> (is|are) dealt excess <damage_kind>")
def is_dealt_excess(party: Party, damage: t.When) -> Trigger | None:
    event = involving(party, damage.but(kind=EventKind.EXCESS_DAMAGE, subject=PARTY))
    return Trigger((event,), batched=party.number == "one or more") if event else None


# What was dealt damage this way


@rule("sentence", "if (a|an) <noun> dealt damage this way would die this turn , exile it instead")
def exiled_if_it_dies(noun: Noun) -> Sentence | None:
    """It must be of that kind when it would die; so a planeswalker is spared by text about creatures."""
    if noun.kind != "permanent":
        return None
    doomed = dying(all_of(t.Is(_DAMAGED), *noun.tests))
    return Sentence("plain", lasting((t.Replace(doomed, _EXILE),), END_OF_TURN))


@rule("sentence", "(a creature|creatures) dealt damage this way can't be regenerated this turn")
def not_regenerated() -> Sentence:
    return Sentence("plain", lasting((t.Forbid(t.When(EventKind.REGENERATE, t.Is(_DAMAGED))),), END_OF_TURN))


@rule("object", "<@> that creature or planeswalker")
def that_creature_or_planeswalker(at: int) -> t.Ref:
    return Pronoun("planeswalker", at)


def _damage_was_dealt(ability: t.Ability, face: t.Face) -> None:
    parts = descendants(ability, (t.Grant, t.Face))
    if _DAMAGED in parts or any(isinstance(part, ExcessDealt) for part in parts):
        dealt = [part for part in parts if isinstance(part, t.Damage | t.Fight | Divided)]
        alternatives = sum(
            bool(find(part.then, t.Damage) and find(part.otherwise, t.Damage))
            for part in parts
            if isinstance(part, t.If) and part.otherwise
        )
        if len(dealt) - alternatives != 1:
            raise Refusal('it is not clear what damage was dealt "this way"')


CHECKS.append(_damage_was_dealt)
