"""Filters. One that selects objects names their zone with `InZone`; all but `IsPlayer`, `Opponent`, `Is`,
`HasCounter` and `Measures` are false of a player, so a `Not` needs a zone or `IsObject` beside it."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.tree.base import Amount, Condition, Filter, Ref


class AllOf(Filter):
    parts: tuple[Filter, ...]


class AnyOf(Filter):
    parts: tuple[Filter, ...]


class Not(Filter):
    part: Filter


class InZone(Filter):
    """battlefield, stack, hand, library, graveyard, exile or command."""

    zone: str


class IsObject(Filter):
    """Any object, as in "a source"."""


class IsPlayer(Filter):
    pass


class Opponent(Filter):
    """A player other than those that `of` names."""

    of: Ref


class Is(Filter):
    """One of these."""

    ref: Ref


class IsType(Filter):
    """Has this card type, subtype or supertype."""

    name: str


class IsColor(Filter):
    color: str


class Named(Filter):
    name: str


class HasKeyword(Filter):
    name: str


class HasCounter(Filter):
    kind: str | None = None


class Status(Filter):
    """card, token, spell, ability, activated_ability, triggered_ability, permanent_card (has a permanent type),
    tapped, face_down, attacking, blocking, blocked, unblocked, commander, enchanted, equipped, modified, monstrous."""

    name: str


class ControlledBy(Filter):
    """An object with no controller counts as its owner's (108.4a)."""

    who: Ref


class OwnedBy(Filter):
    who: Ref


class AttachedTo(Filter):
    host: Ref


class Measures(Filter):
    """Compares one of its `Stat`s with an amount; `op` is one of < <= == != >= >."""

    stat: str
    op: str
    amount: Amount


class HasChosen(Filter):
    """Has the "color", "type" or "name" that was chosen for this object (607.2d)."""

    what: str


class Shares(Filter):
    """Has a name, color, card type, creature type, land type, mana value or power in common with one of these."""

    english: ClassVar[str] = "that shares a {what} with one of {others}"
    what: str
    others: Ref


class Satisfies(Filter):
    """The condition holds, with `Candidate` standing for the one tested."""

    condition: Condition
