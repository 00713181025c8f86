"""Who goes first (101.4, 603.3b)."""

from __future__ import annotations

from functools import lru_cache

from apnap.constraints.registry import rule
from apnap.model.objects import Player
from apnap.model.terms import Num, Truth, all_of, and_, le, lt, or_
from apnap.model.view import View


@lru_cache(maxsize=4096)
def comes_before(active: Num, one: Num, other: Num) -> Truth:
    """Whether one seat is reached before another, going round from the active seat. It compares rather than taking
    a remainder, which would be nonlinear for a symbolic number of players."""
    return or_(
        and_(le(active, one), lt(one, other)),
        and_(lt(other, active), le(active, one)),
        and_(lt(one, other), lt(other, active)),
    )


@rule(
    "603.3b",
    "Players stack their triggers, and make simultaneous choices, in turn order from the active player.",
    restated=("101.4",),
)
def goes_next(view: View, player: Player, waiting: tuple[Player, ...]) -> Truth:
    active, seat = view.active_seat(), view.seat(player)
    return all_of(comes_before(active, seat, view.seat(other)) for other in waiting if other != player)
