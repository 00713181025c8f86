"""Trigger conditions about a creature and another that goes with it: one it enlists, or is paired with."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_THIS, ON_FIELD, THIS, all_of, any_of
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.parties import Party
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind


@rule("event", "~ enlists <party>")
def enlists(party: Party) -> Trigger | None:
    fits = party.kind == "permanent" and party.number == "a"
    return Trigger((t.When(EventKind.ENLIST, party.test, source=IS_THIS),)) if fits else None


_EITHER_OF_A_PAIR = any_of(IS_THIS, all_of(ON_FIELD, t.Is(t.PairedWith(THIS))))


@rule("event", "~ or a creature it's paired with is dealt damage")
def either_of_a_pair_is_damaged() -> Trigger:
    return Trigger((t.When(EventKind.DAMAGE, _EITHER_OF_A_PAIR),), per="subject")
