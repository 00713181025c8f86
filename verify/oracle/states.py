"""The state at the end of play as plain data, in a form that any engine can fill in. docs/engines.md is the manual."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Set
from typing import Any, TypeAlias

from apnap.model.enums import TurnStep, Zone
from apnap.model.mana import MANA_TYPES, in_order
from apnap.model.state import ZONES
from apnap.model.types import CARD_TYPES, CREATURE_TYPES, SUPERTYPES
from apnap.verify.oracle import keywords, libraries, numbering

Data: TypeAlias = dict[str, Any]

EVERY_CREATURE_TYPE = "every creature type"

# The keys that an adapter may leave unreported. Here `counters` are a player's.
DESCRIPTION = ("supertypes", "subtypes", "keywords")
STANDING = ("attacking", "blocking", "blocked", "phased_out")
_OF_A_PLAYER = ("counters", "monarch", "library")
_OF_THE_GAME = ("active", "step")

_LEAVER_KEYS = ("name", "life", "in_game")
_PLAYER_KEYS = (*_LEAVER_KEYS, "poison", "pool", *_OF_A_PLAYER)
_OBJECT_KEYS = ("zone", "card", "as", "owner", "counters")
_STACK_KEYS = (*_OBJECT_KEYS, "controller")
_STATUS_KEYS = ("token", "tapped", "face_down", "damage")
_PHASED_OUT_KEYS = (*_STACK_KEYS, "name", *_STATUS_KEYS, "phased_out", "attached_to")
_CHARACTERISTICS = ("name", "types", "colors", "power", "toughness")
_PERMANENT_KEYS = (*_STACK_KEYS, *_CHARACTERISTICS, *_STATUS_KEYS, *DESCRIPTION, *STANDING, "attached_to")
_KEYS = {Zone.BATTLEFIELD: _PERMANENT_KEYS, Zone.STACK: _STACK_KEYS}
_KNOWN = {*_PERMANENT_KEYS, "id", "count"}
# For every other key, zero or empty is the same as absent. An `id` may be 0.
_ALWAYS_KEPT = {"life", "in_game", "power", "toughness", *DESCRIPTION, "attacking", "attached_to"}


def unreported(state: Mapping[str, Any]) -> frozenset[str]:
    """The optional keys that an adapter's state has nowhere, not even as false or empty."""
    if state.get("drawn"):
        return frozenset()
    permanents = [obj for obj in state["objects"] if obj["zone"] == Zone.BATTLEFIELD]
    describable = any(not obj.get("phased_out") for obj in permanents)
    return frozenset(
        key
        for keys, holders in (
            (_OF_THE_GAME, [state]),
            (_OF_A_PLAYER, state["players"]),
            (DESCRIPTION if describable else (), permanents),
            (STANDING, state["objects"]),
        )
        for key in keys
        if not any(key in holder for holder in holders)
    )


def normal(state: Mapping[str, Any], without: Set[str] = frozenset()) -> Data:
    """The one way to write a state: sorted, renumbered, and without what the rules give no meaning.

    Engines tidy up differently once a player or the whole game is finished, so that is left out. So are the optional
    keys in `without`.
    """
    if state.get("drawn"):
        return {"drawn": True, "players": [], "objects": []}
    players = sorted(({"in_game": True, **player} for player in state["players"]), key=lambda each: each["name"])
    playing = still_playing(players)
    objects = [obj for obj in state["objects"] if obj["owner"] in playing]
    blocked = {each for obj in objects if isinstance(obj.get("blocking"), list | tuple) for each in obj["blocking"]}
    if state.get("step") and state["step"] not in tuple(TurnStep):
        raise ValueError(f"there is no step `{state['step']}`")
    return {
        "drawn": False,
        "players": [_normal_player(player, player["name"] in playing, without) for player in players],
        "objects": numbering.listed([_normal_object(obj, blocked, without - {"counters"}) for obj in objects]),
        **_kept(state, _OF_THE_GAME if playing else (), without),
    }


def still_playing(players: Iterable[Mapping[str, Any]]) -> set[str]:
    playing = {player["name"] for player in players if player["in_game"]}
    return playing if len(playing) > 1 else set()


def _kept(data: Mapping[str, Any], keys: Iterable[str], without: Set[str]) -> Data:
    present = (key for key in keys if data.get(key) or (key in _ALWAYS_KEPT and data.get(key) is not None))
    return {key: data[key] for key in present if key not in without}


def _refuse_unknown(keys: set[str]) -> None:
    """A misspelt key would read as an absent one, and so as the engine's mistake."""
    if keys:
        raise ValueError(f"a state has no key `{min(keys)}`")


def _counters(holder: Data) -> dict[str, int]:
    return {kind: count for kind, count in sorted((holder.get("counters") or {}).items()) if count}


def _list_of(holder: Data, key: str) -> list[Any]:
    if isinstance(holder.get(key), str):
        raise TypeError(f"`{key}` must be a list, not a text")
    return list(holder.get(key) or ())


def _normal_player(player: Data, is_playing: bool, without: Set[str]) -> Data:
    _refuse_unknown(player.keys() - _PLAYER_KEYS)
    tidy = {
        **player,
        "pool": "".join(sorted(player.get("pool", ""), key=MANA_TYPES.index)),
        "counters": {kind: count for kind, count in _counters(player).items() if kind != "poison"},
        "library": libraries.in_piles(_list_of(player, "library")),
    }
    return _kept(tidy, _PLAYER_KEYS if is_playing else _LEAVER_KEYS, without)


def _normal_object(obj: Data, blocked: Set[int], without: Set[str]) -> Data:
    _refuse_unknown(obj.keys() - _KNOWN)
    if obj["zone"] not in ZONES:
        raise ValueError(f"there is no zone `{obj['zone']}`")
    tidy, keys = {**obj, "counters": _counters(obj)}, _KEYS.get(obj["zone"], _OBJECT_KEYS)
    if obj["zone"] == Zone.BATTLEFIELD and obj.get("phased_out"):
        keys = _PHASED_OUT_KEYS  # no rule says what it is like meanwhile
    elif obj["zone"] == Zone.BATTLEFIELD:
        tidy |= _characteristics(obj) | _in_combat(obj, blocked)
    return _kept(tidy, keys, without) | {key: obj[key] for key in ("id", "count") if key in obj}


def _characteristics(obj: Data) -> Data:
    types = sorted(CARD_TYPES.intersection(kind.lower() for kind in obj.get("types", ())))
    size = {} if "creature" in types else {"power": None, "toughness": None}  # 208.3
    return {"types": types, "colors": in_order(obj.get("colors", "")), **size, **description(obj)}


def description(obj: Data) -> dict[str, list[str]]:
    """The normal form of the keys in `DESCRIPTION`."""
    subtypes = {name.lower().replace("’", "'") for name in _list_of(obj, "subtypes")}
    if EVERY_CREATURE_TYPE in subtypes or subtypes >= CREATURE_TYPES:
        subtypes = subtypes - CREATURE_TYPES | {EVERY_CREATURE_TYPE}
    return {
        "supertypes": sorted(SUPERTYPES.intersection(name.lower() for name in _list_of(obj, "supertypes"))),
        "subtypes": sorted(subtypes),
        "keywords": keywords.shown(_list_of(obj, "keywords")),
    }


def _in_combat(obj: Data, blocked: Set[int]) -> Data:
    attacking = obj.get("attacking")
    attacking = None if attacking is False or attacking == "" else attacking
    return {
        "attacking": attacking,
        "blocking": obj.get("blocking") is True or _list_of(obj, "blocking"),
        "blocked": attacking is not None and bool(obj.get("blocked") or obj.get("id") in blocked),
    }


def key_of(state: Data) -> str:
    return json.dumps(state, sort_keys=True)


def key_but_for_order(state: Data) -> str:
    """What two normal states must share for `allows` to hold."""
    return key_of({**state, "players": [{**player, "library": None} for player in state["players"]]})


def allows(legal: Data, found: Data) -> bool:
    """For two states with one `key_but_for_order`: whether the libraries lie in an order that `legal` allows."""
    pairs = zip(legal["players"], found["players"], strict=True)
    return all(libraries.allows(ours.get("library", ()), theirs.get("library", ())) for ours, theirs in pairs)
