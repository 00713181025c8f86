"""Copy effects (707), and changes to what an object is that go beyond naming its types and colours."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.enums import Zone
from apnap.model.facets import EVERYTHING, NOTHING, Facet
from apnap.model.tree.abilities import Keyword
from apnap.model.tree.base import Amount, Change, Continuous, Effect, Ref, Replacement
from apnap.model.tree.continuous import Grant, Modify, SetTypes
from apnap.model.tree.effects import Duration
from apnap.model.tree.faces import Face
from apnap.model.tree.filters import AllOf, InZone, IsType
from apnap.model.tree.refs import This
from apnap.model.types import CARD_TYPES

FIRST_LORE = "first lore counter"  # the keyword that stands for the intrinsic ability of a Saga (714.3a)
_ENCHANT_CREATURE = Keyword("enchant", quality=AllOf((InZone(Zone.BATTLEFIELD), IsType("creature"))))
BESTOWED = Modify(This(), (SetTypes(("enchantment", "aura")), Grant(_ENCHANT_CREATURE)))  # 702.103b


class EntersAsCopyExcept(Replacement):
    """`exceptions` become part of the copiable values (707.9). `also` applies only if something is copied."""

    english: ClassVar[str] = "enters as a copy of {of}[, except that it {exceptions}][, and {also}]"
    of: Ref
    exceptions: tuple[Change, ...] = ()
    also: tuple[Replacement, ...] = ()


class CountersIfType(Replacement):
    """Inside `EntersAsCopyExcept`: further counters, if the copy has this type."""

    english: ClassVar[str] = "enters with {count} more {kind} counters if it is of the type {type}"
    kind: str
    count: Amount
    type: str


class ChangesIfType(Replacement):
    """Inside `EntersAsCopyExcept`: further exceptions, if the copy has this type."""

    english: ClassVar[str] = "{changes} if it is of the type {type}"
    changes: tuple[Change, ...]
    type: str


class BecomeCopy(Effect):
    english: ClassVar[str] = "{what} becomes a copy of {of}[ {duration}][, except that it {exceptions}]"
    what: Ref
    of: Ref
    exceptions: tuple[Change, ...] = ()
    duration: Duration | None = None


class Copying(Continuous):
    """What `BecomeCopy` leaves behind, in layer 1. No card's tree holds one."""

    face: Face


class KeepName(Change):
    """An exception to a copy effect: the name is that of the card whose text this is. No card's tree holds one:
    it is compiled to a `SetName`."""

    english: ClassVar[str] = "has this card's name"


class KeepColor(Change):
    """An exception to a copy effect: this keeps the colours of its own copiable values (707.9c)."""

    english: ClassVar[str] = "keeps its own color"


class KeepThisAbility(Change):
    """An exception to a copy effect: it has the ability that is resolving."""

    english: ClassVar[str] = "has this ability"


class SetName(Change, reads=NOTHING, writes=Facet.NAME):
    layer = "3"
    english: ClassVar[str] = "is named {name}"
    name: str


class LoseManaCost(Change, reads=NOTHING, writes=Facet.MANA_COST):
    layer = "3"
    english: ClassVar[str] = "has no mana cost"


class LoseCardTypes(Change, reads=NOTHING, writes=Facet.TYPES):
    """It keeps only the card types that the same effect gives it."""

    asks_for_types = tuple(sorted(CARD_TYPES))
    layer = "4"
    english: ClassVar[str] = "loses all other card types"


class LoseSubtypes(Change, reads=NOTHING, writes=Facet.TYPES | Facet.ABILITIES | Facet.SIZE):
    """It keeps only those subtypes of this card type that the same effect gives it."""

    layer = "4"
    english: ClassVar[str] = "loses all other {of} types"
    of: str


class BeOfChosen(
    Change,
    reads=Facet.SOURCE | Facet.OBJECTS | Facet.CHOSEN,
    writes=Facet.COLORS | Facet.TYPES | Facet.ABILITIES | Facet.MODIFIERS | Facet.SIZE,
):
    """It has the "type" or "color" that was chosen for the source, in place of its own unless `besides`."""

    asks_for_types = tuple(sorted(CARD_TYPES))
    english: ClassVar[str] = "is of the chosen {what}[ in addition to its others{besides:?}]"
    what: str
    besides: bool = False

    def in_layer(self) -> str:
        return "5" if self.what == "color" else "4"


class ChooseForNow(Effect):
    """Like `Choose`, but for the instructions that follow alone: the source does not remember it."""

    english: ClassVar[str] = "choose a {what}"
    what: str


class TurnFace(Effect):
    """Turns permanents face "up" or "down" (708)."""

    english: ClassVar[str] = "turn {what} face {side}"
    what: Ref
    side: str


class CannotHave(Change, reads=NOTHING, writes=Facet.ABILITIES | Facet.MODIFIERS):
    """It loses the keyword, and no effect gives it back (113.11)."""

    layer = "6"
    english: ClassVar[str] = "loses {name} and can't have or gain it"
    name: str


class Flip(Effect):
    english: ClassVar[str] = "flip {what}"
    what: Ref


class GainActivated(Effect):
    """`what` gains the activated abilities that `of` now has."""

    english: ClassVar[str] = "{what} gains every activated ability of {of}[ {duration}]"
    what: Ref
    of: Ref
    duration: Duration | None = None


class Giver(Ref, reads=EVERYTHING):
    """In the text of a token, the permanent that created it (201.5a). `number` is given as the token is created."""

    english: ClassVar[str] = "the permanent that created this"
    number: int | None = None
