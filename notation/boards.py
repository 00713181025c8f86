"""Reading a board: sides, zones and their entries."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator

from apnap.model.mana import COLOR_NAMES, MANA_TYPES
from apnap.notation import limits
from apnap.notation.counter_kinds import read_counter_kind
from apnap.notation.documents import Map, Scalar, Value, is_empty
from apnap.notation.expressions import Alias
from apnap.notation.places import Misread, quoted
from apnap.notation.scenario import ZONES, Entry, Number, Side
from apnap.notation.shapes import fields_of, items_of, pairs_of, required, text_of, word_of
from apnap.notation.values import Values

SIDE_KEYS = ("life", "poison", "mana", *ZONES)
ENTRY_FLAGS = ("tapped", "token", "commander", "sick", "ignore_text")
ENTRY_KEYS = (
    *("card", "count", "as", "owner", "face_down", "counters", "damage", "attached", "chosen", "timestamp"),
    *ENTRY_FLAGS,
)
FACE_DOWN = ("manifest", "morph")

_COUNT_FIRST = re.compile(r"(?P<count>-?\d+) ?[x×]?\s+(?P<card>\S.*)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(?P<card>.*\S) [x×] ?(?P<count>\d+)", re.IGNORECASE)
_MANA_WORDS = {name.upper(): letter for letter, name in COLOR_NAMES.items()} | {"COLORLESS": "C", "COLOURLESS": "C"}


def read_board(board: Value | None, values: Values) -> tuple[Side, ...]:
    listed = [
        (key, fields_of(side, f"the side of {key.text[:40]}", SIDE_KEYS))
        for key, side in pairs_of(board, "the board").values()
    ]
    # An Aura may be attached to an object further down, so every name is declared before any is used.
    for _, fields in listed:
        for zone in filter(ZONES.__contains__, fields):
            for item in items_of(fields[zone]):
                _declare(_entry_fields(item, values), values)
    orders = itertools.count(1)
    sides = tuple(_side(key, fields, values, orders) for key, fields in listed)
    _refuse_repeated_players(sides)
    _refuse_crowds(sides)
    return sides


def _declare(fields: dict[str, Value], values: Values) -> None:
    values.card_names.add(text_of(fields["card"], "a card's name").casefold())
    if "as" in fields:
        values.names.declare(Alias(text_of(fields["as"], "an alias")), "object", fields["as"].place)


def _side(key: Scalar, fields: dict[str, Value], values: Values, orders: Iterator[int]) -> Side:
    return Side(
        values.who(key, "a side"),
        key.place,
        life=values.number(fields["life"], "`life`", least=None) if "life" in fields else None,
        poison=values.number(fields["poison"], "`poison`") if "poison" in fields else None,
        mana=_mana(fields["mana"], values) if "mana" in fields else (),
        zones=tuple(
            (zone, tuple(_entry(item, zone, next(orders), values) for item in values.names_in(listed)))
            for zone, listed in fields.items()
            if zone in ZONES
        ),
    )


def _mana(value: Value, values: Values) -> tuple[tuple[str, Number], ...]:
    amounts: dict[str, Number]
    if isinstance(value, Map):
        pairs = pairs_of(value, "`mana`", lambda key: _MANA_WORDS.get(key.upper(), key.upper()))
        amounts = {kind: values.number(amount, "an amount of mana") for kind, (_, amount) in pairs.items()}
    elif is_empty(value) or (isinstance(value, Scalar) and not value.text):
        amounts = {}
    else:
        letters = re.sub(r"[{}\s]", "", "".join(text_of(item, "mana, like GGC") for item in items_of(value))).upper()
        amounts = {kind: letters.count(kind) for kind in dict.fromkeys(letters)}
    for kind in amounts:
        if kind not in tuple(MANA_TYPES):
            cause = f"{quoted(kind)} is no type of mana; write a pool with W, U, B, R, G and C, like GGC or {{G: k}}"
            raise Misread(value.place, cause)
    return tuple((kind, amounts[kind]) for kind in MANA_TYPES if kind in amounts)


def _entry_fields(item: Value, values: Values) -> dict[str, Value]:
    """An entry as a map, even if it was written like `3 Swamp`."""
    if isinstance(item, Map):
        fields = fields_of(item, "an object", ENTRY_KEYS)
        required(fields, "card", item, "an object")
        return fields
    text = text_of(item, "a card's name")
    count, _, card = text.partition(" ")
    variable = values.names.exact(count)
    if match := _COUNT_FIRST.fullmatch(text) or _COUNT_LAST.fullmatch(text):
        count, card = match["count"], match["card"]
    elif not (card and variable and variable[1] == "number"):
        return {"card": item}
    return {"card": Scalar(item.place, card, False), "count": Scalar(item.place, count, True)}


def _entry(item: Value, zone: str, order: int, values: Values) -> Entry:
    fields = _entry_fields(item, values)
    flags = {key: values.flag(fields[key], f"`{key}`") for key in ENTRY_FLAGS if key in fields}
    entry = Entry(
        values.card(fields["card"]),
        item.place,
        order,
        copies=values.number(fields["count"], "a count") if "count" in fields else 1,
        alias=text_of(fields["as"], "an alias") if "as" in fields else None,
        owner=values.who(fields["owner"], "`owner`") if "owner" in fields else None,
        tapped=flags.get("tapped", False),
        token=flags.get("token", False),
        commander=flags.get("commander", False),
        sick=flags.get("sick", False),
        face_down=_face_down(fields["face_down"]) if "face_down" in fields else None,
        counters=_counters(fields["counters"], values) if "counters" in fields else None,
        damage=values.number(fields["damage"], "`damage`") if "damage" in fields else 0,
        attached=values.ref(fields["attached"], "`attached`") if "attached" in fields else None,
        chosen=values.chosen(fields["chosen"]) if "chosen" in fields else None,
        timestamp=values.number(fields["timestamp"], "`timestamp`", least=None) if "timestamp" in fields else None,
        ignore_text=flags.get("ignore_text", False),
    )
    if entry.alias and isinstance(entry.copies, int) and entry.copies > 1:
        raise Misread(item.place, f"the alias {quoted(entry.alias)} must name one object, not {entry.copies}")
    if zone != "battlefield" and (entry.tapped or entry.damage or entry.attached):
        raise Misread(item.place, f"only a permanent is tapped, damaged or attached, not an object in `{zone}`")
    return entry


def _face_down(value: Value) -> str | None:
    if isinstance(value, Scalar) and value.text.casefold() == "false":
        return None
    return word_of(value, "a way to be face down", FACE_DOWN)


def _counters(value: Value, values: Values) -> tuple[tuple[str, Number], ...]:
    pairs = pairs_of(value, "`counters`", lambda kind: read_counter_kind(kind, value.place))
    return tuple((kind, values.number(count, "a count of counters")) for kind, (_, count) in pairs.items())


def _refuse_repeated_players(sides: tuple[Side, ...]) -> None:
    seen: set[object] = set()
    for side in sides:
        player = side.player if isinstance(side.player, str) else side.player.tree
        if player in seen:
            raise Misread(side.place, f"duplicate key: {quoted(str(side.player))} has a side already")
        seen.add(player)


def _refuse_crowds(sides: tuple[Side, ...]) -> None:
    total = 0
    for entry in (entry for side in sides for _, entries in side.zones for entry in entries):
        total += entry.copies if isinstance(entry.copies, int) else 0
        if total > limits.OBJECTS:
            cause = f"a count of {entry.copies:,} takes the board past the limit of {limits.OBJECTS:,} objects"
            raise Misread(entry.place, cause)
