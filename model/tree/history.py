"""Questions about the turn so far, beyond how often something has happened."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.facets import EVERYTHING, Facet
from apnap.model.tree.amounts import Happened
from apnap.model.tree.base import Condition, Filter, Quantity, Ref
from apnap.model.tree.events import When
from apnap.model.tree.filters import Is
from apnap.model.tree.refs import This


class Participants(Quantity, reads=Facet.OBJECTS | Facet.HISTORY):
    """How many different objects or players had this role in the events."""

    english: ClassVar[str] = "the number of different {role}s counted in {among}"
    role: str
    among: Happened


class Since(Quantity, reads=Facet.OBJECTS | Facet.HISTORY):
    """How many of the events came after the latest of the events in `start`."""

    english: ClassVar[str] = "{among}, after the last that is counted in {start}"
    among: Happened
    start: Happened


class LastTurn(Quantity, reads=EVERYTHING):
    """The same count, of the turn before this one or, with `of`, of the last such turn that was that player's."""

    english: ClassVar[str] = "{among}, but of the turn before[ that was taken by {of}]"
    among: Happened
    of: Ref | None = None


class Temptations(Quantity, reads=EVERYTHING):
    """Counted no higher than four (701.54c)."""

    english: ClassVar[str] = "the number of times that the Ring has tempted you"


class ThisGame(Quantity, reads=EVERYTHING):
    """The same count, of all turns so far."""

    english: ClassVar[str] = "{among}, and in the turns before"
    among: Happened


class InFirstCombat(Condition, reads=EVERYTHING):
    english: ClassVar[str] = "it is the first combat phase of the turn"


class HeldAsCast(Condition, reads=EVERYTHING):
    """In a spell's own instructions: it was true as the casting was finished. A copy was not cast (707.10)."""

    english: ClassVar[str] = "as this was cast, {fact}"
    fact: Condition


class OfPastSpells(Quantity, reads=EVERYTHING):
    """The total or the `greatest` mana value of these spells, as each was cast."""

    never_negative = True
    english: ClassVar[str] = "the total[, or rather the greatest,{greatest:?}] mana value of those counted in {among}"
    among: Happened
    greatest: bool = False


class CommanderCasts(Quantity, reads=EVERYTHING):
    """Of all their commanders together."""

    never_negative = True
    english: ClassVar[str] = "the number of times that {who} cast a commander from the command zone"
    who: Ref


class PlayersOfWhom(Quantity, reads=EVERYTHING):
    """How many such players, in the game or gone, the fact is true of, with `Candidate` standing for each. It must be
    false of a player who has done nothing."""

    english: ClassVar[str] = "the number of {who:many}, in the game or gone, of whom it is true that {fact}"
    who: Filter
    fact: Condition


class ResultOf(Filter, reads=Facet.OBJECTS | Facet.HISTORY):
    """The object that one of these moves made (400.7)."""

    english: ClassVar[str] = "that arrived as one of {among}"
    among: Happened


class SpellOf(Filter, reads=EVERYTHING):
    """This spell, or the spell that this permanent was."""

    english: ClassVar[str] = "that is or became {ref}"
    ref: Ref


class WasNth(Filter, reads=EVERYTHING):
    """A spell, or what a spell became, that has this place, from 1, among those cast."""

    english: ClassVar[str] = "that made {among} reach {place}"
    place: int
    among: Happened


OWN_ALTERNATIVE = "its own alternative cost"  # an entry of `Paid`: one that is printed on the spell
# A permanent is put onto the battlefield by the very ability that asks.
OWN_ENTRY = When(EventKind.MOVE, source=Is(This()), destination=Zone.BATTLEFIELD, tags=("by_the_ability_that_asks",))


# The verb of `ThisWay` for what was to go to a hand, wherever a replacement effect then put it.
SENT_HOME = "sent to a hand"


def put_in(zone: Zone) -> str:
    """The verb of `ThisWay` for what went to this zone."""
    return f"put in the {zone}"


def uses(how: str) -> Happened:
    """How often the ability that asks has been "activated", or has "resolved", this turn."""
    return Happened(When(EventKind.USE, Is(This()), detail=how))


def this_combat(when: When) -> Since:
    return Since(Happened(when), Happened(When(EventKind.STEP, detail=TurnStep.BEGIN_COMBAT)))
