"""What an ability knows about the cause of an event, and about the other abilities of its object (607)."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.tree.base import Condition, Effect, Filter, Ref, Replacement


class CausedBy(Condition):
    """A spell or ability that such a player controls is causing what now happens. With `effects_only`, not by
    having a cost paid."""

    player: Filter
    effects_only: bool = False
    english: ClassVar[str] = "a spell or ability of {player} is the cause[, other than by a cost{effects_only:?}]"


class ChosenColorIs(Condition):
    color: str
    english: ClassVar[str] = "the chosen color is {color:colors}"


class OnlyItsOwnProtection(Condition):
    english: ClassVar[str] = "the only protection that its host has from this is what this gives it"


class Adopt(Effect):
    """From now on these are `Adopted` for this permanent."""

    what: Ref
    english: ClassVar[str] = "note that {what} was put onto the battlefield with this"


class Adopted(Ref):
    english: ClassVar[str] = "what was put onto the battlefield with this"


class EntersWithAnchor(Replacement):
    word: str
    english: ClassVar[str] = "it enters with {word} chosen"


class AnchorIs(Condition):
    """614.12c."""

    word: str
    english: ClassVar[str] = "{word} was chosen as this entered"
