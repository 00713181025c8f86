"""The closed sets of the rules: zones, steps, durations and kinds of event.

A member is also its word, which is how scenarios, reports, ability trees and stored files spell it.
"""

from __future__ import annotations

from enum import StrEnum, auto


class ClosedSet(StrEnum):
    def __repr__(self) -> str:
        """The word alone, since the notation of ability trees is their `repr`."""
        return repr(self.value)


class Zone(ClosedSet):
    """400.1, without the ante zone. `model.state.ZONES` lists those that hold objects."""

    BATTLEFIELD = auto()
    STACK = auto()
    HAND = auto()
    LIBRARY = auto()
    GRAVEYARD = auto()
    EXILE = auto()
    COMMAND = auto()
    SIDEBOARD = auto()
    """No zone: outside the game (400.11a)."""
    NOWHERE = auto()
    """No zone: where a token is while its entering is being replaced."""
    GONE = auto()
    """No zone: the destination of an object that leaves the game."""


class TurnStep(ClosedSet):
    """The steps of a turn and its two main phases, in order (500.1)."""

    UNTAP = auto()
    UPKEEP = auto()
    DRAW = auto()
    MAIN1 = auto()
    BEGIN_COMBAT = auto()
    ATTACKERS = auto()
    BLOCKERS = auto()
    FIRST_STRIKE_DAMAGE = auto()
    COMBAT_DAMAGE = auto()
    END_COMBAT = auto()
    MAIN2 = auto()
    END = auto()
    CLEANUP = auto()


class Until(ClosedSet):
    """When an effect ends (611.2a)."""

    END_OF_TURN = auto()
    END_OF_COMBAT = auto()
    YOUR_NEXT_TURN = auto()
    """As that turn begins."""
    END_OF_YOUR_NEXT_TURN = auto()
    YOUR_NEXT_UNTAP_STEP = auto()
    """As that step ends."""
    YOUR_NEXT_UPKEEP = auto()
    """As that step begins, and so too the next two (500.4)."""
    YOUR_NEXT_END_STEP = auto()
    NEXT_END_STEP = auto()
    PERPETUAL = auto()
    """Never, even if the card changes zones. Only `Perpetually` leaves such an effect."""
    WHILE = auto()
    """With its condition: "for as long as" (611.2b)."""
    IT_IS_FALSE_THAT = auto()
    """With its condition too, but it is no "for as long as", so phasing does not end it (702.26f)."""


class EventKind(ClosedSet):
    """Each kind says which fields of an `Event` it fills, and with what."""

    # Objects
    MOVE = auto()
    """The `subject` goes from `origin` to `destination`. The `player` is its controller-to-be if it enters, else its
    controller or owner. Tags: cast, play, resolve, draw, discard, mill, sacrifice, destroy, counter."""
    DESTROY = auto()
    """The `subject` is the permanent, and the `player` its controller."""
    REGENERATE = auto()
    """The `subject` is the permanent, and the `player` its controller."""
    TAP = auto()
    """The `subject` is the permanent, and the `player` its controller."""
    UNTAP = auto()
    """The `subject` is the permanent, and the `player` its controller. Tag: untap_step."""
    TRANSFORM = auto()
    """The `subject` is the permanent, and the `player` its controller."""
    TURN_FACE_UP = auto()
    """The `subject` is the permanent, and the `player` its controller."""
    PHASE_OUT = auto()
    """The `subject` is the permanent, and the `player` its controller."""
    PHASE_IN = auto()
    """The `subject` is the permanent, and the `player` its controller."""
    ATTACH = auto()
    """The `subject`, an Aura or Equipment, is attached to the `source`."""
    GAIN_CONTROL = auto()
    """The `player` gains control of the `subject` from the `source`."""
    GAIN_LEVEL = auto()
    """The `subject`, a Class of the `player`, gains the level in `detail`."""
    UNLOCK = auto()
    """The `player` unlocks the door in `detail`, left or right, of the `subject`. Tag: fully."""
    SOLVE = auto()
    """The `player` solves the `subject`, a Case."""
    MUTATE = auto()
    """The `subject` is the permanent, and the `player` its controller."""
    PUT_COUNTERS = auto()
    """The `player` puts an `amount` of the kind `detail` on the `subject`, an object or player. Tag: effect."""
    REMOVE_COUNTERS = auto()
    """As for putting them."""
    CREATE_TOKENS = auto()
    """The `player` creates an `amount`. Tag: effect."""
    MONSTROUS = auto()
    """The `subject`, a permanent of the `player`, becomes monstrous with an `amount` of counters."""
    EXPLORE = auto()
    """The `subject` is the permanent, and the `player` its controller."""
    CONNIVE = auto()
    """The `subject` is the permanent, and the `player` its controller."""

    # Damage and life
    DAMAGE = auto()
    """The `source` deals an `amount` to the `subject`. Tag: combat."""
    EXCESS_DAMAGE = auto()
    """The `subject`, a permanent, was dealt an `amount` in excess. It has the tags of the damage."""
    GAIN_LIFE = auto()
    """The `player` gains an `amount`."""
    LOSE_LIFE = auto()
    """The `player` loses an `amount`."""

    # Spells and abilities
    CAST = auto()
    """The `player` casts the `subject` from `origin`. A tag for each optional or alternative cost."""
    ACTIVATE = auto()
    """The `player` activates an ability of the `subject`. Tags: mana, loyalty, and its keyword's name."""
    TRIGGER = auto()
    """The `source`, an ability of the `player`, triggers. The `subject` is the permanent that entered, or the Saga.
    Tags: entering, own, final_chapter."""
    USE = auto()
    """An ability of the `subject` is used. The `detail` is activated or resolved."""
    TARGET = auto()
    """The `player` aims the `source`, a spell or ability, at the `subject`."""
    COPY = auto()
    """The `player` makes the `subject`, a copy of a spell or ability."""
    COUNTER = auto()
    """The `player` counters the `subject`."""
    MANA = auto()
    """The `subject`, a permanent or spell, gives the `player` an `amount`. Tag: tapped_for_mana."""
    EXPEND = auto()
    """The `player` has spent an `amount` of mana on the `subject`, a spell."""
    PLAY_LAND = auto()
    """The `player` plays the `subject`."""

    # Combat
    ATTACK = auto()
    """The `subject`, a creature of the `player`, attacks the `source`. Tag: alone."""
    BLOCK = auto()
    """The `subject`, a creature of the `player`, blocks the `source`. One for each pair."""
    BLOCKS = auto()
    """The `subject`, a creature of the `player`, blocks. One for each creature."""
    BLOCKED = auto()
    """The `subject`, an attacker of the `player`, becomes blocked. One for each creature."""
    UNBLOCKED = auto()
    """The `subject`, an attacker of the `player`, is not blocked. One for each creature."""
    EXERT = auto()
    """The `player` exerts the `subject`."""
    ENLIST = auto()
    """The `source`, an attacker of the `player`, enlists the `subject`."""

    # Players
    DRAW = auto()
    """The `player` draws one card, which is the `subject` once it is drawn. Tag: first_in_draw_step."""
    SHUFFLE = auto()
    """The `player` shuffles."""
    SEARCH = auto()
    """The `player` searches."""
    SCRY = auto()
    """The `player` scries."""
    SURVEIL = auto()
    """The `player` surveils."""
    PROLIFERATE = auto()
    """The `player` proliferates."""
    ROLL = auto()
    """The `player` rolls a die, whose result is the `amount`."""
    FLIP = auto()
    """The `player` flips a coin. Tags: won, lost."""
    BECOME_MONARCH = auto()
    """The `player` becomes the monarch."""
    PREVENTED = auto()
    VENTURE = auto()
    """The `player` moves their venture marker into the room in `detail` of the `subject`, a dungeon."""
    COMPLETE_DUNGEON = auto()
    """The `player` completes the `subject`."""
    TAKE_INITIATIVE = auto()
    """The `player` takes the initiative."""
    TEMPT = auto()
    """The Ring tempts the `player`."""
    CRIME = auto()
    """The `player` commits a crime."""
    LOSE_GAME = auto()
    """The `player` loses. Tags: life, poison, library, commander, effect."""
    WIN_GAME = auto()
    """The `player` wins."""

    KEYWORD_ACTION = auto()
    """The `player` does what `detail` names, or that befalls the `subject`: forage, become saddled, and so on. The
    `source` is what a creature crews or saddles."""

    # Turns
    TURN = auto()
    """The `player` would take a turn. Tag: extra."""
    STEP = auto()
    """The step in `detail` begins. The `player` is the active one."""
    DAY_OR_NIGHT = auto()
    """It becomes what `detail` says."""

    # These never happen. They are only there to be forbidden.
    PREVENT = auto()
    """Damage from the `source` to the `subject` is prevented."""
    REDIRECT = auto()
    """Damage from the `source` to the `subject` is redirected."""
    FALL_OFF = auto()
    """Protection removes the `subject`, an Aura, from the `source`."""
    LEGEND_RULE = auto()
    """The legend rule applies to the `subject`, a permanent of the `player`."""
    DISCARD_TO_HAND_SIZE = auto()
    """The `player` discards down to their maximum hand size."""

    # This is only in patterns.
    ANY = auto()
    """Every way to trigger."""
