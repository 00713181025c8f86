"""MTGJSON's AtomicCards, set files and AllPrintings, in which each face is a record of its own."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from apnap.cards.importers.scryfall import RULINGS, Record, as_record, list_in, text_in

_FACE_FIELDS = {
    "manaCost": "mana_cost",
    "type": "type_line",
    "colors": "colors",
    "colorIndicator": "color_indicator",
    "power": "power",
    "toughness": "toughness",
    "loyalty": "loyalty",
    "defense": "defense",
    "flavorName": "flavor_name",
    "faceFlavorName": "flavor_name",
    "printedName": "printed_name",
    "facePrintedName": "printed_name",
}


def records_under(key: str, value: object) -> Iterator[Record]:
    """The cards under one key of the file's `data`, in Scryfall's shape."""
    if isinstance(value, dict) and "cards" in value:  # one set among many
        for part in ("cards", "tokens"):
            yield from _cards(list_in(value, part))
    elif isinstance(value, list) and (key in ("cards", "tokens") or _is_atomic(value)):
        yield from _cards(value)


def _is_atomic(value: list[Any]) -> bool:
    """Whether this lists faces, and not a set's languages, decks or products."""
    return any(isinstance(face, dict) and ("layout" in face or "types" in face) for face in value)


def _cards(listed: list[Any]) -> Iterator[Record]:
    sides_of: dict[tuple[str | None, ...], dict[str, Record]] = {}
    for face in map(as_record, listed):
        side = text_in(face, "side")
        if side is None or face.get("layout") == "meld":
            yield _card([face])
        else:
            printing = (text_in(face, key) for key in ("name", "layout", "flavorName", "printedName"))
            sides_of.setdefault(tuple(printing), {}).setdefault(side, face)
    for sides in sides_of.values():
        yield _card([sides[side] for side in sorted(sides)])


def _card(sides: list[Record]) -> Record:
    front, faces = sides[0], [_face(side) for side in sides]
    return {
        **(faces[0] if len(faces) == 1 else {"name": front.get("name"), "card_faces": faces}),
        "layout": "split" if front.get("layout") == "aftermath" else front.get("layout"),
        "legalities": front.get("legalities"),
        "edhrec_rank": front.get("edhrecRank"),
        "oracle_id": as_record(front.get("identifiers") or {}).get("scryfallOracleId"),
        RULINGS: [
            {"published_at": each.get("date"), "comment": each.get("text")}
            for each in map(as_record, list_in(front, "rulings"))
            if each.get("text")
        ],
    }


def _face(side: Record) -> Record:
    face = {ours: side[theirs] for theirs, ours in _FACE_FIELDS.items() if theirs in side}
    return {**face, "name": side.get("faceName") or side.get("name"), "oracle_text": side.get("text")}
