"""Changes to the course of a turn: extra and skipped turns and phases, untapping, phasing, hand size."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.facets import EVERYTHING, NOTHING, Facet
from apnap.model.tree.base import Ability, Amount, Condition, Continuous, Effect, Filter, Quantity, Ref


class ExtraTurn(Effect):
    who: Ref
    count: Amount = 1
    during: Ability | None = None  # a delayed triggered ability that lasts for that turn
    english: ClassVar[str] = "{who:does take} {count:of extra turn} after this one[, and in that turn: {during}]"


class ExtraPhases(Effect):
    """Adds "combat" and "main" phases after this phase; with `after_main`, only if this is a main phase (500.8)."""

    phases: tuple[str, ...]
    after_main: bool = False
    english: ClassVar[str] = "after this[ main{after_main:?}] phase there are these further phases: {phases}"


class ExtraUpkeeps(Effect):
    """Each is a beginning phase with no other step (500.10), and only on your own turn (500.10a)."""

    count: Amount
    english: ClassVar[str] = "you get {count:of further upkeep} after this phase"


class FirstCombatIsOver(Condition, reads=EVERYTHING):
    """It has ended, or was skipped (506.7d, 506.7e)."""

    english: ClassVar[str] = "the first combat of the turn is over"


class ControlPlayer(Effect):
    who: Ref
    then_extra: bool = False
    english: ClassVar[str] = (
        "control {who} during the next turn that they take[, and an extra one follows it{then_extra:?}]"
    )


class SkipNext(Effect):
    """`what` is "turn" or a step; "begin_combat" stands for the whole combat phase (614.10a)."""

    who: Ref
    what: str
    english: ClassVar[str] = "{who:does skip} the next: {what}"


class EndTurn(Effect):
    english: ClassVar[str] = "end the turn"


class MissUntap(Effect):
    what: Ref
    english: ClassVar[str] = "keep {what} from untapping during its controller's next untap step"


class MayStayTapped(Continuous, reads=NOTHING, writes=Facet.RULES):
    permanents: Filter
    english: ClassVar[str] = "its controller may choose not to untap {permanents} during their untap step"


class UntapLimit(Continuous, reads=NOTHING, writes=Facet.RULES):
    """Players who fit `who` untap no more than this many such permanents in their untap steps."""

    who: Filter
    permanents: Filter
    most: int
    english: ClassVar[str] = "in their untap step, {who} untaps no more than {most} of {permanents:many}"


class UntapsWithOthers(Continuous, reads=NOTHING, writes=Facet.RULES):
    permanents: Filter
    english: ClassVar[str] = "untap {permanents:many} during each other player's untap step"


class HandSize(Continuous, reads=NOTHING, writes=Facet.RULES):
    """Their maximum hand size is `size` or, if that is None, changes `by` so many."""

    who: Filter
    size: int | None = None
    by: int = 0
    english: ClassVar[str] = "the maximum hand size of {who}[ is {size}][ changes by {by:signed}]"


class PhaseOut(Effect):
    what: Ref
    until_this_leaves: bool = False
    comes_back_tapped: bool = False
    english: ClassVar[str] = (
        "phase out {what}[ until this leaves{until_this_leaves:?}][, and tap it as it phases in{comes_back_tapped:?}]"
    )


class Phasing(Continuous, reads=NOTHING, writes=Facet.RULES):
    """What the keyword stands for (702.26a)."""

    english: ClassVar[str] = "this phases in or out before its controller untaps"


class StartedTheGame(Filter, reads=EVERYTHING):
    english: ClassVar[str] = "who was the starting player"


class TurnsBegun(Quantity, reads=EVERYTHING):
    never_negative = True
    english: ClassVar[str] = "the number of turns that you have begun"


class InExtraTurn(Condition, reads=EVERYTHING):
    english: ClassVar[str] = "this is an extra turn"


class ToYourRight(Ref, reads=EVERYTHING):
    english: ClassVar[str] = "the player to your right"
