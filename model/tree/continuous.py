"""Continuous effects: changes of characteristics (613) and changes to the rules."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.enums import EventKind
from apnap.model.facets import NOTHING, Facet
from apnap.model.tree.base import (
    Ability,
    Amount,
    Change,
    Continuous,
    Filter,
    Ref,
    Replacement,
)
from apnap.model.tree.events import When
from apnap.model.types import CARD_TYPES


class Modify(Continuous, reads=Facet.OBJECTS | Facet.PLAYERS):
    what: Ref
    changes: tuple[Change, ...]


class SetController(Change, reads=Facet.PLAYERS, writes=Facet.CONTROL):
    layer = "2"
    to: Ref


class AddTypes(Change, reads=NOTHING, writes=Facet.TYPES | Facet.ABILITIES | Facet.SIZE):
    """Card types, subtypes and supertypes, in addition to those that it has."""

    layer = "4"
    only_adds = True
    names: tuple[str, ...]


class SetTypes(Change, reads=NOTHING, writes=Facet.TYPES | Facet.ABILITIES | Facet.MODIFIERS | Facet.SIZE):
    """Card types replace all card types (205.1a); subtypes replace those of their own family, and a basic land
    type also takes away the land's printed abilities (305.7)."""

    layer = "4"
    names: tuple[str, ...]


class RemoveTypes(Change, reads=NOTHING, writes=Facet.TYPES | Facet.ABILITIES | Facet.SIZE):
    asks_for_types = tuple(sorted(CARD_TYPES))
    layer = "4"
    names: tuple[str, ...]


class SetColors(Change, reads=NOTHING, writes=Facet.COLORS):
    layer = "5"
    colors: str


class AddColors(Change, reads=NOTHING, writes=Facet.COLORS):
    layer = "5"
    only_adds = True
    colors: str


class Grant(Change, reads=NOTHING, writes=Facet.ABILITIES):
    layer = "6"
    only_adds = True
    ability: Ability


class LoseKeyword(Change, reads=NOTHING, writes=Facet.ABILITIES | Facet.MODIFIERS):
    layer = "6"
    name: str


class LoseAllAbilities(Change, reads=NOTHING, writes=Facet.ABILITIES | Facet.MODIFIERS):
    layer = "6"


class SetPT(Change, reads=NOTHING, writes=Facet.SIZE):
    layer = "7b"
    power: Amount | None
    toughness: Amount | None


class AddPT(Change, reads=NOTHING, writes=Facet.SIZE):
    layer = "7c"
    only_adds = True
    power: Amount
    toughness: Amount


class SwitchPT(Change, reads=NOTHING, writes=Facet.SIZE):
    layer = "7d"
    only_adds = True


def _what_a_ban_writes(ban: Forbid) -> Facet:
    stops_a_source = ban.when.kind in (EventKind.ACTIVATE, EventKind.TAP, EventKind.MOVE, EventKind.LOSE_LIFE)
    return Facet.RULES | Facet.ACTIVATING if stops_a_source else Facet.RULES


class Forbid(Continuous, reads=NOTHING, writes=_what_a_ban_writes):
    """Such events can't happen (614.17), and such actions can't be taken."""

    when: When


class Require(Continuous, reads=NOTHING, writes=Facet.RULES):
    """Such an "attack", "block" or "blocked" event must happen if able (508.1d, 509.1c): one requirement for each
    creature that fits `subject` or, with `each_pair`, for each blocker and attacker that fit."""

    when: When
    each_pair: bool = False


class Limit(Continuous, reads=NOTHING, writes=Facet.RULES):
    """No more than this many creatures can take part in such "attack" or "block" events in a combat."""

    when: When
    most: int


class Replace(Continuous, reads=NOTHING, writes=Facet.RULES):
    """A replacement or prevention effect. With `once`, it is used up by the first event that it applies to."""

    when: When
    how: Replacement
    optional: bool = False
    once: bool = False


class CostChange(Continuous, reads=NOTHING, writes=Facet.RULES):
    """Such "cast" or "activate" events cost this much more generic mana, or less if it is negative (601.2f).
    The amount sees the spell and its caster as `Role("subject")` and `Role("player")`."""

    when: When
    amount: Amount


class PlayerHas(Continuous, reads=NOTHING, writes=Facet.RULES):
    """Players have hexproof, shroud or protection."""

    who: Filter
    ability: Ability


class TriggersAgain(Continuous, reads=NOTHING, writes=Facet.RULES):
    """If such an event makes an ability of an object that fits `holder` trigger, it triggers once more (603.2d).
    An event of the kind "any" stands for every way to trigger."""

    when: When
    holder: Filter


class NoTriggers(Continuous, reads=NOTHING, writes=Facet.RULES):
    """Such events cause no ability to trigger, or none of an object that fits `holder`."""

    when: When
    holder: Filter | None = None


class AsThoughSourceHad(Continuous, reads=NOTHING, writes=Facet.RULES):
    """Such damage has the results of wither or infect (120.3b, 120.3d)."""

    english: ClassVar[str] = "when {when}, it is as though the source had {keyword}"
    when: When
    keyword: str


class InThatTurn(Continuous):
    """The rule is in force only in the turn at whose end its duration is over."""

    english: ClassVar[str] = "in that next turn alone, {rule}"
    rule: Continuous


class AsThoughWithout(Continuous):
    """Such a "target" event may happen in spite of hexproof or shroud."""

    english: ClassVar[str] = "{keyword} is no bar when {when}"
    when: When
    keyword: str


class SoManyInstead(Continuous):
    """`action` is "mill" or "scry". `count` sees the number that it replaces as `EventAmount`."""

    english: ClassVar[str] = "if {who} would {action} some cards, their number is {count} instead"
    action: str
    who: Filter
    count: Amount


class MustBeTargeted(Continuous):
    """A spell that such a player casts, or an ability that they activate, has one such target if it can (601.2c)."""

    english: ClassVar[str] = "in casting and activating, {who} must target {wanted} if able"
    who: Filter
    wanted: Filter


class ChangesOdds(Continuous, reads=NOTHING):
    """More coins are flipped or dice rolled, and all but the usual number are ignored (706.6). Every result can still
    come about, and no other can, so the engine has nothing to do."""

    english: ClassVar[str] = "{who} {what}, which changes only how likely each result is"
    who: Filter
    what: str
