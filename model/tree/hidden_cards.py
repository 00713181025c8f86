"""Effects on who sees the cards of a hand or a library (701.20, 701.23)."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.facets import NOTHING, Facet
from apnap.model.tree.base import Continuous, Effect, Filter, Ref


class HandsRevealed(Continuous, reads=NOTHING, writes=Facet.RULES):
    english: ClassVar[str] = "the hand of {who} is revealed"
    who: Filter


class ControlsSearchers(Continuous):
    english: ClassVar[str] = "you control {who} while they search their library"
    who: Filter


class ExilesWhatIsFound(Continuous):
    """`then` follows for each of the cards, as `Role("each")`."""

    english: ClassVar[str] = "{who} who searches their library exiles each card found, and then {then}"
    who: Filter
    then: Effect


class SearchesTopOnly(Continuous, reads=NOTHING, writes=Facet.RULES):
    """These players search so many cards from the top of a library, in place of all of it (701.23f)."""

    english: ClassVar[str] = "{who} searches only the top {count:of card} of a library"
    who: Filter
    count: int


class MayLook(Continuous, reads=NOTHING, writes=Facet.RULES):
    """At objects that are face down. Whoever has been allowed to look at a card in exile may go on (406.3)."""

    english: ClassVar[str] = "{who} may look at {cards:many}"
    who: Filter
    cards: Filter


class TurnUpInExile(Effect):
    english: ClassVar[str] = "turn {what} face up in exile"
    what: Ref
