"""One-shot instructions. Where `who` names several players, each is `Role("actor")` to the node's other fields."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar

from apnap.model.enums import EventKind, Until, Zone
from apnap.model.facets import EVERYTHING, NOTHING, ROUTINE, Facet, of_event
from apnap.model.node import Node, descendants
from apnap.model.tree.amounts import X
from apnap.model.tree.base import Ability, Amount, Change, Condition, Continuous, Cost, Effect, Filter, Ref
from apnap.model.tree.faces import Face
from apnap.model.tree.refs import You

_ABOUT_LIFE = Facet.LIFE | Facet.OBJECTS | Facet.PLAYERS | Facet.TURN | Facet.RULES | Facet.MARKS
_UNPROMPTED = ROUTINE & ~Facet.EVENT  # it does the same whichever event triggered it

# The order and choice of instructions


class Steps(Effect, reads=Facet.PLAYERS):
    """Instructions followed in order."""

    steps: tuple[Effect, ...]


class If(Effect, reads=Facet.PLAYERS):
    condition: Condition
    then: Effect
    otherwise: Effect | None = None


class May(Effect, reads=_UNPROMPTED, writes=EVERYTHING):
    """`who` may follow `action`, if it can be followed in full (608.2d); then "if you do" or "if you don't"."""

    action: Effect
    then: Effect | None = None
    otherwise: Effect | None = None
    who: Ref = You()


class EachMay(Effect, reads=ROUTINE, writes=EVERYTHING):
    """Each of the players decides in turn, and then those who agreed, `Role("willing")`, act together (101.4).
    The others are `Role("unwilling")`."""

    english: ClassVar[str] = "{who} may agree, and then: {action}[. Then: {otherwise}]"
    who: Ref
    action: Effect
    otherwise: Effect | None = None


class AtOnce(Effect, reads=ROUTINE, writes=EVERYTHING):
    """Damage, tokens, counters or moves, as one event."""

    english: ClassVar[str] = "at once, {parts}"
    parts: tuple[Effect, ...]


class Repeat(Effect, reads=Facet.PLAYERS):
    english: ClassVar[str] = "{times:of time}: {effect}"
    times: Amount
    effect: Effect


class NoteAmount(Effect, reads=ROUTINE, writes=EVERYTHING):
    """Works out an amount once, as `AmountThisWay(name)`."""

    english: ClassVar[str] = "note {amount} as {name}"
    name: str
    amount: Amount


class Attempt(Effect, reads=ROUTINE, writes=EVERYTHING):
    """A mandatory `action`, followed as far as it can be; then "if you do" (in full) or "if you can't"."""

    action: Effect
    then: Effect | None = None
    otherwise: Effect | None = None


def _read_to_pay(node: MayPay) -> Facet:
    """An X in the cost is the spell's own if that has one (107.3i)."""
    has_x = any("X" in getattr(part, "symbols", ()) or isinstance(part, X) for part in descendants(node))
    return _UNPROMPTED | Facet.MANA | Facet.ZONES | (Facet.MANA_COST if has_x else NOTHING)


class MayPay(Effect, reads=_read_to_pay, writes=EVERYTHING):
    """`who` may pay. "X unless you pay" has X as `otherwise` (118.12a)."""

    costs: tuple[Cost, ...]
    then: Effect | None = None
    otherwise: Effect | None = None
    who: Ref = You()


class Modal(Effect, reads=ROUTINE, writes=EVERYTHING):
    """Modes, chosen on casting or on putting the ability on the stack (700.2). With `fresh`, none chosen before."""

    modes: tuple[Effect, ...]
    least: int = 1
    most: int = 1
    repeat: bool = False
    fresh: bool = False


class OneOf(Effect, reads=ROUTINE, writes=Facet.CHOICE):
    """Alternatives chosen on resolution, as in "tap or untap". With `always`, even one that would do nothing."""

    options: tuple[Effect, ...]
    who: Ref = You()
    always: bool = False


class ForEach(Effect, reads=ROUTINE, writes=EVERYTHING):
    """The effect once for each, which is `Role("each")`; players go in APNAP order. Tokens are created together."""

    of: Ref
    effect: Effect


class FlipCoin(Effect, reads=ROUTINE, writes=EVERYTHING):
    win: Effect | None = None
    lose: Effect | None = None


class Choose(Effect, reads=ROUTINE | Facet.ZONES, writes=Facet.CHOICE | Facet.CHOSEN):
    """Chooses a "color", "creature type", "basic land type", "card type", "name", "player" or "opponent" for this
    object. `among` lists the types or colours on offer, or what the card that is named must be, like "nonland"."""

    what: str
    among: tuple[str, ...] = ()
    at_random: bool = False
    barring: tuple[str, ...] = ()  # creature types


class Select(Effect, reads=ROUTINE, writes=EVERYTHING):
    """Names objects or players, targeted or `Chosen`, for later instructions to act on."""

    what: Ref


class Delayed(Effect, reads=ROUTINE, writes=EVERYTHING):
    """Creates a delayed triggered ability (603.7). It triggers once unless `repeats`, and lasts for `duration`."""

    ability: Ability
    duration: Duration | None = None
    repeats: bool = False
    is_a_boon: bool = False  # which changes nothing but the scope of a verdict


class Reflexive(Delayed, reads=lambda node: EVERYTHING if node.ability.condition else ROUTINE, writes=EVERYTHING):
    """ "When you do": the ability triggers at once (603.12)."""

    def say(self, phrase: Callable[[object], str]) -> str:
        condition, effect = (getattr(self.ability, name) for name in ("condition", "effect"))
        return f"this triggers: {f'if {phrase(condition)}, ' if condition else ''}{phrase(effect)}"


# Continuous effects


class Duration(Node, reads=NOTHING):
    """How long an effect lasts. Some ways of ending have a `condition`. In an `Apply`, `whose` takes the place of
    "your"."""

    until: Until
    condition: Condition | None = None
    whose: Ref | None = None


class Apply(Effect, reads=_UNPROMPTED, writes=EVERYTHING):
    """Starts a continuous effect, which has no end if it has no duration (611.2a)."""

    effect: Continuous
    duration: Duration | None = None


# Objects


def _what_arriving_reads(node: Move | CreateTokens) -> Facet:
    if isinstance(node, CreateTokens) and not isinstance(node.token, Face):  # a copy has all abilities anew
        return ~Facet.EVENT
    usual = ROUTINE if isinstance(node, Move) else _UNPROMPTED
    if isinstance(node, Move) and not (
        node.to == Zone.EXILE or node.until_this_leaves or node.changes or node.attacking
    ):
        usual &= ~Facet.SOURCE  # nothing is left linked to it
    picks_a_place = node.attacking or (isinstance(node, Move) and node.to == Zone.LIBRARY)
    return usual | (Facet.ZONES if picks_a_place else NOTHING) | (Facet.ATTACHMENTS if node.attached_to else NOTHING)


class Move(Effect, reads=_what_arriving_reads, writes=Facet.ENTERING):
    """Puts objects into a zone. In a library, `position` is top, bottom, bottom_random or shuffled, and
    `beneath` is how many cards stay above it. Their owner arranges cards that arrive there together (401.4), but
    `who` does if they are put there `in_any_order`, or are there already.

    Permanents enter under the control of `who` unless `owners_control` (110.2a). With `until_this_leaves`,
    exiled cards return when this leaves the battlefield (610.3). `changes` apply to a permanent as it enters (611.2e);
    if it enters `face_down`, they list all the characteristics that it has (708.2).
    """

    what: Ref
    to: Zone
    position: str = "top"
    tapped: bool = False
    owners_control: bool = False
    counters: tuple[tuple[str, Amount], ...] = ()
    attached_to: Ref | None = None
    transformed: bool = False
    until_this_leaves: bool = False
    who: Ref = You()
    attacking: bool = False
    face_down: bool = False
    beneath: Amount = 0
    changes: tuple[Change, ...] = ()
    in_any_order: bool = False


class Destroy(Effect, reads=ROUTINE, writes=Facet.MOVES):
    what: Ref
    no_regeneration: bool = False


class Sacrifice(Effect, reads=ROUTINE, writes=Facet.MOVES):
    """`who` sacrifices those of the permanents that they control."""

    what: Ref
    who: Ref = You()


class Tap(Effect, reads=_UNPROMPTED, writes=Facet.TAPPED):
    what: Ref


class Untap(Effect, reads=_UNPROMPTED, writes=Facet.TAPPED):
    what: Ref


class PutCounters(Effect, reads=_UNPROMPTED, writes=of_event(EventKind.PUT_COUNTERS) | Facet.CHOICE):
    on: Ref
    kind: str
    count: Amount = 1
    by: Ref = You()


class RemoveCounters(Effect, reads=ROUTINE | Facet.COUNTERS, writes=of_event(EventKind.PUT_COUNTERS) | Facet.CHOICE):
    """With no `kind`, counters of any kinds; with no `count`, all of them."""

    of: Ref
    kind: str | None
    count: Amount | None = 1


class MoveCounter(Effect, reads=ROUTINE | Facet.COUNTERS, writes=EVERYTHING):
    """Moves one counter, of this kind or of any (122.5)."""

    of: Ref
    onto: Ref
    kind: str | None = None


class CreateTokens(Effect, reads=_what_arriving_reads, writes=Facet.ENTERING):
    """Creates tokens as defined or, given a `Ref`, as copies. `exceptions` become copiable values (707.9)."""

    token: Face | Ref
    count: Amount = 1
    who: Ref = You()
    tapped: bool = False
    exceptions: tuple[Change, ...] = ()
    attacking: bool = False
    attached_to: Ref | None = None
    counters: tuple[tuple[str, Amount], ...] = ()
    whom: Ref | None = None  # what they may be `attacking`, where the text says (508.4)


class Attach(Effect, reads=ROUTINE | Facet.ATTACHMENTS, writes=EVERYTHING):
    asks_for_types = ("equipment", "fortification")
    what: Ref
    to: Ref

    def spelled(self) -> tuple[str, ...]:
        return (*self.asks_for_types, "reconfigure")  # 301.5c


class Manifest(Effect, reads=ROUTINE | Facet.ZONES, writes=EVERYTHING):
    what: Ref
    who: Ref = You()


class Regenerate(Effect, reads=ROUTINE, writes=EVERYTHING):
    what: Ref


class Regenerated(Effect, reads=ROUTINE, writes=EVERYTHING):
    """What regeneration puts in the place of destruction (701.19a): tapped, healed and out of combat."""

    what: Ref


class Transform(Effect, reads=ROUTINE, writes=EVERYTHING):
    what: Ref


class CounterSpell(Effect, reads=ROUTINE, writes=EVERYTHING):
    """The countered card goes `to` this zone."""

    what: Ref
    to: Zone = Zone.GRAVEYARD
    position: str = "top"


class CastFree(Effect, reads=ROUTINE | Facet.MANA | Facet.ZONES, writes=EVERYTHING):
    """You may cast it now without paying its mana cost (608.2g); if you do, `then` follows."""

    what: Ref
    then: Effect | None = None


# Damage and life


class Damage(Effect, reads=_UNPROMPTED, writes=of_event(EventKind.DAMAGE)):
    """Each source deals this much to each recipient, all at once. The amount sees a source as `Role("actor")` and a
    recipient as `Role("recipient")`."""

    source: Ref
    amount: Amount
    to: Ref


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


class Fight(Effect, reads=ROUTINE | Facet.SIZE, writes=of_event(EventKind.DAMAGE)):
    one: Ref
    other: Ref


class GainLife(Effect, reads=_ABOUT_LIFE, writes=Facet.LIFE):
    amount: Amount
    who: Ref = You()


class LoseLife(Effect, reads=_ABOUT_LIFE, writes=Facet.LIFE):
    amount: Amount
    who: Ref = You()


class SetLife(Effect, reads=_ABOUT_LIFE, writes=Facet.LIFE):
    amount: Amount
    who: Ref = You()


class WinGame(Effect, reads=ROUTINE, writes=EVERYTHING):
    who: Ref = You()


class LoseGame(Effect, reads=ROUTINE, writes=EVERYTHING):
    who: Ref = You()


# Cards


class Draw(Effect, reads=_UNPROMPTED & ~Facet.SOURCE | Facet.ZONES, writes=Facet.MOVES):
    count: Amount = 1
    who: Ref = You()


class Discard(Effect, reads=ROUTINE, writes=Facet.MOVES):
    """The cards' owners discard them."""

    what: Ref


class Mill(Effect, reads=_UNPROMPTED | Facet.ZONES, writes=Facet.MOVES):
    count: Amount
    who: Ref = You()


class Scry(Effect, reads=_UNPROMPTED | Facet.ZONES, writes=EVERYTHING):
    count: Amount
    who: Ref = You()


class Surveil(Effect, reads=ROUTINE | Facet.ZONES, writes=EVERYTHING):
    count: Amount
    who: Ref = You()


class Reveal(Effect, reads=ROUTINE, writes=EVERYTHING):
    """Shows the cards, which become `ThisWay("revealed")`; with `only_to`, those players look at them, and
    they become `ThisWay("seen")`."""

    what: Ref
    only_to: Ref | None = None


class DigUntil(Effect):
    """Reveals or exiles cards from the top of the library until `count` fit, which become `ThisWay("found")`.
    With `by_mana_value`, each counts as many times as its mana value."""

    english: ClassVar[str] = (
        "{who:does reveal} top library cards[, exiling each,{exile:?}] until finding {filter}[ {count:of time}]"
        "[, each counting for its mana value{by_mana_value:?}]"
    )
    filter: Filter
    count: Amount = 1
    who: Ref = You()
    exile: bool = False
    by_mana_value: bool = False


class Search(Effect, reads=ROUTINE | Facet.ZONES, writes=EVERYTHING):
    """`who` finds up to `count` cards, which become `ThisWay("chosen")`. The filter names the zones. A search
    for any card at all must find as many as it can unless `up_to` (701.23b, 701.23d).

    With no `count`, any number. One more card may be found for each filter in `also`. With `any_zones` the player
    chooses which of the zones to search, and `AmountThisWay("libraries_searched")` tells.
    """

    filter: Filter
    count: Amount | None = 1
    who: Ref = You()
    up_to: bool = False
    also: tuple[Filter, ...] = ()
    any_zones: bool = False


class Shuffle(Effect, reads=ROUTINE | Facet.ZONES, writes=EVERYTHING):
    """Shuffles, leaving `keep_on_top` on top (701.24b)."""

    who: Ref = You()
    keep_on_top: Ref | None = None
