"""Triggers on a permanent's changing: it is tapped, attached, turned or phased, or gains a level."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_THIS, entering
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY, Party
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone

phrases(
    "happening",
    {
        "become(s) tapped": t.When(EventKind.TAP, subject=PARTY),
        "become(s) untapped": t.When(EventKind.UNTAP, subject=PARTY),
        "is turned face up": t.When(EventKind.TURN_FACE_UP, subject=PARTY),
    },
)

phrases(
    "happening",
    {
        "phases in": t.When(EventKind.PHASE_IN, subject=PARTY),
        "phases out": t.When(EventKind.PHASE_OUT, subject=PARTY),
        "transforms": t.When(EventKind.TRANSFORM, subject=PARTY),
    },
)


@rule("happening", "becomes attached to <victim>")
def attached_to(host: t.Filter) -> t.When:
    return t.When(EventKind.ATTACH, subject=PARTY, source=host)


@rule("event", "~ [<=enters or>] transforms into ~")
def transforms_into_this(or_enters: str | None) -> Trigger:
    """It has this ability only once it is this face."""
    turned = t.When(EventKind.TRANSFORM, subject=IS_THIS)
    return Trigger((entering(), turned) if or_enters else (turned,))


@rule("event", "<party> exploits (a|an) <noun>")
def exploits(party: Party, noun: Noun) -> Trigger | None:
    event = t.When(EventKind.MOVE, noun.anywhere(), source=party.test, origin=Zone.BATTLEFIELD, tags=("exploit",))
    return Trigger((event,)) if party.test and party.number != "one or more" else None


@rule("event", "~ becomes level <integer>")
def becomes_level(level: int) -> Trigger:
    return Trigger((t.When(EventKind.GAIN_LEVEL, subject=IS_THIS, detail=str(level)),))
