"""A state in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator

from apnap.verify.oracle import libraries
from apnap.verify.oracle.states import Data

_LINKS = ("attached_to", "attacking", "blocking")
_FLAGS = ("token", "tapped", "face_down", "blocked", "phased_out")


def facts(state: Data) -> Counter[str]:
    """Of a normal state: a line for the moment, for each player and library, and for each object."""
    lines = Counter(["the game is a draw"] * state["drawn"])
    if moment := list(_details(state, ("active", "step"))):
        lines[", ".join(moment)] += 1
    for player in state["players"]:
        details = [*_details(player, ("life", "poison", "pool", "counters", "monarch"))]
        lines[f"{player['name']}: {', '.join(details + ['has left the game'] * (not player['in_game']))}"] += 1
        if len(player.get("library", ())) > 1:
            lines[f"{player['name']}'s library, from the top: {libraries.in_words(player['library'])}"] += 1
    for obj in with_names(state):
        details = [f"{obj['power']}/{obj.get('toughness')}"] if "power" in obj else []
        details += filter(
            None, [" ".join(name for key in ("supertypes", "types", "subtypes") for name in obj.get(key, ()))]
        )
        details += obj.get("keywords", ())
        details += _details(obj, ("colors", "controller", "counters", "damage", *_LINKS, *_FLAGS))
        details += _details(obj, ("name",)) if obj.get("card", obj.get("name")) != obj.get("name") else []
        lines[", ".join([f"{obj['owner']}'s {_called(obj)} ({obj['zone']})", *details])] += obj.get("count", 1)
    return lines


def with_names(state: Data) -> list[Data]:
    """Its objects, which refer to one another by name and not by number."""
    names = {obj["id"]: _called(obj) for obj in state["objects"] if "id" in obj}
    return [obj | {key: _named(obj[key], names) for key in _LINKS if key in obj} for obj in state["objects"]]


def _called(obj: Data) -> str:
    name: str = obj.get("card") or obj.get("name") or "object"
    return f"{name} as {obj['as']}" if "as" in obj else name


def _named(link: str | int | list[int], names: dict[int, str]) -> str | bool:
    if isinstance(link, list):
        return " and ".join(sorted(names[each] for each in link))
    return link if isinstance(link, str | bool) else names[link]


def _details(data: Data, keys: Iterable[str]) -> Iterator[str]:
    for key in filter(data.__contains__, keys):
        value, word = data[key], key.replace("_", " ")
        if key == "counters":
            yield from (f"{count} {kind} counter{'s' * (count != 1)}" for kind, count in value.items())
        else:
            yield word if value is True else f"{word} {value}"
