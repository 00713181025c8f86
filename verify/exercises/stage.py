"""A board and a line of play while they are being put together."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from itertools import count, groupby
from typing import Any, NamedTuple, TypeAlias, TypeVar

from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.mana import BASIC_LAND_TYPES, MANA_TYPES
from apnap.model.node import Node
from apnap.notation.expressions import Alias, Player
from apnap.notation.scenario import TURN_STEPS, ZONES, CardName, Entry, Ref, Scenario, Side, Step
from apnap.verify.exercises.extras import Extras
from apnap.verify.exercises.traits import LAND, Tests, is_permanent
from apnap.verify.scenario.lookup import FILLER

_T = TypeVar("_T")
_BASIC = t.IsType("basic")
_LANDS_FOR: dict[str, Tests] = {
    **{mana: (_BASIC, t.IsType(kind)) for kind, mana in BASIC_LAND_TYPES.items()},
    "C": (t.Named(FILLER),),
    "S": (_BASIC, t.IsType("snow"), LAND),
}


class NoBoard(Exception):
    """These picks lead to no board. The message says what is lacking."""


@dataclass(eq=False)
class Piece:
    """One object, where it is as play begins."""

    card: Card
    holder: str
    zone: str
    side: int = 0  # which of the card's faces is meant
    tests: Tests = ()  # what it was chosen for
    status: dict[str, Any] = field(default_factory=dict)  # fields of its `Entry`
    counters: dict[str, int] = field(default_factory=dict)
    counters_in_exile: tuple[tuple[str, int], ...] = ()
    host: Someone | None = None
    using: tuple[str, ...] = ()  # the optional and alternative costs with which to cast it
    granted: tuple[t.Ability, ...] = ()
    generic: str = ""  # the types of mana that pay its generic cost, where that matters
    is_spent: bool = False  # a step or a cost takes it away
    is_played: bool = False

    @property
    def whereabouts(self) -> str:
        """Where it is by now, as far as the steps say."""
        return "battlefield" if self.is_played and is_permanent(self.face) else self.zone

    def begin_in(self, zone: str) -> Piece:
        """Unless a step has already taken it from where it began."""
        self.zone = self.zone if self.is_played or self.is_spent else zone
        return self

    @property
    def face(self) -> t.Face:
        return self.card.faces[self.side]


Someone: TypeAlias = Piece | str  # an object or a player


@dataclass
class Move:
    """A step, with pieces in place of names."""

    kind: str
    subject: Piece | None = None
    targets: list[Someone] | None = None
    pairs: list[tuple[Piece, Someone]] | None = None
    options: dict[str, Any] = field(default_factory=dict)  # other fields of its `Step`


class Variant(NamedTuple):
    """Which of an ability's boards is to be made."""

    picks: tuple[int, ...] = ()  # which way to take wherever there are several; once they run out, the first
    is_contrary: bool = False  # one thing that the ability needs is left out, to show what happens then
    stops_early: bool = False  # nothing is played to show what the ability has left behind
    is_bare: bool = False  # there is no near miss


class Stage:
    """The `star` is the card that the board is for."""

    def __init__(self, extras: Extras, card: Card, side: int, variant: Variant) -> None:
        self.variant = variant
        self.extras = extras
        self.star = self.this = Piece(card, "A", "battlefield", side)  # `this` is the source of the ability in hand
        self.pieces = [self.star]
        self.players = ["A", "B"]
        self.format = "normal"
        self.sides: dict[str, dict[str, Any]] = {player: {} for player in "ABCD"}  # fields of each `Side`
        self.reads: dict[object, int] = {}  # how many cards of a library each instruction takes
        self.no_library: set[str] = set()
        self.provoked: Counter[t.When] = Counter()  # for the sake of conditions
        self.furnished: set[Node] = set()
        self.crowd = 1  # how many events at once a trigger asks for
        self.went_on = False
        self.x: int | None = None
        self.bound: dict[t.Ref, Someone] = {}
        self.demands: dict[t.Ref, t.Filter] = {}  # on what is not bound yet
        self.waiting: list[Piece] = []  # spells that the next action is to answer
        self.moves: list[Move] = []
        self.may_be_refused = False  # the last step is one that the ability may well forbid
        self.widths: list[int] = []  # how many options each pick had
        self.has_contrary = False
        self._pools: dict[str, Counter[str]] = {player: Counter() for player in self.sides}
        self._start: tuple[int, str] | None = None  # the turn and step, once they matter
        self._now = (1, "main1")
        self._draws: Counter[str] = Counter()  # in draw steps
        self._combat: dict[tuple[int, str], Move] = {}

    def pick(self, options: Sequence[_T]) -> _T:
        if not options:
            raise NoBoard("no real card was found to play a part that it needs")
        if len(options) == 1:
            return options[0]
        place, picks = len(self.widths), self.variant.picks
        self.widths.append(len(options))
        return options[picks[place] % len(options) if place < len(picks) else 0]

    def deviates(self) -> bool:
        """True the first time that a contrary stage is asked."""
        is_first, self.has_contrary = not self.has_contrary, True
        return is_first and self.variant.is_contrary

    def goes_on(self) -> bool:
        self.went_on = not self.variant.stops_early and self.pick((True, False))
        return self.went_on

    # Players and pieces

    @property
    def you(self) -> str:
        return self.this.holder

    @property
    def rival(self) -> str:
        return other(self.you)

    @contextmanager
    def aside(self) -> Iterator[None]:
        """For another ability, which has targets of its own."""
        kept = self.bound, self.demands, self.x
        self.bound, self.demands, self.x = {}, {}, None
        try:
            yield
        finally:
            self.bound, self.demands, self.x = kept

    @contextmanager
    def seen_from(self, piece: Piece) -> Iterator[None]:
        kept, self.this = self.this, piece
        try:
            with nullcontext() if piece is kept else self.aside():
                yield
        finally:
            self.this = kept

    def put(self, card: Card, holder: str, zone: str, tests: Tests = ()) -> Piece:
        self.pieces.append(Piece(card, holder, zone, tests=tests))
        return self.pieces[-1]

    def basic_land(self, player: str, mana: str = "C") -> Piece:
        land = self.put(self.pick(self.extras.fitting(_LANDS_FOR[mana])[:1]), player, "battlefield")
        land.is_spent = True
        return land

    def fund(self, player: str, mana: str) -> None:
        """A pool does not outlast its step (106.4), so later mana comes from lands."""
        for each in mana:
            if each == "S" or self.time_has_passed:
                self.basic_land(player, each)
            else:
                self._pools[player][each] += 1

    # Time

    @property
    def time_has_passed(self) -> bool:
        return any(move.kind in ("advance", "attack") for move in self.moves)

    @property
    def active(self) -> str | None:
        return None if self._start is None else _whose(self._now[0])

    def be_in(self, player: str, step: str = "main1") -> None:
        """Play is in that step of the player's turn from here on."""
        if self._start is None and step in ("upkeep", "main1", "end"):
            self._start = self._now = (1 if player == "A" else 2, step)
        elif (self.active, self._now[1]) != (player, step):
            self.reach(player, step)

    def take_turn(self, player: str) -> None:
        """So that the player may act as with a sorcery."""
        is_late = self.active == player and TURN_STEPS.index("main1") < TURN_STEPS.index(self._now[1]) < 9
        self.be_in(player, "main2" if is_late else "main1")

    def reach(self, player: str, step: str) -> None:
        """That step of the player's next begins."""
        if self._start is None:
            before = {"upkeep": (other(player), "end"), "draw": (player, "upkeep"), "main1": (player, "upkeep")}
            self.be_in(*before.get(step, (player, "main1")))
            if step in before and self._start == (1, "upkeep"):  # nobody draws in the first turn (103.8a)
                self._start = self._now = (3, "upkeep")
        turn = self._now[0] + (self.active != player)
        if turn == self._now[0] and TURN_STEPS.index(step) <= TURN_STEPS.index(self._now[1]):
            turn += 2
        passed = range(self._now[0] + (self._now[1] != "upkeep"), turn + (step != "upkeep"))
        self._draws.update(_whose(each) for each in passed if each > 1)
        self.moves.append(Move("advance", options={"step": step, "turn": turn if turn > self._now[0] else None}))
        self._now = (turn, step)

    def declare(self, kind: str, attacking: str, *pairs: tuple[Piece, Someone]) -> None:
        """Adds to this turn's attack or block, if there is one."""
        if self.active != attacking or (self._now[0], kind) not in self._combat:
            if kind == "attack" and (self.active != attacking or self._now[1] not in TURN_STEPS[:4]):
                self.be_in(attacking)
            self.moves.append(self._combat.setdefault((self._now[0], kind), Move(kind, pairs=[])))
            self._now = (self._now[0], "attackers" if kind == "attack" else "blockers")
        declared = self._combat[self._now[0], kind].pairs
        assert declared is not None
        declared += [pair for pair in pairs if pair not in declared]

    def attackers(self) -> list[Piece]:
        move = self._combat.get((self._now[0], "attack"))
        return [attacker for attacker, _ in move.pairs or ()] if move else []

    def stir(self) -> None:
        """Begins with a step that leaves a trace, so that an engine which plays nothing does not pass."""
        idle = _whose(self._start[0]) if self._start else "A"
        self.moves.insert(0, Move("activate", self.basic_land(idle, "G")))

    # The scenario

    def scenario(self) -> Scenario:
        aliases, order = self._aliases(), count(1)

        def named(someone: Someone) -> Ref:
            if isinstance(someone, str):
                return Player(someone)
            if someone in aliases:
                return Alias(aliases[someone])
            return CardName(someone.card.name if "fuse" in someone.using else someone.face.name)

        def entries(player: str, zone: str) -> tuple[Entry, ...]:
            here = [each for each in self.pieces if (each.holder, each.zone) == (player, zone)]
            here.sort(key=lambda piece: piece is self.star and zone == "battlefield")  # it has the latest timestamp
            found = [_entry(each, aliases.get(each), None if each.host is None else named(each.host)) for each in here]
            if zone == "library" and player not in self.no_library:
                spare = max(sum(self.reads.values()) + 1 - len(found), 1 + (not found))
                found = [*[Entry(FILLER)] * self._draws[player], *found, *[Entry(FILLER)] * spare]
            return tuple(each._replace(order=next(order), copies=len(list(run))) for each, run in groupby(found))

        def side(player: str) -> Side:
            zones = tuple((zone, found) for zone in ZONES if (found := entries(player, zone)) or zone == "library")
            mana = tuple((kind, self._pools[player][kind]) for kind in MANA_TYPES if self._pools[player][kind])
            return Side(player, mana=mana, zones=zones, **self.sides[player])

        def step(move: Move) -> Step:
            return Step(
                move.kind,
                subjects=() if move.subject is None else (named(move.subject),),
                targets=None if move.targets is None else tuple(map(named, move.targets)),
                pairs=None if move.pairs is None else tuple((named(one), named(two)) for one, two in move.pairs),
                **move.options,
            )

        turn, begins = self._start or self._now
        return Scenario(
            players=tuple(self.players),
            format=self.format,
            active=_whose(turn),
            turn=turn,
            step=begins,
            board=tuple(map(side, self.players)),
            play=tuple(map(step, self.moves)),
        )

    def _aliases(self) -> dict[Piece, str]:
        """Only for those that are named, and that share their name with another."""
        mentioned: list[Someone | None] = [piece.host for piece in self.pieces]
        for move in self.moves:
            mentioned += [move.subject, *(move.targets or ()), *(each for pair in move.pairs or () for each in pair)]
        names = Counter([FILLER, *(piece.card.name for piece in self.pieces)])
        twins = [piece for piece in self.pieces if piece in mentioned and names[piece.card.name] > 1]
        return {piece: f"{_word(piece)}{place}" for place, piece in enumerate(twins, 1)}


def other(player: str) -> str:
    return "B" if player == "A" else "A"


def _whose(turn: int) -> str:
    return "A" if turn % 2 else "B"


def _word(piece: Piece) -> str:
    return str(["card", *re.findall("[a-z]+", piece.face.name.lower())][-1])


def _entry(piece: Piece, alias: str | None, host: Ref | None) -> Entry:
    if piece.zone != "battlefield":
        is_commander, left = piece.status.get("commander", False), piece.counters_in_exile or None
        return Entry(piece.card.name, alias=alias, commander=is_commander, counters=left)
    name = piece.face.name if piece.side or piece.face.doors else piece.card.name
    counters = tuple((kind, number) for kind, number in piece.counters.items() if number) or None
    return Entry(name, alias=alias, attached=host, counters=counters, **piece.status)
