"""Delayed triggers on losing control of a permanent. One that a permanent has of itself would look back in time to
know its controller (603.10d), and is not modelled."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Pronoun, is_single
from apnap.cards.grammar.build import IS_YOU, YOU, all_of
from apnap.cards.grammar.parser import rule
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


@rule("befalls_that", "<befalls_that> or <befalls_that>", penalty=1)
def either_befalls(one: Trigger, other: Trigger) -> Trigger | None:
    return Trigger(one.events + other.events) if (one, other) == (Trigger(one.events), Trigger(other.events)) else None
