"""From a puzzle file to the document of a scenario: everyone is free, and the goal is a `forces` claim."""

from __future__ import annotations

import re
from collections import Counter
from itertools import groupby
from pathlib import PurePath
from typing import Any

from apnap.model.errors import Unsupported
from apnap.notation.documents import Value, from_data
from apnap.notation.places import Misread, Place, quoted
from apnap.notation.puzzles import scripts, tokens
from apnap.notation.puzzles.beginning import read_beginning
from apnap.notation.puzzles.goals import read_goal
from apnap.notation.puzzles.lines import SUFFIX, Gaps, Line, Section, read_sections
from apnap.notation.puzzles.objects import Objects, counters
from apnap.notation.puzzles.seats import PREFIX, SOLVER, player_name, player_named, seat_of
from apnap.notation.scenario import ZONES

_METADATA = ("Name", "URL", "Goal", "Turns", "Difficulty", "Description", "Targets", "TargetCount", "HumanControl")
_LABELS = {"name": "title", "url": "source", "description": "description"}
_USUAL_LIFE = 20
_OF_THE_GAME = ("turn", "activeplayer", "activephase", "activephaseadvance", "removesummoningsickness")
_ZONES = {zone: zone for zone in ZONES} | {"play": "battlefield"}
_OF_A_PLAYER = (
    *("life", "counters", "landsplayed", "landsplayedlastturn", "numringtemptedyou", "speed", "precast", "putonstack"),
    *("manapool", "persistentmana", *_ZONES),
)
_NUMBERS = {"landsplayed": "lands_played", "numringtemptedyou": "tempted", "speed": "speed"}
_POOLS = {"manapool": "mana", "persistentmana": "lasting_mana"}
_SCRIPTS: dict[str, scripts.Item] = {"precast": {}, "putonstack": {"on_stack": True}}


def read_puzzle(text: str, file: str) -> Value:
    """`Difficulty` has no bearing on the answer. Nor has `HumanControl`: the opponents make every defence anyway."""
    metadata, state = read_sections(text, file)
    gaps = Gaps()
    for key, line in metadata.items():
        if key not in map(str.casefold, _METADATA):
            gaps.add_unknown(line.place, line.key, "key", _METADATA)
    sides = _sides(state, gaps)
    for key, section in (("Goal", metadata), ("activeplayer", state), ("activephase", state)):
        if key.casefold() not in section:
            raise Misread(Place(file), f"this puzzle has no `{key}`")
    objects = Objects(
        [(player, key, side[key]) for player, side in sides.items() for key in side if key in ZONES], gaps
    )
    if "removesummoningsickness" in state and state["removesummoningsickness"].flag():
        for card in objects.listed:
            card.entry.pop("sick", None)
    earlier = [*objects.earlier, *_earlier(sides, objects, gaps)]
    turn = state["turn"].number(least=1) if "turn" in state else 1
    beginning = read_beginning(state, any("attacking" in card.entry for card in objects.listed), gaps)
    opposing = (objects.alias(card) for card in objects.listed if card.zone == "battlefield" and card.player != SOLVER)
    goal = read_goal(metadata, turn, beginning.step == "cleanup", opposing, len(sides), gaps)
    is_commander = any(card.entry.get("commander") for card in objects.listed)
    board = {player: _side(side, objects, gaps, is_commander=is_commander) for player, side in sides.items()}
    aim, active = metadata["goal"].place, state["activeplayer"]
    document = {
        "id": PurePath(file).stem if file.lower().endswith(SUFFIX) else None,
        **{key: metadata[word].value.replace("\\n", "\n") for word, key in _LABELS.items() if word in metadata},
        "players": list(sides),
        "format": "commander" if is_commander else "normal",
        "active": from_data(player_named(active.value, active.place), active.place),
        "turn": turn,
        "step": beginning.step,
        "cards": [tokens.INCUBATOR] * any(card.name == tokens.INCUBATOR_SCRIPT for card in objects.listed),
        "board": board,
        "earlier": earlier,
        "play": [*beginning.lead_in, from_data({"free": "all", **goal.free}, aim)],
        "forces": from_data({"by": SOLVER, "that": goal.claim}, aim),
        "assuming": goal.assuming,
        "unmodelled": [from_data(gap, place) for place, gap in sorted(gaps)],
    }
    return from_data(document, Place(file, 1))


def _sides(state: Section, gaps: Gaps) -> dict[str, Section]:
    """Each player's lines, by their keys without the player."""
    seats: dict[int, Section] = {0: {}, 1: {}}
    for key, line in state.items():
        parts = re.fullmatch(f"({PREFIX})(.*)", key)
        if parts and parts[2] in _OF_A_PLAYER:
            side = seats.setdefault(seat_of(parts[1], line.place), {})
            if (first := side.setdefault(_ZONES.get(parts[2], parts[2]), line)) is not line:
                raise Misread(line.place, f"{quoted(line.key)} repeats {quoted(first.key)} of line {first.place.line}")
        elif key.startswith("ability"):
            gaps.add(line.place, f"{line.key}={line.value}", "apnap does not read abilities in Forge's script")
        elif key not in _OF_THE_GAME:
            theirs = [prefix + word for prefix in ([parts[1]] if parts else ["human", "ai"]) for word in _OF_A_PLAYER]
            gaps.add_unknown(line.place, line.key, "key", [*_OF_THE_GAME, *theirs])
    return {player_name(seat): seats.get(seat, {}) for seat in range(max(seats) + 1)}


def _earlier(sides: dict[str, Section], objects: Objects, gaps: Gaps) -> list[Value]:
    found = []
    lines = [(player, key, side[key]) for key in _SCRIPTS for player, side in sides.items() if key in side]
    for player, key, line in lines:
        for written in line.items():
            try:
                items, target = scripts.precast(written)
                if _SCRIPTS[key] and any(item.keys() != {"card"} for item in items):
                    raise Unsupported("only a spell can begin on the stack")
            except Unsupported as error:
                gaps.add(line.place, f"{line.key}={written}", str(error))
            else:
                found += [objects.aimed({"by": player} | item | _SCRIPTS[key], target, line) for item in items]
    return found


def _side(lines: Section, objects: Objects, gaps: Gaps, *, is_commander: bool) -> dict[str, Any]:
    side: dict[str, Any] = {"life": _USUAL_LIFE} if is_commander else {}
    for key, line in lines.items():
        if key == "life":
            side[key] = line.number(least=None)
        elif key == "counters":
            side[key] = from_data(counters(line.value, line, gaps), line.place)
        elif key in _POOLS:
            side[_POOLS[key]] = from_data(Counter(line.value.upper().split()), line.place)
        elif key in _NUMBERS and line.number():
            side[_NUMBERS[key]] = line.number()
        elif key in ZONES:
            side[key] = _entries(objects, line)
        elif key == "landsplayedlastturn" and line.number():
            gaps.add(line.place, f"{line.key}={line.value}", "a board says nothing of the last turn")
    return side | {"library": side.get("library", [])}


def _entries(objects: Objects, line: Line) -> Value:
    """A run of like cards is one entry."""
    entries = (card.entry for card in objects.listed if card.line is line)
    listed: list[dict[str, Any]] = []
    for entry, run in groupby(entries):
        count = len(list(run))
        listed += [entry] * count if count == 1 or "beneath" in entry else [entry | {"count": count}]
    return from_data(listed, line.place)
