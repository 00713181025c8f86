"""The pieces from which the meanings of keywords are built."""

from __future__ import annotations

from apnap.cards.grammar.build import CAST, CREATURE, IS_THIS, IS_YOU, ON_FIELD, YOU, Abilities, all_of, entering
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone

SUBJECT = t.Role("subject")
ATTACKS = t.When(EventKind.ATTACK, subject=IS_THIS)
UPKEEP = t.When(EventKind.STEP, player=IS_YOU, detail=TurnStep.UPKEEP)
YOUR_PERMANENT = all_of(ON_FIELD, t.ControlledBy(YOU))
UNTAPPED = t.Not(t.Status("tapped"))
READY_CREATURE = all_of(YOUR_PERMANENT, CREATURE, UNTAPPED)
CAST_THIS = CAST.but(subject=IS_THIS)
END_STEP = t.When(EventKind.STEP, detail=TurnStep.END)
HASTE = t.Grant(t.Keyword("haste"))
RESOLVING = t.When(EventKind.MOVE, IS_THIS, origin=Zone.STACK, destination=Zone.GRAVEYARD, tags=("resolved",))
DISCARDED = t.When(EventKind.MOVE, IS_THIS, origin=Zone.HAND, tags=("discard",))
ANOTHER_CREATURE = all_of(CREATURE, t.Not(IS_THIS))


def keyword(name: str, *means: t.Ability) -> Abilities:
    return (t.Keyword(name, means),)


def triggered(event: t.When, effect: t.Effect, condition: t.Condition | None = None) -> t.Ability:
    return t.Triggered((event,), effect, condition)


def enters_with(kind: str, count: t.Amount, condition: t.Condition | None = None) -> t.Ability:
    return t.Static(t.Replace(entering(), t.EntersWithCounters(kind, count)), condition)


def when_cast(effect: t.Effect, condition: t.Condition | None = None) -> t.Ability:
    return t.Triggered((CAST_THIS,), effect, condition, zones=(Zone.STACK,))


def delayed(event: t.When, effect: t.Effect) -> t.Effect:
    return t.Delayed(t.Triggered((event,), effect))


def performing(name: str, subject: t.Filter | None = None) -> t.When:
    return t.When(EventKind.KEYWORD_ACTION, subject, detail=name)
