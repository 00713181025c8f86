"""Abilities that make others trigger again, or not at all (603.2d)."""

from __future__ import annotations

from apnap.cards.grammar.build import dying, entering
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY, Party, involving, party_of
from apnap.cards.grammar.triggers.zone_changes import EXILED
from apnap.model import tree as t
from apnap.model.enums import EventKind

phrases("cause", {"entering": (entering(PARTY),), "dying": (dying(PARTY),)})
phrases("cause", {"entering or dying": (entering(PARTY), dying(PARTY))})
phrases("cause", {"attacking": (t.When(EventKind.ATTACK, subject=PARTY),)})
phrases("cause", {"entering or leaving the battlefield": (entering(PARTY), EXILED.but(destination=None))})
_AGAIN = "(that ability|it) triggers an additional time"


def _causes(party: Party, events: tuple[t.When, ...]) -> list[t.When]:
    found = [cause for event in events if (cause := involving(party, event))]
    return found if len(found) == len(events) else []


@rule("statement", "<noun> <cause> don't cause abilities [of <permanent_group>] to trigger")
def no_triggers(noun: Noun, events: tuple[t.When, ...], holder: t.Filter | None) -> tuple[t.Continuous, ...] | None:
    return tuple(t.NoTriggers(cause, holder) for cause in _causes(party_of(noun), events)) or None


@rule("statement", f"if <party> <cause> causes a triggered ability of <party> to trigger , {_AGAIN}")
def triggers_again(party: Party, events: tuple[t.When, ...], holder: Party) -> tuple[t.Continuous, ...] | None:
    return tuple(t.TriggersAgain(cause, holder.test) for cause in _causes(party, events) if holder.test) or None


@rule("statement", f"if (a triggered|an) ability of <party> triggers , {_AGAIN}")
def always_triggers_again(holder: Party) -> tuple[t.Continuous, ...] | None:
    return (t.TriggersAgain(t.When(EventKind.ANY), holder.test),) if holder.test else None
