"""Which optional keys an adapter must report before it can be said to have reached an outcome.

One that leaves a key out is taken to mean that nothing has happened to it. Whose turn and step it is follows from the
steps of play, and is never needed. The order of a library is needed only if nothing else shows what was done.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator

from apnap.notation.scenario import Scenario
from apnap.verify.oracle.states import Data, allows, key_but_for_order, normal

_COUNTED = ("hand", "graveyard", "battlefield")


def needed(state: Data, scenario: Scenario, starts: Callable[[], list[Data]]) -> Iterator[str]:
    """But for the keys that describe a permanent. `starts` sets the board again, so it is called only in need."""
    objects = state["objects"]
    yield from (key for key in ("attacking", "blocking", "phased_out") if any(key in obj for obj in objects))
    blocked = {each for obj in objects if isinstance(obj.get("blocking"), list) for each in obj["blocking"]}
    if any("blocked" in obj and obj.get("id") not in blocked for obj in objects):
        yield "blocked"
    if not objects:
        return
    for key in ("counters", "monarch"):
        is_in_use = _held(state, key) or any(getattr(side, key) for side in scenario.board)
        if is_in_use and all(_held(start, key) != _held(state, key) for start in starts()):
            yield key
    if _may_be_only_reordered(state, scenario) and any(_is_only_reordered(state, start) for start in starts()):
        yield "library"


def _held(state: Data, key: str) -> Data:
    return {player["name"]: player[key] for player in state["players"] if key in player}


def _may_be_only_reordered(state: Data, scenario: Scenario) -> bool:
    sizes: Counter[str] = Counter()
    for obj in state["objects"]:
        sizes[obj["zone"]] += obj.get("count", 1)
    for _, zone, entry in scenario.entries():
        sizes[zone] -= entry.copies if isinstance(entry.copies, int) else 0
    return not any(sizes[zone] for zone in _COUNTED) and any(
        len(piles) > 1 for piles in _held(state, "library").values()
    )


def _is_only_reordered(state: Data, start: Data) -> bool:
    state, start = (normal(each, {"active", "step"}) for each in (state, start))
    return key_but_for_order(state) == key_but_for_order(start) and not allows(state, start)
