"""Offers to do or to pay something, made to several players, for several objects, or only so often."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.facets import EVERYTHING
from apnap.model.tree.base import Condition, Cost, Effect, Ref
from apnap.model.tree.costs import Terms


class ChosenX(Terms, reads=EVERYTHING):
    """Among the costs of a `MayPay`: whoever pays chooses the X of the others, which the rest of the ability shares."""

    english: ClassVar[str] = "choose for that an X of at least {least}[ and at most {most}]"
    least: int
    most: int | None = None


class EachMayPay(Effect):
    """Each of the players in turn may pay. They are then `Role("willing")` or `Role("unwilling")`. The values that they
    chose for an X add up to `AmountThisWay("paid")`."""

    english: ClassVar[str] = "{who} may each pay: {costs}"
    who: Ref
    costs: tuple[Cost, ...]


class EachMayGiveUp(Effect):
    """Each of the players in turn settles on one of the ways, each a sacrifice or a discard by `Role("actor")`, or on
    none. All is then given up at once (101.4). They are then `Role("willing")` or `Role("unwilling")`."""

    english: ClassVar[str] = "{who} may each agree to one of these: {ways:or}"
    who: Ref
    ways: tuple[Effect, ...]


class Ransom(Effect):
    """The controller of each of the objects may pay for it. Those that nobody pays for are `Role("unpaid")`."""

    english: ClassVar[str] = "for each of {of}, its controller may pay: {costs}"
    of: Ref
    costs: tuple[Cost, ...]


class OnceEachTurn(Effect):
    """A `May` or a `MayPay` that is not offered to one who has taken it up this turn, for this source (603.2h)."""

    english: ClassVar[str] = "only once each turn, {offer}"
    offer: Effect


class NotYetDone(Condition, reads=EVERYTHING):
    """Of the source's `OnceEachTurn`."""

    english: ClassVar[str] = "you have not yet done so this turn"


class StartingWithYou(Effect):
    """The players choose in turn order from you, and not from the active player."""

    english: ClassVar[str] = "starting with you, {effect}"
    effect: Effect
