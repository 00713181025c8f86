"""Instructions about counters in which a player chooses how many, or which (122)."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.tree.base import Amount, Effect, Ref


class MoveCounters(Effect):
    """Moves all the counters of this kind, or of any; or, with `any_number`, as many as you choose (122.5). If `onto`
    names several, you share them out."""

    english: ClassVar[str] = "move[ any number of{any_number:?}][ {count} of] the [{kind} ]counters on {of} onto {onto}"
    of: Ref
    onto: Ref
    kind: str | None = None
    any_number: bool = False
    count: Amount | None = None  # just so many, of one kind, or as many as there are


class RemoveSomeCounters(Effect):
    """You choose which, and how many, from among all that `of` names."""

    english: ClassVar[str] = "remove at least {least}[ and at most {most}] of the [{kind} ]counters on {of}"
    of: Ref
    kind: str | None
    least: Amount
    most: Amount | None = None


class AnotherCounter(Effect):
    """One more of each kind that it has or, with `one_kind`, of the kind that you choose."""

    english: ClassVar[str] = (
        "give {on} another counter of each kind that it has[, but of one kind only{one_kind:?}]"
        "[, or remove one instead{or_remove:?}]"
    )
    on: Ref
    one_kind: bool = False
    or_remove: bool = False


class ShareOutCounters(Effect):
    """You divide them, as the instruction is followed, among any of those that `among` names (608.2d)."""

    english: ClassVar[str] = "share out {count} {kind} counters among {among}"
    among: Ref
    kind: str
    count: Amount


class Irradiate(Effect):
    """What the inherent ability of rad counters does (728.1). No card's tree holds one."""

    english: ClassVar[str] = "mill a card for each rad counter, and lose 1 life and a rad counter for each nonland one"
