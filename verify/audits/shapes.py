"""The shape of a difference: what is wrong in it, without the names and numbers of its board."""

from __future__ import annotations

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from apnap.verify.audits.records import Record
from apnap.verify.oracle.contrasts import Kind
from apnap.verify.oracle.facts import with_names
from apnap.verify.oracle.states import Data

UNREPORTED = "not reported"
_WORDS = {
    "power": "size",
    "toughness": "size",
    "pool": "mana",
    "in_game": "who has lost",
    "library": "library order",
    "attached_to": "attachment",
    "supertypes": "types",
    "subtypes": "types",
    "attacking": "combat",
    "blocking": "combat",
    "blocked": "combat",
    "active": "turn",
    "step": "turn",
}
# What most often follows from the key, and so says nothing more.
_FOLLOWS = {"counters": {"size", "keywords"}, "name": {"types", "size", "colors", "keywords"}, "types": {"size"}}
_LONGEST_REASON = 80
_MOST_MOVES = 2  # kinds of misplaced card that are told apart


def shape_of(record: Record) -> str:
    """Of a record that differs."""
    contrast = record["contrast"]
    if contrast["unreported"]:
        return f"{UNREPORTED}: {', '.join(contrast['unreported'])}"
    if contrast["kind"] == Kind.ALLOWED:
        return "a forbidden play is allowed"
    if contrast["kind"] == Kind.REFUSED:
        return f"a legal play is refused ({_refusal(record)})"
    lead = {Kind.WRONG: "wrong", Kind.EXTRA: "an illegal option", Kind.MISSING: "a missing option"}[contrast["kind"]]
    return f"{lead}: {', '.join(_aspects(contrast['engine'], contrast['rules']))}"


def _refusal(record: Record) -> str:
    """The engine's first reason, as far as it names nothing of the board."""
    reason = record["reason"].partition(": ")[2].partition("; ")[0]
    entries = (
        each
        for side in record["scenario"]["board"].values()
        for zone in side.values()
        if isinstance(zone, list)
        for each in zone
    )
    names = {name for each in entries if isinstance(each, dict) for name in each.get("card", "").split(" // ") if name}
    for name in sorted(names, key=lambda each: (-len(each), each)):
        reason = reason.replace(name, "a card")
    return re.sub(r"\d+", "N", reason)[:_LONGEST_REASON].strip()


def _aspects(engine: Data, rules: Data) -> list[str]:
    if engine["drawn"] != rules["drawn"]:
        return ["a draw"]
    if [player["name"] for player in engine["players"]] != [player["name"] for player in rules["players"]]:
        return ["the players"]
    found = {word for pair in zip(engine["players"], rules["players"], strict=True) for word in _unlike(*pair)}
    if _WORDS["in_game"] in found:
        return [_WORDS["in_game"]]
    found |= _unlike(*({key: state.get(key) for key in ("active", "step")} for state in (engine, rules)))
    moves = set()
    for theirs, ours in _pairs(engine, rules):
        if theirs is None or ours is None:
            kind = "card" if "card" in (theirs or ours or {}) else "token"
            found.add(f"a {kind} {'too many' if theirs else 'too few'}")
        elif theirs["zone"] != ours["zone"]:
            moves.add(f"{theirs['zone']} for {ours['zone']}")
        else:
            found |= _unlike(theirs, ours)
    return sorted(found | (moves if len(moves) <= _MOST_MOVES else {"zones"})) or ["links between objects"]


def _unlike(one: Data, other: Data) -> set[str]:
    words = {_WORDS.get(key, key.replace("_", " ")) for key in {*one, *other} if one.get(key) != other.get(key)}
    return words.difference(*(_FOLLOWS.get(word, ()) for word in words))


def _pairs(engine: Data, rules: Data) -> Iterator[tuple[Data | None, Data | None]]:
    """The objects that only one state has, each beside the same card, or a token, in the other."""
    theirs, ours = _objects(engine), _objects(rules)
    by_card: dict[object, tuple[list[Data], list[Data]]] = defaultdict(lambda: ([], []))
    for side, texts in enumerate((theirs - ours, ours - theirs)):
        for obj in map(json.loads, sorted(texts.elements())):
            by_card[obj.get("card"), obj.get("as"), "card" in obj and obj["owner"]][side].append(obj)
    for left, right in by_card.values():
        for obj in left:
            twin = min(right, key=lambda each: len(_unlike(obj, each)), default=None)
            if twin is not None:
                right.remove(twin)
            yield obj, twin
        yield from ((None, obj) for obj in right)


def _objects(state: Data) -> Counter[str]:
    texts: Counter[str] = Counter()
    for obj in with_names(state):
        own = {key: value for key, value in obj.items() if key not in ("id", "count")}
        texts[json.dumps(own, sort_keys=True)] += obj.get("count", 1)
    return texts
