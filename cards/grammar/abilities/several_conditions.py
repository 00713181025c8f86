"""Static abilities under more than one condition, and paragraphs of them that go on about one object."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, substitute
from apnap.cards.grammar.build import NESTED, Abilities, Effects
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.cards.grammar.statics.predicates import changed, said_of
from apnap.model import tree as t
from apnap.model.node import find


def _both(one: t.Condition, other: t.Condition | None) -> t.Condition:
    return t.AllTrue((one, other)) if other else one


def _plain_statics(abilities: Abilities) -> list[t.Static]:
    """None of them, unless they all are. One that defines a characteristic does so only unconditionally (604.3a)."""
    found = [each for each in abilities if isinstance(each, t.Static) and not each.defining]
    return found if len(found) == len(abilities) else []


@rule("ability", "as long as <condition> , <ability>", penalty=4)
def also_as_long_as(condition: t.Condition, abilities: Abilities) -> Abilities | None:
    match abilities:
        case (t.AlternativeCost(only_if=None) | t.CastFrom(only_if=None) as way,):
            return (way.but(only_if=condition),)
    return tuple(each.but(condition=_both(condition, each.condition)) for each in _plain_statics(abilities)) or None


rule("ability", "during your turn , <ability>", penalty=4)(lambda abilities: also_as_long_as(YOUR_TURN, abilities))


def _subject(abilities: Abilities) -> Mention | None:
    subjects = {getattr(each.effect, "what", None) for each in _plain_statics(abilities)}
    only = subjects.pop() if len(subjects) == 1 else None
    return only if isinstance(only, Mention) else None


@rule("ability", "<ability> . <ability>", penalty=5)
def one_after_another(first: Abilities, second: Abilities) -> Abilities | None:
    """In the second, a pronoun means what the first has changed."""
    subject = _subject(first)
    if subject is None:
        return None
    for pronoun in [pronoun for each in second for pronoun in find(each, Pronoun, NESTED)]:
        if pronoun.noun != "object" or pronoun.plural != (subject.number == "many") or subject.number == "each":
            return None
        second = substitute(second, pronoun, subject)
    return first + second if _subject(second) else None


@rule("ability", "<object> <predicates> . it <predicates> instead as long as <condition>")
def or_else_as_long_as(what: t.Ref, usual: Effects, other: Effects, condition: t.Condition) -> Abilities | None:
    if not isinstance(what, Mention) or what.ref not in (t.This(), t.Host()):
        return None
    for pronoun in find(condition, Pronoun):
        condition = substitute(condition, pronoun, what) if pronoun.noun == "object" else condition
    cases = ((t.Untrue(condition), usual), (condition, other))
    return tuple(t.Static(effect, test) for test, said in cases for effect in said_of(what, said))


@rule("predicate", "(has|have) base power and toughness <pt> (and <granted>|, <grant> , and <grant>)", penalty=2)
def of_a_size_and_with(size: tuple[t.Amount, t.Amount], *granted: Abilities) -> Effects:
    return changed(t.SetPT(*size), *(t.Grant(ability) for abilities in granted for ability in abilities))
