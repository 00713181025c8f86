"""Parts of keyword abilities that no other wording needs."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.facets import EVERYTHING, NOTHING, Facet
from apnap.model.tree.abilities import Keyword
from apnap.model.tree.base import Condition, Continuous, Effect, Filter, Quantity, Ref


class ChoosesToReveal(Condition):
    """If the condition holds, you are asked whether to reveal this card (702.94a). It is for `Triggered.provided`,
    which is read only once."""

    english: ClassVar[str] = "{condition} and you choose to reveal this"
    condition: Condition


class ForEachVariant(Effect):
    """The effect is followed once for each form of the keyword that the objects have, with that form in its place."""

    english: ClassVar[str] = "for each form of {keyword} that {among} has, {effect}"
    keyword: Keyword
    among: Ref
    effect: Effect


class SwapAura(Effect):
    """What aura swap does (702.65)."""

    english: ClassVar[str] = "exchange this with {card}"
    card: Ref


class PowerAsActivated(Quantity, reads=EVERYTHING):
    """Of this card, as it last was before a cost took it from the zone in which its ability was activated."""

    english: ClassVar[str] = "the power that this had as its ability was activated"


class StationValue(Quantity, reads=EVERYTHING):
    """Its power, unless an effect has it station by its toughness (702.184c)."""

    english: ClassVar[str] = "the power with which {of} stations"
    of: Ref


class StationsByToughness(Continuous, reads=NOTHING, writes=Facet.RULES):
    english: ClassVar[str] = "{who:many} station with their toughness"
    who: Filter


class RenewsExhaust(Continuous):
    english: ClassVar[str] = "the first exhaust ability that you begin to activate in a turn may be one that is spent"
