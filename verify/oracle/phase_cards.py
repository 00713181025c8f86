"""Printed cards as phase.rs reads them. Its own parser makes their abilities."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

import phase.gen

from apnap.model.keyword_names import KEYWORD_ABILITIES
from apnap.model.mana import colors_of, mana_value
from apnap.model.types import SUPERTYPES
from apnap.verify.oracle.states import Data

_ONE_FACE = ("normal", "saga", "class", "leveler", "case", "mutate", "prototype")
_KEYWORD = re.compile(
    rf"(?:^|, |; )(\w+walk|\w*cycling|{'|'.join(sorted(KEYWORD_ABILITIES, key=len, reverse=True))})\b", re.IGNORECASE
)
_PLACEHOLDERS = ("Unimplemented", "Unrecognized", "Unknown")


def parsed(card: Mapping[str, Any]) -> Data:
    """The entries of the peer's card database for a card: one for each face, the front first."""
    return _parsed(json.dumps(card))


@lru_cache(maxsize=1024)
def _parsed(text: str) -> Data:
    card = json.loads(text)
    entries: Data = {}
    if len(card["faces"]) > 1 or card["layout"] in _ONE_FACE:
        phase.gen.process_group([_as_mtgjson(card, number) for number in range(len(card["faces"]))], entries)
    return entries


def _as_mtgjson(card: Data, number: int) -> Data:
    face = card["faces"][number]
    kinds, _, subtypes = re.sub(r" -+ ", " — ", face["type_line"]).partition("—")
    words = kinds.title().split()
    symbols = re.findall(r"\{(.+?)\}", face["mana_cost"])
    colors = list(colors_of(symbols) if face["colors"] is None else face["colors"])
    return {
        "name": card["name"],
        **({"faceName": face["name"], "side": "abcde"[number]} if len(card["faces"]) > 1 else {}),
        "layout": card["layout"],
        "manaCost": face["mana_cost"] or None,
        "manaValue": mana_value(symbols),
        "colors": colors,
        "colorIdentity": colors,  # only Commander reads it, and the adapter plays none
        "type": face["type_line"],
        "supertypes": [word for word in words if word.lower() in SUPERTYPES],
        "types": [word for word in words if word.lower() not in SUPERTYPES],
        "subtypes": subtypes.split(),
        "text": face["text"],
        "keywords": _keywords(face["text"]),
        "power": face["power"],
        "toughness": face["toughness"],
        "defense" if "Battle" in words else "loyalty": face["loyalty"],
        "identifiers": {},
    }


def _keywords(text: str) -> list[str]:
    """The parser knows a keyword only if the card data lists it. These are the ones on lines that begin with one."""
    lines = (re.sub(r" *\(.*?\)", "", line) for line in text.splitlines())
    found = (word.capitalize() for line in lines if _KEYWORD.match(line) for word in _KEYWORD.findall(line))
    return list(dict.fromkeys(found))


def parts(data: object) -> Iterator[Data]:
    """Every map within the peer's data, at any depth."""
    if isinstance(data, dict):
        yield data
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from parts(inner)


def is_understood(entries: Data) -> bool:
    """Whether the parser left no placeholder: a card that the peer says it lacks is not one that it gets wrong."""
    return bool(entries) and not any(
        part.get("type") in _PLACEHOLDERS or part.keys() & _PLACEHOLDERS
        for part in parts(entries)
        if not isinstance(part.get("type"), dict | list)
    )
