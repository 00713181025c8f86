"""Groups of cards: what is left of one, picks of several kinds from one, piles (700.3), and a repeated process."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.enums import Zone
from apnap.model.facets import EVERYTHING, Facet
from apnap.model.tree.base import Amount, Effect, Filter, Ref
from apnap.model.tree.refs import Chosen, Role, You

CHOSEN_PILE, OTHER_PILE = Role("chosen pile"), Role("other pile")


class AsCard(Ref, reads=EVERYTHING):
    english: ClassVar[str] = "the card that {of} has become"
    of: Ref


class Remaining(Ref, reads=Facet.OBJECTS):
    """Those that are still where the instruction that names them left them or, given a `zone`, that are there."""

    english: ClassVar[str] = "those of {of} that are still there[, in {zone}]"
    of: Ref
    zone: Zone | None = None


class Picks(Ref, reads=EVERYTHING, writes=Facet.CHOICE):
    """Several choices that make one group, which is remembered as `ThisWay("chosen")`. An object serves for only one
    of them, unless they `overlap`. With `any_of`, all but one may be passed over."""

    english: ClassVar[str] = "[one or more of {any_of:?}]{parts}[, which may be the same{overlap:?}]"
    parts: tuple[Chosen, ...]
    any_of: bool = False
    overlap: bool = False

    @property
    def by(self) -> Ref:
        return self.parts[0].by


class BottomOfLibrary(Ref, reads=EVERYTHING):
    english: ClassVar[str] = "the bottom card of {of:'s} library"
    of: Ref


class ManaCostIs(Filter, reads=Facet.OBJECTS | Facet.MANA_COST):
    english: ClassVar[str] = "whose mana cost is {symbols}"
    symbols: tuple[str, ...]


class Separate(Effect):
    """Either pile may be empty (700.3d)."""

    english: ClassVar[str] = "{who:does separate} {what} into two piles"
    what: Ref
    who: Ref = You()


class PickedPile(Ref, reads=EVERYTHING, writes=Facet.CHOICE):
    """One of the two piles, chosen now. From then on they are `CHOSEN_PILE` and `OTHER_PILE`."""

    english: ClassVar[str] = "the pile of {by:'s} choice"
    by: Ref = You()


class Process(Effect):
    """The effect is followed again whenever it ends in an `Again`, but no more than `most` times in all."""

    english: ClassVar[str] = "as a process[ of at most {most:of round}]: {effect}"
    effect: Effect
    most: Amount | None = None


class Again(Effect):
    """With `at_will_of`, only if that player wishes."""

    english: ClassVar[str] = "repeat the process[ if {at_will_of} should wish]"
    at_will_of: Ref | None = None
