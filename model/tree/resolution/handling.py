"""Further things that an instruction does to permanents, spells and life totals."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.facets import EVERYTHING
from apnap.model.tree.base import Amount, Effect, Filter, Quantity, Ref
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
