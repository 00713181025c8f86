"""The shape of a difference: what is wrong in it, without the names and numbers of its board."""

from __future__ import annotations

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from apnap.model.types import SUBTYPES, family
from apnap.verify.audits.records import Record
from apnap.verify.oracle.contrasts import Kind
from apnap.verify.oracle.facts import with_names
from apnap.verify.oracle.states import Data

_UNREPORTED = "not reported"
# No ability does these things, so they are one fault on whatever card they are seen.
_STRAY_SUBTYPE = "a subtype without its card type"  # 205.3d
_STRAY_COUNTERS = "counters kept through a change of zones"  # 122.2
_WORDS = {
    "power": "size",
    "toughness": "size",
    "pool": "mana",
    "in_game": "who has lost",
    "library": "library order",
    "attached_to": "attachment",
    "attacking": "combat",
    "blocking": "combat",
    "blocked": "combat",
    "active": "turn",
    "step": "turn",
}
_SETS = ("types", "supertypes", "subtypes", "keywords", "colors")
# What most often follows from the key, and so says nothing more.
_FOLLOWS = {
    "counters": {"power", "toughness", "keywords"},
    "types": {"power", "toughness", "subtypes"},
    "name": {"power", "toughness", *_SETS},
    "phased_out": {"power", "toughness", *_SETS},
}
_LONGEST_REASON = 80
_MOST_MOVES = 2  # kinds of misplaced card that are told apart


def shape_of(record: Record) -> str:
    """Of a record that differs."""
    contrast = record["contrast"]
    if contrast["unreported"]:
        return f"{_UNREPORTED}: {', '.join(contrast['unreported'])}"
    if contrast["kind"] == Kind.ALLOWED:
        return "a forbidden play is allowed"
    if contrast["kind"] == Kind.REFUSED:
        return f"a legal play is refused ({_refusal(record)})"
    lead = {Kind.WRONG: "wrong", Kind.EXTRA: "an illegal option", Kind.MISSING: "a missing option"}[contrast["kind"]]
    return f"{lead}: {', '.join(_aspects(contrast['engine'], contrast['rules']))}"


def is_its_own_cause(shape: str) -> bool:
    lead, _, aspects = shape.partition(": ")
    return lead == _UNREPORTED or aspects in (_STRAY_SUBTYPE, _STRAY_COUNTERS)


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


def _unlike(theirs: Data, ours: Data) -> set[str]:
    keys = {key for key in {*theirs, *ours} if theirs.get(key) != ours.get(key)}
    return {_word(key, theirs, ours) for key in keys.difference(*(_FOLLOWS.get(key, ()) for key in keys))}


def _word(key: str, theirs: Data, ours: Data) -> str:
    if key == "counters" and key not in ours and theirs.get("zone") in ("graveyard", "hand", "library"):
        return _STRAY_COUNTERS
    if key not in _SETS:
        return _WORDS.get(key, key.replace("_", " "))
    extra, lacking = (
        set(one.get(key, ())) - set(other.get(key, ())) for one, other in ((theirs, ours), (ours, theirs))
    )
    families = [SUBTYPES[kind] for kind in theirs.get("types", ()) if kind in SUBTYPES]
    if key == "subtypes" and extra and not lacking and not any(family(name) in families for name in extra):
        return _STRAY_SUBTYPE
    return f"{'other' if extra and lacking else 'more' if extra else 'fewer'} {key}"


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
