"""What replacement and prevention effects do. Amounts and effects in them see the event through `Role` and
`EventAmount`."""

from __future__ import annotations

from apnap.model.tree.base import Amount, Effect, Ref, Replacement
from apnap.model.tree.faces import Face


class Instead(Replacement):
    """The event does not happen, and this does."""

    effect: Effect


class Skip(Replacement):
    """The event does not happen (614.10)."""


class Scale(Replacement):
    """Multiplies the damage, life, counters, tokens, mana or cards."""

    factor: int


class ChangeAmount(Replacement):
    to: Amount


class Prevent(Replacement):
    """Prevents all of the damage, or `amount` of each event or, with `shield`, the next `amount` in all (615.7).
    `then` follows if any was prevented, and sees `AmountThisWay("prevented")` (615.5)."""

    amount: Amount | None = None
    shield: bool = False
    then: Effect | None = None


class Redirect(Replacement):
    to: Ref


class ChangeDestination(Replacement):
    """The object goes there instead; `position` is top, bottom or shuffled. `then` is part of the same event."""

    zone: str
    position: str = "top"
    then: Effect | None = None


class ChangeMana(Replacement):
    """It produces this type instead of any other type and, if `amount` is given, any other amount."""

    type: str
    amount: int | None = None


class AlsoCreate(Replacement):
    token: Face
    count: Amount


class EntersTapped(Replacement):
    pass


class EntersWithCounters(Replacement):
    kind: str
    count: Amount


class EntersAsCopy(Replacement):
    of: Ref


class EntersUnderControl(Replacement):
    of: Ref


class AsEnters(Replacement):
    """The effect is followed just before it enters (614.12a). `ReplaceEntry` in it changes how it enters."""

    effect: Effect


class ReplaceEntry(Effect):
    """Inside `AsEnters`: applies this to the entering permanent, as in "if you don't, it enters tapped"."""

    how: Replacement
