"""The cards of a puzzle's zones, each written `Name|option|option`, as the entries of a board."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

from apnap.model.errors import Unsupported
from apnap.notation.counter_kinds import PRINTED_KINDS, read_counter_kind
from apnap.notation.documents import Value, from_data
from apnap.notation.places import Misread, quoted
from apnap.notation.puzzles import scripts, tokens
from apnap.notation.puzzles.lines import Gaps, Line
from apnap.notation.puzzles.seats import OPPONENT, PREFIX, SOLVER, player_named

_FLAGS = {"Tapped": "tapped", "SummonSick": "sick", "IsToken": "token", "IsCommander": "commander"}
_FLAGS |= {"IsRingBearer": "ring_bearer", "Solved": "solved"}
_FLAGS |= dict.fromkeys(("Transformed", "Modal", "Flipped"), "transformed")
_DESIGNATIONS = {word: word.lower() for word in ("Renowned", "Monstrous", "Suspected", "Saddled", "Foretold")}
_DESIGNATIONS |= {"OnAdventure": "on_an_adventure", "PhasedOut": "phased_out"}
_CHOICES = ("ChosenColor", "ChosenType", "NamedCard")
_IDLE = ("Set", "Art", "NoETBTrigs", "Id")  # a printing, and what is so of every listed permanent
_OTHERS = (
    *("Counters", "Damage", "AttachedTo", "Attaching", "EnchantingPlayer", "Owner", "ExiledWith", "UnlockedRoom"),
    *("FaceDown", "MergedCards", "ExecuteScript", "RememberedCards", "Imprinting", "Attacking", "ClassLevel"),
    *("Meld", "Ability", "ChosenType2", "ChosenCards", "ForetoldThisTurn"),
)
_OPTIONS = {name.casefold(): name for name in (*_FLAGS, *_DESIGNATIONS, *_CHOICES, *_IDLE, *_OTHERS)}
_SET_CODE = re.compile(r"[A-Z0-9]{1,4}")
_STAND_IN = "colorless artifact token"  # keeps the place of a token that is among the gaps
_DOORS = {"leftsplit": "left", "rightsplit": "right"}
_FACE_DOWN = {"": "cast", "manifested": "manifest", "cloaked": "cloak"}
_HIDING = ("ExiledWith", "Foretold")  # whether such a card is face down follows from how it was exiled
_COUNTERS = {"repr": "reprieve", "firststrike": "first strike", "doublestrike": "double strike"}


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
        self.earlier: list[Value] = []  # what `ExecuteScript` has the cards do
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
        """Only a card that something refers to gets one: its `Id`, or else its place in the file."""
        if "as" not in card.entry:
            ids = [number for number, cards in self._by_id.items() if cards == [card]]
            card.entry["as"] = f"id{ids[0]}" if ids else f"card{self.listed.index(card) + 1}"
        return str(card.entry["as"])

    def aimed(self, item: scripts.Item, target: str | None, line: Line) -> Value:
        """An item of `earlier`. Its target is a player or the `Id` of a card."""
        if target is not None:
            is_player = re.fullmatch(PREFIX, target.casefold())
            named = player_named(target, line.place) if is_player else self.alias(self.with_id(target, line))
            item = item | {"targets": [named]}
        return from_data(item, line.place)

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
        if name == tokens.INCUBATOR_SCRIPT:
            card.entry = {"card": tokens.INCUBATOR["name"], "token": True}
        elif name.startswith(("t:", "T:")):
            try:
                card.entry = {"token": (tokens.from_fields if name[0] == "t" else tokens.from_script)(name[2:])}
            except Unsupported as error:
                card.entry = {"token": _STAND_IN}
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
            case "PhasedOut" if value and player_named(value, line.place) != card.player:
                raise Unsupported("a board has it phase in on its controller's turn")
            case _ if option in _DESIGNATIONS:
                entry["designations"] = [*entry.get("designations", ()), _DESIGNATIONS[option]]
            case _ if option in _CHOICES:
                if entry.setdefault("chosen", value) != value:
                    raise Unsupported("a board holds one choice for a permanent")
            case "Counters":
                entry["counters"] = entry.get("counters", {}) | counters(value, line, self._gaps)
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
            case "ClassLevel":
                entry["level"] = line.number(value, least=1)
            case "FaceDown" if card.zone == "battlefield" and value.casefold() in _FACE_DOWN:
                entry["face_down"] = _FACE_DOWN[value.casefold()]
            case "FaceDown" if card.zone == "exile" and not dict(card.options).keys().isdisjoint(_HIDING):
                pass
            case "ExiledWith":
                self._link(card, self.with_id(value, line))
            case "RememberedCards" | "Imprinting":
                for number in value.split(","):
                    self._link(self.with_id(number, line), card)
            case "Attacking":
                defender = OPPONENT if card.player == SOLVER else SOLVER
                entry["attacking"] = self.alias(self.with_id(value, line)) if value else defender
            case "MergedCards":
                for name in re.split(r",(?! )", value):
                    lower = {"card": name.strip().replace("^", ","), "beneath": self.alias(card)}
                    if owner := dict(card.options).get("Owner"):
                        lower["owner"] = player_named(owner, line.place)
                    self.listed.append(Listed(name, [], line, card.player, card.zone, lower))
            case "ExecuteScript":
                self._execute(card, *scripts.executed(value))
            case _:
                raise Unsupported("a board has no key for this")

    def _execute(self, card: Listed, items: list[scripts.Item], target: str | None) -> None:
        """A script that is aimed at a card in exile only records how the card came to be there."""
        if target and target.isdecimal() and (exiled := self.with_id(target, card.line)).zone == "exile":
            self._link(exiled, card)
        else:
            source = {"by": card.player, "source": self.alias(card)}
            self.earlier += [self.aimed(source | item, target, card.line) for item in items]

    def _link(self, card: Listed, exiler: Listed) -> None:
        if (card.zone, exiler.zone) != ("exile", "battlefield"):
            raise Unsupported("a board links only a card in exile to a permanent")
        if card.entry.setdefault("exiled_with", self.alias(exiler)) != self.alias(exiler):
            raise Unsupported("a board links a card to one permanent")


def counters(text: str, line: Line, gaps: Gaps) -> dict[str, int]:
    """From the like of `P1P1=2,CHARGE=1`."""
    found = {}
    for kind, separator, count in (part.partition("=") for part in text.strip(", ").split(",")):
        if not separator:
            raise Misread(line.place, f"counters are written like `P1P1=2,CHARGE=1`, unlike {quoted(text)}")
        word = read_counter_kind(_COUNTERS.get(kind.strip().casefold(), kind), line.place)
        if word not in PRINTED_KINDS and "/" not in word:
            gaps.add(line.place, kind, "no card names this kind of counter")
        found[word] = line.number(count)
    return found
