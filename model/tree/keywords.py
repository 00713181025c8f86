"""Parts of keyword abilities that no other wording needs."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.facets import EVERYTHING, NOTHING, Facet
from apnap.model.tree.abilities import Keyword
from apnap.model.tree.base import (
    Ability,
    Amount,
    Change,
    Condition,
    Continuous,
    Effect,
    Filter,
    OfPlaying,
    Quantity,
    Ref,
)
from apnap.model.tree.continuous import Grant
from apnap.model.tree.effects import CreateTokens, PutCounters


class ChoosesToReveal(Condition):
    """If the condition holds, you are asked whether to reveal this card (702.94a). It is for `Triggered.provided`,
    which is read only once."""

    english: ClassVar[str] = "{condition} and you choose to reveal this"
    condition: Condition


class ForEachVariant(Effect):
    """The effect is followed once for each form of the keyword that the objects have, with that form in its place."""

    english: ClassVar[str] = "for each form of {keyword} that {among} has, {effect}"
    keyword: Keyword
    among: Ref
    effect: Effect


class SwapAura(Effect):
    """What aura swap does (702.65)."""

    english: ClassVar[str] = "exchange this with {card}"
    card: Ref


class PowerAsActivated(Quantity, reads=EVERYTHING):
    """Of this card, as it last was before a cost took it from the zone in which its ability was activated."""

    english: ClassVar[str] = "the power that this had as its ability was activated"


class StationValue(Quantity, reads=EVERYTHING):
    """Its power, unless an effect has it station by its toughness (702.184c)."""

    english: ClassVar[str] = "the power with which {of} stations"
    of: Ref


class StationsByToughness(Continuous, reads=NOTHING, writes=Facet.RULES):
    english: ClassVar[str] = "{who:many} station with their toughness"
    who: Filter


class RenewsExhaust(Continuous):
    english: ClassVar[str] = "the first exhaust ability that you begin to activate in a turn may be one that is spent"


class HelpsWith(Continuous, reads=NOTHING, writes=Facet.RULES):
    """What the creatures count for in a `TapForPower` with one of these purposes."""

    english: ClassVar[str] = "to {purposes:or}, {creatures} counts[ its toughness{by_toughness:?}][ {bonus} more power]"
    creatures: Filter
    purposes: tuple[str, ...]
    bonus: int = 0
    by_toughness: bool = False


class BecomeSaddled(Effect):
    english: ClassVar[str] = "make {what} saddled until end of turn"
    what: Ref


class BecomePlotted(Effect):
    english: ClassVar[str] = "make {what} plotted"
    what: Ref


class GainSuspend(Effect):
    english: ClassVar[str] = "{what}, in exile, {grant}[ unless it has suspend{if_lacking:?}]"
    what: Ref
    grant: Grant
    if_lacking: bool = False


class ActivatedX(Quantity, reads=EVERYTHING):
    english: ClassVar[str] = "the X of the ability that was activated"


class Haunt(Effect):
    english: ClassVar[str] = "exile this card haunting {creature}"
    creature: Ref


class Haunted(Ref, reads=Facet.SOURCE | Facet.OBJECTS | Facet.MARKS):
    english: ClassVar[str] = "the creature that this haunts"


class Encode(Effect):
    english: ClassVar[str] = "exile this card encoded on {creature}, which meanwhile {grant}"
    creature: Ref
    grant: Grant


class Encoded(Ref, reads=EVERYTHING):
    """`name` is given as the card is encoded."""

    english: ClassVar[str] = "the encoded card[ named {name}]"
    name: str | None = None


class CopiesForOpponents(Effect):
    """One token for each opponent. To `each`, a token is `Role("each")` and its opponent `Role("opponent")`."""

    english: ClassVar[str] = "for each opponent, {creation}, and {each}"
    creation: CreateTokens
    each: Effect


class Tribute(Effect):
    """If it is paid, the permanent enters with the anchor word “tribute”."""

    english: ClassVar[str] = "an opponent of your choice may pay tribute: {payment}"
    payment: Effect


class CopyWithoutEpic(Effect):
    english: ClassVar[str] = "copy this spell but for its epic ability, with new targets if wished"


class OnceForItsName(Effect):
    english: ClassVar[str] = "if no spell of yours with this name has resolved before, {effect}"
    effect: Effect


class CastCopyOfSpell(Effect):
    english: ClassVar[str] = "create a copy of this in exile, which you may cast without paying its mana cost"


class Assist(OfPlaying):
    english: ClassVar[str] = "another player may pay any of the generic mana in its cost"


class Convokers(Ref, reads=EVERYTHING):
    english: ClassVar[str] = "the creatures that convoked this"


class HasAbility(Filter, reads=Facet.OBJECTS | Facet.ABILITIES | Facet.ANY_ABILITY):
    """Just this form of a keyword, such as one kind of landwalk."""

    english: ClassVar[str] = "with {ability}"
    ability: Keyword


class Blight(Effect):
    """Several players do so at once, each putting their own counters (701.68a)."""

    english: ClassVar[str] = "have {count:of -1/-1 counter} put on {what} by its controller"
    what: Ref
    count: int


class StartingIntensity(Ability, reads=NOTHING):
    english: ClassVar[str] = "its intensity begins at {value}"
    value: int


class Intensified(Change, reads=NOTHING, writes=Facet.EFFECTS):
    """A perpetual change to no characteristic: only `Intensity` reads it."""

    english: ClassVar[str] = "intensifies by {by}"
    layer = "6"
    only_adds = True
    by: Amount


class Intensity(Quantity, reads=EVERYTHING):
    english: ClassVar[str] = "{of:'s} intensity"
    of: Ref


class ConjureDuplicate(Effect):
    """The new card is `ThisWay("conjured")`."""

    english: ClassVar[str] = "make a new card like this one in your hand"


class KeywordCounters(PutCounters):
    """The event has the keyword as a tag, for abilities that watch a creature evolve or train."""

    english: ClassVar[str] = "put {count} {kind} counter on {on} for {keyword}"
    keyword: str = ""
