"""The kinds of ability (113.3)."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.enums import Zone
from apnap.model.facets import NOTHING, Facet
from apnap.model.node import Node
from apnap.model.tree.amounts import Happened
from apnap.model.tree.base import Ability, Condition, Continuous, Cost, Effect, Filter, OfPlaying
from apnap.model.tree.events import When

ON_BATTLEFIELD = (Zone.BATTLEFIELD,)
EVERYWHERE = (Zone.BATTLEFIELD, Zone.STACK, Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD, Zone.EXILE, Zone.COMMAND)


class SpellEffect(OfPlaying, reads=NOTHING):
    """All the instructions of an instant or sorcery."""

    effect: Effect


class Activated(Ability, reads=NOTHING):
    costs: tuple[Cost, ...]
    effect: Effect
    zone: Zone = Zone.BATTLEFIELD
    as_sorcery: bool = False
    only_if: Condition | None = None
    per_turn: int | None = None


class Ordinal(Node, reads=NOTHING):
    """Only the event that has this place, from 1, among the turn's events. `among` sees its roles."""

    place: int
    among: Happened
    english: ClassVar[str] = "that makes {among} reach {place}"


class Triggered(Ability, reads=NOTHING):
    """Triggers on any of the events. `condition` is an intervening "if" (603.4), and `provided` is a part of the
    trigger event ("while ..."), checked then alone. With `batched` it triggers once for simultaneous events.

    With `per` it triggers once for each "subject", "source" or "player" of simultaneous events, or for each "unit"
    of their amounts (603.2c).
    """

    when: tuple[When, ...]
    effect: Effect
    condition: Condition | None = None
    provided: Condition | None = None
    zones: tuple[Zone, ...] = ON_BATTLEFIELD
    batched: bool = False
    per_turn: int | None = None
    per: str | None = None
    ordinal: Ordinal | None = None


class StateTriggered(Ability, reads=NOTHING):
    """Triggers when the condition is true, and not again until it has left the stack (603.8)."""

    state: Condition
    effect: Effect


class Static(Ability, reads=Facet.OBJECTS | Facet.CONTROL | Facet.MODIFIERS):
    """`defining` marks a characteristic-defining ability, which works in every zone (604.3)."""

    effect: Continuous
    condition: Condition | None = None
    zones: tuple[Zone, ...] = ON_BATTLEFIELD
    defining: bool = False


class Keyword(Ability, reads=NOTHING):
    """A keyword ability: either one that the engine knows by name (`NATIVE_KEYWORDS`), or one that stands for the
    abilities in `means`. `quality` is what follows enchant, protection from, hexproof from, or precedes -walk."""

    name: str
    means: tuple[Ability, ...] = ()
    quality: Filter | None = None


NATIVE_KEYWORDS = frozenset(
    {
        "deathtouch",
        "defender",
        "double strike",
        "enchant",
        "first strike",
        "flash",
        "flying",
        "haste",
        "hexproof",
        "indestructible",
        "infect",
        "landwalk",
        "lifelink",
        "menace",
        "protection",
        "reach",
        "shroud",
        "trample",
        "vigilance",
        "wither",
    }
)


class AdditionalCost(OfPlaying, reads=NOTHING):
    """A cost paid on top (118.8). One with a `tag` is optional, and `using:` and `TimesPaid` know it by that."""

    costs: tuple[Cost, ...]
    tag: str | None = None
    repeatable: bool = False


class AlternativeCost(OfPlaying, reads=NOTHING):
    """A cost paid in place of the mana cost (118.9), from `zone` if that is not where it could be cast anyway."""

    costs: tuple[Cost, ...]
    tag: str
    zone: Zone | None = None
    only_if: Condition | None = None
    exile_after: bool = False


class Morph(OfPlaying, reads=NOTHING):
    """May be cast face down for {3}, and turned face up for these costs (702.37); `counter` is for megamorph."""

    costs: tuple[Cost, ...]
    counter: bool = False


class Suspend(OfPlaying, reads=NOTHING):
    """The special action of suspend (116.2f). `count` is None for "suspend X", whose X can't be 0."""

    count: int | None
    costs: tuple[Cost, ...]


class BeforeTheGame(OfPlaying, reads=NOTHING):
    """An ability that works only in deck construction or on an opening hand. A board starts later than that."""

    what: str
