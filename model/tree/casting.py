"""Ways to cast spells and what they cost (601), what was paid, and copies and targets on the stack (707.10, 115.7)."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.enums import EventKind, Zone
from apnap.model.facets import EVERYTHING, NOTHING, ROUTINE, Facet
from apnap.model.tree.abilities import Keyword, Triggered
from apnap.model.tree.amounts import Happened
from apnap.model.tree.base import (
    Ability,
    Amount,
    Change,
    Condition,
    Continuous,
    Cost,
    Effect,
    Filter,
    OfPlaying,
    Quantity,
    Ref,
    Replacement,
)
from apnap.model.tree.costs import ManaCost
from apnap.model.tree.effects import CounterSpell, MayPay
from apnap.model.tree.events import When
from apnap.model.tree.filters import AllOf, Is, IsPlayer, Opponent
from apnap.model.tree.refs import Role, This, You

_TARGETED = When(EventKind.TARGET, subject=Is(This()), player=AllOf((IsPlayer(), Opponent(You()))))
_TAX = MayPay((ManaCost(("2",)),), otherwise=CounterSpell(Role("source")), who=Role("player"))
WARD_TWO = Keyword("ward", (Triggered((_TARGETED,), _TAX),))

# A card's own ways to be cast


class CastFrom(OfPlaying):
    """This face may be cast from its owner's `zone`, for `extra` on top. With `only`, from nowhere else."""

    english: ClassVar[str] = (
        "you may cast this[ only{only:?}] from your {zone}[ with {tag}][, paying also {extra}][, if {only_if}]"
        "[, and then exile it{exile_after:?}][, using {using}]"
    )
    zone: Zone
    tag: str | None = None
    extra: tuple[Cost, ...] = ()
    only_if: Condition | None = None
    exile_after: bool = False
    only: bool = False
    using: str | None = None  # the tag of the alternative cost that must be paid


class CastOnlyIf(OfPlaying, reads=NOTHING):
    english: ClassVar[str] = "cast this only if {condition}"
    condition: Condition


class FlashFor(OfPlaying):
    english: ClassVar[str] = "you may cast this as though it had flash if you also pay {costs}[ ({tag})]"
    costs: tuple[Cost, ...]
    tag: str | None = None


class Prototype(OfPlaying):
    english: ClassVar[str] = "you may cast this as a {power}/{toughness} with the mana cost {cost}"
    cost: ManaCost
    power: int
    toughness: int


class Disguise(OfPlaying):
    english: ClassVar[str] = "you may cast this face down with ward, and turn it face up for {costs}"
    costs: tuple[Cost, ...]
    ward: Ability = WARD_TWO  # in the tree, so that a game knows to watch for it


class Fuse(OfPlaying):
    english: ClassVar[str] = "you may cast both halves of this from your hand"


class Splice(Ability):
    english: ClassVar[str] = "as you cast {onto}, you may add this card's instructions to it for {costs}"
    onto: Filter
    costs: tuple[Cost, ...]


class PaysWith(OfPlaying):
    """Each object that fits can be tapped or, off the battlefield, exiled in place of one generic mana; with
    `colored`, also in place of one mana of its colour (702.51a, 702.66a, 702.126a)."""

    english: ClassVar[str] = "{helpers:many} can each pay for one generic mana[ or one of their color{colored:?}]"
    helpers: Filter
    colored: bool = False


class MoreModes(OfPlaying, reads=NOTHING):
    """If the condition holds as it is cast, so many modes are chosen instead; None is all of them."""

    english: ClassVar[str] = "if {condition} as you cast this, choose from {least} to {most} modes instead"
    condition: Condition
    least: int | None
    most: int | None


class Escalate(OfPlaying, reads=NOTHING):
    english: ClassVar[str] = "for each mode beyond the first, also pay {costs}"
    costs: tuple[Cost, ...]


class Aftereffect(OfPlaying):
    """If the cost with this tag was paid, the effect follows as the spell becomes a permanent, which is `This`."""

    english: ClassVar[str] = "if its {tag} cost was paid, then as this resolves, {effect}"
    tag: str
    effect: Effect


class PricedMode(Effect, reads=ROUTINE, writes=EVERYTHING):
    """A mode with an additional cost (700.2h)."""

    english: ClassVar[str] = "for {costs}, {effect}"
    costs: tuple[Cost, ...]
    effect: Effect


# Effects on casting and playing


class MayPlay(Continuous, reads=NOTHING, writes=Facet.RULES):
    """`who` may play lands, or cast spells, from among the `cards`. `lands` and `spells` are what those must be.

    `costs` are paid in place of the mana cost, and `extra` on top. `spend_as` is as in `SpendAsAny`, and `once` is once
    each turn. `then` follows at once, with the spell or the land as `Role("spell")`.
    """

    english: ClassVar[str] = (
        "{who} may play {cards:many}[, as {lands}][, as {spells}][, for {costs} in place of the mana cost]"
        "[, spending mana as though it were of any {spend_as}][, once each turn{once:?}]"
        "[, exiling it in place of the graveyard{exiled:?}][, paying also {extra}][, as though with flash{flash:?}]"
        "[, and then {then}]"
    )
    who: Filter
    cards: Filter
    lands: Filter | None = None
    spells: Filter | None = None
    costs: tuple[Cost, ...] | None = None
    spend_as: str | None = None
    once: bool = False
    exiled: bool = False
    extra: tuple[Cost, ...] = ()
    flash: bool = False
    then: Effect | None = None


class ExiledBy(Filter, reads=EVERYTHING):
    """A card in exile that this player was instructed to exile."""

    english: ClassVar[str] = "that {who} exiled"
    who: Ref


class OtherCost(Continuous, reads=NOTHING, writes=Facet.RULES):
    """An alternative cost for such "cast" events, or for a keyword's cost in such "activate" events (118.9)."""

    english: ClassVar[str] = "when {when}, the mana cost may be replaced by: {costs}"
    when: When
    costs: tuple[Cost, ...]


class OtherCostOnce(Continuous):
    """An `OtherCost` for one spell each turn."""

    english: ClassVar[str] = "once each turn, when {when}, the mana cost may be replaced by: {costs}"
    when: When
    costs: tuple[Cost, ...]


class PaidDiscount(Continuous):
    """For these additional costs, which are optional, such events cost so much less coloured mana."""

    english: ClassVar[str] = "when {when}, its player may also pay {costs} to pay {mana} less, in colored mana only"
    when: When
    costs: tuple[Cost, ...]
    mana: ManaCost


class AnyTime(Continuous, reads=NOTHING, writes=Facet.RULES):
    """Such "cast" or "activate" events may happen whenever an instant could be cast."""

    english: ClassVar[str] = "it may happen at the speed of an instant that {when}"
    when: When


class SorcerySpeed(Continuous, reads=NOTHING, writes=Facet.RULES):
    english: ClassVar[str] = "it may happen only at the speed of a sorcery that {when}"
    when: When


class AsThoughHasty(Continuous, reads=NOTHING, writes=Facet.RULES | Facet.ACTIVATING):
    english: ClassVar[str] = "summoning sickness is no bar when {when}"
    when: When


class ExtraLands(Continuous, reads=NOTHING, writes=Facet.RULES):
    """None is any number."""

    english: ClassVar[str] = "{who} may play {count} more lands each turn"
    who: Filter
    count: int | None


class SeesTop(Continuous, reads=NOTHING, writes=Facet.RULES):
    """The top card of each such player's library is shown to them or, with `revealed`, to everyone (401.5)."""

    english: ClassVar[str] = "{who} may look at the top card of their library[, as may everyone{revealed:?}]"
    who: Filter
    revealed: bool = False


class Surcharge(Continuous, reads=NOTHING, writes=Facet.RULES):
    english: ClassVar[str] = "when {when}, this is also paid: {costs}"
    when: When
    costs: tuple[Cost, ...]


class Discount(Continuous, reads=NOTHING, writes=Facet.RULES):
    """Such events cost these symbols less (118.7). With `colored_only`, none of it comes off generic mana; and the
    mana in the cost does not go below `floor`."""

    english: ClassVar[str] = (
        "when {when}, it costs {mana} less[, in colored mana only{colored_only:?}][, but at least {floor} mana]"
    )
    when: When
    mana: ManaCost
    colored_only: bool = False
    floor: int = 0


class MinimumCost(Continuous, reads=NOTHING, writes=Facet.RULES):
    english: ClassVar[str] = "when {when}, it costs at least {mana} mana"
    when: When
    mana: int


class ForNextSpell(Effect):
    """The next spell that fits and that you cast this turn is under this effect, in which it is `Role("spell")`."""

    english: ClassVar[str] = "for the next time this turn that you cast {spell}, {effect}"
    spell: Filter
    effect: Continuous


class Awaiting(Continuous):
    """What a `ForNextSpell` leaves behind until the spell is cast."""

    english: ClassVar[str] = "{order}"
    order: ForNextSpell


class ExileForMadness(Replacement):
    """The discarded card is exiled, and the event gets the tag "madness" (702.35a)."""

    english: ClassVar[str] = "it is exiled for madness instead"


class ExileOnAnAdventure(Replacement):
    """The spell is exiled, and its controller may play the card from there (715.3d). No card's tree holds one."""

    english: ClassVar[str] = "it is exiled on an adventure instead"


# Casting while something resolves (608.2g)


class MayCast(Effect):
    """Inside a `May`: `who` casts from one to `most` of the cards now, or copies of them, as spells that fit.

    `costs` stand in for the mana cost, and are known by `tag`. With `lands` they may be played too. The other terms are
    as in `MayPlay`.
    """

    english: ClassVar[str] = (
        "{who:does cast}[ or play{lands:?}][ copies of{copies:?}][ up to {most} of] {cards}[, as {spell}]"
        "[, for {costs} in place of the mana cost][ ({tag})][, exiling it in place of the graveyard{exiled:?}]"
        "[, paying also {extra}][, spending mana as though it were of any {spend_as}][, and then {then}]"
    )
    cards: Ref
    spell: Filter | None = None
    costs: tuple[Cost, ...] | None = None
    most: int | None = None
    who: Ref = You()
    tag: str | None = None
    lands: bool = False
    copies: bool = False
    exiled: bool = False
    extra: tuple[Cost, ...] = ()
    spend_as: str | None = None
    then: Effect | None = None


class Cascade(Effect):
    """Cascade and discover (702.85a, 701.57a), for a mana value of at most `most`."""

    english: ClassVar[str] = (
        "exile cards from your library until a nonland card with mana value {most} or less, which you may cast"
        " free[ or put into your hand{keeps:?}], and put the rest on the bottom in a random order"
    )
    most: Amount
    keeps: bool = False


class SetAside(Effect):
    """Exiles the card, which its owner may cast on a later turn: for `costs`, or else for its mana cost. `how` is
    foretell, plot, warp or airbend, the last of which needs no later turn."""

    english: ClassVar[str] = "exile {what} with {how}, to be cast later[ for {costs}]"
    what: Ref
    how: str
    costs: tuple[Cost, ...] | None = None


class Hideaway(Effect):
    english: ClassVar[str] = (
        "exile one of the top {count} cards of your library face down, and put the rest on the bottom in a random order"
    )
    count: int


class EnterInItsPlace(Effect):
    """This card enters tapped, attacking what the creature that its cost returned was attacking (702.49c)."""

    english: ClassVar[str] = "put this onto the battlefield tapped and attacking in place of the returned creature"


# What was paid


class Paid(Quantity, reads=lambda paid: ROUTINE | (Facet.ANY_TYPE if paid.entry.startswith("mana from") else NOTHING)):
    """How often the spell, or the spell that a permanent was, has this entry in its record (400.7d): the tag of a
    cost, "cast", "cast from hand", "cast in your main phase", "mana", "mana G", "colors of mana" or
    "mana from treasure" (or another type). With `by_you` it counts only if you cast it, and with `yours` only if you
    own it, as you do whatever comes from your hand or graveyard (400.3)."""

    english: ClassVar[str] = "the count of “{entry}” in how {of} was cast[ by you{by_you:?}][, if it is yours{yours:?}]"
    entry: str
    of: Ref = This()
    by_you: bool = False
    yours: bool = False


class CastsAsCommander(Quantity, reads=EVERYTHING):
    never_negative = True
    english: ClassVar[str] = "the number of times that {of} has been cast from the command zone"
    of: Ref


class CastBefore(Quantity, reads=EVERYTHING):
    """How many of these spells were cast before this one."""

    english: ClassVar[str] = "{spells}, before this was cast"
    spells: Happened


# Targets and copies


class Targets(Filter, reads=EVERYTHING):
    """A spell or ability with a target that fits or, with `only`, with no target but one that does (115.9)."""

    english: ClassVar[str] = "that targets[ only{only:?}] {target}"
    target: Filter
    only: bool = False


class TargetCount(Quantity, reads=EVERYTHING):
    english: ClassVar[str] = "the number of targets of {of}"
    of: Ref


class CopyOnStack(Effect):
    """With `aimed_at`, that is every target of the copy, which is not made unless it legally can be (707.10e)."""

    english: ClassVar[str] = (
        "{who:does copy} {what}[ {times:of time}][, with new targets if wished{new_targets:?}][, targeting {aimed_at}]"
        "[, except that it {exceptions}]"
    )
    what: Ref
    times: Amount = 1
    new_targets: bool = False
    who: Ref = You()
    aimed_at: Ref | None = None
    exceptions: tuple[Change, ...] = ()


class Retarget(Effect):
    """`how` is "all" (115.7a), "one" (115.7b) or "any" (115.7d). With `to`, that is the only new target."""

    english: ClassVar[str] = "change {how} of the targets of {what}[ to {to}]"
    what: Ref
    how: str
    to: Ref | None = None


class Divided(Effect, reads=ROUTINE, writes=EVERYTHING):
    """The total is shared out as the targets are chosen (601.2d): damage from `source`, or counters of a kind."""

    english: ClassVar[str] = "divide {total}[ damage from {source}][ {counter} counters] among {among}"
    total: Amount
    among: Ref
    source: Ref | None = None
    counter: str | None = None


class DividedShields(Divided):
    english: ClassVar[str] = "prevent the next {total} damage this turn, divided among {among}"
