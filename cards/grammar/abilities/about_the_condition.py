"""Triggered abilities whose effect speaks of what their intervening "if" counted."""

from __future__ import annotations

from apnap.cards.grammar.abilities.triggered import Triggers, triggered
from apnap.cards.grammar.binding.placeholders import ThatMuch, substitute
from apnap.cards.grammar.build import Abilities, dying, instructions
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import find


@rule("ability", "<triggers> , if one or more <past_noun> died this turn , <effect>", penalty=-1)
def as_many_as_died(triggers: Triggers, noun: Noun, effect: t.Effect) -> Abilities | None:
    """A step has no amount, so "that many" is what the condition counted."""
    deaths = t.Happened(dying(noun.anywhere()))
    is_a_step = all(event.kind == EventKind.STEP for each in triggers for event in each.events)
    if not is_a_step or not find(instructions(effect)[0], ThatMuch):
        return None
    return triggered(triggers, t.Compare(deaths, ">=", 1), substitute(effect, ThatMuch(), deaths), None)


@rule("ability", "<triggers> , if <condition> , put those counters on <objects>")
def put_those_counters(triggers: Triggers, condition: t.Condition, on: t.Ref) -> Abilities | None:
    match condition:
        case t.Compare(left=t.CountersOn(of=had, kind=None), op=">=", right=1):
            return triggered(triggers, condition, t.CopyCounters(had, on), None)
    return None
