"""The state at the end of play as plain data, in a form that any engine can fill in and that compares by `==`."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from apnap.game.game import Game
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.mana import MANA_TYPES, in_order
from apnap.model.objects import Oid, Player
from apnap.model.state import ZONES
from apnap.model.types import CARD_TYPES
from apnap.verify.claims.values import PoolText

Data: TypeAlias = dict[str, Any]

_PLAYER_KEYS = ("name", "life", "in_game", "poison", "pool")
_OBJECT_KEYS = ("zone", "card", "as", "owner", "counters")
_STACK_KEYS = (*_OBJECT_KEYS, "controller")
_STATUS_KEYS = ("name", "types", "colors", "power", "toughness", "token", "tapped", "face_down", "damage")
_KEYS = {Zone.BATTLEFIELD: (*_STACK_KEYS, *_STATUS_KEYS), Zone.STACK: _STACK_KEYS}
_ZERO_COUNTS = ("life", "in_game", "power", "toughness")  # for every other key, zero or empty is the same as absent
_KNOWN = {*_KEYS[Zone.BATTLEFIELD], "id", "attached_to", "count"}


class _Tree(NamedTuple):
    """An object as JSON, with all that is attached to it."""

    text: str
    attachments: tuple[_Tree, ...]


def state_of(g: Game) -> Data:
    """As part of a run: it forks on each number that a player's choice left open."""
    players = list(g.state.sides)
    held = [oid for zone in ZONES if zone != Zone.LIBRARY for oid in g.zone(zone)]
    held += [oid for player in players for oid in g.zone(Zone.LIBRARY, player)]
    objects = [_object(g, oid) for oid in held if g.obj(oid).ability is None]
    return normal({"drawn": g.state.drawn, "players": [_player(g, each) for each in players], "objects": objects})


def _player(g: Game, name: Player) -> Data:
    side = g.side(name)
    return {
        "name": name,
        "life": g.concrete(side.life),
        "in_game": side.in_game,
        "poison": g.concrete(g.counters(name, "poison")),
        "pool": PoolText(side.pool).spelt(g.concrete),
    }


def _object(g: Game, oid: Oid) -> Data:
    obj = g.obj(oid)
    data: Data = {
        "id": int(oid),
        "zone": obj.zone,
        "card": None if obj.token or obj.card is None else obj.card.name,
        "as": obj.alias,
        "owner": obj.owner,
        "counters": {kind: g.concrete(count) for kind, count in obj.counters},
    }
    if obj.zone in _KEYS:
        data["controller"] = g.controller(oid)
    if obj.zone != Zone.BATTLEFIELD:
        return data
    chars = g.chars(oid)
    return data | {
        "name": chars.name,
        "types": chars.types,
        "colors": chars.colors,
        "power": None if chars.power is None else g.concrete(chars.power),
        "toughness": None if chars.toughness is None else g.concrete(chars.toughness),
        "token": obj.token,
        "tapped": obj.tapped,
        "face_down": obj.face_down is not None,
        "damage": g.concrete(obj.damage),
        "attached_to": obj.host,
    }


def normal(state: Mapping[str, Any]) -> Data:
    """The one way to write a state: sorted, renumbered, and without what the rules give no meaning.

    Engines tidy up differently once a player or the whole game is finished, so that is left out.
    """
    if state.get("drawn"):
        return {"drawn": True, "players": [], "objects": []}
    players = sorted(({"in_game": True, **player} for player in state["players"]), key=lambda each: each["name"])
    playing = {player["name"] for player in players if player["in_game"]}
    if len(playing) < 2:
        playing = set()
    return {
        "drawn": False,
        "players": [_normal_player(player, player["name"] in playing) for player in players],
        "objects": _normal_objects([obj for obj in state["objects"] if obj["owner"] in playing]),
    }


def _kept(data: Mapping[str, Any], keys: Iterable[str]) -> Data:
    return {key: data[key] for key in keys if data.get(key) or (key in _ZERO_COUNTS and data.get(key) is not None)}


def _normal_player(player: Data, is_playing: bool) -> Data:
    _refuse_unknown(player.keys() - _PLAYER_KEYS)
    pool = "".join(sorted(player.get("pool", ""), key=MANA_TYPES.index))
    return _kept({**player, "pool": pool}, _PLAYER_KEYS if is_playing else _PLAYER_KEYS[:3])


def _refuse_unknown(keys: set[str]) -> None:
    """A misspelt key would read as an absent one, and so as the engine's mistake."""
    if keys:
        raise ValueError(f"a state has no key `{min(keys)}`")


def _normal_object(obj: Data) -> Data:
    _refuse_unknown(obj.keys() - _KNOWN)
    if obj["zone"] not in ZONES:
        raise ValueError(f"there is no zone `{obj['zone']}`")
    types = sorted(CARD_TYPES.intersection(kind.lower() for kind in obj.get("types", ())))
    tidy = {
        **obj,
        "types": types,
        "colors": in_order(obj.get("colors", "")),
        "counters": {kind: count for kind, count in sorted(obj.get("counters", {}).items()) if count},
        **({} if "creature" in types else {"power": None, "toughness": None}),  # 208.3
    }
    return _kept(tidy, _KEYS.get(obj["zone"], _OBJECT_KEYS))


def _normal_objects(objects: list[Data]) -> list[Data]:
    ids = {obj.get("id") for obj in objects}
    by_host: dict[int | str | None, list[Data]] = defaultdict(list)
    for obj in objects:
        host = obj.get("attached_to") if obj["zone"] == "battlefield" else None
        by_host[host if isinstance(host, str) or host in ids else None] += [obj] * obj.get("count", 1)

    def trees(host: int | str | None) -> tuple[_Tree, ...]:
        return tuple(
            sorted(
                _Tree(json.dumps(_normal_object(obj)), trees(obj["id"]) if "id" in obj else ())
                for obj in by_host.pop(host, ())
            )
        )

    listed: list[Data] = []
    for host in (None, *sorted(player for player in by_host if isinstance(player, str))):
        _list(trees(host), host, listed)
    if by_host:
        raise Unsupported("a state cannot show objects that are attached to one another in a ring")
    return listed


def _list(trees: tuple[_Tree, ...], host: int | str | None, listed: list[Data]) -> None:
    """Like objects that carry nothing share an item. One that carries something has its position as its `id`."""
    for tree, count in Counter(trees).items():
        data = json.loads(tree.text) | ({} if host is None else {"attached_to": host})
        if not tree.attachments:
            listed.append(data | ({"count": count} if count > 1 else {}))
            continue
        for _ in range(count):
            listed.append({"id": len(listed) + 1, **data})
            _list(tree.attachments, len(listed), listed)


def key_of(state: Data) -> str:
    return json.dumps(state, sort_keys=True)


def facts(state: Data) -> Counter[str]:
    """A normal state in words: a line for each player and each object."""
    hosts = {obj["id"]: _called(obj) for obj in state["objects"] if "id" in obj}
    lines = Counter(["the game is a draw"] * state["drawn"])
    for player in state["players"]:
        left = ["has left the game"] * (not player["in_game"])
        lines[f"{player['name']}: {', '.join([*_details(player, ('life', 'poison', 'pool')), *left])}"] += 1
    for obj in state["objects"]:
        shown = {**obj, "attached_to": hosts.get(obj.get("attached_to"), obj.get("attached_to"))}
        details = [f"{obj['power']}/{obj.get('toughness')}"] if "power" in obj else []
        details += _details(shown, ("types", "colors", "controller", "counters", "damage", "attached_to"))
        details += _details(obj, ("name",)) if obj.get("card", obj.get("name")) != obj.get("name") else []
        details += [flag.replace("_", " ") for flag in ("token", "tapped", "face_down") if flag in obj]
        lines[", ".join([f"{obj['owner']}'s {_called(obj)} ({obj['zone']})", *details])] += obj.get("count", 1)
    return lines


def _called(obj: Data) -> str:
    name: str = obj.get("card") or obj.get("name") or "object"
    return f"{name} as {obj['as']}" if "as" in obj else name


def _details(data: Data, keys: Iterable[str]) -> Iterator[str]:
    for key, value in _kept(data, keys).items():
        if key == "counters":
            yield from (f"{count} {kind} counter{'s' * (count != 1)}" for kind, count in value.items())
        else:
            yield " ".join(value) if key == "types" else f"{key.replace('_', ' ')} {value}"
