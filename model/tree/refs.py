"""References to objects and players."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.facets import NOTHING, ROUTINE, Facet
from apnap.model.tree.base import Amount, Filter, Ref


class This(Ref, reads=Facet.SOURCE):
    """The spell itself, or the source of the ability."""


class You(Ref, reads=NOTHING):
    pass


class Target(Ref, reads=Facet.SOURCE | Facet.OBJECTS | Facet.ZONES | Facet.PLAYERS):
    """One instance of the word "target". Slots count from 0 in reading order, through all modes of an ability.

    `most` is None for "any number". `other_than` lists slots whose targets it may not repeat ("another target").
    """

    slot: int
    filter: Filter
    least: Amount = 1
    most: Amount | None = 1
    other_than: tuple[int, ...] = ()


class Targeted(Ref, reads=Facet.SOURCE):
    """A later mention of what a `Target` chose."""

    slot: int


class Each(Ref, reads=Facet.OBJECTS | Facet.ZONES | Facet.PLAYERS):
    filter: Filter


class Chosen(Ref, reads=Facet.OBJECTS | Facet.ZONES | Facet.PLAYERS | Facet.TURN | Facet.SOURCE, writes=Facet.CHOICE):
    """Chosen as the instruction is followed, without targeting: as many as there are, if fewer than `least` fit.

    Each of the players in `by` chooses, in APNAP order, and is `Role("chooser")` in the filter. `most` is None for
    "any number". The result is remembered as `ThisWay("chosen")`.
    """

    filter: Filter
    least: Amount = 1
    most: Amount | None = 1
    by: Ref = You()
    at_random: bool = False


class Host(Ref, reads=Facet.SOURCE | Facet.OBJECTS | Facet.ATTACHMENTS):
    """What this is attached to: "enchanted creature", "equipped creature", "enchanted player"."""


class ControllerOf(Ref, reads=Facet.OBJECTS | Facet.CONTROL):
    of: Ref


class OwnerOf(Ref, reads=Facet.OBJECTS):
    of: Ref


class Role(Ref, reads=Facet.EVENT):
    """A part played in the event that triggered or is being replaced ("subject", "player", "source": see
    `model.events`), or a name that an enclosing node binds ("chooser", "actor", "each")."""

    name: str


class Candidate(Ref, reads=NOTHING):
    """The object or player that a `Modify` is changing, or that `Satisfies` or `Greatest` is looking at."""


class ThisWay(Ref, reads=NOTHING):
    """What the latest such instruction or cost of this spell or ability acted on: chosen, created, destroyed,
    sacrificed, discarded, milled, drawn, moved (by any `Move`), exiled, tapped, revealed, seen, found, damaged,
    countered. The "pool" is the latest group of cards that was looked at, revealed, milled, found or exiled from the
    top of a library, as they were afterwards."""

    verb: str


class Rest(Ref, reads=Facet.OBJECTS):
    """Those of the pool that are still where they were, and that no instruction has picked out."""

    english: ClassVar[str] = "what is left of those cards"
    of: Ref = ThisWay("pool")


class Those(Ref, reads=Facet.OBJECTS):
    """Those that fit: as cards where they now are if the filter asks for cards, and otherwise as they last were."""

    english: ClassVar[str] = "any of {of} that is {filter}"
    of: Ref
    filter: Filter


class Labelled(Ref, reads=NOTHING):
    """Whatever `ref` names now is `Role(label)` from then on."""

    english: ClassVar[str] = "{ref} (later called that {label})"
    label: str
    ref: Ref


class ExiledWithThis(Ref, reads=ROUTINE | Facet.ZONES):
    """The cards in exile that the abilities printed on this object put there (607.2a). With `by_one`, the wording is
    for an object on which only one ability exiles, and does not say which of several is meant."""

    by_one: bool = False


class TopOfLibrary(Ref, reads=Facet.OBJECTS | Facet.ZONES | Facet.PLAYERS):
    of: Ref
    count: Amount = 1


class ActivePlayer(Ref, reads=Facet.TURN):
    pass


class DefendingPlayer(Ref, reads=ROUTINE | Facet.ATTACHMENTS):
    """The player whom this, or else the triggering creature, is attacking (508.5)."""


class ChosenPlayer(Ref, reads=Facet.SOURCE | Facet.OBJECTS | Facet.CHOSEN):
    """The player chosen for this object (607.2d)."""


class Together(Ref, reads=NOTHING):
    parts: tuple[Ref, ...]
