"""A board in phase.rs: setting one up, and reading one back.

The peer makes objects only from decks. So a game is started with every card in its owner's deck, and the saved state is
then edited. Nothing changes zones by the rules, and so nothing triggers.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

import phase

from apnap.verify.oracle import phase_cards
from apnap.verify.oracle.adapter import Line
from apnap.verify.oracle.states import Data

MANA = {"White": "W", "Blue": "U", "Black": "B", "Red": "R", "Green": "G", "Colorless": "C"}
COUNTERS = {"+1/+1": "P1P1", "-1/-1": "M1M1"}
STEPS = {
    "upkeep": "Upkeep",
    "draw": "Draw",
    "main1": "PreCombatMain",
    "begin_combat": "BeginCombat",
    "attackers": "DeclareAttackers",
    "blockers": "DeclareBlockers",
    "combat_damage": "CombatDamage",
    "end_combat": "EndCombat",
    "main2": "PostCombatMain",
    "end": "End",
}
_SETTABLE_STEPS = ("upkeep", "draw", "main1", "begin_combat", "main2", "end")
_OWN_ZONES = ("hand", "library", "graveyard")
_ZONES = ("battlefield", "exile", "command", *_OWN_ZONES)
_SETTABLE = {"card", "count", "as", "owner", "tapped", "token", "sick", "counters", "damage", "attached", "timestamp"}
_MOST_CARDS = 600  # and the most mana in a pool, each unit of which is a record
_MOST_NUMBER = 2**20  # the peer's numbers have 32 bits, and effects multiply them


class Table(NamedTuple):
    """A board that is ready to be played, any number of times."""

    engine: phase.Engine
    saved: str
    players: list[str]
    aliases: dict[str, int]
    cards: dict[int, Mapping[str, Any]]  # as printed, by the id of the object
    dice: int  # the position of the random generator


class _Item(NamedTuple):
    side: int
    owner: int
    zone: str
    entry: Data
    card: Mapping[str, Any]


def set_table(scenario: Mapping[str, Any], line: Line) -> Table:
    players = scenario["players"]
    items = _items(scenario, line)
    # No deck may be empty, so each gets a spare card, which is then taken out of the game.
    spare = line.card("Wastes")
    database: Data = {}
    for card in {card["name"]: card for card in (spare, *(item.card for item in items))}.values():
        if not phase_cards.is_understood(entries := phase_cards.parsed(card)):
            line.skip(f"the engine's parser does not understand all of {card['name']}")
        database |= entries
    engine = phase.Engine.from_json(json.dumps(database))
    decks = [[spare["name"], *(_front(i.card) for i in items if i.owner == seat)] for seat in range(len(players))]
    active = players.index(scenario["active"])
    saved = engine.new_game(*decks[:2], extra_players=decks[2:], format="FreeForAll", first_player=active).state()
    state = saved["state"]
    placed = _deal(state, items)
    aliases = {item.entry["as"]: obj["id"] for item, obj in placed if "as" in item.entry}
    for item, obj in placed:
        _set_status(obj, item, scenario["turn"])
        if "attached" in item.entry:
            _attach(obj, item.entry["attached"], placed, players, line)
    for seat, name in enumerate(players):
        _set_player(state, state["players"][seat], scenario["board"][name])
    state.update(phase=STEPS[scenario["step"]], turn_number=scenario["turn"], zone_changes_this_turn=[])
    state["debug_mode"] = True  # or it would refuse to check state-based actions before play begins
    give_priority(state, active)
    cards = {obj["id"]: item.card for item, obj in placed}
    return Table(engine, json.dumps(saved), players, aliases, cards, state["rng_word_pos"])


def give_priority(state: Data, seat: int) -> None:
    state.update(priority_player=seat, priority_passes=[], priority_pass_count=0)
    state["waiting_for"] = {"type": "Priority", "data": {"player": seat}}


def _front(card: Mapping[str, Any]) -> str:
    return str(card["faces"][0]["name"])


def _items(scenario: Mapping[str, Any], line: Line) -> list[_Item]:
    players, sides = scenario["players"], scenario["board"]
    if scenario["format"] != "normal" or scenario["step"] not in _SETTABLE_STEPS or len(players) > 6:
        line.skip("the adapter sets up only normal games of up to six players, and not in the midst of combat")
    for side in sides.values():
        if unset := sorted(side.keys() - {"life", "poison", "mana", *_ZONES, "command"}):
            line.skip(f"the adapter cannot set up `{unset[0]}`")
        if isinstance(side.get("mana"), str) or any(
            "card" not in each for zone in _ZONES for each in side.get(zone, ())
        ):
            line.skip("the adapter cannot set up `mana: enough`, or a token by its description")
    amounts = [count for side in sides.values() for count in side.get("mana", {}).values()]
    amounts += [entry.get("count", 1) for side in sides.values() for zone in _ZONES for entry in side.get(zone, ())]
    numbers = [value for part in phase_cards.parts(dict(scenario)) for value in part.values() if isinstance(value, int)]
    if sum(amounts) > _MOST_CARDS or max(map(abs, numbers)) > _MOST_NUMBER:
        line.skip("the board's numbers are too large for the adapter")
    items = []
    for seat, name in enumerate(players):
        for zone in _ZONES:
            for entry in sides[name].get(zone, ()):
                card = line.card(entry["card"])
                if unset := sorted(entry.keys() - _SETTABLE):
                    line.skip(f"the adapter cannot set up `{unset[0]}`")
                if entry["card"] not in (card["name"], _front(card)):
                    line.skip("the adapter cannot set up a card with its back face up")
                owner = players.index(entry.get("owner", name))
                items += [_Item(seat, owner, zone, entry, card)] * entry.get("count", 1)
    return sorted(items, key=lambda item: item.entry.get("timestamp", 0))


def _deal(state: Data, items: list[_Item]) -> list[tuple[_Item, Data]]:
    """Gives each item an object of its card, in its zone."""
    stock: dict[tuple[int, str], list[Data]] = {}
    for obj in sorted(state["objects"].values(), key=lambda each: -each["id"]):
        stock.setdefault((obj["owner"], obj["name"]), []).append(obj)
    for player in state["players"]:
        player.update(hand=[], library=[])
    placed = [(item, stock[item.owner, _front(item.card)].pop()) for item in items]
    for stamp, (item, obj) in enumerate(placed, 1):
        obj.update(zone=item.zone.title(), timestamp=stamp)
        holder = state["players"][item.owner] if item.zone in _OWN_ZONES else state
        holder["command_zone" if item.zone == "command" else item.zone].append(obj["id"])
    state.update(objects={str(obj["id"]): obj for _, obj in placed}, next_timestamp=len(placed) + 1)
    return placed


def _set_status(obj: Data, item: _Item, turn: int) -> None:
    entry, face = item.entry, item.card["faces"][0]
    obj["is_token"] = entry.get("token", False)
    counters = entry.get("counters", {})
    if item.zone == "battlefield":
        sick = entry.get("sick", False)
        obj.update(controller=item.side, base_controller=item.side, tapped=entry.get("tapped", False))
        obj.update(damage_marked=entry.get("damage", 0), summoning_sick=sick, entered_battlefield_turn=turn * sick)
        if face["loyalty"] is not None:
            kind = "defense" if "Battle" in face["type_line"] else "loyalty"
            counters = entry.get("counters", {kind: int(face["loyalty"])})
            obj[kind] = counters.get(kind, 0)
    obj["counters"] = {COUNTERS.get(kind, kind): count for kind, count in counters.items() if count}


def _attach(obj: Data, host: str, placed: list[tuple[_Item, Data]], players: list[str], line: Line) -> None:
    if host in players:
        obj["attached_to"] = {"type": "Player", "data": players.index(host)}
        return
    found = [other for item, other in placed if item.entry.get("as") == host]
    found = found or [each for item, each in placed if each["name"] == host.strip('"') and item.zone == "battlefield"]
    if len(found) != 1:
        line.skip("the adapter needs `attached` to name just one object")
    obj["attached_to"] = {"type": "Object", "data": found[0]["id"]}
    found[0]["attachments"].append(obj["id"])


def _set_player(state: Data, player: Data, side: Data) -> None:
    player.update(life=side["life"], poison_counters=side.get("poison", 0))
    for color, letter in MANA.items():
        for _ in range(side.get("mana", {}).get(letter, 0)):
            unit = {"color": color, "source_id": 0, "pip_id": state["next_pip_id"], "snow": False, "restrictions": []}
            player["mana_pool"]["mana"].append(unit)
            state["next_pip_id"] += 1


def read_state(table: Table, state: Data) -> Data:
    """The peer's saved state as the audit compares it."""
    waiting = state["waiting_for"]
    winner = waiting["data"].get("winner") if waiting["type"] == "GameOver" else None
    players = [
        {
            "name": table.players[player["id"]],
            "life": player["life"],
            "in_game": not player["is_eliminated"] and winner in (None, player["id"]),
            "poison": player["poison_counters"],
            "pool": "".join(MANA[unit["color"]] for unit in player["mana_pool"]["mana"]),
        }
        for player in state["players"]
    ]
    aliases = {number: alias for alias, number in table.aliases.items()}
    objects = [_read_object(table, obj, aliases) for obj in state["objects"].values() if not obj.get("is_emblem")]
    return {"drawn": waiting["type"] == "GameOver" and winner is None, "players": players, "objects": objects}


def _read_object(table: Table, obj: Data, aliases: dict[int, str]) -> Data:
    is_token, host = obj.get("is_token", False), obj["attached_to"]
    kinds = {theirs: ours for ours, theirs in COUNTERS.items()}
    card = None if is_token else table.cards.get(obj["id"])
    return {
        "id": obj["id"],
        "zone": obj["zone"].lower(),
        "card": card and card["name"],
        "as": aliases.get(obj["id"]),
        "owner": table.players[obj["owner"]],
        "controller": table.players[obj["controller"]],
        "counters": {kinds.get(kind, kind.lower()): count for kind, count in obj["counters"].items()},
        "name": name_of(obj),
        "types": obj["card_types"]["core_types"],
        "colors": "".join(MANA[color] for color in obj["color"]),
        "power": obj["power"],
        "toughness": obj["toughness"],
        "token": is_token,
        "tapped": obj["tapped"],
        "face_down": obj["face_down"],
        "damage": obj["damage_marked"],
        "attached_to": host and (table.players[host["data"]] if host["type"] == "Player" else host["data"]),
    }


def name_of(obj: Data) -> str:
    """The peer leaves "Token" off the name of a token that is called after its subtypes (111.4)."""
    name, subtypes = str(obj["name"]), obj["base_card_types"]["subtypes"]
    is_unnamed = obj.get("is_token") and set(name.split()) <= set(subtypes) and not obj.get("printed_ref")
    return "" if obj["face_down"] else f"{name} Token" if is_unnamed and obj["card_id"] == 0 else name
