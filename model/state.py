"""The state of a game.

Every value in a state is immutable, so `State.copy` is shallow and cheap: a checkpoint is a copy that nobody changes.
"""

from __future__ import annotations

from typing import Any, NamedTuple

from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.diagrams import Diagram, Variable
from apnap.model.enums import TurnStep, Zone
from apnap.model.events import Event
from apnap.model.mana import NO_MANA, Pool
from apnap.model.objects import Context, Entity, Obj, Oid, Player, Snapshot, Stamp
from apnap.model.terms import Num

STEPS = tuple(TurnStep)
ZONES = tuple(zone for zone in Zone if zone not in (Zone.SIDEBOARD, Zone.NOWHERE, Zone.GONE))
LISTED = (*(zone for zone in ZONES if zone != Zone.LIBRARY), Zone.SIDEBOARD)


class Pile(NamedTuple):
    """Neighbouring cards of a library whose order nothing has read yet. `arranger` chose it, or else chance did."""

    cards: tuple[Oid, ...]
    arranger: Player | None = None


class Side(NamedTuple):
    """A player. Seat 0 was active when the board was set, and turns go up from there."""

    seat: Num
    life: Num
    library: tuple[Pile, ...] = ()  # top first
    pool: Pool = NO_MANA
    counters: tuple[tuple[str, Num], ...] = ()  # poison among them
    in_game: bool = True
    won: bool = False
    lands_played: int = 0
    drew_from_nothing: bool = False
    commanders: tuple[Card, ...] = ()
    marks: tuple[tuple[str, Any], ...] = ()  # designations and other memory, sorted by name


class Floating(NamedTuple):
    """A continuous effect that a resolved spell or ability left behind (611.2)."""

    effect: t.Continuous
    context: Context
    stamp: Stamp
    duration: t.Duration | None = None
    affected: tuple[Oid, ...] = ()  # fixed for a `Modify` (611.2c)
    left: Num | None = None  # of a prevention shield
    next_turn_begun: bool = False  # for "until the end of your next turn"


class Trigger(NamedTuple):
    """An ability that has triggered and waits to be put on the stack."""

    ability: t.Triggered | t.StateTriggered
    context: Context


class DelayedTrigger(NamedTuple):
    ability: t.Triggered
    context: Context
    duration: t.Duration | None = None
    repeats: bool = False
    next_turn_begun: bool = False


class Memory(NamedTuple):
    """An event of this turn, with its objects as they then were."""

    event: Event
    objects: tuple[tuple[Oid, Snapshot], ...]


class Combat(NamedTuple):
    attackers: tuple[tuple[Oid, Entity | None, Player], ...] = ()  # the creature, whom it attacks, who defends
    blockers: tuple[tuple[Oid, tuple[Oid, ...]], ...] = ()  # the creature, and the attackers that it still blocks
    blocked: tuple[Oid, ...] = ()
    struck_first: tuple[Oid, ...] = ()
    declared: bool = False  # creatures attacked, so the blockers and damage steps happen (508.8)


class Ways(NamedTuple):
    """The ways in which the payments that are still open may have been made."""

    diagram: Diagram
    variables: frozenset[Variable]  # each says whether a permanent is tapped


class State:
    """Libraries are in `Side.library` and the stack is in order, top last. No other zone has an order."""

    def __init__(self, active: Player, player_count: Num) -> None:
        self.objects: dict[Oid, Obj] = {}
        self.zones: dict[Zone, tuple[Oid, ...]] = dict.fromkeys(LISTED, ())
        self.sides: dict[Player, Side] = {}  # the players that have been named; others may fill the table
        self.last_known: dict[Oid, Snapshot] = {}
        self.aliases: dict[str, Oid] = {}  # the latest object that each aliased card was
        self.player_count = player_count
        self.active = active
        self.priority: Player | None = None  # who has it, or would if still in the game: see `priority.holder`
        self.passes: Num = 0  # how many players have passed in succession (117.4)
        self.turn: Num = 1
        self.step = TurnStep.MAIN1
        self.floating: tuple[Floating, ...] = ()
        self.waiting: tuple[Trigger, ...] = ()
        self.delayed: tuple[DelayedTrigger, ...] = ()
        self.history: tuple[Memory, ...] = ()
        self.combat = Combat()
        self.trigger_counts: tuple[tuple[str, Num], ...] = ()  # by alias, for those that a claim asks about
        self.times: tuple[tuple[str, Num], ...] = ()  # how often each kind of thing has happened, if a claim asks
        self.marks: tuple[tuple[str, Any], ...] = ()  # other memory of the game as a whole, sorted by name
        self.entering: frozenset[Oid] = frozenset()  # objects whose entering is now being replaced (614.13a)
        self.foreseen: Oid | None = None  # in a look ahead, a permanent that is not yet in the battlefield's list
        self.ways: Ways | None = None
        self.over = False
        self.drawn = False
        self.clock = 0  # the source of fresh object ids and timestamps

    def copy(self) -> State:
        twin = object.__new__(State)
        twin.__dict__ = self.__dict__.copy()
        twin.objects = self.objects.copy()
        twin.zones = self.zones.copy()
        twin.sides = self.sides.copy()
        twin.last_known = self.last_known.copy()
        twin.aliases = self.aliases.copy()
        return twin
