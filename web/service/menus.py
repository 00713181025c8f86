"""What the forms offer, from the lists that the notation itself reads."""

from __future__ import annotations

from collections.abc import Mapping

from apnap.model.keyword_names import KEYWORD_ABILITIES
from apnap.model.types import CARD_TYPES, SUBTYPES, SUPERTYPES
from apnap.notation import expressions as e
from apnap.notation.boards import FACE_DOWN
from apnap.notation.counter_kinds import PRINTED_KINDS
from apnap.notation.scenario import DESTINATIONS, TURN_STEPS, ZONES
from apnap.web.service.requests import Json, Request

_LABELS = {
    "life": "life total",
    "poison": "poison counters",
    "pool": "mana pool",
    "mana": "amount of mana",
    "x": "value of X",
    "damage": "marked damage",
    "colors": "colours",
    "could_produce": "mana it could produce",
    "triggered": "number of triggers",
    "new_object": "is a new object",
    "tapped": "is tapped",
    "token": "is a token",
    "face_down": "is face down",
    "in_game": "is still in the game",
    "won": "has won",
    "monarch": "is the monarch",
    "ring_bearer": "is a Ring-bearer",
    "initiative": "has the initiative",
    "solved": "is solved",
    "prepared": "is prepared",
    "is_in": "is in the dungeon or room",
    "completed": "has completed the dungeon",
    "is_a": "has the type",
    "has": "has the keyword",
    "visible_to": "is visible to",
    "attached_to": "what it is attached to",
    "attacking": "what it is attacking",
}
# Where a field's values can be offered more closely than by its kind.
_VALUES = {
    "zone": "zone",
    **dict.fromkeys(("colors", "could_produce", "pool"), "letters"),
    **dict.fromkeys(("attached_to", "attacking"), "anything"),
}
_ARGUMENTS = {
    "counters": "counter",
    "is_a": "type",
    "has": "keyword",
    "visible_to": "player",
    "mana": "",
    "commander_damage": "object",
    "is_in": "dungeon",
    "completed": "dungeon",
}


def menus(request: Request) -> Json:
    return {
        "object_fields": _fields(e.OBJECT_FIELDS, e.OBJECT_METHODS),
        "player_fields": _fields(e.PLAYER_FIELDS, e.PLAYER_METHODS),
        "zones": [*ZONES, "stack", "gone"],
        "steps": list(TURN_STEPS),
        "destinations": list(DESTINATIONS),
        "face_down": list(FACE_DOWN),
        "counter": ["+1/+1", "-1/-1", *sorted(PRINTED_KINDS)],
        "type": [kind.title() for group in (CARD_TYPES, SUPERTYPES, *SUBTYPES.values()) for kind in sorted(group)],
        "keyword": sorted(KEYWORD_ABILITIES),
    }


def _fields(fields: Mapping[str, str], methods: Mapping[str, e.Signature]) -> list[Json]:
    """A method has an `argument`, which is empty if it is called with none."""
    plain = [{"name": name, "value": _VALUES.get(name, kind)} for name, kind in fields.items() if kind != "list"]
    called = [
        {"name": name, "value": signature.result, "argument": _ARGUMENTS.get(name, "text")}
        for name, signature in methods.items()
    ]
    return [{**each, "label": _LABELS.get(each["name"], each["name"].replace("_", " "))} for each in (*plain, *called)]
