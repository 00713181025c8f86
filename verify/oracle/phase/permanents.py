"""What phase.rs would have recorded of a permanent as it entered, for one that a board lists."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from apnap.verify.oracle.adapter import Line
from apnap.verify.oracle.phase.cards import keyword_names, parts
from apnap.verify.oracle.phase.words import MANA, variant_name
from apnap.verify.oracle.states import Data

KEYS = ("tapped", "sick", "damage", "chosen", "face_down", "protector")
_COLORS = {spelling: color for color, letter in MANA.items() for spelling in (letter.lower(), color.lower())}
_ABILITIES = ("abilities", "trigger_definitions", "replacement_definitions", "static_definitions")
_FACE_DOWN: Data = {  # 708.2a
    "name": "",
    "power": 2,
    "toughness": 2,
    "loyalty": None,
    "card_types": {"supertypes": [], "core_types": ["Creature"], "subtypes": []},
    "mana_cost": {"type": "NoCost"},
    "printed_ref": None,
    **{key: [] for key in ("keywords", "color", *_ABILITIES)},
}
_FOR_CASTING: Data = {"modal": None, "additional_cost": None, "casting_restrictions": [], "casting_options": []}


def shows_its_back(entry: Data, card: Mapping[str, Any], line: Line) -> bool:
    if "Room" in card["faces"][0]["type_line"]:
        line.skip("the adapter cannot set up a Room")
    is_back = entry["card"] not in (card["name"], card["faces"][0]["name"])
    if is_back and card["layout"] not in ("transform", "modal_dfc"):
        line.skip("the adapter cannot set up that part of a card")
    return is_back


def as_listed(obj: Data, entry: Data, card: Mapping[str, Any], scenario: Mapping[str, Any], line: Line) -> Data:
    sick, types = entry.get("sick", False), obj["card_types"]
    obj = {**obj, "tapped": entry.get("tapped", False), "damage_marked": entry.get("damage", 0)}
    obj.update(summoning_sick=sick, entered_battlefield_turn=scenario["turn"] * sick)
    obj["echo_due"] = sick and "Echo" in keyword_names(obj)  # 702.30a
    if "face_down" in entry:
        return _face_down(obj, entry["face_down"], line)
    if is_back := shows_its_back(entry, card, line):
        obj["transformed" if card["layout"] == "transform" else "modal_back_face"] = True
    if (printed := card["faces"][is_back]["loyalty"]) is not None:
        kind = "defense" if "Battle" in types["core_types"] else "loyalty"
        if "counters" not in entry:
            obj["counters"] = {kind: int(printed)}
        obj[kind] = obj["counters"].get(kind, 0)
    if "Class" in types["subtypes"]:
        obj["class_level"] = 1  # 716.2d
    return {**obj, "chosen_attributes": _chosen(obj, entry, scenario["players"], line)}


def time_of_day(permanents: Iterable[Data]) -> str | None:
    """702.145d, 702.145g"""
    keywords = {name for obj in permanents for name in keyword_names(obj)}
    return "Day" if "Daybound" in keywords else "Night" if "Nightbound" in keywords else None


def _face_down(obj: Data, how: str, line: Line) -> Data:
    """The peer keeps the card's own face as the back."""
    if obj.get("back_face"):
        line.skip("the adapter cannot set up a card of two parts face down")
    hidden = {key: obj.get(key) for key in _FACE_DOWN} | {
        "trigger_definitions": obj.get("base_trigger_definitions", [])
    }
    hidden |= {key: obj.get(key, default) for key, default in _FOR_CASTING.items()} | {"is_swap_snapshot": True}
    blank = {prefix + key: value for key, value in _FACE_DOWN.items() for prefix in ("", "base_")}
    size = {"layer_base_power": 2, "layer_base_toughness": 2}
    return obj | blank | size | {"back_face": hidden, "face_down": True, "face_down_cause": how.title()}


def _options(choice: str | Data, controller: str, players: list[str]) -> list[str]:
    """Empty if there are too many to try."""
    kind = variant_name(choice)
    details = (choice.get(kind) if isinstance(choice, dict) else None) or {}
    known = {
        "Color": [color for color in MANA if color not in ("Colorless", *details.get("excluded", ()))],
        "BasicLandType": ["Plains", "Island", "Swamp", "Mountain", "Forest"],
        "Labeled": details.get("options", []),
        "OddOrEven": ["Odd", "Even"],
        "Opponent": [player for player in players if player != controller],
        "Player": players,
    }
    return list(known.get(kind, ()))


def _chosen(obj: Data, entry: Data, players: list[str], line: Line) -> list[Data]:
    effects = (part for part in parts(obj["replacement_definitions"]) if part.get("type") == "Choose")
    asked = [each["choice_type"] for each in effects]
    kinds = list(dict.fromkeys(map(variant_name, asked)))
    given = entry.get("chosen")
    if "Battle" in obj["card_types"]["core_types"]:
        asked, kinds, given = ["Opponent"], ["Opponent"], entry.get("protector")
    if not kinds and given is None:
        return []
    if len(kinds) == 1 and given is None and (options := _options(asked[0], players[obj["controller"]], players)):
        given = options[line.choose(f"what was chosen for {obj['name']}", options)]
    if len(kinds) != 1 or given is None:
        line.skip("the adapter needs `chosen` for just the one choice that the engine makes as a permanent enters")
    match kinds[0]:
        case "Color":
            return [{"type": "Color", "value": _COLORS[given.lower()]}]
        case "Player" | "Opponent":
            return [{"type": "Player", "value": players.index(given)}]
        case "CardName":
            return [{"type": "CardName", "value": given}]
        case "CreatureType" | "BasicLandType" | "CardType" | "OddOrEven":
            return [{"type": kinds[0], "value": given.title()}]
        case "Labeled":
            options = [each for each in asked[0]["Labeled"]["options"] if each.lower() == given.lower()]
            if options and not set(asked[0]["Labeled"]["options"]) & {*MANA, "Creature", "Instant", "Island"}:
                return [{"type": "Label", "value": options[0]}]
    line.skip(f"the adapter cannot set up a choice of {kinds[0]}")
