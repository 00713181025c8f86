"""Whether a filter could be about an object, judged by its zone and types alone. In doubt, it could."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.types import CARD_TYPES

ITSELF, ITS_HOST = t.Is(t.This()), t.Is(t.Host())


class Outline(NamedTuple):
    """`is_source` and `is_host` say how the object stands to the one whose text the filter is part of."""

    zone: Zone
    types: frozenset[str]
    is_source: bool = True
    is_host: bool = True


@lru_cache(maxsize=1 << 14)
def may_fit(wanted: t.Filter, outline: Outline) -> bool:
    match wanted:
        case t.AllOf(parts=parts):
            return all(may_fit(part, outline) for part in parts)
        case t.AnyOf(parts=parts):
            return any(may_fit(part, outline) for part in parts)
        case t.InZone(zone=zone):
            return zone == outline.zone
        case t.IsType(name=name):
            return name in outline.types
        case t.Not(part=t.IsType(name=name)) if name in CARD_TYPES:
            return name not in outline.types
        case t.IsPlayer() | t.Opponent():
            return False
    return outline.is_source if wanted is ITSELF else outline.is_host if wanted is ITS_HOST else True
