"""The saved state of phase.rs, as the audit compares it."""

from __future__ import annotations

from apnap.model import dungeons
from apnap.verify.oracle.phase.cards import keyword_names
from apnap.verify.oracle.phase.table import ALL_CREATURE_TYPES, Table
from apnap.verify.oracle.phase.words import MANA, counters_of, letters, name_of
from apnap.verify.oracle.states import Data

_OUT_OF_COMBAT: Data = {"attacking": None, "blocking": [], "blocked": False}


def read_state(table: Table, state: Data) -> Data:
    waiting = state["waiting_for"]
    winner = waiting["data"].get("winner") if waiting["type"] == "GameOver" else None
    aliases = {number: alias for alias, number in table.aliases.items()}
    combat = _combat(table, state)
    objects = [
        {**_object(table, obj), "as": aliases.get(_topmost(obj)), **_OUT_OF_COMBAT, **combat.get(obj["id"], {})}
        for obj in state["objects"].values()
        if _is_an_object(table, state, obj)
    ]
    objects += _dungeons(table, state)
    players = [_player(table, state, player, winner) for player in state["players"]]
    return {"drawn": waiting["type"] == "GameOver" and winner is None, "players": players, "objects": objects}


def _is_an_object(table: Table, state: Data, obj: Data) -> bool:
    """The peer keeps some lasting effects as emblems, and has a record for each card of a merged permanent (730.2)."""
    if obj.get("is_emblem"):
        return table.mentions("emblem")
    return obj["zone"] != "Battlefield" or obj["id"] in state["battlefield"]


def _topmost(obj: Data) -> int:
    return int((obj.get("merged_components") or [obj["id"]])[0])


def _player(table: Table, state: Data, player: Data, winner: int | None) -> Data:
    counters = {kind.lower(): count for kind, count in player.get("player_counters", {}).items()}
    return {
        "name": table.players[player["id"]],
        "life": player["life"],
        "in_game": not player["is_eliminated"] and winner in (None, player["id"]),
        "poison": player["poison_counters"],
        "pool": "".join(MANA[unit["color"]] for unit in player["mana_pool"]["mana"]),
        "counters": {**counters, "energy": player["energy"]},
        "monarch": state.get("monarch") == player["id"],
        "library": [table.cards[number]["name"] for number in player["library"] if number in table.cards],
    }


def _object(table: Table, obj: Data) -> Data:
    is_token, host = obj.get("is_token", False), obj["attached_to"]
    card = None if is_token else table.cards.get(_topmost(obj))
    data = {
        "id": obj["id"],
        "zone": obj["zone"].lower(),
        "card": "an emblem" if obj.get("is_emblem") else card and card["name"],
        "owner": table.players[obj["owner"]],
        "controller": table.players[obj["controller"]],
        "counters": counters_of(obj),
        "phased_out": obj.get("phase_status", {}).get("status") == "PhasedOut",
    }
    if obj["zone"] != "Battlefield":
        return data
    return data | {
        "name": name_of(obj),
        "types": obj["card_types"]["core_types"],
        "supertypes": obj["card_types"]["supertypes"],
        "subtypes": _subtypes(obj["card_types"]["subtypes"]),
        "keywords": keyword_names(obj),
        "colors": "".join(MANA[color] for color in obj["color"]),
        "power": obj["power"],
        "toughness": obj["toughness"],
        "token": is_token,
        "tapped": obj["tapped"],
        "face_down": obj["face_down"],
        "damage": obj["damage_marked"],
        "attached_to": host and _entity(table, host),
    }


def _dungeons(table: Table, state: Data) -> list[Data]:
    """To the peer they are no objects (309.2b)."""
    names = {letters(name): name for name in dungeons.ROOMS}
    return [
        {"zone": "command", "card": names[letters(progress["current_dungeon"])], "owner": table.players[int(seat)]}
        for seat, progress in state.get("dungeon_progress", {}).items()
        if progress.get("current_dungeon")
    ]


def _subtypes(names: list[str]) -> list[str]:
    has_all = len(names) >= len(ALL_CREATURE_TYPES) and set(names).issuperset(ALL_CREATURE_TYPES)
    return ["every creature type", *names] if has_all else names


def _entity(table: Table, reference: Data) -> str | int:
    return table.players[reference["data"]] if reference["type"] == "Player" else int(reference["data"])


def _combat(table: Table, state: Data) -> dict[int, Data]:
    """The peer's record may name what has since left the battlefield or the combat. True stands for that."""
    combat, present = state["combat"] or {}, {*state["battlefield"], *table.players}
    found: dict[int, Data] = {}
    for each in combat.get("attackers", ()):
        defender = _entity(table, each["attack_target"])
        if each["object_id"] in present:
            found[each["object_id"]] = {"attacking": defender not in present or defender, "blocked": each["blocked"]}
    attackers = set(found)
    # The peer drops a blocker from its list once its attackers have left, so the record of declarations is read too.
    for each in combat.get("creature_blocked_attackers_this_combat", ()):
        blocker = state["objects"].get(str(each["blocker"]["object_id"]), {})
        if (
            each["attacker"]["object_id"] not in attackers
            and blocker.get("incarnation") == each["blocker"]["incarnation"]
        ):
            found[blocker["id"]] = {"blocking": True}
    for blocker, blocked in combat.get("blocker_to_attacker", {}).items():
        found[int(blocker)] = {"blocking": [each for each in blocked if each in attackers] or True}
    return found
