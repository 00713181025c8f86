"""Triggers on losing control of a permanent (603.10d)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Pronoun, is_single
from apnap.cards.grammar.build import IS_YOU, ON_FIELD, OPPONENT, THIS, YOU, all_of
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.parties import Party
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import find


@rule("befalls_that", "you lose control of <object>")
def control_is_lost(what: t.Ref) -> Trigger | None:
    """Whoever controls a permanent as it leaves the battlefield loses control of it too."""
    taken = t.When(EventKind.GAIN_CONTROL, t.Is(what), source=IS_YOU)
    gone = t.When(EventKind.MOVE, all_of(t.Is(what), t.ControlledBy(YOU)), origin=Zone.BATTLEFIELD)
    return Trigger((taken, gone)) if is_single(what) and not find(what, t.Target) else None


@rule("befalls_that", "you lose control of <@> the <=artifact|land|enchantment>")
def control_of_the_type_is_lost(at: int, noun: str) -> Trigger | None:
    return control_is_lost(Pronoun(noun, at))


phrases("event", {"you lose control of ~": control_is_lost(THIS)})


@rule("event", "an opponent gains control of <party> from you")
def is_taken_from_you(party: Party) -> Trigger | None:
    """The permanent is judged as it is afterwards, so nothing may be asked of it."""
    is_any = party.test is ON_FIELD and party.number == "a"
    return Trigger((t.When(EventKind.GAIN_CONTROL, party.test, OPPONENT, IS_YOU),)) if is_any else None


@rule("befalls_that", "<befalls_that> or <befalls_that>", penalty=1)
def either_befalls(one: Trigger, other: Trigger) -> Trigger | None:
    return Trigger(one.events + other.events) if (one, other) == (Trigger(one.events), Trigger(other.events)) else None
