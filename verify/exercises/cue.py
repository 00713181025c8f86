"""An event that is to be caused."""

from __future__ import annotations

from typing import NamedTuple

from apnap.model import tree as t
from apnap.verify.exercises import props
from apnap.verify.exercises.acting import Pricing
from apnap.verify.exercises.stage import Piece, Someone, Stage
from apnap.verify.exercises.traits import both, ways

SUBJECT = t.Role("subject")


class Cue(NamedTuple):
    s: Stage
    when: t.When
    who: str  # the player in it
    pricing: Pricing

    def subject(self, zone: str = "battlefield", also: t.Filter | None = None, holder: str = "") -> Piece:
        wanted = both(self.when.subject, also, self.s.demands.get(SUBJECT))
        if zone != "battlefield":  # where it is in the event is not where it begins
            wanted = t.AnyOf(
                tuple(t.AllOf(tuple(x for x in way if not isinstance(x, t.InZone))) for way in ways(wanted))
            )
        self.s.bound[SUBJECT] = found = props.piece(self.s, wanted, zone, holder or self.who)
        return found

    def anyone(self, otherwise: t.Filter, holder: str) -> Someone:
        self.s.bound[SUBJECT] = found = props.someone(self.s, self.when.subject or otherwise, holder=holder)
        return found
