"""Triggered abilities (603): conditions, an intervening "if", and an effect."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Other
from apnap.cards.grammar.binding.zones import zone_of
from apnap.cards.grammar.build import IS_YOU, THIS, Abilities
from apnap.cards.grammar.parser import Refusal, phrases, rule
from apnap.cards.grammar.phrases.parties import Party
from apnap.cards.grammar.triggers.events import Trigger, happens_to
from apnap.cards.grammar.triggers.zone_changes import SACRIFICED
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import descendants, find

Triggers = tuple[Trigger, ...]
phrases("trigger_rule", {"this ability triggers only once each turn": 1})
phrases("trigger_rule", {"this ability triggers only twice each turn": 2})
rule("triggers", "<trigger>")(lambda trigger: (trigger,))


def _could_coincide(one: t.When, other: t.When) -> bool:
    fields = [(getattr(one, name), getattr(other, name)) for name in ("kind", "origin", "destination", "detail")]
    apart = any(
        own.subject is t.Is(THIS)
        and rest.subject
        and not {Other(), t.Not(t.Is(THIS))}.isdisjoint(descendants(rest.subject, t.AnyOf))
        for own, rest in ((one, other), (other, one))
    )
    apart |= any(own.origin == Zone.BATTLEFIELD == rest.destination for own, rest in ((one, other), (other, one)))
    return not apart and all(None in pair or pair[0] == pair[1] for pair in fields)


@rule("triggers", "<trigger> and <trigger>")
def both_triggers(one: Trigger, other: Trigger) -> Triggers:
    """The rules do not say whether one event that meets both conditions triggers the ability once or twice."""
    triggers = either_trigger(one, other)
    if len(triggers) == 1 and any(_could_coincide(first, second) for first in one.events for second in other.events):
        raise Refusal("it is not clear how often an event that meets both trigger conditions counts")
    return triggers


def either_trigger(one: Trigger, other: Trigger) -> Triggers:
    """Conditions that one node can't hold, or that work in different zones, are kept as abilities with one effect."""
    alike = one._replace(events=()) == other._replace(events=()) == Trigger(())
    if alike and len({zone_of(event) for event in one.events + other.events}) == 1:
        return (Trigger(one.events + other.events),)
    return one, other


@rule("triggers", "(when|whenever) <party> <happening> and (when|whenever) it <happening>")
def both_befall_it(party: Party, one: t.When, other: t.When) -> Triggers | None:
    first, second = happens_to(party, one), happens_to(party, other)
    return both_triggers(first, second) if first and second and party.number == "the" else None


@rule("triggers", "(when|whenever) <party> <happening> and when you sacrifice it")
def befalls_it_or_is_sacrificed(party: Party, event: t.When) -> Triggers | None:
    return both_befall_it(party, event, SACRIFICED.but(player=IS_YOU))


@rule("triggers", "(when|whenever) <some_player> <deed_of_theirs> , <deed_of_theirs> , or <deed_of_theirs>", penalty=3)
def does_any_of_three(player: t.Filter, *deeds: Trigger) -> Triggers | None:
    kinds = [event.kind for deed in deeds for event in deed.events]
    if len(set(kinds)) < len(kinds) or player is IS_YOU:
        return None
    return tuple(deed._replace(events=tuple(each.but(player=player) for each in deed.events)) for deed in deeds)


@rule("triggers", "(when|whenever) <event> or <event>", penalty=2)
def either_event(one: Trigger, other: Trigger) -> Triggers | None:
    """One event that fits both would trigger the ability once, so they can't then be kept apart."""
    triggers = either_trigger(one, other)
    overlap = {event.kind for event in one.events} & {event.kind for event in other.events}
    return None if len(triggers) > 1 and overlap else triggers


@rule("triggers", "(when|whenever) <event> , or <event> , or <event>", penalty=2)
def any_of_three_events(first: Trigger, *others: Trigger) -> Triggers | None:
    for other in others:
        first, *apart = either_trigger(first, other)
        if apart:
            return None
    return (first,)


@rule("ability", "<triggers> , if <condition> , <effect> [. <trigger_rule>]")
def triggered(
    triggers: Triggers, condition: t.Condition | None, effect: t.Effect, per_turn: int | None
) -> Abilities | None:
    if len(triggers) > 1 and (per_turn or any(modal.fresh for modal in find(effect, t.Modal))):
        return None  # each would keep its own count
    return tuple(trigger.doing(effect, condition, per_turn) for trigger in triggers)


@rule("ability", "<triggers> , <^> <effect> [. <trigger_rule>]")
def triggered_without_condition(
    triggers: Triggers, word: str, effect: t.Effect, per_turn: int | None
) -> Abilities | None:
    """An "if" straight after the trigger condition is an intervening one (603.4), not the start of the effect."""
    return None if word == "if" else triggered(triggers, None, effect, per_turn)


_ABOUT_THE_PRESENT = (t.Compare, t.Exists, t.Fits, t.AllTrue, t.AnyTrue, t.Untrue, t.Count, t.Stat, t.CountersOn)


@rule("ability", "when <condition> , if <condition> , <effect>")
def state_triggered_if(state: t.Condition, condition: t.Condition, effect: t.Effect) -> Abilities | None:
    """An intervening "if" must hold for it to trigger, and again as it resolves (603.4)."""
    return state_triggered(t.AllTrue((state, condition)), "", t.If(condition, effect))


@rule("ability", "(when|whenever) <condition> , <^> <effect>")
def state_triggered(state: t.Condition, word: str, effect: t.Effect) -> Abilities | None:
    """Some facts are worded like events ("you cast it"), so only those known to be about the present count."""
    parts = [part for part in descendants(state) if isinstance(part, t.Condition | t.Quantity)]
    is_state = all(isinstance(part, _ABOUT_THE_PRESENT) for part in parts)
    return (t.StateTriggered(state, effect),) if is_state and word != "if" else None
