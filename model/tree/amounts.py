"""Numbers that depend on the game, and tests of it."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.enums import TurnStep
from apnap.model.facets import EVERYTHING, NOTHING, Facet, of_trait
from apnap.model.tree.base import Ability, Amount, Condition, Filter, Quantity, Ref
from apnap.model.tree.events import When


class X(Quantity, reads=Facet.SOURCE):
    """The X that was announced for the spell, ability or special action (107.3)."""


class Count(Quantity, reads=Facet.OBJECTS | Facet.PLAYERS):
    never_negative = True
    of: Ref


class Stat(Quantity, reads=lambda node: of_trait(node.name)):
    """Summed over all that `of` names: power, toughness, base_power, base_toughness,
    mana_value, colors (how many), life. With `as_card`, what an earlier instruction put onto the
    battlefield is read as the card that it was. With `or_its_cards`, the words may be about the card that a
    permanent has become, which makes a difference if that was melded or merged."""

    name: str
    of: Ref
    as_card: bool = False
    or_its_cards: bool = False


class CountersOn(Quantity, reads=Facet.OBJECTS | Facet.COUNTERS):
    never_negative = True
    of: Ref
    kind: str | None = None


class Greatest(Quantity, reads=Facet.OBJECTS | Facet.PLAYERS):
    """The highest value of `amount`, with `Candidate` standing for each in turn; 0 if there is none."""

    amount: Amount
    among: Ref


class Distinct(Quantity, reads=lambda node: of_trait(node.what)):
    """How many different ones there are among the objects, of what `Shares` can compare or of basic land types."""

    never_negative = True
    english: ClassVar[str] = "the number of different {what}s among {among}"
    what: str
    among: Ref


class Devotion(
    Quantity, reads=Facet.OBJECTS | Facet.ZONES | Facet.CONTROL | Facet.MANA_COST | Facet.SOURCE | Facet.CHOSEN
):
    english: ClassVar[str] = "{of:'s} devotion to {colors}"
    colors: str
    of: Ref


class ManaSymbols(Quantity, reads=Facet.OBJECTS | Facet.MANA_COST):
    """In their mana costs. A hybrid or Phyrexian symbol counts once if it is of any of the colours (107.4e)."""

    never_negative = True
    english: ClassVar[str] = "the number of mana symbols that are {colors:colors} in the mana cost of {of}"
    colors: str
    of: Ref


class XOf(Quantity, reads=EVERYTHING):
    """The X that was announced for another spell (107.3e)."""

    never_negative = True
    english: ClassVar[str] = "the X of {spell}"
    spell: Ref


class IdentitySize(Quantity, reads=EVERYTHING):
    never_negative = True
    english: ClassVar[str] = "the number of colors in the color identity of your commanders"


class HasACommander(Condition, reads=EVERYTHING):
    english: ClassVar[str] = "you have a commander"


class MoreDevotion(Ability):
    """It counts even if the permanent has lost its abilities, since devotion is worked out before that (700.5a)."""

    english: ClassVar[str] = "your devotion to any colors is one more"


class PartySize(Quantity, reads=Facet.OBJECTS | Facet.ZONES | Facet.CONTROL | Facet.TYPES):
    asks_for_types = ("cleric", "rogue", "warrior", "wizard")
    never_negative = True
    english: ClassVar[str] = "the number of creatures in {of:'s} party"
    of: Ref


class StartingLife(Quantity, reads=NOTHING):
    english: ClassVar[str] = "the starting life total"


class Plus(Quantity, reads=NOTHING):
    parts: tuple[Amount, ...]


class Times(Quantity, reads=NOTHING):
    left: Amount
    right: Amount


class NotNegative(Quantity, reads=NOTHING):
    never_negative = True
    english: ClassVar[str] = "{of} (or 0, if that is more)"
    of: Amount


class Half(Quantity, reads=NOTHING):
    of: Amount
    round_up: bool = False


class EventAmount(Quantity, reads=Facet.EVENT):
    """The amount of the event that triggered or is being replaced: "that much", "that many"."""


class AmountThisWay(Quantity, reads=Facet.SOURCE):
    """The total of the latest such instruction: damage, life_lost, life_gained, prevented, counters_removed."""

    what: str


class TimesPaid(Quantity, reads=Facet.SOURCE):
    """How often the optional or alternative cost with this tag was paid for the spell (400.7d)."""

    tag: str


class Happened(Quantity, reads=Facet.OBJECTS | Facet.HISTORY):
    """How many such events there were this turn or, with `summed`, the total of their amounts."""

    when: When
    summed: bool = False


class Compare(Condition, reads=NOTHING):
    left: Amount
    op: str
    right: Amount


class Exists(Condition, reads=NOTHING):
    ref: Ref


class Fits(Condition, reads=Facet.OBJECTS | Facet.PLAYERS):
    """There is something that `ref` names, and all of it fits the filter."""

    ref: Ref
    filter: Filter
    or_its_cards: bool = False  # as for `Stat`


class IsPrime(Condition, reads=NOTHING):
    english: ClassVar[str] = "{number} is prime"
    number: Amount


class AllTrue(Condition, reads=NOTHING):
    parts: tuple[Condition, ...]


class AnyTrue(Condition, reads=NOTHING):
    parts: tuple[Condition, ...]


class Untrue(Condition, reads=NOTHING):
    part: Condition


class DuringStep(Condition, reads=Facet.TURN):
    """The game is in one of these steps."""

    steps: tuple[TurnStep, ...]


class ExcessDealt(Quantity, reads=EVERYTHING):
    """The excess of the latest instruction that dealt damage (120.10)."""

    english: ClassVar[str] = "the excess damage dealt this way[ to {to}]"
    to: Ref | None = None
