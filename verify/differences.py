"""How the boards of two outcomes differ."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from apnap.model.enums import Zone
from apnap.verify.results import SideView

LIFE, REMARKS = "life", "remarks"
ORDERED = (Zone.LIBRARY, Zone.STACK)


class Difference(NamedTuple):
    """In one part of one side: its life, its remarks, or a zone. A zone that has an order is gained and lost whole."""

    player: str
    part: str
    gained: tuple[str, ...]
    lost: tuple[str, ...]


def differences(first: Sequence[SideView], other: Sequence[SideView]) -> Iterator[Difference]:
    """What `other` has and lacks, beside `first`."""
    before, after = _parts(first), _parts(other)
    for player, part in after | before:
        old, new = before.get((player, part), ()), after.get((player, part), ())
        if old != new and part not in ORDERED:
            old, new = _without(old, new), _without(new, old)
        if old != new:
            yield Difference(player, part, new, old)


def _parts(board: Sequence[SideView]) -> dict[tuple[str, str], tuple[str, ...]]:
    return {
        (side.player, part): items
        for side in board
        for part, items in ((LIFE, (str(side.life),)), (REMARKS, side.remarks), *side.zones)
    }


def _without(items: tuple[str, ...], others: tuple[str, ...]) -> tuple[str, ...]:
    return tuple((Counter(items) - Counter(others)).elements())
