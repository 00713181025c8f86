"""One-shot instructions. Where `who` names several players, each is `Role("actor")` to the node's other fields."""

from __future__ import annotations

from apnap.model.node import Node
from apnap.model.tree.base import Ability, Amount, Condition, Continuous, Cost, Effect, Filter, Ref
from apnap.model.tree.faces import Face
from apnap.model.tree.refs import You

# The order and choice of instructions


class Steps(Effect):
    """Instructions followed in order."""

    steps: tuple[Effect, ...]


class If(Effect):
    condition: Condition
    then: Effect
    otherwise: Effect | None = None


class May(Effect):
    """`who` may follow `action`, if it can be followed in full (608.2d); then "if you do" or "if you don't"."""

    action: Effect
    then: Effect | None = None
    otherwise: Effect | None = None
    who: Ref = You()


class Attempt(Effect):
    """A mandatory `action`, followed as far as it can be; then "if you do" (in full) or "if you can't"."""

    action: Effect
    then: Effect | None = None
    otherwise: Effect | None = None


class MayPay(Effect):
    """`who` may pay. "X unless you pay" has X as `otherwise` (118.12a)."""

    costs: tuple[Cost, ...]
    then: Effect | None = None
    otherwise: Effect | None = None
    who: Ref = You()


class Modal(Effect):
    """Modes, chosen on casting or on putting the ability on the stack (700.2). With `fresh`, none chosen before."""

    modes: tuple[Effect, ...]
    least: int = 1
    most: int = 1
    repeat: bool = False
    fresh: bool = False


class OneOf(Effect):
    """Alternatives chosen on resolution, as in "tap or untap"."""

    options: tuple[Effect, ...]
    who: Ref = You()


class ForEach(Effect):
    """The effect once for each, which is `Role("each")`; players go in APNAP order."""

    of: Ref
    effect: Effect


class FlipCoin(Effect):
    win: Effect | None = None
    lose: Effect | None = None


class Choose(Effect):
    """Chooses a "color", "creature type", "basic land type", "name", "player" or "opponent" for this object."""

    what: str


class Select(Effect):
    """Names objects or players, targeted or `Chosen`, for later instructions to act on."""

    what: Ref


class Delayed(Effect):
    """Creates a delayed triggered ability (603.7). It triggers once unless `repeats`, and lasts for `duration`."""

    ability: Ability
    duration: Duration | None = None
    repeats: bool = False


# Continuous effects


class Duration(Node):
    """end_of_turn, end_of_combat, your_next_turn (until it begins), end_of_your_next_turn, or while (611.2b)."""

    until: str
    condition: Condition | None = None


class Apply(Effect):
    """Starts a continuous effect, which has no end if it has no duration (611.2a)."""

    effect: Continuous
    duration: Duration | None = None


# Objects


class Move(Effect):
    """Puts objects into a zone. In a library, `position` is top, bottom, bottom_random or shuffled.

    Permanents enter under your control unless `owners_control` (110.2a). With `until_this_leaves`, exiled cards
    return when this leaves the battlefield (610.3).
    """

    what: Ref
    to: str
    position: str = "top"
    tapped: bool = False
    owners_control: bool = False
    counters: tuple[tuple[str, Amount], ...] = ()
    attached_to: Ref | None = None
    transformed: bool = False
    until_this_leaves: bool = False


class Destroy(Effect):
    what: Ref
    no_regeneration: bool = False


class Sacrifice(Effect):
    """`who` sacrifices those of the permanents that they control."""

    what: Ref
    who: Ref = You()


class Tap(Effect):
    what: Ref


class Untap(Effect):
    what: Ref


class PutCounters(Effect):
    on: Ref
    kind: str
    count: Amount = 1


class RemoveCounters(Effect):
    """With no `kind`, counters of any kinds; with no `count`, all of them."""

    of: Ref
    kind: str | None
    count: Amount | None = 1


class MoveCounter(Effect):
    """Moves one counter, of this kind or of any (122.5)."""

    of: Ref
    onto: Ref
    kind: str | None = None


class CreateTokens(Effect):
    """Creates tokens as defined or, given a `Ref`, as copies."""

    token: Face | Ref
    count: Amount = 1
    who: Ref = You()
    tapped: bool = False


class Attach(Effect):
    what: Ref
    to: Ref


class Manifest(Effect):
    what: Ref
    who: Ref = You()


class Regenerate(Effect):
    what: Ref


class Regenerated(Effect):
    """What regeneration puts in the place of destruction (701.19a): tapped, healed and out of combat."""

    what: Ref


class Transform(Effect):
    what: Ref


class CounterSpell(Effect):
    what: Ref


class CastFree(Effect):
    """You may cast it now without paying its mana cost (608.2g); if you do, `then` follows."""

    what: Ref
    then: Effect | None = None


# Damage and life


class Damage(Effect):
    """Each source deals this much to each recipient, all at once. The amount sees a source as `Role("actor")`."""

    source: Ref
    amount: Amount
    to: Ref


class Fight(Effect):
    one: Ref
    other: Ref


class GainLife(Effect):
    amount: Amount
    who: Ref = You()


class LoseLife(Effect):
    amount: Amount
    who: Ref = You()


class SetLife(Effect):
    amount: Amount
    who: Ref = You()


class WinGame(Effect):
    who: Ref = You()


class LoseGame(Effect):
    who: Ref = You()


# Cards


class Draw(Effect):
    count: Amount = 1
    who: Ref = You()


class Discard(Effect):
    """The cards' owners discard them."""

    what: Ref


class Mill(Effect):
    count: Amount
    who: Ref = You()


class Scry(Effect):
    count: Amount
    who: Ref = You()


class Surveil(Effect):
    count: Amount
    who: Ref = You()


class Reveal(Effect):
    """Shows the cards, which become `ThisWay("revealed")`; with `only_to`, those players look at them."""

    what: Ref
    only_to: Ref | None = None


class Search(Effect):
    """`who` finds up to `count` cards, which become `ThisWay("chosen")`. The filter names the zones. A search
    for any card at all must find as many as it can unless `up_to` (701.23b, 701.23d)."""

    filter: Filter
    count: Amount = 1
    who: Ref = You()
    up_to: bool = False


class Shuffle(Effect):
    """Shuffles, leaving `keep_on_top` on top (701.24b)."""

    who: Ref = You()
    keep_on_top: Ref | None = None
