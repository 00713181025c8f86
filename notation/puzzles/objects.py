"""The cards of a puzzle's zones, each written `Name|option|option`, as the entries of a board."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

from apnap.model.errors import Unsupported
from apnap.notation.places import Misread, quoted
from apnap.notation.puzzles import tokens
from apnap.notation.puzzles.lines import Gaps, Line
from apnap.notation.puzzles.seats import player_named

_FLAGS = {"Tapped": "tapped", "SummonSick": "sick", "IsToken": "token", "IsCommander": "commander"}
_FLAGS |= {"IsRingBearer": "ring_bearer", "Solved": "solved"}
_CHOICES = ("ChosenColor", "ChosenType", "NamedCard")
_IDLE = ("Set", "Art", "NoETBTrigs", "Id")  # a printing, and what is so of every listed permanent
_OTHERS = (
    *("Counters", "Damage", "AttachedTo", "Attaching", "EnchantingPlayer", "Owner", "ExiledWith", "UnlockedRoom"),
    *("Renowned", "Saddled", "Suspected", "Monstrous", "PhasedOut", "FaceDown", "Transformed", "Flipped", "Meld"),
    *("Modal", "OnAdventure", "Ability", "ChosenType2", "ChosenCards", "MergedCards", "ExecuteScript"),
    *("RememberedCards", "Imprinting", "Attacking", "Foretold", "ForetoldThisTurn", "ClassLevel"),
)
_OPTIONS = {name.casefold(): name for name in (*_FLAGS, *_CHOICES, *_IDLE, *_OTHERS)}
_SET_CODE = re.compile(r"[A-Z0-9]{1,4}")
_DOORS = {"leftsplit": "left", "rightsplit": "right"}


@dataclass(eq=False)
class Listed:
    """One card. `entry` holds the keys that it has on a board."""

    name: str
    options: list[tuple[str, str]]
    line: Line
    player: str
    zone: str
    entry: dict[str, Any] = field(default_factory=dict)


class Objects:
    def __init__(self, zones: list[tuple[str, str, Line]], gaps: Gaps) -> None:
        """Each zone comes with its player, its name and its line."""
        self._gaps = gaps
        self.listed = [self._listed(item, line, player, zone) for player, zone, line in zones for item in line.items()]
        self._by_id: dict[int, list[Listed]] = {}
        for each in self.listed:
            for number in (value for option, value in each.options if option == "Id"):
                self._by_id.setdefault(each.line.number(number), []).append(each)
        for each in list(self.listed):
            for option, value in each.options:
                try:
                    self._read(each, option, value)
                except Unsupported as error:
                    gaps.add(each.line.place, f"{each.name}|{option}{':' * bool(value)}{value}", str(error))

    def with_id(self, number: str, line: Line) -> Listed:
        found = self._by_id.get(line.number(number), [])
        if len(found) != 1:
            raise Misread(line.place, f"{'several cards have' if found else 'no card has'} {quoted(f'Id:{number}')}")
        return found[0]

    def alias(self, card: Listed) -> str:
        """Only a card that something refers to gets one."""
        if "as" not in card.entry:
            word = re.search(r"[A-Za-z]{3,}", card.name)
            card.entry["as"] = f"{word[0].lower() if word else 'card'}_{self.listed.index(card) + 1}"
        return str(card.entry["as"])

    def _listed(self, item: str, line: Line, player: str, zone: str) -> Listed:
        name, *written = (part.strip() for part in item.split("|"))
        if not name:
            raise Misread(line.place, f"{quoted(item)} has no card's name before its options")
        options = []
        for option, _, value in (each.partition(":") for each in written if each):
            if known := _OPTIONS.get(option.strip().casefold()):
                options.append((known, value.strip()))
            elif not _SET_CODE.fullmatch(option) or value:
                self._gaps.add_unknown(line.place, option, "option of a card", _OPTIONS.values())
        card = Listed(name, options, line, player, zone, {"card": name})
        if name.startswith(("t:", "T:")):
            try:
                card.entry = {"token": (tokens.from_fields if name[0] == "t" else tokens.from_script)(name[2:])}
            except Unsupported as error:
                card.entry = {}
                self._gaps.add(line.place, name, str(error))
            card.name = name.partition(",")[0]
        return card

    def _read(self, card: Listed, option: str, value: str) -> None:
        entry, line = card.entry, card.line
        match option:
            case _ if option in _IDLE:
                pass
            case _ if option in _FLAGS:
                entry.setdefault(_FLAGS[option], Line(option, value or "true", line.place).flag())
            case _ if option in _CHOICES:
                if entry.setdefault("chosen", value) != value:
                    raise Unsupported("a board holds one choice for a permanent")
            case "Counters":
                entry["counters"] = entry.get("counters", {}) | counters(value, line)
            case "Damage":
                entry["damage"] = line.number(value)
            case "AttachedTo" | "Attaching":
                entry["attached"] = self.alias(self.with_id(value, line))
            case "EnchantingPlayer":
                entry["attached"] = player_named(value, line.place)
            case "Owner":
                entry["owner"] = player_named(value, line.place)
            case "UnlockedRoom" if door := _DOORS.get(value.casefold()):
                entry["unlocked"] = door if entry.get("unlocked", door) == door else "both"
            case _:
                raise Unsupported("a board has no key for this")


def counters(text: str, line: Line) -> dict[str, int]:
    """From the like of `P1P1=2,CHARGE=1`."""
    found = {}
    for kind, separator, count in (part.partition("=") for part in text.split(",")):
        if not separator:
            raise Misread(line.place, f"counters are written like `P1P1=2,CHARGE=1`, unlike {quoted(text)}")
        found[kind.strip().casefold()] = line.number(count)
    return found
