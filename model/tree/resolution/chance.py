"""Flipping several coins (705) and rolling several dice (706)."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.facets import EVERYTHING
from apnap.model.tree.base import Amount, Effect, Quantity, Ref
from apnap.model.tree.refs import You


class FlipCoins(Effect):
    """So many or, with no `count`, until a flip is lost."""

    english: ClassVar[str] = "{who:does flip} coins[ to the number of {count},] and no more after losing if none is set"
    count: Amount | None = None
    who: Ref = You()


class CoinForEach(Effect):
    """Nobody wins or loses these flips (705.2). Those whose coins come up tails are `Role("tails")`."""

    english: ClassVar[str] = "flip a coin for each of {of}"
    of: Ref


class RollDice(Effect):
    """With `one_is_chosen`, you then choose one of the two results."""

    english: ClassVar[str] = "roll {count} d{sides}[, and choose one result{one_is_chosen:?}]"
    count: Amount
    sides: int
    one_is_chosen: bool = False


class Luck(Quantity, reads=EVERYTHING):
    """Of the latest `FlipCoins`: "flips won" or "flips lost". Of the latest `RollDice`: the "total", the "chosen
    result" or the "other result", or how many "odd results", "even results" or "different results" there were."""

    never_negative = True
    english: ClassVar[str] = "the {what}"
    what: str
