"""What replacement and prevention effects do. Amounts and effects in them see the event through `Role` and
`EventAmount`."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.enums import Zone
from apnap.model.facets import EVERYTHING, NOTHING, ROUTINE, Facet
from apnap.model.tree.base import Amount, Change, Effect, Filter, Ref, Replacement
from apnap.model.tree.continuous import Replace
from apnap.model.tree.faces import Face


class Instead(Replacement, reads=ROUTINE, writes=EVERYTHING):
    """The event does not happen, and this does."""

    effect: Effect


class Also(Replacement):
    """The event still happens, and this does too."""

    english: ClassVar[str] = "that happens and also: {effect}"
    effect: Effect


class Skip(Replacement, reads=NOTHING, writes=Facet.EVENT):
    """The event does not happen (614.10)."""


class Scale(Replacement, reads=NOTHING, writes=Facet.QUANTITY):
    """Multiplies the damage, life, counters, tokens, mana or cards."""

    factor: int


class ChangeAmount(Replacement, reads=NOTHING, writes=Facet.QUANTITY):
    to: Amount


class Prevent(
    Replacement,
    reads=lambda how: Facet.RULES | (EVERYTHING if how.shield or how.then else NOTHING),
    writes=lambda how: EVERYTHING if how.shield or how.then else Facet.QUANTITY,
):
    """Prevents all of the damage, or `amount` of each event or, with `shield`, the next `amount` in all (615.7).
    `then` follows if any was prevented, and sees `AmountThisWay("prevented")` (615.5). With `lumped`, it
    follows once for all the damage that one recipient would be dealt at one time."""

    amount: Amount | None = None
    shield: bool = False
    then: Effect | None = None
    lumped: bool = False


class PreventPart(Replacement, reads=Facet.RULES, writes=Facet.QUANTITY):
    """Prevents an amount that is worked out for each event (615.10)."""

    english: ClassVar[str] = "prevent {amount} of it"
    amount: Amount


class Redirect(Replacement, reads=Facet.OBJECTS | Facet.PLAYERS | Facet.TYPES | Facet.RULES, writes=Facet.EVENT):
    to: Ref


class RedirectPart(Replacement):
    """A shield that sends damage elsewhere until it is used up."""

    english: ClassVar[str] = "as much of it as the shield has left is dealt to {to} instead"
    to: Ref


class ChangeDestination(
    Replacement,
    reads=lambda how: EVERYTHING if how.zone == Zone.EXILE else NOTHING,
    writes=lambda how: Facet.EVENT | (Facet.SEQUEL if how.then else NOTHING),
):
    """The object goes there instead; `position` is top, bottom or shuffled. `then` is part of the same event."""

    zone: Zone
    position: str = "top"
    then: Effect | None = None


class ChangeMana(Replacement, reads=NOTHING, writes=Facet.QUANTITY):
    """It produces this type instead of any other type and, if `amount` is given, any other amount."""

    type: str
    amount: int | None = None


class AlsoCreate(Replacement, reads=NOTHING, writes=Facet.QUANTITY):
    token: Face
    count: Amount


# These three are for events with tokens of some types, which the `detail` of the pattern lists. What another effect
# does can make them apply or not, so their orders are always played out.


class SwapTokens(Replacement):
    types: tuple[str, ...]
    into: tuple[Face, ...]
    english: ClassVar[str] = "for each token that is {types:or}, these are created instead: {into}"


class ScaleTokens(Replacement):
    types: tuple[str, ...]
    factor: int
    english: ClassVar[str] = "the tokens that are {types:or} are multiplied by {factor}"


class OneMoreToken(Replacement):
    token: Face
    english: ClassVar[str] = "one more token is created: {token}"


class EntersTapped(Replacement, reads=NOTHING, writes=Facet.EVENT):
    pass


class EntersWithCounters(Replacement, reads=NOTHING, writes=Facet.EVENT):
    kind: str
    count: Amount


class EntersAsCopy(Replacement):
    of: Ref


class EntersUnderControl(Replacement, reads=ROUTINE, writes=EVERYTHING):
    of: Ref


class AsEnters(Replacement, reads=ROUTINE, writes=EVERYTHING):
    """The effect is followed just before it enters (614.12a). `ReplaceEntry` in it changes how it enters."""

    effect: Effect


class ReplaceEntry(Effect, reads=ROUTINE, writes=EVERYTHING):
    """Inside `AsEnters`: applies this to the entering permanent, as in "if you don't, it enters tapped"."""

    how: Replacement


class EntersUntapped(Replacement, reads=ROUTINE, writes=EVERYTHING):
    english: ClassVar[str] = "it enters untapped"


class EntersTransformed(Replacement):
    english: ClassVar[str] = "it enters with its back face up"


class EntersChanged(Replacement):
    """It enters with these changes, which have no end."""

    changes: tuple[Change, ...]
    english: ClassVar[str] = "as it enters, it {changes}"


class LifeFloor(Replacement, reads=ROUTINE, writes=EVERYTHING):
    """A loss of life takes the total no lower than this, if it was at least this."""

    least: int
    english: ClassVar[str] = "that takes a life total of {least} or more no lower than {least}"


class ChooseSource(Effect):
    """Chooses a source of damage (609.7a), which is then `Role("damage source")`."""

    filter: Filter
    english: ClassVar[str] = "choose a source of damage that is {filter}"


class RemoveDamage(Effect, reads=ROUTINE, writes=EVERYTHING):
    what: Ref
    english: ClassVar[str] = "remove all damage from {what}"


class RaiseShield(Effect):
    """Starts, for this turn, a `RedirectPart` that has this much to spend."""

    english: ClassVar[str] = "this turn, for the next {size} damage: {effect}"
    size: Amount
    effect: Replace
