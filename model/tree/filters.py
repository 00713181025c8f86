"""Filters. One that selects objects names their zone with `InZone`; all but `IsPlayer`, `Opponent`, `Is`,
`HasCounter` and `Measures` are false of a player, so a `Not` needs a zone or `IsObject` beside it."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.enums import Zone
from apnap.model.facets import EVERYTHING, NOTHING, Facet, of_trait
from apnap.model.tree.base import Amount, Condition, Filter, Ref


class AllOf(Filter, reads=NOTHING):
    parts: tuple[Filter, ...]


class AnyOf(Filter, reads=NOTHING):
    parts: tuple[Filter, ...]


class Not(Filter, reads=NOTHING):
    part: Filter


class InZone(Filter, reads=Facet.OBJECTS):
    zone: Zone


class IsObject(Filter, reads=NOTHING):
    """Any object, as in "a source"."""


class IsPlayer(Filter, reads=NOTHING):
    pass


class Opponent(Filter, reads=Facet.OBJECTS):
    """A player other than those that `of` names."""

    of: Ref


class Is(Filter, reads=Facet.OBJECTS):
    """One of these."""

    ref: Ref


class IsType(Filter, reads=Facet.OBJECTS | Facet.TYPES):
    """Has this card type, subtype or supertype."""

    name: str


class IsColor(Filter, reads=Facet.OBJECTS | Facet.COLORS):
    color: str


class Named(Filter, reads=Facet.OBJECTS | Facet.NAME):
    name: str


class HasKeyword(Filter, reads=Facet.OBJECTS | Facet.ABILITIES):
    name: str


class HasCounter(Filter, reads=Facet.OBJECTS | Facet.COUNTERS):
    kind: str | None = None


_STATUSES = {
    **dict.fromkeys(("card", "token", "spell", "ability", "activated_ability", "triggered_ability"), Facet.OBJECTS),
    **dict.fromkeys(("face_down", "commander"), Facet.OBJECTS),
    "uncast_copy": Facet.OBJECTS | Facet.CONTROL,
    **dict.fromkeys(("attacking", "blocking", "blocked", "unblocked"), Facet.COMBAT | Facet.MARKS | Facet.TURN),
    **dict.fromkeys(("monstrous", "renowned"), Facet.MARKS),
    **dict.fromkeys(
        ("enchanted", "equipped", "modified"),
        Facet.ZONES | Facet.ATTACHMENTS | Facet.MARKS | Facet.COUNTERS | Facet.TYPES | Facet.CONTROL,
    ),
    "permanent_card": Facet.TYPES,
    "tapped": Facet.TAPPED,
}


class Status(Filter, reads=lambda node: _STATUSES.get(node.name, EVERYTHING) | Facet.OBJECTS):
    """card, token, spell, ability, activated_ability, triggered_ability, permanent_card (has a permanent type),
    tapped, face_down, attacking, blocking, blocked, unblocked, commander, enchanted, equipped, modified, monstrous."""

    name: str


class ControlledBy(Filter, reads=Facet.OBJECTS | Facet.CONTROL):
    """An object with no controller counts as its owner's (108.4a)."""

    who: Ref


class OwnedBy(Filter, reads=Facet.OBJECTS):
    who: Ref


class AttachedTo(Filter, reads=Facet.OBJECTS | Facet.ATTACHMENTS):
    host: Ref


class Measures(Filter, reads=lambda node: of_trait(node.stat)):
    """Compares one of its `Stat`s with an amount; `op` is one of < <= == != >= >."""

    stat: str
    op: str
    amount: Amount


class HasChosen(Filter, reads=lambda node: of_trait(node.what) | Facet.SOURCE | Facet.CHOSEN):
    """Has the "color", "type" or "name" that was chosen for this object (607.2d)."""

    what: str


class Shares(Filter, reads=lambda node: of_trait(node.what)):
    """Has a name, color, card type, creature type, land type, mana value or power in common with one of these."""

    english: ClassVar[str] = "that shares a {what} with one of {others}"
    what: str
    others: Ref


class Satisfies(Filter, reads=NOTHING):
    """The condition holds, with `Candidate` standing for the one tested."""

    condition: Condition


class NewHostFor(Filter, reads=EVERYTHING):
    """Something that the attachment is not on and could legally be moved onto (303.4j), or enter on."""

    english: ClassVar[str] = "that {attachment} could newly be attached to"
    attachment: Ref


class SharesTypeWithHostOf(Filter, reads=EVERYTHING):
    """Has one of these types that the attachment's present host also has."""

    english: ClassVar[str] = "that shares one of the types {types:or} with what {attachment} is attached to"
    attachment: Ref
    types: tuple[str, ...]
