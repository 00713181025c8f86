"""What phase.rs calls the things that a scenario names."""

from __future__ import annotations

import re
from collections.abc import Mapping

from apnap.verify.oracle.states import Data

MANA = {"White": "W", "Blue": "U", "Black": "B", "Red": "R", "Green": "G", "Colorless": "C"}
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
PASS = {"type": "PassPriority"}
_COUNTERS = {"+1/+1": "P1P1", "-1/-1": "M1M1"}
_OUR_COUNTERS = {theirs: ours for ours, theirs in _COUNTERS.items()}


def action(kind: str, /, **data: object) -> Data:
    return {"type": kind, "data": data}


def counter_for_peer(kind: str) -> str:
    return _COUNTERS.get(kind, kind)


def counters_for_peer(counters: Mapping[str, int]) -> dict[str, int]:
    return {counter_for_peer(kind): count for kind, count in counters.items() if count}


def counters_of(obj: Data) -> dict[str, int]:
    return {_OUR_COUNTERS.get(kind, kind.lower()): count for kind, count in obj["counters"].items()}


def letters(name: str) -> str:
    """So that `JumpStart` is `jump-start`."""
    return re.sub("[^a-z]", "", name.lower())


def variant_name(value: str | Data) -> str:
    """Of one of the peer's enums, which is a map if it has parameters."""
    return value if isinstance(value, str) else str(value.get("type") or next(iter(value)))


def name_of(obj: Data) -> str:
    """The peer leaves "Token" off the name of a token that is called after its subtypes (111.4), and adds "Role"
    to that of a Role. Both are taken for matters of display."""
    name, subtypes = str(obj["name"]), obj["base_card_types"]["subtypes"]
    if obj.get("is_token") and "Role" in subtypes:
        return name.removesuffix(" Role")
    is_unnamed = obj.get("is_token") and set(name.split()) <= set(subtypes) and not obj.get("printed_ref")
    return "" if obj["face_down"] else f"{name} Token" if is_unnamed else name
