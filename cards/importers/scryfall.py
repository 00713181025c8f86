"""Scryfall's card objects. The other formats are first put into this shape."""

from __future__ import annotations

import re
from typing import Any, TypeAlias

from apnap.cards.entry import Entry, Ruling, Standing
from apnap.cards.names import fold
from apnap.model.card import Blocker, PrintedCard, PrintedFace
from apnap.model.mana import BASIC_LAND_TYPES, COLORS, in_order

Record: TypeAlias = dict[str, Any]

# Keys of our own, for what the other formats need to say: see `Entry.gaps` and `Entry.secondhand`.
LACKS, SECONDHAND = "apnap_lacks", "apnap_secondhand"
RULINGS = "apnap_rulings"  # for a format that lists them under their card

_NOT_CARDS = frozenset({"art_series", "front_card"})
_TOKENS = frozenset({"token", "double_faced_token", "emblem"})
_NOT_IN_DECKS = frozenset({"planar", "scheme", "vanguard"})
_TWO_FACES = frozenset({"adventure", "flip", "modal_dfc", "prepare", "split", "transform"})
_MAX_TEXT = 20_000
_AS_ORACLE_TYPES_IT = str.maketrans("‘’“”\u00a0", "''\"\" ")


class BadRecord(Exception):
    """One record is malformed. Whoever reads the file adds the place."""


def contents_of(record: object) -> list[Entry | Ruling]:
    """A record is a card or a ruling. Scryfall's own notes are in the form of rulings, and are not official."""
    fields = as_record(record)
    if fields.get("object") == "ruling":
        return [] if fields.get("source") == "scryfall" else [_ruling(fields)]
    entry = entry_of(fields)
    if entry is None:
        return []
    card = {"name": entry.name, "oracle_id": entry.oracle_id}
    return [entry, *(_ruling(as_record(each) | card) for each in list_in(fields, RULINGS))]


def _ruling(record: Record) -> Ruling:
    name, oracle_id, text = (text_in(record, key) or None for key in ("name", "oracle_id", "comment"))
    if text is None or not (name or oracle_id):
        raise BadRecord("a ruling needs its text, and the name or the `oracle_id` of its card")
    return Ruling(name, oracle_id, text_in(record, "published_at") or "", text)


def entry_of(record: object) -> Entry | None:
    """None for what is not a game piece, such as an art card."""
    card = as_record(record)
    if card.get("object", "card") != "card":
        raise BadRecord(f"this is a Scryfall {str(card['object'])[:40]!r} object, not a card")
    if "card_name" in card or ("cards" in card and "type_line" not in card):
        raise BadRecord("this JSON format is not read; from Magic Set Editor, export the set as Cockatrice XML")
    layout = text_in(card, "layout") or "normal"
    if layout in _NOT_CARDS:
        return None
    name = text_in(card, "name") or ""
    sides = [as_record(side) for side in list_in(card, "card_faces")] or [card]
    if layout == "reversible_card":
        entry = entry_of(_one_side(card, sides))
        return entry and entry._replace(aliases=_aliases(card, sides))
    if not fold(name):
        raise BadRecord("a card needs a name")
    faces = tuple(_face(side, card, layout) for side in sides)
    if len(faces) > 1:
        name = " // ".join(face.name for face in faces)
    rank = card.get("edhrec_rank")
    return Entry(
        PrintedCard(name, faces, layout),
        _standing(card, layout),
        rank if isinstance(rank, int) and 0 <= rank < 2**31 else None,
        text_in(card, "oracle_id"),
        _gaps(card, faces, layout),
        bool(card.get(SECONDHAND)),
        _aliases(card, sides),
    )


def _aliases(card: Record, sides: list[Record]) -> tuple[str, ...]:
    found = []
    for key in ("flavor_name", "printed_name"):
        faces = [name for side in sides if (name := text_in(side, key))]
        found += [text_in(card, key), *faces, " // ".join(faces)]
    return tuple(dict.fromkeys(filter(None, found)))


def _one_side(card: Record, sides: list[Record]) -> Record:
    """A reversible card is an ordinary card with a picture on each side. Its data may leave out an Adventure."""
    distinct = list({text_in(side, "name"): side for side in reversed(sides)}.values())
    distinct.sort(key=sides.index)
    layout = text_in(sides[0], "layout")
    if len(distinct) > 1:
        if layout not in _TWO_FACES:
            is_inset = is_adventure(text_in(distinct[1], "type_line") or "")
            layout, card = "adventure", card if is_inset else {**card, LACKS: "its layout"}
        identity = {"oracle_id": sides[0].get("oracle_id") or card.get("oracle_id"), SECONDHAND: True}
        return {**card, **identity, "layout": layout, "card_faces": distinct}
    if len(set((text_in(card, "name") or "").split(" // "))) > 1:
        card = {**card, LACKS: "its other face"}
    single = "normal" if layout in (None, "reversible_card") else layout
    return {**card, **sides[0], "object": "card", "layout": single, "card_faces": [], SECONDHAND: True}


def is_adventure(type_line: str) -> bool:
    """Or an Omen, which is laid out alike."""
    return re.search(r"\b(?:Adventure|Omen)\b", type_line) is not None


def _face(side: Record, card: Record, layout: str) -> PrintedFace:
    name, type_line = text_in(side, "name"), text_in(side, "type_line")
    if not name:
        raise BadRecord("each face needs a name")
    if type_line is None and layout not in _TOKENS:
        raise BadRecord(f"{name!r} has no type line")
    # The halves of these have the colours of their own costs (709.4, 715.3), whatever is listed for the whole card.
    by_cost = layout in ("split", "adventure", "prepare") and side is not card
    colors = side.get("color_indicator") if by_cost else side.get("colors", card.get("colors"))
    return PrintedFace(
        name,
        text_in(side, "mana_cost") or "",
        type_line or "",
        _without_loyalty_brackets(text_in(side, "oracle_text") or ""),
        text_in(side, "power"),
        text_in(side, "toughness"),
        text_in(side, "loyalty") or text_in(side, "defense"),
        None if colors is None else _colors(colors),
    )


def _without_loyalty_brackets(text: str) -> str:
    """MTGJSON, and data made from it, has `[+1]:` where Oracle has `+1:`."""
    return re.sub(r"\[([+−-]?(?:\d+|X))\]:", r"\1:", text)


def _colors(listed: object) -> str:
    if not isinstance(listed, list) or not all(letter in (*COLORS, "C") for letter in listed):
        raise BadRecord("colours must be a list of the letters W, U, B, R and G")
    return in_order(listed).removesuffix("C")


def _standing(card: Record, layout: str) -> Standing:
    if layout in _TOKENS:
        return Standing.TOKEN
    if layout in _NOT_IN_DECKS:
        return Standing.NOT_LEGAL
    if card.get("legalities") is None:
        return Standing.UNRATED
    legalities = as_record(card["legalities"])
    legal = any(str(legalities.get(name)).lower() in ("legal", "restricted") for name in ("vintage", "commander"))
    return Standing.LEGAL if legal else Standing.NOT_LEGAL


def _gaps(card: Record, faces: tuple[PrintedFace, ...], layout: str) -> tuple[Blocker, ...]:
    gaps = [Blocker(faces[0].name, f"the card data lacks {lack}")] if (lack := text_in(card, LACKS)) else []
    if layout in _TWO_FACES and len(faces) < 2:
        gaps.append(Blocker(faces[0].name, "the card data lacks its other face"))
    identity = set(_colors(card.get("color_identity") or []))
    unexplained = identity.difference(*map(_colors_shown, faces))
    for face in faces:
        if "Battle" in face.type_line and face.loyalty is None:
            gaps.append(Blocker(face.type_line, "the card data lacks its defense"))
        # Data without colours hides colour indicators (204), of which the colour identity is the only trace.
        costless = not face.mana_cost and "Land" not in face.type_line
        if face.colors is None and "colors" not in card and (unexplained or (identity and costless)):
            gaps.append(Blocker(face.name, "the card data lacks its colours"))
    return tuple(dict.fromkeys(gaps))


def _colors_shown(face: PrintedFace) -> set[str]:
    symbols = "".join(re.findall(r"\{[^{}]*\}", face.mana_cost + face.text))
    lands = {color for land, color in BASIC_LAND_TYPES.items() if land in face.type_line.lower()}
    return set(symbols) | lands | set(face.colors or "")


def as_record(value: object) -> Record:
    if not isinstance(value, dict):
        raise BadRecord(f"expected an object, found {str(value)[:40]!r}")
    return value


def list_in(record: Record, key: str) -> list[Any]:
    value = record.get(key) or []
    if not isinstance(value, list):
        raise BadRecord(f"`{key}` must be a list")
    return value


def text_in(record: Record, key: str) -> str | None:
    value = record.get(key)
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise BadRecord(f"`{key}` must be text")
    text = str(value)
    if len(text) > _MAX_TEXT:
        raise BadRecord(f"`{key}` is longer than the limit of {_MAX_TEXT:,} characters")
    if not text.isascii():
        if re.search("[\ud800-\udfff]", text):
            raise BadRecord(f"`{key}` is not valid Unicode")
        text = text.translate(_AS_ORACLE_TYPES_IT)
    return text.replace("\r\n", "\n").strip()
