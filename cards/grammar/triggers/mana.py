"""Triggers on producing and spending mana."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_YOU
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.parties import PARTY, Party, involving
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind

_IS_CHOSEN = t.WasProduced(t.ChosenColor())


@rule("doing", "tap(s) <party> for (<=mana>|<symbol>)")
def taps_for_mana(party: Party, kind: str) -> t.When | None:
    event = t.When(EventKind.MANA, subject=PARTY, detail=None if kind == "mana" else kind, tags=("tapped_for_mana",))
    return involving(party, event) if party.number != "one or more" else None


phrases("happening", {"is tapped for mana": t.When(EventKind.MANA, subject=PARTY, tags=("tapped_for_mana",))})


@rule("event", "you expend <integer>")
def expends(mana: int) -> Trigger:
    """700.14."""
    spending = t.When(EventKind.EXPEND, player=IS_YOU)
    so_far = t.Happened(spending, summed=True)
    before = t.Compare(so_far, "<", t.Plus((t.EventAmount(), mana)))
    return Trigger((spending,), provided=t.AllTrue((before, t.Compare(so_far, ">=", mana))))


@rule("event", "<would_tap> of the chosen color")
def tapped_for_the_chosen_color(event: t.When) -> Trigger:
    return Trigger((event,), provided=_IS_CHOSEN)


phrases(
    "event",
    {
        "a land's ability causes you to add one or more mana of the chosen color": Trigger(
            (t.When(EventKind.MANA, t.IsType("land"), IS_YOU),), provided=_IS_CHOSEN
        )
    },
)
