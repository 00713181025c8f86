"""Changes whose content the game decides, that outlast a change of zones, or that are made as a permanent enters."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.facets import EVERYTHING, NOTHING, Facet
from apnap.model.mana import BASIC_LAND_TYPES
from apnap.model.tree.abilities import Keyword
from apnap.model.tree.base import Ability, Change, Condition, Effect, Ref, Replacement
from apnap.model.tree.continuous import Modify
from apnap.model.tree.costs import ManaCost
from apnap.model.tree.identity import BecomeCopy


class GrantAbilitiesOf(Change, reads=EVERYTHING, writes=Facet.ABILITIES):
    """The activated abilities that these now have. `only` and `other_than` are "mana" or "loyalty"."""

    layer = "6"
    english: ClassVar[str] = "has every[ {only}] activated ability of {of}[, but for {other_than} abilities]"
    asks_for_types = tuple(BASIC_LAND_TYPES)  # each brings a mana ability (305.6)
    of: Ref
    only: str | None = None
    other_than: str | None = None


class GrantAgainst(Change, reads=EVERYTHING, writes=Facet.ABILITIES):
    """Protection or hexproof from a quality that is worked out for the effect, and not for what has the ability."""

    layer = "6"
    english: ClassVar[str] = "has {keyword}, as this effect understands that"
    keyword: Keyword


class GrantVariants(Change, reads=EVERYTHING, writes=Facet.ABILITIES):
    """Each of the keywords that one of these has, in all the forms in which they have it (702.1c)."""

    layer = "6"
    english: ClassVar[str] = "has each of {keywords} that {of} has"
    keywords: tuple[Keyword, ...]
    of: Ref


class GrantEach(Change, reads=NOTHING, writes=Facet.ABILITIES):
    """What those above come to. No card's tree holds one."""

    layer = "6"
    only_adds = True
    english: ClassVar[str] = "has these abilities: {abilities}"
    abilities: tuple[Ability, ...]


class LoseAbility(Change, reads=NOTHING, writes=Facet.ABILITIES | Facet.MODIFIERS):
    layer = "6"
    english: ClassVar[str] = "loses this ability: {ability}"
    ability: Ability


class KeepOnlyManaAbilities(Change, reads=NOTHING, writes=Facet.ABILITIES | Facet.MODIFIERS):
    layer = "6"
    english: ClassVar[str] = "loses every ability that is not a mana ability"


class InCommanderIdentity(Condition):
    """It holds of every colour for a player who has no commander, whose colour identity is undefined (903.4f)."""

    english: ClassVar[str] = "you have no commander, or {color:colors} is in your commander's color identity"
    color: str


class Perpetually(Effect):
    """The change has no end, and follows each card from zone to zone. The Comprehensive Rules do not define it."""

    english: ClassVar[str] = "perpetually, {effect}"
    effect: Modify


class TakeShape(Effect):
    """Inside `AsEnters`: its controller chooses which changes become part of its copiable values (208.2b, 707.2)."""

    english: ClassVar[str] = "choose which of these it is: {options:or}"
    options: tuple[Modify, ...]


class EntersBecoming(Replacement):
    """It enters as a copy, and stops being one when the duration is over."""

    english: ClassVar[str] = "as it enters, {becoming}"
    becoming: BecomeCopy


class LoseThisAbility(Change, reads=EVERYTHING, writes=Facet.ABILITIES | Facet.MODIFIERS):
    """The one that is resolving."""

    layer = "6"
    english: ClassVar[str] = "loses this ability"


class EndThisEffect(Effect):
    """In a special action that an effect on this permanent offers (116.2c)."""

    english: ClassVar[str] = "end the effect that offers this"


class AddManaCost(Change, reads=NOTHING, writes=Facet.MANA_COST | Facet.COLORS):
    """What digital cards call incorporating. Its mana value and colours follow."""

    layer = "3"
    english: ClassVar[str] = "has {cost} added to its mana cost"
    cost: ManaCost


class KeepOtherAbilities(Change):
    """An exception to a copy effect. No card's tree holds one: it is compiled to a `Grant` of each."""

    english: ClassVar[str] = "has this card's other abilities"
