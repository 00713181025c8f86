"""The dungeons that every player owns outside the game (309), and the abilities that go with the initiative (726.2)."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind, TurnStep, Until, Zone
from apnap.model.node import find

UNDERCITY = "Undercity"  # it is entered only by name


class Room(NamedTuple):
    effect: t.Effect
    leads_to: tuple[str, ...] = ()


_YOU = t.You()
_ON_FIELD, _CREATURE = t.InZone(Zone.BATTLEFIELD), t.IsType("creature")
_TARGET_CREATURE = t.Target(0, t.AllOf((_ON_FIELD, _CREATURE)))
_EVERYONE = t.Each(t.IsPlayer())
_OPPONENTS = t.Each(t.AllOf((t.IsPlayer(), t.Opponent(_YOU))))
_FOR_A_ROUND = t.Duration(Until.YOUR_NEXT_TURN)
_CHOOSER, _WILLING = t.Role("chooser"), t.Role("willing")
_FOUND, _MOVED, _DRAWN = map(t.ThisWay, ("chosen", "moved", "drawn"))
_IN_HAND = t.AllOf((t.InZone(Zone.HAND), t.Status("card"), t.OwnedBy(_CHOOSER)))
_SPEND_IT = t.Activated((t.TapSymbol(), t.Perform(t.Sacrifice(t.This()))), t.AddManaOfType(t.TheseTypes("WUBRG")))
_TREASURE = t.CreateTokens(
    t.Face("Treasure Token", types=("artifact",), subtypes=("treasure",), abilities=(_SPEND_IT,))
)


def _creature(color: str, subtype: str, power: int, toughness: int, *keywords: str) -> t.Face:
    body = t.Face(f"{subtype.title()} Token", colors=color, types=("creature",), subtypes=(subtype,))
    return body.but(power=power, toughness=toughness, abilities=tuple(map(t.Keyword, keywords)))


def _own(*tests: t.Filter) -> t.Filter:
    return t.AllOf((_ON_FIELD, t.ControlledBy(_CHOOSER), *tests))


def _or_two_life(toll: t.Effect) -> t.Effect:
    return t.EachMay(_EVERYONE, toll, t.LoseLife(2, t.Role("unwilling")))


_OFFERINGS = ("creature", "artifact", "land")
_ONE_OF_EACH = t.Chosen(_own(t.OneOfEachKind(tuple(map(t.IsType, _OFFERINGS)), apart=True)), 0, None)
_ANY_OFFERING = t.Chosen(_own(t.AnyOf(tuple(map(t.IsType, _OFFERINGS)))), by=_WILLING)
_ATROPAL = _creature("B", "god", 4, 4, "deathtouch").but(
    name="The Atropal", supertypes=("legendary",), subtypes=("god", "horror")
)
_LEAVE_TO_PLAY = t.MayPlay(t.Is(_YOU), t.AllOf((t.InZone(Zone.EXILE), t.Is(_MOVED))), t.IsObject(), t.IsObject())
_BASIC_LAND = t.AllOf((t.InZone(Zone.LIBRARY), t.Status("card"), t.OwnedBy(_YOU), t.IsType("basic"), t.IsType("land")))
_CHAMPION = t.Chosen(t.AllOf((t.Status("card"), _CREATURE, t.Is(t.Rest()))))
_ENTHRONING = (
    t.Reveal(t.TopOfLibrary(_YOU, 10)),
    t.Move(_CHAMPION, Zone.BATTLEFIELD, counters=(("+1/+1", 3),)),
    t.Apply(t.Modify(_MOVED, (t.Grant(t.Keyword("hexproof")),)), _FOR_A_ROUND),
    t.Shuffle(),
)

# Each dungeon's rooms, the topmost first. No two rooms have one name.
ROOMS: Mapping[str, Mapping[str, Room]] = {
    "Lost Mine of Phandelver": {
        "Cave Entrance": Room(t.Scry(1), ("Goblin Lair", "Mine Tunnels")),
        "Goblin Lair": Room(t.CreateTokens(_creature("R", "goblin", 1, 1)), ("Storeroom", "Dark Pool")),
        "Mine Tunnels": Room(_TREASURE, ("Dark Pool", "Fungi Cavern")),
        "Storeroom": Room(t.PutCounters(_TARGET_CREATURE, "+1/+1"), ("Temple of Dumathoin",)),
        "Dark Pool": Room(t.Steps((t.LoseLife(1, _OPPONENTS), t.GainLife(1))), ("Temple of Dumathoin",)),
        "Fungi Cavern": Room(
            t.Apply(t.Modify(_TARGET_CREATURE, (t.AddPT(-4, 0),)), _FOR_A_ROUND), ("Temple of Dumathoin",)
        ),
        "Temple of Dumathoin": Room(t.Draw()),
    },
    "Tomb of Annihilation": {
        "Trapped Entry": Room(t.LoseLife(1, _EVERYONE), ("Veils of Fear", "Oubliette")),
        "Veils of Fear": Room(_or_two_life(t.Discard(t.Chosen(_IN_HAND, by=_WILLING))), ("Sandfall Cell",)),
        "Sandfall Cell": Room(_or_two_life(t.Sacrifice(_ANY_OFFERING, _WILLING)), ("Cradle of the Death God",)),
        "Oubliette": Room(
            t.Steps((t.Discard(t.Chosen(_IN_HAND)), t.Sacrifice(_ONE_OF_EACH))),
            ("Cradle of the Death God",),
        ),
        "Cradle of the Death God": Room(t.CreateTokens(_ATROPAL)),
    },
    "Dungeon of the Mad Mage": {
        "Yawning Portal": Room(t.GainLife(1), ("Dungeon Level",)),
        "Dungeon Level": Room(t.Scry(1), ("Goblin Bazaar", "Twisted Caverns")),
        "Goblin Bazaar": Room(_TREASURE, ("Lost Level",)),
        "Twisted Caverns": Room(
            t.Apply(t.Forbid(t.When(EventKind.ATTACK, t.Is(_TARGET_CREATURE))), _FOR_A_ROUND), ("Lost Level",)
        ),
        "Lost Level": Room(t.Scry(2), ("Runestone Caverns", "Muiral's Graveyard")),
        "Runestone Caverns": Room(
            t.Steps((t.Move(t.TopOfLibrary(_YOU, 2), Zone.EXILE), t.Apply(_LEAVE_TO_PLAY))), ("Deep Mines",)
        ),
        "Muiral's Graveyard": Room(t.CreateTokens(_creature("B", "skeleton", 1, 1), 2), ("Deep Mines",)),
        "Deep Mines": Room(t.Scry(3), ("Mad Wizard's Lair",)),
        "Mad Wizard's Lair": Room(t.Steps((t.Draw(3), t.Reveal(_DRAWN), t.May(t.MayCast(_DRAWN, costs=(), most=1))))),
    },
    UNDERCITY: {
        "Secret Entrance": Room(
            t.Steps((t.Search(_BASIC_LAND), t.Reveal(_FOUND), t.Move(_FOUND, Zone.HAND), t.Shuffle())),
            ("Forge", "Lost Well"),
        ),
        "Forge": Room(t.PutCounters(_TARGET_CREATURE, "+1/+1", 2), ("Trap!", "Arena")),
        "Lost Well": Room(t.Scry(2), ("Arena", "Stash")),
        "Trap!": Room(t.LoseLife(5, t.Target(0, t.IsPlayer())), ("Archives",)),
        "Arena": Room(t.Goad(_TARGET_CREATURE), ("Archives", "Catacombs")),
        "Stash": Room(_TREASURE, ("Catacombs",)),
        "Archives": Room(t.Draw(), ("Throne of the Dead Three",)),
        "Catacombs": Room(t.CreateTokens(_creature("B", "skeleton", 4, 1, "menace")), ("Throne of the Dead Three",)),
        "Throne of the Dead Three": Room(t.Steps(_ENTHRONING)),
    },
}
DUNGEON_OF = {room: name for name, rooms in ROOMS.items() for room in rooms}


def _room_ability(name: str, room: Room) -> t.Ability:
    """309.4c."""
    return t.Triggered((t.When(EventKind.VENTURE, t.Is(t.This()), detail=name),), room.effect, zones=(Zone.COMMAND,))


def _card(name: str, abilities: Iterable[t.Ability]) -> Card:
    return Card(name, (t.Face(name, types=("dungeon",), abilities=tuple(abilities)),), "dungeon")


CARDS = {name: _card(name, map(_room_ability, rooms, rooms.values())) for name, rooms in ROOMS.items()}

_DELVE = t.Venture(into=UNDERCITY)
AT_UPKEEP = t.Triggered((t.When(EventKind.STEP, player=t.Is(_YOU), detail=TurnStep.UPKEEP),), _DELVE)
ON_TAKING = t.Triggered((t.When(EventKind.TAKE_INITIATIVE, player=t.Is(_YOU)),), _DELVE)
ON_DAMAGE = t.Triggered(
    (t.When(EventKind.DAMAGE, t.Is(_YOU), tags=("combat",)),), t.TakeInitiative(t.Role("attacking player"))
)
_INITIATIVE = _card("", (AT_UPKEEP, ON_TAKING, ON_DAMAGE))


@lru_cache(maxsize=1 << 14)
def _brought_in_by(faces: tuple[t.Face, ...]) -> tuple[Card, ...]:
    ventures = {each.into for face in faces for each in find(face, t.Venture)}
    found = [card for name, card in CARDS.items() if name in ventures or (None in ventures and name != UNDERCITY)]
    takes_it = any(find(face, t.TakeInitiative) for face in faces)
    return (*found, _INITIATIVE, CARDS[UNDERCITY]) if takes_it else tuple(found)


def brought_in_by(cards: Iterable[Card]) -> list[Card]:
    """The text that is on none of the cards, but can come into a game with them."""
    return list(dict.fromkeys(dungeon for card in cards for dungeon in _brought_in_by(card.faces)))
