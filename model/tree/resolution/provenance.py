"""What instructions leave behind for later ones to find, and instructions that are followed at unusual moments."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.facets import EVERYTHING, NOTHING
from apnap.model.tree.base import Ability, Amount, Effect, Filter, Quantity, Ref
from apnap.model.tree.costs import Terms
from apnap.model.tree.effects import CreateTokens


class CreatedWithThis(Filter, reads=EVERYTHING):
    """A token that an ability printed on this object created (607.2c)."""

    english: ClassVar[str] = "created with this"


class GivenCounters(Ref, reads=EVERYTHING):
    english: ClassVar[str] = "whatever had counters put on it this way"


class EachChoosesType(Effect):
    english: ClassVar[str] = "{who:does choose} a creature type"
    asks_for_types = ("creature type",)

    who: Ref


class OfAChosenType(Filter, reads=EVERYTHING):
    """Of the latest `EachChoosesType`."""

    english: ClassVar[str] = "of a type chosen this way"


class Fraction(Quantity, reads=NOTHING):
    never_negative = True
    english: ClassVar[str] = "{of} divided by {parts}[, rounded up{round_up:?}]"

    of: Amount
    parts: int
    round_up: bool = False


class XIs(Terms, reads=EVERYTHING):
    """The text defines the X of the costs beside it, so it is not chosen (107.3c)."""

    english: ClassVar[str] = "where X is {amount}"

    amount: Amount


class AsTurnedUp(Ability):
    """The effect is followed while the permanent is being turned face up (708.11)."""

    english: ClassVar[str] = "as this is turned face up, {effect}"

    effect: Effect


class CreateBlocking(Effect):
    """The tokens are blocking, though they never blocked (509.4)."""

    english: ClassVar[str] = "blocking {attacker}, {creation}"

    attacker: Ref
    creation: CreateTokens
