"""Exchanges, shares and copies; abilities on the stack and their sources; and limits that an effect lifts."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.facets import EVERYTHING, NOTHING, Facet
from apnap.model.tree.base import Amount, Condition, Continuous, Effect, Filter, Quantity, Ref
from apnap.model.tree.events import When
from apnap.model.tree.refs import You


class ExchangeLifeWithStat(Effect):
    """`stat` is the power or the toughness of a creature (701.12g)."""

    english: ClassVar[str] = "exchange the life total of {who} with the {stat} of {of}"
    who: Ref
    stat: str
    of: Ref


class CopyForEachTarget(Effect):
    """A copy for each that fits, that the spell could target and does not, and aimed at that (707.10d)."""

    english: ClassVar[str] = "{who:does copy} {what} for each other of {among:many} that it could target"
    what: Ref
    among: Filter
    who: Ref = You()


class Share(Quantity, reads=EVERYTHING):
    """Rounded down."""

    english: ClassVar[str] = "{whole} divided by the number of {among}"
    whole: Amount
    among: Ref


class AbilityOf(Filter, reads=EVERYTHING):
    """An ability on the stack whose source fits, or last did (113.7a)."""

    english: ClassVar[str] = "whose source is {source}"
    source: Filter


class SourceOf(Ref, reads=EVERYTHING):
    """Those of the abilities' sources that are permanents, or last were."""

    english: ClassVar[str] = "the source of {abilities}"
    abilities: Ref


class EitherAmount(Quantity, reads=NOTHING):
    english: ClassVar[str] = "{then} if {condition}, and otherwise {otherwise}"
    condition: Condition
    then: Amount
    otherwise: Amount


class KeepsDamage(Continuous, reads=NOTHING, writes=Facet.RULES):
    english: ClassVar[str] = "damage stays on {permanents:many} in the cleanup step"
    permanents: Filter


class UsableTwice(Continuous, reads=NOTHING, writes=Facet.RULES | Facet.ACTIVATING):
    """Such "activate" events may happen twice in a turn where the limit is once."""

    english: ClassVar[str] = "it may happen twice in a turn, and not just once, that {when}"
    when: When
