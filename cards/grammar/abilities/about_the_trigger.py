"""Triggered abilities whose effect names something that only their trigger condition or their "if" explains."""

from __future__ import annotations

from apnap.cards.grammar.abilities.triggered import Triggers, triggered
from apnap.cards.grammar.build import Abilities, instructions
from apnap.cards.grammar.instructions.clauses import objects_do
from apnap.cards.grammar.instructions.linking.those_counters import removal
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, go_on, whole_passage
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone


@rule("ability", "<triggers> , the blocking creature <actions>", penalty=1)
def the_blocker_does(triggers: Triggers, action: t.Effect) -> Abilities | None:
    effect = objects_do(t.Role("subject"), action)
    found = triggered(triggers, None, effect, None) if effect else None
    events = [event for each in found or () if isinstance(each, t.Triggered) for event in each.when]
    return found if all(event.kind == EventKind.BLOCK for event in events) else None


@rule("ability", "<triggers> , if <condition> , remove <those_counters> [<and_more>] [. <passage>]", penalty=1)
def remove_them(
    triggers: Triggers, condition: t.Condition, _: bool, more: t.Effect | None, rest: Passage | None
) -> Abilities | None:
    first = removal(condition, more)
    effect = first and whole_passage(Passage((*instructions(first), *(rest.parts if rest else ()))))
    return triggered(triggers, condition, effect, None) if effect else None


@rule("ability", "<triggers> , if <condition> , you may remove <those_counters> . <sentence>", penalty=1)
def may_remove_them(triggers: Triggers, condition: t.Condition, _: bool, then: Sentence) -> Abilities | None:
    first = removal(condition, None)
    passage = first and go_on(Passage((t.May(first),)), then)
    effect = passage and whole_passage(passage)
    return triggered(triggers, condition, effect, None) if effect else None


@rule("ability", "<ability> . this ability also triggers if ~ is in your graveyard", penalty=-1)
def also_from_the_graveyard(abilities: Abilities) -> Abilities | None:
    usual = [each for each in abilities if isinstance(each, t.Triggered) and each.zones == t.ON_BATTLEFIELD]
    return tuple(each.but(zones=(*each.zones, Zone.GRAVEYARD)) for each in usual) if tuple(usual) == abilities else None
