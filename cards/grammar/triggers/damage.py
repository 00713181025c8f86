"""Triggers on dealing damage and on being dealt it."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_YOU
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.parties import PARTY
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind


@rule("happening", "deal(s) <damage_kind> [to <victim>]")
def deals_damage(event: t.When, victim: t.Filter | None) -> t.When:
    return event.but(subject=victim, source=PARTY)


phrases("event", {"(you're|you are) dealt damage": Trigger((t.When(EventKind.DAMAGE, subject=IS_YOU),), per="subject")})

phrases(
    "happening",
    {
        "is dealt damage": t.When(EventKind.DAMAGE, subject=PARTY),
        "is dealt combat damage": t.When(EventKind.DAMAGE, subject=PARTY, tags=("combat",)),
    },
)


@rule("event", "<some_player> is dealt <damage_kind>")
def player_is_dealt(player: t.Filter, event: t.When) -> Trigger:
    return Trigger((event.but(subject=player),), per="subject")


phrases("happening", {"is dealt noncombat damage": t.When(EventKind.DAMAGE, subject=PARTY, without=("combat",))})


phrases("happening", {"fight(s)": t.When(EventKind.KEYWORD_ACTION, PARTY, detail="fight")})
