"""From YAML to the draft that the forms edit, and back.

A draft is a scenario's own mapping, so keys that no form shows are carried along. It differs in two ways: every entry
of a zone is a map, and the board is a list of sides, since JavaScript would reorder players whose names are numbers.
"""

from __future__ import annotations

import json
import re
from itertools import islice
from typing import Any

from apnap.model.errors import Invalid
from apnap.notation.documents import from_data
from apnap.notation.loading import from_mapping, read_text
from apnap.notation.places import Misread, Place
from apnap.notation.puzzles.lines import is_a_puzzle
from apnap.notation.scenario import CLAIM_KINDS, ZONES, Scenario, Unreadable
from apnap.notation.writing import laid_out, to_mapping
from apnap.web.service.card_facts import facts_of_board
from apnap.web.service.requests import Json, Request
from apnap.web.service.wording import wording_of

_LISTS = ("cards", "play", "observe", "forces", *CLAIM_KINDS)
_SECTION = re.compile(r"^((?:#.*\n)*)(\w+):", re.MULTILINE)  # a key at the top, and the comments above it


def read(request: Request) -> Json:
    """The draft of some YAML, or else the problem with it. A Forge puzzle comes back with YAML to stand for it."""
    try:
        scenario = scenario_in(text := request.text("text"))
    except Misread as error:
        return {"problem": {"cause": error.cause, "line": error.place.line}}
    translated = {"text": laid_out(to_mapping(scenario))} if is_a_puzzle(text, "") else {}
    return {"draft": _draft_of(scenario), **translated, **_described(scenario)}


def write(request: Request) -> Json:
    """The YAML of a draft, even of one that has a problem. `text` is the YAML that it is to take the place of."""
    mapping = mapping_of(request.mapping("draft"))
    try:
        scenario = from_mapping(mapping)
    except Misread as error:
        text = laid_out(mapping)
        return {"text": text, "problem": _placed(text, error)}
    return {"text": _rewritten(request.text("text", ""), to_mapping(scenario)), **_described(scenario)}


def scenario_in(text: str) -> Scenario:
    first, *others = islice(read_text(text, ""), 2)
    if isinstance(first, Unreadable):
        raise Misread(first.place, first.cause)
    if others:
        raise Misread(others[0].place, "a second scenario begins here, and the workbench holds one at a time")
    return first


def mapping_of(draft: Json) -> Json:
    from_data(draft, Place())  # for its limits on size and depth
    sides = draft.get("board", [])
    if not isinstance(sides, list) or not all(isinstance(side, dict) and "player" in side for side in sides):
        raise Invalid("a draft's `board` must list sides, each with its `player`")
    for key in _LISTS:
        if not isinstance(draft.get(key, []), list):
            raise Invalid(f"a draft's `{key}` must be a list")
    board = {str(side["player"]): {key: part for key, part in side.items() if key != "player"} for side in sides}
    return {key: value for key, value in {**draft, "board": board}.items() if value not in ([], {}, "")}


def _draft_of(scenario: Scenario) -> Json:
    mapping = to_mapping(scenario)
    board = [
        {"player": player, **{key: list(map(_as_map, part)) if key in ZONES else part for key, part in side.items()}}
        for player, side in mapping.get("board", {}).items()
    ]
    return {**mapping, "board": board}


def _as_map(entry: Any) -> Any:
    if not isinstance(entry, str):
        return entry
    count, _, card = entry.partition(" ")
    return {"card": card, "count": int(count)} if count.isdecimal() else {"card": entry}


def _described(scenario: Scenario) -> Json:
    return {"cards": facts_of_board(scenario), **wording_of(scenario)}


def _placed(text: str, error: Misread) -> Json:
    """With its line, and the step or claim that stands there."""
    try:
        scenario_in(text)
    except Misread as placed:
        error = placed
    section, index = "", -1
    for line in text.split("\n")[: error.place.line]:
        section, index = (section, index + 1) if line.startswith(" ") else (line.partition(":")[0], -1)
    return {"cause": error.cause, "line": error.place.line, "section": section, "index": index}


def _rewritten(earlier: str, mapping: Json) -> str:
    """Sections that have not changed stay as the user wrote them, comments included, wherever that reads the same."""
    try:
        before = to_mapping(scenario_in(earlier))
        heads = list(_SECTION.finditer(earlier))
        ends = [*(head.start() for head in heads[1:]), len(earlier)]
        comments = {head[2]: head[1] for head in heads}
        bodies = {head[2]: earlier[head.start(2) : end].rstrip() + "\n" for head, end in zip(heads, ends, strict=False)}
        text = earlier[: heads[0].start()] if heads else ""
        for key, value in mapping.items():
            is_kept = key in bodies and _alike(before.get(key), value)
            text += comments.get(key, "") + (bodies[key] if is_kept else laid_out({key: value}))
        if _alike(to_mapping(scenario_in(text)), mapping):
            return text
    except Misread:
        pass
    return laid_out(mapping)


def _alike(one: object, other: object) -> bool:
    """The order of keys counts, since timestamps follow it."""
    return json.dumps(one) == json.dumps(other)
