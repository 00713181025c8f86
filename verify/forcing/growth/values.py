"""Going through all the values that a state holds, however deep they lie."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from operator import is_
from typing import Any

from apnap.game.core.zones import HIDDEN
from apnap.game.query.state_key import has_links
from apnap.model.objects import Obj
from apnap.model.state import State

_PLAIN = frozenset({type(None), bool, int, str})
_TABLES = ("objects", "sides", "last_known")


def leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, tuple | frozenset):
        for part in value:
            yield from leaves(part)
    else:
        yield value


def changed(value: Any, change: Callable[[Any], Any]) -> Any:
    """With `change` applied to each leaf but plain numbers and words. What is unchanged is not copied."""
    if not isinstance(value, tuple | frozenset):
        return change(value)
    parts = [part if type(part) in _PLAIN else changed(part, change) for part in value]
    if all(map(is_, parts, value)):
        return value
    return frozenset(parts) if isinstance(value, frozenset) else tuple.__new__(type(value), parts)


def _is_a_mere_card(value: Any) -> bool:
    """Most objects are, and hold no number."""
    return type(value) is Obj and value.zone in HIDDEN and not (value.counters or value.copy or has_links(value))


def change_all(state: State, change: Callable[[Any], Any]) -> None:
    for name, value in vars(state).items():
        if name in _TABLES:
            value.update([(key, changed(each, change)) for key, each in value.items() if not _is_a_mere_card(each)])
        elif not isinstance(value, dict):
            setattr(state, name, changed(value, change))
