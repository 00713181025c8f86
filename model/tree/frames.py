"""What cards with frames of their own need: battles (310), Rooms (709.5), Cases (719), preparation cards (722),
dungeons (309) with the initiative (726), and the keywords that join cards together (702.140, 702.167)."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.facets import EVERYTHING, Facet
from apnap.model.mana import BASIC_LAND_TYPES
from apnap.model.tree.base import Condition, Continuous, Effect, Filter, OfPlaying, Quantity, Ref, Replacement
from apnap.model.tree.refs import This, You

DEFEAT = "defeat"  # the keyword that stands for the intrinsic ability of a Siege (310.12b)
DOORS = ("left", "right")
THIS_DOOR = "this door"  # in a pattern's `detail`, until the half that it is printed on is known
TRANSFORMED = "transformed"  # the tag of leave to cast a card with its back face up (712.11a)
CONVERTED = "more than meets the eye"  # that of the alternative cost which does the same (702.162a)
MATERIAL = "material"  # the start of each label for what the cost of a craft ability exiles

# Battles


class ProtectedBy(Filter, reads=Facet.OBJECTS | Facet.MARKS):
    english: ClassVar[str] = "protected by {who}"
    who: Ref


# Rooms


class Unlock(Effect):
    """You choose a locked door among those of the permanents (709.5f)."""

    english: ClassVar[str] = "unlock a locked door of {what}"
    what: Ref


class Lock(Effect):
    english: ClassVar[str] = "lock an unlocked door of {what}"
    what: Ref


class UnlockedDoors(Quantity, reads=Facet.OBJECTS | Facet.MARKS | Facet.NAME):
    never_negative = True
    english: ClassVar[str] = "the number of[ different names among{by_name:?}] unlocked doors of {among}"
    among: Ref
    by_name: bool = False


# Cases


class Solve(Effect):
    """Then it fits `Status("solved")` (719.3b)."""

    english: ClassVar[str] = "this becomes solved"


# Preparation cards


class Prepare(Effect):
    """Then each that has a prepare spell fits `Status("prepared")` (722.3a)."""

    english: ClassVar[str] = "{what} becomes prepared"
    what: Ref


class Unprepare(Effect):
    english: ClassVar[str] = "{what} becomes unprepared"
    what: Ref


class EntersPrepared(Replacement):
    english: ClassVar[str] = "it enters prepared"


# Mutate


class Merges(OfPlaying):
    """If its mutate cost is paid, the spell has such a target, and merges with it (702.140a, 702.140c)."""

    english: ClassVar[str] = "if its mutate cost is paid, this targets {onto} and merges with it"
    onto: Filter


class TimesMutated(Quantity, reads=Facet.OBJECTS):
    never_negative = True
    english: ClassVar[str] = "the number of times that {of} has mutated"
    of: Ref


# Craft


class ReturnCrafted(Effect):
    """What a craft ability does. The cards that its cost exiled as materials are then `Materials` (702.167c)."""

    english: ClassVar[str] = "return {what} to the battlefield transformed, crafted from the exiled materials"
    what: Ref = This()


class Materials(Ref, reads=EVERYTHING):
    english: ClassVar[str] = "the exiled cards used to craft this"


class Crafting(Condition, reads=EVERYTHING):
    english: ClassVar[str] = "you are activating a craft ability"


# Dungeons and the initiative


class Venture(Effect):
    """`into` names the dungeon to begin, if the player is in none (701.49d)."""

    english: ClassVar[str] = "{who:does venture} into the dungeon[ called {into}]"
    who: Ref = You()
    into: str | None = None


class DungeonsCompleted(Quantity, reads=Facet.MARKS | Facet.PLAYERS):
    never_negative = True
    english: ClassVar[str] = "the number of different dungeons[ called {name}] that you have completed"
    name: str | None = None


class TakeInitiative(Effect):
    english: ClassVar[str] = "{who:does take} the initiative"
    who: Ref = You()


class Initiative(Ref, reads=Facet.MARKS | Facet.PLAYERS):
    english: ClassVar[str] = "the player who has the initiative"


# Two faces, and two ends


class AsTransforms(Continuous):
    """The effect is followed while this permanent transforms into the face that has the ability (712.20)."""

    english: ClassVar[str] = "as this transforms into this face, {effect}"
    effect: Effect


class ReturnFlipped(Effect):
    english: ClassVar[str] = "put {what} onto the battlefield flipped"
    what: Ref


# Words, graveyards, and what is outside the game


class ChangeText(Effect):
    """You choose two words of one of the `kinds`: "color word", "basic land type" or "creature type" (612.2)."""

    english: ClassVar[str] = (
        "in the text of {what}, replace one {kinds:or} with another[, namely {to}][, but not {never_to}]"
        "[ until end of turn{for_this_turn:?}]"
    )
    asks_for_types = tuple(BASIC_LAND_TYPES)
    what: Ref
    kinds: tuple[str, ...]
    for_this_turn: bool = False
    to: str | None = None
    never_to: str | None = None


class LiesAbove(Filter, reads=EVERYTHING):
    english: ClassVar[str] = (
        "that lies[ directly{directly:?}] above {card} in its graveyard[, seen from below{upside_down:?}]"
    )
    card: Ref
    directly: bool = False
    upside_down: bool = False


class OutsideTheGame(Ref, reads=EVERYTHING):
    """Nothing else finds these cards (400.11c)."""

    english: ClassVar[str] = "outside the game"
