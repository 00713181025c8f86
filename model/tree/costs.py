"""Costs (118)."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.enums import EventKind
from apnap.model.facets import EVERYTHING, NOTHING, ROUTINE, Facet, of_event
from apnap.model.tree.base import Amount, Condition, Cost, Effect, Filter


class ManaCost(Cost, reads=ROUTINE & ~Facet.EVENT | Facet.MANA | Facet.ZONES, writes=Facet.MANA):
    """Symbols without braces, as in ("X", "2", "G", "W/U", "B/P"), paid `times` over."""

    symbols: tuple[str, ...]
    times: Amount = 1


class TapSymbol(Cost, reads=ROUTINE, writes=Facet.TAPPED):
    pass


class UntapSymbol(Cost, reads=ROUTINE, writes=Facet.TAPPED):
    pass


class PayLife(Cost, reads=ROUTINE, writes=Facet.LIFE):
    amount: Amount


class LoyaltyCost(Cost, reads=ROUTINE | Facet.COUNTERS, writes=of_event(EventKind.PUT_COUNTERS) | Facet.CHOICE):
    """Counters added or, if negative, removed (606.4)."""

    change: Amount


class Perform(Cost, reads=Facet.PLAYERS):
    """An instruction that must be followed in full: sacrifice, discard, exile, tap, remove counters, ..."""

    action: Effect


class EitherCost(Cost, reads=ROUTINE, writes=EVERYTHING):
    """One of several costs, announced with the modes (601.2b)."""

    english: ClassVar[str] = "either {one} or {other}"
    one: tuple[Cost, ...]
    other: tuple[Cost, ...]


class TapForPower(Cost):
    """Tap any number of creatures that fit, with at least this much power in all (702.122a)."""

    english: ClassVar[str] = "tap any number of {among:many} with total power {power} or greater[ for {purpose}]"
    among: Filter
    power: int
    purpose: str = "crew"  # or saddle, or teamwork


class Offering(Cost):
    """A permanent that is chosen before the total cost is known, and takes its `stat` off that (702.119c, 702.180b).
    It is then sacrificed or, with `taps`, tapped; one that is to be tapped may be left out."""

    english: ClassVar[str] = "give up[, by tapping it if you wish,{taps:?}] {among}, to pay less by its {stat}"
    among: Filter
    stat: str
    taps: bool = False


class Terms(Cost):
    """No payment, but a condition on which the costs beside it are paid."""


class Rebate(Terms, reads=NOTHING):
    """The costs beside it come to these symbols less, so many times."""

    english: ClassVar[str] = "less {mana}[ if {only_if}]"
    mana: ManaCost
    only_if: Condition | None = None


class XAtLeast(Terms, reads=NOTHING):
    english: ClassVar[str] = "with X at least {least}"
    least: int


class XPaidWith(Terms, reads=NOTHING):
    english: ClassVar[str] = "with only {color} mana spent on X"
    color: str


class Waterbending(Terms, reads=NOTHING):
    """So much of the generic mana beside it may be paid by tapping artifacts and creatures (701.67a)."""

    asks_for_types = ("artifact",)
    english: ClassVar[str] = "with up to {most} of it paid by tapping artifacts and creatures"
    most: Amount


class Compulsory(Terms, reads=NOTHING):
    """The player must pay if able, but need not activate mana abilities to become so (118.3c)."""

    english: ClassVar[str] = "which must be paid if the mana is at hand"


class OpenTo(Terms, reads=NOTHING):
    """These players may activate the ability, in place of its source's controller (602.2)."""

    english: ClassVar[str] = "paid by {players}"
    players: Filter


class OnlyOnce(Terms, reads=NOTHING):
    """Once for as long as its source is the same object."""

    english: ClassVar[str] = "only once"


class OnlyAsInstant(Terms, reads=NOTHING):
    """A mana ability that can't be activated in the middle of paying (602.5e)."""

    english: ClassVar[str] = "only as an instant"


class AsSpecialAction(Terms, reads=NOTHING):
    """What is written as an activated ability is a special action (116.2): nothing is activated or put on the stack."""

    english: ClassVar[str] = "as a special action"


class ReturnAttacker(Cost):
    """The cost of ninjutsu and sneak, which remembers what the creature was attacking."""

    english: ClassVar[str] = "return an unblocked attacker you control to its owner's hand"


class ItsManaCost(Cost):
    """The mana cost of the card that is being cast, as a part of an alternative cost."""

    english: ClassVar[str] = "its mana cost"


class LessItsManaCost(Terms):
    """A `Rebate` of the mana cost of the source (702.193b)."""

    english: ClassVar[str] = "less the mana cost of this if {only_if}"
    only_if: Condition


class GiveUpAnyNumber(Cost):
    """The action, on one or more of the objects that it lets the player choose, takes off `saving` for each."""

    english: ClassVar[str] = "{action}, to pay {saving} less for each"
    action: Effect
    saving: ManaCost


class ColoredRebate(Rebate, reads=NOTHING):
    """None of it comes off generic mana. No card's tree holds one."""

    english: ClassVar[str] = "less {mana}, in colored mana only"


class OnlyManaFrom(Terms, reads=NOTHING):
    """All the mana spent must be of the kind that `spent` counts."""

    english: ClassVar[str] = "with no mana but what is in {spent}"
    spent: Amount
