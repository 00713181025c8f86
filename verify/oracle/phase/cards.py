"""Printed cards as phase.rs reads them. Its own parser makes their abilities."""

from __future__ import annotations

import json
import re
import uuid
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import phase
import phase.gen

from apnap.model.keyword_names import KEYWORD_ABILITIES
from apnap.model.mana import colors_of, mana_value
from apnap.model.types import SUPERTYPES
from apnap.verify.oracle.states import Data

_ONE_FACE = ("normal", "saga", "class", "leveler", "case", "mutate", "prototype")
_VARIANTS = ("commander ninjutsu", "hexproof from", "partner with")
_NAMES = "|".join(sorted((*KEYWORD_ABILITIES, *_VARIANTS), key=len, reverse=True))
_KEYWORD = re.compile(rf"(?:^|, |; )((?:basic )?\w*cycling|(?:\w+ )?\w+walk|\w+ offering|{_NAMES})(?![\w'])", re.I)
_FAMILIES = {"walk": "Landwalk", "cycling": "Cycling", "offering": "Offering", "from": "Hexproof", "with": "Partner"}
_PLACEHOLDER = re.compile(r'"parse_warnings": \[\{|(?:"type": "|\{")(?:Unimplemented|Unrecognized|Unknown)"')


class PeerCard(NamedTuple):
    """`entries` are members of the JSON object that is the peer's card database: one for each face."""

    entries: str
    model: Data  # an object of this card, as the peer makes one for a deck


def read(card: Mapping[str, Any], back_face_up: bool = False) -> PeerCard | None:
    """None if the parser left a placeholder or a warning: a card that the peer says it lacks is not one that it gets
    wrong."""
    return _read(json.dumps(card), back_face_up)


@lru_cache(maxsize=1024)
def _read(text: str, back_face_up: bool) -> PeerCard | None:
    card = json.loads(text)
    main, *others = card["faces"]
    if card["layout"] == "adventure" and "Land" in main["type_line"] and main["mana_cost"]:
        others[0].update(mana_cost=main["mana_cost"], colors=None)  # some card data gives the Adventure's to the land
        main.update(mana_cost="", colors="")
    entries: Data = {}
    if len(card["faces"]) > 1 or card["layout"] in _ONE_FACE:
        phase.gen.process_group([_as_mtgjson(card, number) for number in range(len(card["faces"]))], entries)
    database = json.dumps(entries)
    if not entries or _PLACEHOLDER.search(database):
        return None
    if back_face_up:  # the peer deals only front faces
        entries = {name: {**entry, "face_index": 1 - entry["face_index"]} for name, entry in entries.items()}
    engine = phase.Engine.from_json(json.dumps(entries) if back_face_up else database)
    deck = [card["faces"][back_face_up]["name"]]
    return PeerCard(database[1:-1], engine.new_game(deck, deck, format="FreeForAll").object(1))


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
        "subtypes": re.findall(r"Time Lord|\S+", subtypes),  # 205.3m
        "text": face["text"],
        "keywords": keywords(face["text"]),
        "power": face["power"],
        "toughness": face["toughness"],
        "defense" if "Battle" in words else "loyalty": face["loyalty"],
        "identifiers": {"scryfallOracleId": str(uuid.uuid5(uuid.NAMESPACE_OID, card["name"]))},  # it joins the faces
    }


def lines_of(text: str) -> list[str]:
    """Without reminder text."""
    return [line for each in text.splitlines() if (line := re.sub(r" *\(.*?\)", "", each))]


def keywords(text: str) -> list[str]:
    """The parser knows a keyword only if the card data lists it. These are the ones on lines that list keywords."""
    found = [word.lower() for line in lines_of(text) if _lists_keywords(line) for word in _KEYWORD.findall(line)]
    families = [name for word in found for end, name in _FAMILIES.items() if word.endswith(end)]
    return list(dict.fromkeys([*(word.capitalize() for word in found), *families]))


def _lists_keywords(line: str) -> bool:
    """A sentence may begin with a keyword too. A keyword's line ends in a stop only after a cost, or a rider to one."""
    start = _KEYWORD.match(line)
    return start is not None and (line[-1] != "." or bool(re.match(r" ?—| [{\dX]|.*?\{\w+\}\. ", line[start.end() :])))


def parts(data: object) -> Iterator[Data]:
    """Every map within the peer's data, at any depth."""
    if isinstance(data, dict):
        yield data
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        if isinstance(inner, dict | list):
            yield from parts(inner)


def keyword_names(obj: Data) -> list[str]:
    """One that has a cost or another parameter is a map."""
    return [keyword if isinstance(keyword, str) else next(iter(keyword)) for keyword in obj["keywords"]]
