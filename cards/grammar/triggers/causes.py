"""Triggers that ask what caused an event, or what made another ability trigger (603.3b)."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_THIS, IS_YOU, OPPONENT, YOU, all_of
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.parties import PARTY, Party, involving
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone

_FORCED = t.Satisfies(t.CausedBy(OPPONENT))
YOU_ARE_FORCED = all_of(IS_YOU, _FORCED)
DISCARD = t.When(EventKind.MOVE, origin=Zone.HAND, tags=("discard",))
HOSTILE = "a spell or ability an opponent controls"


@rule("event", f"{HOSTILE} causes you to discard <=~|a card>")
def forced_to_discard(what: str) -> Trigger:
    return Trigger((DISCARD.but(subject=IS_THIS if what == "~" else t.Status("card"), player=YOU_ARE_FORCED),))


@rule("event", f"{HOSTILE} causes <party> to be put into your graveyard from the battlefield")
def forced_to_die(party: Party) -> Trigger | None:
    dies = t.When(
        EventKind.MOVE, all_of(PARTY, t.OwnedBy(YOU), _FORCED), origin=Zone.BATTLEFIELD, destination=Zone.GRAVEYARD
    )
    event = involving(party, dies)
    return Trigger((event,)) if event else None


@rule("event", f"{HOSTILE} destroys <party>")
def forced_destruction(party: Party) -> Trigger | None:
    event = involving(party, t.When(EventKind.DESTROY, all_of(PARTY, _FORCED)))
    return Trigger((event,)) if event else None


# Abilities that trigger on the triggering of others (603.3b)


@rule(
    "event",
    "<party> entering [<=under an opponent's control>] causes a triggered ability [<=of that creature>] to trigger",
)
def causes_a_trigger(party: Party, theirs: str | None, own: str | None) -> Trigger | None:
    if party.kind != "permanent" or party.number != "a":
        return None
    subject = all_of(party.test, t.ControlledBy(t.Each(OPPONENT)) if theirs else None)
    return Trigger(
        (t.When(EventKind.TRIGGER, subject, tags=("entering", "own") if own else ("entering",)),), per="source"
    )


@rule("event", "the final chapter ability of <party> triggers")
def final_chapter_triggers(party: Party) -> Trigger | None:
    fits = party.kind == "permanent" and party.number == "a"
    return Trigger((t.When(EventKind.TRIGGER, party.test, tags=("final_chapter",)),)) if fits else None


@rule("event", "damage that would be dealt to you is prevented")
def is_prevented() -> Trigger:
    """615.13"""
    return Trigger((t.When(EventKind.PREVENTED, IS_YOU),))
