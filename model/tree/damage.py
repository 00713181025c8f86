"""Further ways to prevent, redirect and qualify damage (120.4, 614.9, 615)."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.facets import EVERYTHING, NOTHING, Facet
from apnap.model.tree.base import Amount, Condition, Continuous, Effect, Quantity, Ref, Replacement
from apnap.model.tree.casting import Divided
from apnap.model.tree.continuous import Replace
from apnap.model.tree.effects import Damage
from apnap.model.tree.events import When


class PreventPart(Replacement, reads=Facet.RULES, writes=Facet.QUANTITY):
    """Prevents an amount that is worked out for each event (615.10)."""

    english: ClassVar[str] = "prevent {amount} of it"
    amount: Amount


class RedirectPart(Replacement):
    """A shield that sends damage elsewhere until it is used up."""

    english: ClassVar[str] = "as much of it as the shield has left is dealt to {to} instead"
    to: Ref


class Also(Replacement):
    """The event still happens, and this does too."""

    english: ClassVar[str] = "that happens and also: {effect}"
    effect: Effect


class AsThoughSourceHad(Continuous, reads=NOTHING, writes=Facet.RULES):
    """Such damage has the results of wither or infect (120.3b, 120.3d)."""

    english: ClassVar[str] = "when {when}, it is as though the source had {keyword}"
    when: When
    keyword: str


class RaiseShield(Effect):
    """Starts, for this turn, a `RedirectPart` that has this much to spend."""

    english: ClassVar[str] = "this turn, for the next {size} damage: {effect}"
    size: Amount
    effect: Replace


class DividedShields(Divided):
    english: ClassVar[str] = "prevent the next {total} damage this turn, divided among {among}"


class QualifiedDamage(Effect):
    """Damage whose excess goes to someone else (120.4a), or that can't be prevented if the condition holds."""

    english: ClassVar[str] = (
        "{damage}[, with the excess dealt to {excess_to} instead][, which can't be prevented{unpreventable:?}]"
        "[ if {condition}]"
    )
    damage: Damage
    excess_to: Ref | None = None
    unpreventable: bool = False
    condition: Condition | None = None


class ExcessDealt(Quantity, reads=EVERYTHING):
    """The excess of the latest instruction that dealt damage (120.10)."""

    english: ClassVar[str] = "the excess damage dealt this way[ to {to}]"
    to: Ref | None = None
