"""A scenario as it was written: a board, a line of play and claims, each part with its place.

A value is plain, or an `Expression` over the variables (with `seat` and `player_count`) of the right kind; a lone
variable is an `Expression` too. Card names are as typed: no card has been looked up yet.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from apnap.model.card import DESCRIBED, Definition, PrintedCard, PrintedFace
from apnap.notation.expressions import Alias, Expression, Player
from apnap.notation.places import Place

FORMAT_VERSION = 1

ZONES = ("battlefield", "hand", "library", "graveyard", "exile", "command", "sideboard")
TURN_STEPS = (
    "upkeep",
    "draw",
    "main1",
    "begin_combat",
    "attackers",
    "blockers",
    "combat_damage",
    "end_combat",
    "main2",
    "end",
)
DESTINATIONS = (*TURN_STEPS[:6], "first_strike_damage", *TURN_STEPS[6:], "cleanup")
STARTS = ("untap", *TURN_STEPS, "cleanup")  # where play can begin
CLAIM_KINDS = ("always", "never", "possible", "exactly")
FREE_ENDS = ("end_of_turn", "resolved", "never")  # of `until`, besides a step of the turn
PLAYER_ACTIONS = ("cast", "land", "activate", "turn_face_up", "suspend", "unlock", "attack", "block", "concede")
TWO_PART_LAYOUTS = ("transform", "modal_dfc", "split", "adventure", "prepare", "flip")
UNLOCKED = ("left", "right", "both", "none")
OF_PERMANENTS = ("renowned", "monstrous", "suspected", "saddled", "phased_out")
DESIGNATIONS = (*OF_PERMANENTS, "foretold", "on_an_adventure")  # the last two are of cards in exile
INSTRUCTIONS = ("any", "token", "treasure", "food", "clue", "copy", "exile", "control", "pump", "animate", "energy")
ANY_KINDS = ("permanent", "creature", "land")


@dataclass(frozen=True, slots=True)
class CardName:
    """In a step or `attached`: any object of this name. It may be a token's name, or nothing's (a misspelt alias)."""

    name: str


Number: TypeAlias = int | Expression
Flag: TypeAlias = bool | Expression
Who: TypeAlias = str | Expression  # a player, spelt as in `players`
Text: TypeAlias = str | Expression
# An object or a player. An expression here may mention aliases; where its value is text, that is a card's name.
Ref: TypeAlias = Alias | Player | CardName | Expression


class PlayerCount(NamedTuple):
    """Unnamed players: from `low` to `high` of them, or with no upper bound."""

    low: int
    high: int | None


class Variable(NamedTuple):
    """`kind` is `player`, `bool`, `int` (from `low` to `high`), `card` (one of `cards`) or `any`.

    An `any` variable stands where a card's name may, for every `card_type`: `permanent`, `creature` or `land`.
    """

    name: str
    kind: str
    place: Place = Place()
    low: int = 0
    high: int | None = None
    cards: tuple[str, ...] = ()
    card_type: str = ""


class CustomCard(NamedTuple):
    name: str
    cost: str = ""
    type: str = ""
    text: str = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    place: Place = Place()
    colors: str | None = None  # like "WG", where they are not those of its cost
    glossary: tuple[Definition, ...] = ()  # what it uses of the scenario's `keywords`, reminder text and type lines
    second: CustomCard | None = None  # its back face, its other half, or its inset spell
    layout: str = "normal"

    @property
    def printed(self) -> PrintedCard:
        faces = tuple(
            PrintedFace(
                each.name, each.cost, each.type, each.text, each.power, each.toughness, each.loyalty, each.colors
            )
            for each in (self, self.second)
            if each is not None
        )
        return PrintedCard(" // ".join(face.name for face in faces), faces, self.layout, glossary=self.glossary)


class Entry(NamedTuple):
    """One item of a zone.

    `order` is its position among all entries of the file, from 1. Timestamps go by `timestamp` where there is one and
    by `order` where there is not; ties go by `order`. The `card` of a token that is described is `DESCRIBED` and then
    the description, which is looked up like any name.
    """

    card: Text
    place: Place = Place()
    order: int = 0
    copies: Number = 1  # the key `count`; with an alias it may not pass 1
    alias: str | None = None
    owner: Who | None = None
    tapped: Flag = False
    token: Flag = False
    commander: Flag = False
    sick: Flag = False
    face_down: str | None = None
    counters: tuple[tuple[str, Number], ...] | None = None  # kinds in lower case; None if the key is absent
    damage: Number = 0
    attached: Ref | None = None
    chosen: Text | None = None  # as typed, since only the card can tell whether `B` is a colour or a player
    timestamp: Number | None = None
    ignore_text: Flag = False
    exiled_with: Ref | None = None
    casts: Number = 0  # of a commander, from the command zone
    ring_bearer: Flag = False
    unlocked: str | None = None  # one of UNLOCKED
    solved: Flag = False
    prepared: Flag = False
    protector: Who | None = None
    beneath: Ref | None = None  # the mutated permanent that it is a part of
    transformed: bool = False  # its other face or half is up
    level: int | None = None  # of a Class
    designations: tuple[str, ...] = ()  # of DESIGNATIONS
    attacking: Alias | Player | None = None

    @property
    def has_a_prologue(self) -> bool:
        return bool(self.level or self.designations or self.attacking)

    @property
    def states_a_past(self) -> bool:
        of_a_frame = self.unlocked or self.solved or self.prepared or self.protector or self.beneath
        of_the_game = self.exiled_with or self.casts or self.ring_bearer or self.has_a_prologue
        return bool(of_a_frame or self.transformed or of_the_game)

    @property
    def is_plain(self) -> bool:
        """Whether it is one card, and says nothing but its name."""
        return self[3:] == _PLAIN and isinstance(self.card, str)

    @property
    def description(self) -> str | None:
        is_described = isinstance(self.card, str) and self.card.startswith(DESCRIBED)
        return str(self.card).removeprefix(DESCRIBED) if is_described else None


_PLAIN = Entry("")[3:]


class Side(NamedTuple):
    """`zones` holds those that the file lists, in its order."""

    player: Who
    place: Place = Place()
    life: Number | None = None
    poison: Number | None = None
    mana: tuple[tuple[str, Number], ...] = ()  # by letter of WUBRGC
    zones: tuple[tuple[str, tuple[Entry, ...]], ...] = ()
    enough_mana: bool = False  # `mana: enough`, with which `mana` is empty
    counters: tuple[tuple[str, Number], ...] = ()  # kinds in lower case; never poison, which is read as `poison`
    lands_played: Number | None = None
    spells_cast: Number | None = None
    commander_damage: tuple[tuple[str, Number], ...] = ()  # by the commander's alias
    monarch: Flag = False
    initiative: Flag = False
    room: str | None = None  # where the venture marker is, spelt as in `model.dungeons`; so too the next
    completed: tuple[str, ...] = ()  # dungeons
    speed: Number | None = None
    tempted: Number | None = None  # how often, by the Ring
    lasting_mana: tuple[tuple[str, int], ...] = ()  # as `mana`, but it stays until the end of the turn

    @property
    def has_a_prologue(self) -> bool:
        return (self.speed, self.tempted, self.lasting_mana) != (None, None, ())

    @property
    def states_a_past(self) -> bool:
        """Whether it has a key that speaks of the game so far, or `enough` mana."""
        counts = (self.lands_played, self.spells_cast) != (None, None) or self.has_a_prologue
        designations = self.monarch or self.initiative or self.room or self.completed
        return counts or bool(self.enough_mana or self.counters or self.commander_damage or designations)


SIDE_NUMBERS = ("life", "poison", "lands_played", "spells_cast", "speed", "tempted")
SIDE_TALLIES = ("counters", "commander_damage")


class Step(NamedTuple):
    """`kind` is the step's key, like `cast`. An option that is None was left open."""

    kind: str
    place: Place = Place()
    subjects: tuple[Ref, ...] = ()  # what the key names: one, any number for destroy and the like, none for `free: all`
    by: Who | None = None
    targets: tuple[Ref, ...] | None = None
    x: Number | None = None
    modes: tuple[Number, ...] | None = None  # from 1
    using: tuple[str, ...] | None = None  # in lower case; `none` is the empty tuple
    pay: tuple[Ref, ...] | None = None
    ability: Number | str | None = None
    amount: Number = 1
    source: Ref | None = None  # the key `from`
    counter: str = ""  # the key `kind`, in lower case
    pairs: tuple[tuple[Ref, Ref], ...] | None = None  # of attack and block; None for `any`
    steps: tuple[Step, ...] = ()  # of together
    step: str | None = None  # of advance, and of free with no `until`; main1 if only a turn is given
    turn: Number | None = None  # of the same
    resolve: Number | None = None  # of resolve; None for `all`
    checks: tuple[Expression, ...] = ()
    hold: Flag = False
    illegal: Flag = False
    rule: str | None = None  # of `illegal: RULE`, with which `illegal` is True
    targets_complete: bool = False  # the list of `targets` ended in `none`
    door: str | None = None  # of unlock: left or right
    until: str | None = None  # of free: one of FREE_ENDS, or None if `step` and `turn` say when it ends
    turn_of: Who | None = None  # of free: it ends as a turn of this player begins, from `turn` on; `until` is `never`
    or_when: Expression | None = None  # of free: it ends early once this is true


class Earlier(NamedTuple):
    """A spell or ability that resolved before play begins or, with `on_stack`, a spell that was just cast."""

    by: str
    place: Place = Place()
    card: str | None = None  # one that is not on the board
    source: Alias | None = None
    text: str | None = None  # in Oracle wording, in place of what is printed
    ability: int | str | None = None  # the number of an activated one, `triggered`, or a keyword
    instruction: str | None = None  # one of INSTRUCTIONS
    nth: int | None = None  # among several that fit
    targets: tuple[Alias | Player, ...] = ()
    on_stack: bool = False


class Claim(NamedTuple):
    """`kind` is one of CLAIM_KINDS. For `exactly`, `expression` is `of` and `values` are `are`."""

    kind: str
    expression: Expression
    values: tuple[Expression, ...] = ()

    @property
    def place(self) -> Place:
        return self.expression.place

    def __str__(self) -> str:
        values = f" takes just the values {', '.join(map(str, self.values))}" if self.kind == "exactly" else ""
        return f"{self.kind}: {self.expression}{values}"


class Forces(NamedTuple):
    """The claim that a player can choose so that play ends with something true, whatever the others and chance do."""

    by: Who
    that: Expression

    def __str__(self) -> str:
        return f"{self.by} forces {self.that}"


class Scenario(NamedTuple):
    place: Place = Place()
    id: str | None = None
    title: str | None = None
    source: str | None = None
    rules: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    players: tuple[str, ...] | PlayerCount = ("A", "B")
    format: str = "normal"
    active: Who | None = None  # None for the first player
    turn: Number = 1
    step: str = "main1"
    variables: tuple[Variable, ...] = ()
    given: tuple[Expression, ...] = ()
    cards: tuple[CustomCard, ...] = ()
    board: tuple[Side, ...] = ()
    play: tuple[Step, ...] = ()
    claims: tuple[Claim, ...] = ()
    observe: tuple[Expression, ...] = ()
    expect: str = "proved"
    # Each `[...]` list of unquoted names, in which a comma may have cut one in two: see `notation.commas`.
    name_lists: tuple[tuple[Place, tuple[str, ...]], ...] = ()
    keywords: tuple[Definition, ...] = ()
    forces: tuple[Forces, ...] = ()
    description: str | None = None  # prose that goes with the answer, and is not read
    unmodelled: tuple[tuple[Place, str], ...] = ()  # what the position has and the board cannot say
    assuming: tuple[str, ...] = ()  # remarks for the scope of the verdict
    earlier: tuple[Earlier, ...] = ()

    @property
    def is_a_family(self) -> bool:
        """Whether it is written for more than one board."""
        return bool(self.variables) or isinstance(self.players, PlayerCount)

    @property
    def has_claim(self) -> bool:
        """The loader lets a scenario without one through, since `outcomes` needs none."""
        return bool(self.forces) or self.has_claim_on_lines

    @property
    def has_claim_on_lines(self) -> bool:
        """One that is about every line of play, or about some, whoever chooses it."""
        return bool(self.claims) or any(step.checks or step.illegal is not False for step in self.play)

    @property
    def has_free_play(self) -> bool:
        return any(step.kind == "free" for step in self.play)

    @property
    def has_a_prologue(self) -> bool:
        """Whether it takes more than placing cards to set its board, so that the entries do not tell all about it."""
        if self.earlier or self.step not in TURN_STEPS or any(side.has_a_prologue for side in self.board):
            return True
        entries = (entry for side in self.board for zone, listed in side.zones if zone != "library" for entry in listed)
        return any(entry.has_a_prologue for entry in entries)

    @property
    def states_a_past(self) -> bool:
        of_objects = (each.states_a_past for _, _, each in self.entries())
        return bool(self.earlier) or any(side.states_a_past for side in self.board) or any(of_objects)

    def entries(self) -> Iterator[tuple[Side, str, Entry]]:
        """Each entry with its side and zone, in file order."""
        return iter([(side, zone, entry) for side in self.board for zone, entries in side.zones for entry in entries])


class Unreadable(NamedTuple):
    """A document that is no scenario, with such labels as could be read."""

    place: Place
    cause: str
    id: str | None = None
    title: str | None = None

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" if self.place.file else self.cause
