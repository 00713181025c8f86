"""Designations of players, permanents and the game: the monarch, the city's blessing, day and night, levels,
chapters, pairs, the Ring and speed."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.facets import EVERYTHING, NOTHING, ROUTINE, Facet
from apnap.model.tree.base import Condition, Continuous, Effect, Quantity, Ref

BLESSING = "the city's blessing"
ENDURING_STORY = "an enduring story"  # storied works just as ascend does (702.195)


class Monarch(Ref, reads=Facet.MARKS | Facet.PLAYERS):
    english: ClassVar[str] = "the monarch"


class BecomeMonarch(Effect):
    who: Ref
    english: ClassVar[str] = "{who:does become} the monarch"


class Ascends(Continuous, reads=Facet.ZONES, writes=Facet.RULES):
    """Ascend on a permanent (702.131b)."""

    english: ClassVar[str] = "you get {title} for the rest of the game"
    title: str = BLESSING


class Ascend(Effect):
    """Ascend on an instant or sorcery (702.131a)."""

    english: ClassVar[str] = "get {title}"
    title: str = BLESSING


class Blessed(Condition, reads=Facet.MARKS | Facet.PLAYERS):
    english: ClassVar[str] = "you have {title}"
    title: str = BLESSING


class TimeIs(Condition, reads=Facet.MARKS | Facet.PLAYERS):
    """ "day" or "night"."""

    time: str
    english: ClassVar[str] = "it is {time}"


class SetTime(Effect):
    time: str
    english: ClassVar[str] = "make it {time}"


class BoundTo(Continuous, reads=NOTHING, writes=Facet.RULES):
    """Daybound or nightbound: this face is up only at that time (702.145)."""

    time: str
    english: ClassVar[str] = "this transforms at once unless it is {time}"


class MostSpellsLastTurn(Quantity, reads=EVERYTHING):
    """Counted no higher than two."""

    english: ClassVar[str] = "the most spells that one player cast last turn"


class ReachesChapter(Condition, reads=ROUTINE | Facet.COUNTERS):
    """The lore counters of the event took this Saga from below the number to at least it (714.2b)."""

    number: int
    english: ClassVar[str] = "that brings it to chapter {number}"


class ClassLevel(Quantity, reads=Facet.SOURCE | Facet.OBJECTS | Facet.MARKS):
    english: ClassVar[str] = "the level of this Class"


class SetLevel(Effect):
    level: int
    english: ClassVar[str] = "make this Class level {level}"


class Pair(Effect, reads=ROUTINE, writes=EVERYTHING):
    """Pairs this with the creature, if you control both and both are unpaired creatures (702.95c)."""

    other: Ref
    english: ClassVar[str] = "pair this with {other}"


class PairedWith(Ref, reads=Facet.OBJECTS | Facet.MARKS):
    of: Ref
    english: ClassVar[str] = "the creature paired with {of}"


class Exploit(Effect):
    """The sacrifice of exploit: its "move" has the tag "exploit", and this as its source (702.110b)."""

    what: Ref
    english: ClassVar[str] = "sacrifice {what} to exploit it"


class RingTempts(Effect):
    english: ClassVar[str] = "the Ring tempts you"


class RingBearer(Ref, reads=EVERYTHING):
    english: ClassVar[str] = "your Ring-bearer"


class StartsEngines(Continuous, reads=NOTHING, writes=Facet.RULES):
    english: ClassVar[str] = "if you have no speed, your speed becomes 1"


class Speed(Quantity, reads=Facet.MARKS | Facet.PLAYERS):
    never_negative = True
    english: ClassVar[str] = "your speed"


class GainSpeed(Effect):
    english: ClassVar[str] = "increase your speed by 1"
