"""The scenario format as a JSON Schema. It guides an editor; the loader, which forgives more, has the last word."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeAlias

from apnap.model.dungeons import DUNGEON_OF, ROOMS
from apnap.notation.boards import ENTRY_FLAGS, FACE_DOWN
from apnap.notation.loading import EXPECTATIONS, FORMATS
from apnap.notation.scenario import (
    ANY_KINDS,
    DESIGNATIONS,
    DESTINATIONS,
    FORMAT_VERSION,
    FREE_ENDS,
    INSTRUCTIONS,
    SIDE_NUMBERS,
    STARTS,
    TWO_PART_LAYOUTS,
    UNLOCKED,
    ZONES,
)
from apnap.notation.steps import ON_OBJECTS, OPTIONS, options_of

Schema: TypeAlias = dict[str, Any]

_TEXT = {"type": "string"}
_LABEL = {"type": ["string", "number"]}
_NUMBER = {"type": ["integer", "string"]}
_FLAG = {"type": ["boolean", "string"]}
_EXPRESSION = {"type": ["string", "boolean", "integer", "null"]}


def _about(description: str, schema: Schema) -> Schema:
    return {"description": description, **schema}


def _either(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def _some(item: Schema) -> Schema:
    """A lone item stands for a list of one."""
    return _either({"type": "array", "items": item}, item)


def _one_of(words: Iterable[str]) -> Schema:
    return {"enum": list(words)}


def _record(properties: Schema, *required: str) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def _table(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _entry() -> Schema:
    properties = {
        "card": _about("A card's name, or a variable", _TEXT),
        "count": _NUMBER,
        "as": _about("An alias for steps and claims", _TEXT),
        "owner": _about("The owner, if not the player of this side", _TEXT),
        **dict.fromkeys(ENTRY_FLAGS, _FLAG),
        "token": _about("True for a copy of the card; with no card, a description like `Treasure token`", _FLAG),
        "exiled_with": _about("The permanent whose linked ability exiled this card", _TEXT),
        "casts": _about("How often this commander was cast from the command zone", _NUMBER),
        "unlocked": _about("The unlocked doors of a Room", _one_of(UNLOCKED)),
        "protector": _about("The player who protects this battle", _TEXT),
        "beneath": _about("The top card of the mutated permanent that this is a part of", _TEXT),
        "transformed": _about("Its other face is up", {"type": "boolean"}),
        "level": _about("Of a Class", {"type": "integer"}),
        "designations": _some(_one_of(DESIGNATIONS)),
        "attacking": _about("The player, planeswalker or battle that it is attacking", _TEXT),
        "face_down": _one_of(FACE_DOWN),
        "counters": _about('Like {"+1/+1": 2}', _table(_NUMBER)),
        "damage": _NUMBER,
        "attached": _about("An object or a player", _TEXT),
        "chosen": _about("The colour, type, name or player chosen as it entered", _TEXT),
        "timestamp": _about("Overrides the order of the file", _NUMBER),
    }
    named = _either({"required": ["card"]}, {"required": ["token"], "properties": {"token": _TEXT}})
    return _either(_about("A name, like `Grizzly Bears` or `3 Swamp`", _TEXT), _record(properties) | named)


def _side() -> Schema:
    properties = {
        **dict.fromkeys(SIDE_NUMBERS, _NUMBER),
        "mana": _about("The pool, like GGC or {G: k}; or `enough` for every cost", _either(_TEXT, _table(_NUMBER))),
        "lasting_mana": _about("Mana that stays until the end of the turn", _either(_TEXT, _table(_NUMBER))),
        "counters": _about("The player's, like {energy: 4}", _table(_NUMBER)),
        "commander_damage": _about("Combat damage taken, by the commander's alias", _table(_NUMBER)),
        "monarch": _FLAG,
        "initiative": _FLAG,
        "room": _about("Where the player's venture marker is", _one_of(DUNGEON_OF)),
        "completed": _about("The dungeons that the player has completed", _some(_one_of(ROOMS))),
        **dict.fromkeys(ZONES, _some(_ref("object"))),
    }
    return _record(properties)


def _step() -> Schema:
    pair = {"type": "array", "items": _TEXT, "minItems": 2, "maxItems": 2}
    destination = _record({"turn": _NUMBER, "step": _one_of(DESTINATIONS)})
    ending = _record({"turn": _NUMBER, "step": _one_of((*DESTINATIONS, FREE_ENDS[0])), "of": _TEXT})
    keys = {
        **dict.fromkeys((*ON_OBJECTS, "targets", "pay", "using"), _some(_TEXT)),
        **dict.fromkeys(("attack", "block"), _either(_some(pair), _one_of(["any"]))),
        **dict.fromkeys(("x", "amount", "ability", "resolve"), _NUMBER),
        "together": _some(_ref("step")),
        "advance": _either(_one_of(DESTINATIONS), destination),
        "free": _about("Who may take any legal action: players, or `all`", _some(_TEXT)),
        "until": _about("When free play ends", _either(_one_of((*FREE_ENDS, *DESTINATIONS)), ending)),
        "or_when": _about("Free play ends early once this is true", _EXPRESSION),
        "check": _some(_EXPRESSION),
        "modes": _some(_NUMBER),
        "hold": _about("The stack waits, so that the next step responds", _FLAG),
        "illegal": _about("true, or the rule that forbids the step", {"type": ["boolean", "string", "number"]}),
    }
    return _either(
        *(_record({key: keys.get(key, _TEXT) for key in (kind, *options_of(kind))}, kind) for kind in OPTIONS)
    )


def _earlier() -> Schema:
    properties = {
        "by": _TEXT,
        "card": _about("A card that is not on the board", _TEXT),
        "source": _about("The alias of an object that is", _TEXT),
        "text": _about("What was done, in Oracle wording", _TEXT),
        "ability": _about("The number of an activated ability, `triggered`, or a keyword", _NUMBER),
        "instruction": _one_of(INSTRUCTIONS),
        "nth": _about("Which of several that fit", {"type": "integer"}),
        "targets": _some(_TEXT),
        "on_stack": _about("The spell has been cast, and is yet to resolve", {"type": "boolean"}),
    }
    return _record(properties, "by")


def scenario_schema() -> Schema:
    kinds = _one_of(("player", "bool", *(f"any {kind}" for kind in ANY_KINDS)))
    card = {"name": _TEXT, "cost": _LABEL, "type": _TEXT, "text": _some(_TEXT), "pt": _TEXT, "loyalty": _LABEL}
    card["colors"] = _TEXT
    second = _about("Its back face, other half or inset spell", _record(dict(card), "name", "type"))
    card |= {"second": second, "layout": _one_of(TWO_PART_LAYOUTS)}
    exactly = _record({"of": _EXPRESSION, "are": _some(_some(_EXPRESSION))}, "of", "are")
    forces = _record({"by": _TEXT, "that": _EXPRESSION}, "by", "that")
    properties = {
        "version": {"const": FORMAT_VERSION},
        **dict.fromkeys(("id", "title", "source"), _LABEL),
        **dict.fromkeys(("rules", "tags"), _some(_LABEL)),
        "description": _about("Prose that is shown with the answer, and is not read", _TEXT),
        "assuming": _about("Remarks for the scope of the verdict", _some(_TEXT)),
        "unmodelled": _about("What the board cannot say; any item makes the verdict `unsupported`", _some(_TEXT)),
        "players": _about("Names in turn order, a count, or a range like 2..6", _either(_some(_TEXT), _NUMBER)),
        "format": _one_of(FORMATS),
        "active": _about("Whose turn it is", _TEXT),
        "turn": _NUMBER,
        "step": _one_of(STARTS),
        "for_all": _about(
            "Variables: a kind, a range like 0.., or cards", _table(_either(kinds, _NUMBER, _some(_TEXT)))
        ),
        "given": _about("What every board satisfies", _some(_EXPRESSION)),
        "keywords": _about("What made-up keywords mean, in Oracle wording", _table(_some(_TEXT))),
        "cards": _about("Custom cards, in Oracle wording", _some(_record(card, "name", "type"))),
        "board": _about("Each player's side", _table(_ref("side"))),
        "earlier": _about("Spells and abilities that resolved before play begins", _some(_earlier())),
        "play": _about("Steps, in order", _some(_ref("step"))),
        "always": _about("True in every outcome", _some(_EXPRESSION)),
        "never": _about("True in no outcome", _some(_EXPRESSION)),
        "possible": _about("True in some outcome", _some(_EXPRESSION)),
        "exactly": _about("The values of `of` over all outcomes are just `are`", _some(exactly)),
        "forces": _about("The player `by` can make `that` true, whatever the others and chance do", _some(forces)),
        "observe": _about("What `apnap outcomes` groups by", _some(_EXPRESSION)),
        "expect": _one_of(EXPECTATIONS),
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"apnap scenario, version {FORMAT_VERSION}",
        **_record(properties),
        "definitions": {"object": _entry(), "side": _side(), "step": _step()},
    }
