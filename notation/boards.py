"""Reading a board: sides, zones and their entries."""

from __future__ import annotations

import itertools
import re
from collections.abc import Collection, Iterator

from apnap.model.card import DESCRIBED
from apnap.model.dungeons import DUNGEON_OF, ROOMS
from apnap.model.mana import COLOR_NAMES, MANA_TYPES
from apnap.notation import limits
from apnap.notation.counter_kinds import read_counter_kind
from apnap.notation.documents import Map, Scalar, Value, is_empty
from apnap.notation.earlier import named, plain_flag, plain_number
from apnap.notation.expressions import Alias
from apnap.notation.places import Misread, quoted, suggestion
from apnap.notation.scenario import (
    DESIGNATIONS,
    OF_PERMANENTS,
    SIDE_NUMBERS,
    SIDE_TALLIES,
    UNLOCKED,
    ZONES,
    Entry,
    Number,
    Side,
)
from apnap.notation.shapes import fields_of, items_of, keyword, pairs_of, text_of, word_of
from apnap.notation.values import BOOLEANS, Values

SIDE_KEYS = (*SIDE_NUMBERS, *SIDE_TALLIES, "mana", "lasting_mana", "monarch", "initiative", "room", "completed", *ZONES)
ENTRY_FLAGS = ("tapped", "token", "commander", "sick", "ignore_text", "ring_bearer", "solved", "prepared")
ENTRY_KEYS = (
    *("card", "count", "as", "owner", "face_down", "counters", "damage", "attached", "chosen", "timestamp"),
    *("exiled_with", "casts", "unlocked", "protector", "beneath", *ENTRY_FLAGS),
    *("transformed", "level", "designations", "attacking"),
)
_OF_FRAMES = ("unlocked", "solved", "prepared", "protector", "beneath", "transformed", "level", "attacking")
_OF_A_COMPONENT = ("card", "as", "owner", "token", "commander", "casts", "ignore_text", "beneath")
ENOUGH = "enough"
FACE_DOWN = ("manifest", "morph", "disguise", "cloak", "cast")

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
    _refuse_damage_from_others(sides)
    return sides


def _declare(fields: dict[str, Value], values: Values) -> None:
    values.card_names.add(text_of(fields["card"], "a card's name").casefold())
    if "as" in fields:
        values.names.declare(Alias(text_of(fields["as"], "an alias")), "object", fields["as"].place)


def _side(key: Scalar, fields: dict[str, Value], values: Values, orders: Iterator[int]) -> Side:
    def number(name: str, least: int | None = 0) -> Number | None:
        return values.number(fields[name], f"`{name}`", least) if name in fields else None

    counters = dict(_counters(fields["counters"], values)) if "counters" in fields else {}
    if "poison" in counters and "poison" in fields:
        raise Misread(fields["poison"].place, "`poison` is also among this side's `counters`; give it once")
    is_enough = isinstance(mana := fields.get("mana"), Scalar) and keyword(mana.text) == ENOUGH
    return Side(
        values.who(key, "a side"),
        key.place,
        life=number("life", None),
        poison=counters.pop("poison", number("poison")),
        mana=() if mana is None or is_enough else _mana(mana, values),
        enough_mana=is_enough,
        counters=tuple(counters.items()),
        lands_played=number("lands_played"),
        spells_cast=number("spells_cast"),
        speed=number("speed"),
        tempted=number("tempted"),
        lasting_mana=_lasting_mana(fields["lasting_mana"], values) if "lasting_mana" in fields else (),
        commander_damage=_commander_damage(fields.get("commander_damage"), values),
        monarch="monarch" in fields and values.flag(fields["monarch"], "`monarch`"),
        initiative="initiative" in fields and values.flag(fields["initiative"], "`initiative`"),
        room=_one_named(fields["room"], "room of a dungeon", DUNGEON_OF) if "room" in fields else None,
        completed=tuple(_one_named(item, "dungeon", ROOMS) for item in items_of(fields.get("completed"))),
        zones=tuple(
            (zone, tuple(_entry(item, zone, next(orders), values) for item in values.names_in(listed)))
            for zone, listed in fields.items()
            if zone in ZONES
        ),
    )


def _one_named(value: Value, what: str, names: Collection[str]) -> str:
    text = text_of(value, f"a {what}")
    found = next((name for name in names if name.casefold() == text.casefold().replace("’", "'")), None)
    if found is None:
        raise Misread(value.place, f"{quoted(text)} is no {what}{suggestion(text, names)}")
    return found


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
            usage = "write a pool with W, U, B, R, G and C, like GGC or {G: k}, or write `enough`"
            hint = suggestion(value.text, [ENOUGH], usage) if isinstance(value, Scalar) else f"; {usage}"
            raise Misread(value.place, f"{quoted(kind)} is no type of mana{hint}")
    return tuple((kind, amounts[kind]) for kind in MANA_TYPES if kind in amounts)


def _lasting_mana(value: Value, values: Values) -> tuple[tuple[str, int], ...]:
    mana = _mana(value, values)
    if len(plain := tuple((kind, amount) for kind, amount in mana if isinstance(amount, int))) < len(mana):
        raise Misread(value.place, "`lasting_mana` takes plain numbers, and no variables")
    return plain


def _commander_damage(value: Value | None, values: Values) -> tuple[tuple[str, Number], ...]:
    taken: dict[str, Number] = {}
    for key, amount in pairs_of(value, "`commander_damage`").values():
        found = values.names.find(key.text)
        if found is None or not isinstance(found[0], Alias):
            hint = suggestion(key.text, values.names.spellings("object"), "give the commander one with `as`")
            raise Misread(key.place, f"`commander_damage` goes by alias, and {quoted(key.text)} is none{hint}")
        if found[0].name in taken:
            raise Misread(key.place, f"duplicate key {quoted(key.text)}")
        taken[found[0].name] = values.number(amount, "`commander_damage`")
    return tuple(taken.items())


def _described(fields: dict[str, Value], item: Value) -> dict[str, Value]:
    """The fields of an entry that has no `card`, and so must describe a token."""
    token = fields.get("token")
    if token is None or (text := text_of(token, "a token's description")).casefold() in BOOLEANS:
        raise Misread(item.place, "an object needs the key `card`, or a description like `token: Treasure token`")
    return {**fields, "card": Scalar(token.place, DESCRIBED + text, False), "token": Scalar(token.place, "true", True)}


def _entry_fields(item: Value, values: Values) -> dict[str, Value]:
    """An entry as a map, even if it was written like `3 Swamp`."""
    if isinstance(item, Map):
        fields = fields_of(item, "an object", ENTRY_KEYS)
        if "card" not in fields:
            return _described(fields, item)
        if isinstance(token := fields.get("token"), Scalar) and " token" in token.text.casefold():
            raise Misread(token.place, "a token is either a copy of a `card`, or described with no `card`")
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
        exiled_with=values.ref(fields["exiled_with"], "`exiled_with`", False) if "exiled_with" in fields else None,
        casts=values.number(fields["casts"], "`casts`") if "casts" in fields else 0,
        ring_bearer=flags.get("ring_bearer", False),
        unlocked=word_of(fields["unlocked"], "a door", UNLOCKED) if "unlocked" in fields else None,
        solved=flags.get("solved", False),
        prepared=flags.get("prepared", False),
        protector=values.who(fields["protector"], "`protector`") if "protector" in fields else None,
        beneath=values.ref(fields["beneath"], "`beneath`", False) if "beneath" in fields else None,
        transformed="transformed" in fields and plain_flag(fields["transformed"], "`transformed`"),
        level=plain_number(fields["level"], "`level`") if "level" in fields else None,
        designations=_designations(fields["designations"], zone) if "designations" in fields else (),
        attacking=named(fields["attacking"], "`attacking`", values) if "attacking" in fields else None,
    )
    if zone != "battlefield" and (misplaced := [key for key in _OF_FRAMES if key in fields]):
        raise Misread(item.place, f"`{misplaced[0]}` is for a permanent, not for an object in `{zone}`")
    if "beneath" in fields and (lost := [key for key in fields if key not in _OF_A_COMPONENT]):
        raise Misread(item.place, f"`{lost[0]}` belongs on the top card of a mutated permanent")
    if entry.alias and isinstance(entry.copies, int) and entry.copies > 1:
        raise Misread(item.place, f"the alias {quoted(entry.alias)} must name one object, not {entry.copies}")
    if zone != "battlefield" and (entry.tapped or entry.damage or entry.attached):
        raise Misread(item.place, f"only a permanent is tapped, damaged or attached, not an object in `{zone}`")
    if zone != "battlefield" and entry.ring_bearer is not False:
        raise Misread(item.place, f"only a permanent is a Ring-bearer, not an object in `{zone}`")
    if zone != "exile" and entry.exiled_with is not None:
        raise Misread(item.place, f"`exiled_with` belongs on the card in `exile`, not on an object in `{zone}`")
    if "casts" in fields and entry.commander is False:
        raise Misread(item.place, "`casts` counts the casts of a commander, so it needs `commander: true`")
    if entry.description and not entry.token:
        raise Misread(item.place, f"write {quoted(entry.description)} under `token`, with no `card`")
    return entry


def _designations(value: Value, zone: str) -> tuple[str, ...]:
    words = tuple(dict.fromkeys(word_of(item, "a designation", DESIGNATIONS) for item in items_of(value)))
    for word in words:
        if zone != (home := "battlefield" if word in OF_PERMANENTS else "exile"):
            raise Misread(value.place, f"`{word}` is for an object in `{home}`, not in `{zone}`")
    return words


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


def _refuse_damage_from_others(sides: tuple[Side, ...]) -> None:
    entries = [entry for side in sides for _, listed in side.zones for entry in listed]
    commanders = {entry.alias for entry in entries if entry.commander is not False}
    for side in sides:
        for alias, _ in side.commander_damage:
            if alias not in commanders:
                raise Misread(side.place, f"`commander_damage` names {quoted(alias)}, which lacks `commander: true`")


def _refuse_crowds(sides: tuple[Side, ...]) -> None:
    total = 0
    for entry in (entry for side in sides for _, entries in side.zones for entry in entries):
        total += entry.copies if isinstance(entry.copies, int) else 0
        if total > limits.OBJECTS:
            cause = f"a count of {entry.copies:,} takes the board past the limit of {limits.OBJECTS:,} objects"
            raise Misread(entry.place, cause)
