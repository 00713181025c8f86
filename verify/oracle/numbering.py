"""Listing objects that refer to one another, in an order and with numbers that do not depend on how they were given."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias, TypeGuard

from apnap.model.errors import Unsupported

Data: TypeAlias = dict[str, Any]

_COMBAT = ("attacking", "blocking")
_LINKS = ("id", "attached_to", "count")


class _Tree(NamedTuple):
    """An object as JSON, with all that is attached to it."""

    text: str
    attachments: tuple[_Tree, ...]


def listed(objects: list[Data]) -> list[Data]:
    """Like objects to which nothing refers share an item. One to which something refers has its position as `id`."""
    ranks = _ranks(objects)
    ids = {obj.get("id") for obj in objects}
    by_host: dict[int | str | None, list[tuple[int | None, str, int]]] = defaultdict(list)
    for obj in objects:
        host, own = obj.get("attached_to"), _relinked(_without(obj, _LINKS), ranks)
        own |= {"rank": ranks[obj["id"]]} if obj.get("id") in ranks else {}
        item = obj.get("id"), json.dumps(own), obj.get("count", 1)
        by_host[host if isinstance(host, str) or host in ids else None].append(item)

    def trees(host: int | str | None) -> tuple[_Tree, ...]:
        found: list[_Tree] = []
        for number, text, count in by_host.pop(host, ()):
            found += [_Tree(text, () if number is None else trees(number))] * count
        return tuple(sorted(found))

    items: list[Data] = []
    for host in (None, *sorted(player for player in by_host if isinstance(player, str))):
        _list(trees(host), host, items)
    if by_host:
        raise Unsupported("a state cannot show objects that are attached to one another in a ring")
    positions = {item.pop("rank"): item["id"] for item in items if "rank" in item}
    return [_relinked(item, positions) for item in items] if positions else items


def _list(trees: tuple[_Tree, ...], host: int | str | None, items: list[Data]) -> None:
    for tree, count in Counter(trees).items():
        data = json.loads(tree.text) | ({} if host is None else {"attached_to": host})
        if not tree.attachments and "rank" not in data:
            items.append(data | ({"count": count} if count > 1 else {}))
            continue
        for _ in range(count):
            items.append({"id": len(items) + 1, **data})
            _list(tree.attachments, len(items), items)


def _without(obj: Data, keys: tuple[str, ...]) -> Data:
    return {key: value for key, value in obj.items() if key not in keys}


def _is_id(value: object) -> TypeGuard[int]:
    return isinstance(value, int) and not isinstance(value, bool)


def _links(obj: Data, keys: tuple[str, ...]) -> Iterator[tuple[str, int]]:
    for key in keys:
        value = obj.get(key)
        yield from ((key, other) for other in (value if isinstance(value, list) else [value]) if _is_id(other))


def _relinked(obj: Data, numbers: Mapping[int, int]) -> Data:
    attacked, blocked = obj.get("attacking"), obj.get("blocking")
    obj = obj | {"attacking": numbers[obj["attacking"]]} if _is_id(attacked) else obj
    return obj | {"blocking": sorted(numbers[each] for each in blocked)} if isinstance(blocked, list) else obj


def _ranks(objects: list[Data]) -> dict[int, int]:
    """A number of its own for each object that is attacked or blocked, by what it is and what it is linked to.

    Objects that no chain of links tells apart are interchangeable, so any of them may come first. That could fail only
    for rings, of different lengths, of like creatures that each block several others.
    """
    wanted = {other for obj in objects for _, other in _links(obj, _COMBAT)}
    if not wanted:
        return {}
    places = {obj["id"]: place for place, obj in enumerate(objects) if obj.get("id") is not None}
    if unknown := wanted - places.keys():
        raise ValueError(f"something attacks or blocks {min(unknown)}, which is the `id` of no object")
    neighbours: list[list[tuple[str, int]]] = [[] for _ in objects]
    for place, obj in enumerate(objects):
        for key, other in _links(obj, (*_COMBAT, "attached_to")):
            if other in places:
                neighbours[place].append((key, places[other]))
                neighbours[places[other]] += [(f"{key} it", place)] * obj.get("count", 1)
    classes = _numbered([json.dumps(_unlinked(obj)) for obj in objects])
    while True:
        classes = _refined(classes, neighbours)
        sizes = Counter(classes[places[each]] for each in wanted)
        tied = [(classes[places[each]], places[each]) for each in wanted if sizes[classes[places[each]]] > 1]
        if not tied:
            return {each: classes[places[each]] for each in wanted}
        first = min(tied)[1]
        classes = _numbered([(number, place != first) for place, number in enumerate(classes)])


def _unlinked(obj: Data) -> Data:
    kept = _without(obj, ("id", "count"))
    return _without(kept, tuple(key for key, _ in _links(obj, (*_COMBAT, "attached_to"))))


def _numbered(marks: list[Any]) -> list[int]:
    numbers = {mark: number for number, mark in enumerate(sorted(set(marks)), 1)}
    return [numbers[mark] for mark in marks]


def _refined(classes: list[int], neighbours: list[list[tuple[str, int]]]) -> list[int]:
    """Splits each class by the classes of its members' neighbours, until none splits."""
    while True:
        around = [tuple(sorted((key, classes[other]) for key, other in links)) for links in neighbours]
        finer = _numbered(list(zip(classes, around, strict=True)))
        if max(finer) == max(classes):
            return finer
        classes = finer
