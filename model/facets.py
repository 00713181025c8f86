"""The parts of a game that a node can read or write (see `footprints`)."""

from __future__ import annotations

from enum import Flag, auto

from apnap.model.enums import EventKind


class Facet(Flag):
    # What the layers work out (613).
    CONTROL = auto()
    NAME = auto()
    MANA_COST = auto()  # and mana value
    TYPES = auto()
    COLORS = auto()
    ABILITIES = auto()
    MODIFIERS = auto()  # that an object keeps those of its abilities which change characteristics
    SIZE = auto()  # power and toughness
    # Read beside TYPES or ABILITIES by whatever asks for more than those that it spells out and those that the rules
    # know (see `types.IDLE_TYPES` and `NATIVE_KEYWORDS`).
    ANY_TYPE = auto()
    ANY_ABILITY = auto()

    # Objects. One that changes zones is a new object, so whoever reads anything of one reads OBJECTS too.
    OBJECTS = auto()  # that a given object exists, and its zone, owner and copiable values
    ZONES = auto()  # all that a zone holds: to read this is to count, or pick among, objects that nothing has named
    ARRIVALS = auto()  # written, beside ZONES, by putting something onto the battlefield
    TAPPED = auto()
    SICKNESS = auto()
    COUNTERS = auto()  # of players too
    DAMAGE = auto()
    ATTACHMENTS = auto()
    CHOSEN = auto()  # what was chosen for an object
    MARKS = auto()  # designations and other memory, of objects, players and the game

    # Players, and the game as a whole.
    PLAYERS = auto()  # their seats, and who is still in the game
    LIFE = auto()
    MANA = auto()
    TURN = auto()
    COMBAT = auto()
    HISTORY = auto()  # of this turn
    EFFECTS = auto()  # the continuous effects that spells and abilities have left behind
    RULES = auto()  # the effects in force that change the rules rather than characteristics (613.11)
    ACTIVATING = auto()  # written, beside RULES, by one that can decide whether a mana ability may be used
    TRIGGERS = auto()  # those that wait, and delayed ones
    ACTIONS = auto()  # that something is cast, activated or otherwise done, which only an event shows

    # The work in hand.
    SOURCE = auto()  # which object the ability is of, and what was announced for it
    EVENT = auto()  # that triggered or is being replaced; to write it is to change more than its quantity
    QUANTITY = auto()  # how much that event is for, and of what mana or tokens
    CHOICE = auto()  # written by asking a player, or chance
    SEQUEL = auto()  # written by a replacement that leaves instructions to be followed

    CHARACTERISTICS = CONTROL | NAME | MANA_COST | TYPES | COLORS | ABILITIES | MODIFIERS | SIZE
    # All that can go with a change of zones, beside what the new object starts with.
    MOVES = OBJECTS | ZONES | COUNTERS | MARKS | COMBAT | EFFECTS | TRIGGERS | CHOICE
    ENTERING = MOVES | ARRIVALS | ATTACHMENTS


NOTHING = Facet(0)
EVERYTHING = ~NOTHING

# What tells cards apart, and what goes with counting, paying, attaching and remembering.
_PRINTED = Facet.NAME | Facet.MANA_COST | Facet.COLORS | Facet.SIZE | Facet.ANY_TYPE | Facet.ANY_ABILITY
_OCCASIONAL = Facet.ZONES | Facet.COUNTERS | Facet.MANA | Facet.ATTACHMENTS | Facet.HISTORY
# Enough for most instructions, which only act on what their references name.
ROUTINE = ~(_PRINTED | _OCCASIONAL)

# What the layers read, whatever the effects in them do.
UNDER_THE_LAYERS = (
    Facet.OBJECTS | Facet.ZONES | Facet.PLAYERS | Facet.COUNTERS | Facet.CHOSEN | Facet.MARKS | Facet.EFFECTS
)

_FIELDS = {
    Facet.CONTROL: ("controller",),
    Facet.NAME: ("name",),
    Facet.MANA_COST: ("cost", "mana_value"),
    Facet.TYPES: ("types",),
    Facet.COLORS: ("colors",),
    Facet.ABILITIES | Facet.ANY_ABILITY: ("abilities",),
    Facet.SIZE: ("power", "toughness", "base"),
    Facet.OBJECTS: (
        *("objects", "last_known", "aliases", "entering", "foreseen", "card", "zone", "owner", "stamp", "alias"),
        *("token", "commander", "moved", "face", "face_down", "copy", "exiled_by", "ability", "context", "batch"),
    ),
    Facet.ZONES: ("zones", "library"),
    Facet.TAPPED: ("tapped",),
    Facet.SICKNESS: ("sick", "holder"),
    Facet.COUNTERS: ("counters",),
    Facet.DAMAGE: ("damage", "deathtouched"),
    Facet.ATTACHMENTS: ("host",),
    Facet.CHOSEN: ("chosen",),
    Facet.MARKS: ("marks", "drew_from_nothing"),
    Facet.PLAYERS: ("seat", "in_game", "won", "commanders", "player_count", "over", "drawn"),
    Facet.LIFE: ("life",),
    Facet.MANA: ("pool",),
    Facet.TURN: ("active", "turn", "step", "priority", "passes"),
    Facet.COMBAT: ("combat",),
    Facet.HISTORY: ("history", "uses", "lands_played"),
    Facet.EFFECTS: ("floating",),
    Facet.TRIGGERS: ("waiting", "delayed", "trigger_counts", "times"),
}
# By the name of a field of `State`, `Side`, `Obj` or `Characteristics`.
OF_FIELD = {name: facet for facet, names in _FIELDS.items() for name in names}

_DAMAGE = Facet.DAMAGE | Facet.LIFE | Facet.COUNTERS | Facet.MARKS | Facet.ACTIONS | Facet.CHOICE
_EVENTS = {
    Facet.MOVES: (EventKind.MOVE, EventKind.DESTROY, EventKind.CREATE_TOKENS, EventKind.COUNTER, EventKind.DRAW),
    Facet.TAPPED: (EventKind.TAP, EventKind.UNTAP),
    Facet.COUNTERS | Facet.EFFECTS: (
        EventKind.PUT_COUNTERS,
        EventKind.REMOVE_COUNTERS,
    ),  # 122.1b
    Facet.LIFE: (EventKind.GAIN_LIFE, EventKind.LOSE_LIFE),
    Facet.MANA: (EventKind.MANA,),
    Facet.MARKS: (EventKind.UNLOCK,),
    _DAMAGE | Facet.EFFECTS: (EventKind.DAMAGE,),
    Facet.ATTACHMENTS | Facet.OBJECTS | Facet.CHOICE: (EventKind.ATTACH,),  # it gets a new timestamp
    Facet.ZONES: (EventKind.SHUFFLE,),
    Facet.TURN: (EventKind.STEP,),
    Facet.COMBAT: (EventKind.ATTACK, EventKind.BLOCK, EventKind.BLOCKS, EventKind.BLOCKED, EventKind.UNBLOCKED),
    Facet.ACTIONS: (
        EventKind.CAST,
        EventKind.ACTIVATE,
        EventKind.EXPEND,
        EventKind.PLAY_LAND,
        EventKind.TARGET,
        EventKind.CRIME,
        EventKind.TRIGGER,
        EventKind.USE,
        EventKind.SEARCH,
        EventKind.SCRY,
        EventKind.SURVEIL,
        EventKind.EXCESS_DAMAGE,
        EventKind.PREVENT,
        EventKind.REDIRECT,
        EventKind.REGENERATE,
        EventKind.KEYWORD_ACTION,
    ),
}
_OF_EVENT = {kind: facets for facets, kinds in _EVENTS.items() for kind in kinds}


def of_event(kind: EventKind) -> Facet:
    """What causing such an event writes, with the events that it contains; and so what watching for one reads."""
    return _OF_EVENT.get(kind, EVERYTHING)


_TRAITS = {
    Facet.NAME: ("name",),
    Facet.MANA_COST: ("mana_value", "mana value"),
    Facet.TYPES | Facet.ANY_TYPE: (
        "type",
        "card type",
        "permanent type",
        "creature type",
        "land type",
        "basic land type",
    ),
    Facet.COLORS: ("color", "colors"),
    Facet.SIZE: ("power", "toughness"),
    Facet.LIFE: ("life",),
}
_OF_TRAIT = {word: facet for facet, words in _TRAITS.items() for word in words}


def of_trait(word: str) -> Facet:
    """What is read to measure or compare objects or players in this respect."""
    return _OF_TRAIT.get(word, EVERYTHING) | Facet.OBJECTS
