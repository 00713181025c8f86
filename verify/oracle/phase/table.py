"""Setting up a board in phase.rs.

The board is written into the saved state of a game that has just begun. Nothing changes zones by the rules, and so
nothing triggers.
"""

from __future__ import annotations

import json
import re
import string
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

import phase

from apnap.model.types import CREATURE_TYPES
from apnap.verify.oracle.adapter import Line
from apnap.verify.oracle.phase import cards, permanents
from apnap.verify.oracle.phase.words import MANA, STEPS, counters_for_peer
from apnap.verify.oracle.states import Data

ALL_CREATURE_TYPES = sorted(string.capwords(string.capwords(name), "-").replace(" l", " L") for name in CREATURE_TYPES)
_SETTABLE_STEPS = ("upkeep", "draw", "main1", "begin_combat", "main2", "end")
_OWN_ZONES = ("hand", "library", "graveyard")
_ZONES = ("battlefield", "exile", "command", *_OWN_ZONES)
_OF_A_SIDE = {"life", "poison", "mana", "counters", "monarch", "lands_played", *_ZONES}
_OF_AN_ENTRY = {"card", "count", "as", "owner", "token", "counters", "attached", "timestamp", *permanents.KEYS}
_PLAYERS_COUNTERS = {"energy", "experience", "rad", "ticket"}
_PASTS = {"damage": "dealt .*this turn", "sick": "entered", "counters": "Saga gains"}  # with text that could ask
_OPENING = ("deck_pools", "resolved_rules_journal", "zone_changes_this_turn", "zone_change_library_knowledge_stamps")
_MOST_CARDS = 600  # and the most mana in a pool, each unit of which is a record
_MOST_NUMBER = 2**20  # the peer's numbers have 32 bits, and effects multiply them


class Table(NamedTuple):
    """A board that is ready to be played."""

    engine: phase.Engine
    saved: str
    players: list[str]
    aliases: dict[str, int]
    cards: dict[int, Mapping[str, Any]]  # as printed, by the id of the object
    dice: int  # the position of the random generator
    is_fixed: bool  # no choice went into it, so it serves for every line

    def mentions(self, pattern: str) -> bool:
        """Whether the cost, type line or text of some card here has a match."""
        faces = (
            face for card in {card["name"]: card for card in self.cards.values()}.values() for face in card["faces"]
        )
        return any(re.search(pattern, face[key]) for face in faces for key in ("mana_cost", "type_line", "text"))


class _Item(NamedTuple):
    side: int
    zone: str
    entry: Data
    card: Mapping[str, Any]
    known: cards.PeerCard


def set_table(scenario: Mapping[str, Any], line: Line) -> Table:
    _check_limits(scenario, line)
    players = scenario["players"]
    active = players.index(scenario["active"])
    items = dict(enumerate(_items(scenario, line), 1))
    saved = json.loads(_empty_game(len(players), active))
    state = saved["state"]
    objects = {number: _object(number, item, scenario, line) for number, item in items.items()}
    for number, item in items.items():
        holder = state["players"][objects[number]["owner"]] if item.zone in _OWN_ZONES else state
        holder["command_zone" if item.zone == "command" else item.zone].append(number)
        if "attached" in item.entry:
            _attach(objects, number, _host(item.entry["attached"], items, players, line))
    for seat, name in enumerate(players):
        _set_player(state, seat, scenario["board"][name])
    state.update(objects=objects, next_object_id=len(items) + 1, next_timestamp=len(items) + 1)
    state["day_night"] = permanents.time_of_day(objects[number] for number in state["battlefield"])
    state.update(phase=STEPS[scenario["step"]], turn_number=scenario["turn"])
    engine = phase.Engine.from_json("{" + ",".join(dict.fromkeys(item.known.entries for item in items.values())) + "}")
    aliases = {item.entry["as"]: number for number, item in items.items() if "as" in item.entry}
    printed = {number: item.card for number, item in items.items()}
    is_fixed = all("chosen" in items[n].entry or not obj.get("chosen_attributes") for n, obj in objects.items())
    table = Table(engine, json.dumps(saved), players, aliases, printed, state["rng_word_pos"], is_fixed)
    for key, asking in _PASTS.items():
        if any(item.entry.get(key) for item in items.values()) and table.mentions(asking):
            line.skip(f"the adapter cannot set up the past that `{key}` shows")
    return table


def give_priority(state: Data, seat: int) -> None:
    state.update(priority_player=seat, priority_passes=[], priority_pass_count=0)
    state["waiting_for"] = {"type": "Priority", "data": {"player": seat}}


@cache
def _empty_game(players: int, active: int) -> str:
    """No deck may be empty, so each gets a blank card, which is then taken out of the game with all record of it."""
    face = dict.fromkeys(("power", "toughness", "loyalty", "colors")) | {"name": "Blank", "type_line": "Land"}
    blank = cards.read({"name": "Blank", "layout": "normal", "faces": [{**face, "mana_cost": "", "text": ""}]})
    assert blank is not None
    decks, engine = [["Blank"]] * players, phase.Engine.from_json("{" + blank.entries + "}")
    saved = engine.new_game(*decks[:2], extra_players=decks[2:], format="FreeForAll", first_player=active).state()
    state = saved["state"] = {key: value for key, value in saved["state"].items() if key not in _OPENING}
    for player in state["players"]:
        player.update(hand=[], library=[], drew_from_empty_library=False)
    state["all_creature_types"] = ALL_CREATURE_TYPES  # or it would know only those of the cards at hand
    state["debug_mode"] = True  # or it would refuse to check state-based actions before play begins
    give_priority(state, active)
    return json.dumps(saved)


def _check_limits(scenario: Mapping[str, Any], line: Line) -> None:
    sides = scenario["board"].values()
    entries = [entry for side in sides for zone in _ZONES for entry in side.get(zone, ())]
    if scenario["format"] != "normal" or scenario["step"] not in _SETTABLE_STEPS or len(scenario["players"]) > 6:
        line.skip("the adapter sets up only normal games of up to six players, and not in the midst of combat")
    unset = {key for side in sides for key in side.keys() - _OF_A_SIDE}
    unset |= {kind for side in sides for kind in side.get("counters", {}).keys() - _PLAYERS_COUNTERS}
    if unset := unset | {key for entry in entries for key in entry.keys() - _OF_AN_ENTRY}:
        line.skip(f"the adapter cannot set up `{min(unset)}`")
    if any(isinstance(side.get("mana"), str) for side in sides):
        line.skip("the adapter cannot set up `mana: enough`")
    if any("card" not in entry for entry in entries):
        line.skip("the adapter cannot set up a token by its description")
    amounts = [count for side in sides for count in side.get("mana", {}).values()]
    amounts += [entry.get("count", 1) for entry in entries]
    numbers = [value for part in cards.parts(dict(scenario)) for value in part.values() if isinstance(value, int)]
    if sum(amounts) > _MOST_CARDS or max(map(abs, numbers)) > _MOST_NUMBER:
        line.skip("the board's numbers are too large for the adapter")


def _items(scenario: Mapping[str, Any], line: Line) -> list[_Item]:
    """One for each object, in the order of their timestamps."""
    items = []
    for seat, name in enumerate(scenario["players"]):
        for zone in _ZONES:
            for entry in scenario["board"][name].get(zone, ()):
                card = line.card(entry["card"])
                known = cards.read(card, zone == "battlefield" and permanents.shows_its_back(entry, card, line))
                if known is None:
                    line.skip(f"the engine's parser does not understand all of {card['name']}")
                items += [_Item(seat, zone, entry, card, known)] * entry.get("count", 1)
    return sorted(items, key=lambda item: item.entry.get("timestamp", 0))


def _object(number: int, item: _Item, scenario: Mapping[str, Any], line: Line) -> Data:
    entry, players = item.entry, scenario["players"]
    owner = players.index(entry["owner"]) if "owner" in entry else item.side
    controller = item.side if item.zone == "battlefield" else owner
    obj = {**item.known.model, "id": number, "card_id": number, "timestamp": number, "zone": item.zone.title()}
    obj.update(owner=owner, controller=controller, base_controller=controller, attachments=[])
    obj.update(is_token=entry.get("token", False), counters=counters_for_peer(entry.get("counters", {})))
    return permanents.as_listed(obj, entry, item.card, scenario, line) if item.zone == "battlefield" else obj


def _host(name: str, items: dict[int, _Item], players: list[str], line: Line) -> Data:
    if name in players:
        return {"type": "Player", "data": players.index(name)}
    found = [number for number, item in items.items() if item.entry.get("as") == name] or [
        number for number, item in items.items() if (item.entry["card"], item.zone) == (name.strip('"'), "battlefield")
    ]
    if len(found) != 1:
        line.skip("the adapter needs `attached` to name just one object")
    return {"type": "Object", "data": found[0]}


def _attach(objects: dict[int, Data], number: int, host: Data) -> None:
    objects[number]["attached_to"] = host
    if host["type"] == "Object":
        objects[host["data"]]["attachments"].append(number)


def _set_player(state: Data, seat: int, side: Data) -> None:
    player, counters = state["players"][seat], side.get("counters", {})
    player.update(life=side["life"], poison_counters=side.get("poison", 0), energy=counters.get("energy", 0))
    player["player_counters"] = {kind.title(): count for kind, count in counters.items() if kind != "energy"}
    player["lands_played_this_turn"] = side.get("lands_played", 0)
    if seat == state["active_player"]:
        state["lands_played_this_turn"] = side.get("lands_played", 0)
    if side.get("monarch"):
        state["monarch"] = seat
    for color, letter in MANA.items():
        for _ in range(side.get("mana", {}).get(letter, 0)):
            unit = {"color": color, "source_id": 0, "pip_id": state["next_pip_id"], "snow": False, "restrictions": []}
            player["mana_pool"]["mana"].append(unit)
            state["next_pip_id"] += 1
