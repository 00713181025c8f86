"""What follows from a card's own leave to be cast from another zone."""

from __future__ import annotations

from apnap.cards.grammar.build import Abilities, entering
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.how_cast import was_paid
from apnap.cards.grammar.statics.permissions import from_there
from apnap.model import tree as t

_TAG = "its own leave"

# To play a card that is no land is to cast it (601.1a). For a land, `checks.permissions` refuses this.
rule("own_leave", "you may play ~ from <=your graveyard|exile>")(from_there)


@rule("ability", "<own_leave> . [if you do ,] it enters with <counters> on it")
def with_counters_if_cast_so(leave: t.CastFrom, counters: tuple[str, t.Amount]) -> Abilities:
    arrival = t.Replace(entering(), t.EntersWithCounters(*counters))
    return leave.but(tag=_TAG), t.Static(arrival, was_paid(_TAG))
