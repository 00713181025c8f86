"""Triggers on putting and removing counters (122.6, 122.7)."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_THIS, IS_YOU
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone


@rule("event", "(a|an) <counter_kind> counter is removed from ~ while it's exiled")
def counter_removed_in_exile(kind: str) -> Trigger:
    return Trigger((t.When(EventKind.REMOVE_COUNTERS, subject=IS_THIS, detail=kind),), zones=(Zone.EXILE,), per="unit")


@rule("event", "one or more <counter_kind> counters are put on <victim>")
def counters_put_on(kind: str, subject: t.Filter) -> Trigger:
    return Trigger((t.When(EventKind.PUT_COUNTERS, subject=subject, detail=kind),), per="subject")


@rule("event", "(a|an) [<counter_kind>] counter is <=put on|removed from> <victim>")
def each_counter(kind: str | None, how: str, subject: t.Filter) -> Trigger:
    return Trigger(
        (t.When(EventKind.PUT_COUNTERS if how == "put on" else EventKind.REMOVE_COUNTERS, subject, detail=kind),),
        per="unit",
    )


@rule("event", "one or more counters are put on <victim>")
def any_counters_put_on(subject: t.Filter) -> Trigger:
    return Trigger((t.When(EventKind.PUT_COUNTERS, subject),), per="subject")


@rule("event", "one or more [<counter_kind>] counters are removed from <victim>")
def counters_removed(kind: str | None, subject: t.Filter) -> Trigger:
    return Trigger((t.When(EventKind.REMOVE_COUNTERS, subject, detail=kind),), per="subject")


@rule("event", "you put <=a|one or more> [<counter_kind>] counter(s) on <victim>")
def you_put_counters(number: str, kind: str | None, subject: t.Filter) -> Trigger:
    return Trigger(
        (t.When(EventKind.PUT_COUNTERS, subject, IS_YOU, detail=kind),), per="unit" if number == "a" else "subject"
    )


@rule("event", "the last <counter_kind> counter is removed from ~")
def last_counter_removed(kind: str) -> Trigger:
    removed = Trigger((t.When(EventKind.REMOVE_COUNTERS, IS_THIS, detail=kind),), per="subject")
    return removed.only_while(t.Compare(t.CountersOn(t.This(), kind), "==", 0))


@rule("event", "the <ordinal> <counter_kind> counter is put on ~")
def nth_counter(place: int, kind: str) -> Trigger:
    """122.7."""
    held = t.CountersOn(t.This(), kind)
    before = t.Plus((held, t.Times(-1, t.EventAmount())))
    reached = t.AllTrue((t.Compare(before, "<", place), t.Compare(held, ">=", place)))
    return Trigger((t.When(EventKind.PUT_COUNTERS, IS_THIS, detail=kind),), provided=reached, per="subject")
