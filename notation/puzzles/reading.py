"""From a puzzle file to the document of a scenario: everyone is free, and the goal is a `forces` claim."""

from __future__ import annotations

import re
from itertools import groupby
from pathlib import PurePath
from typing import Any

from apnap.notation.documents import Value, from_data
from apnap.notation.places import Misread, Place, quoted
from apnap.notation.puzzles.lines import Gaps, Line, Section, read_sections
from apnap.notation.puzzles.objects import Listed, Objects, counters
from apnap.notation.puzzles.seats import PREFIX, SOLVER, player_name, player_named, seat_of
from apnap.notation.scenario import ZONES

_METADATA = ("Name", "URL", "Goal", "Turns", "Difficulty", "Description", "Targets", "TargetCount", "HumanControl")
_OF_THE_GAME = ("turn", "activeplayer", "activephase", "activephaseadvance", "removesummoningsickness")
_ZONES = {zone: zone for zone in ZONES} | {"play": "battlefield"}
_OF_A_PLAYER = (
    *("life", "counters", "landsplayed", "landsplayedlastturn", "numringtemptedyou", "speed", "precast", "putonstack"),
    *("manapool", "persistentmana", *_ZONES),
)
_PHASES = {"upkeep": "upkeep", "draw": "draw", "main1": "main1", "main2": "main2", "end_of_turn": "end"}


def read_puzzle(text: str, file: str) -> Value:
    metadata, state = read_sections(text, file)
    gaps = Gaps()
    for key, line in metadata.items():
        if key not in map(str.casefold, _METADATA):
            gaps.add_unknown(line.place, line.key, "key", _METADATA)
    sides = _sides(state, gaps)
    zones = [
        (player, _ZONES[key], line) for player, side in sides.items() for key, line in side.items() if key in _ZONES
    ]
    objects = Objects(zones, gaps)
    turn = state["turn"].number(least=1) if "turn" in state else 1
    for key, section in (("goal", metadata), ("turns", metadata), ("activeplayer", state), ("activephase", state)):
        if key not in section:
            raise Misread(Place(file), f"this puzzle has no `{key}`")
    goal, phase = metadata["goal"], state["activephase"]
    if goal.value.casefold() != "win":
        gaps.add(goal.place, goal.value, "this goal is not read")
    if phase.value.casefold() not in _PHASES:
        gaps.add(phase.place, phase.value, "play cannot begin there")
    if line := state.get("activephaseadvance"):
        gaps.add(line.place, line.key, "play cannot begin there")
    last = metadata["turns"].number(least=1)
    document = {
        "id": PurePath(file).stem,
        "title": metadata["name"].value if "name" in metadata else None,
        "source": metadata["url"].value if "url" in metadata else None,
        "description": metadata["description"].value.replace("\\n", "\n") if "description" in metadata else None,
        "players": list(sides),
        "active": player_named(state["activeplayer"].value, state["activeplayer"].place),
        "turn": turn,
        "step": _PHASES.get(phase.value.casefold()),
        "board": {player: _side(player, side, objects, gaps) for player, side in sides.items()},
        "play": {"free": "all", "until": {"turn": last, "step": "cleanup"} if last > turn else "end_of_turn"},
        "forces": from_data({"by": SOLVER, "that": f"{SOLVER}.won"}, goal.place),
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
        elif key not in _OF_THE_GAME:
            prefixes = [parts[1]] if parts else ["human", "ai"]
            gaps.add_unknown(
                line.place, line.key, "key", [*_OF_THE_GAME, *(p + k for p in prefixes for k in _OF_A_PLAYER)]
            )
    return {player_name(seat): seats.get(seat, {}) for seat in range(max(seats) + 1)}


def _side(player: str, lines: Section, objects: Objects, gaps: Gaps) -> dict[str, Any]:
    side: dict[str, Any] = {}
    for key, line in lines.items():
        match key:
            case "life":
                side[key] = line.number(least=None)
            case "counters":
                side[key] = from_data(counters(line.value, line), line.place)
            case "manapool":
                side["mana"] = from_data(line.value, line.place)
            case "landsplayed" if line.number():
                side["lands_played"] = line.number()
            case _ if key in _ZONES:
                side[key] = _entries([each for each in objects.listed if each.line is line], line)
            case _ if line.value != "0":
                gaps.add(line.place, f"{line.key}={line.value}", "a board has no key for this")
    return {"library": []} | side


def _entries(cards: list[Listed], line: Line) -> Value:
    runs = [
        (entry, len(list(run)))
        for entry, run in groupby(card.entry for card in cards)
        if entry.keys() & {"card", "token"}
    ]
    return from_data([entry | {"count": count} if count > 1 else entry for entry, count in runs], line.place)
