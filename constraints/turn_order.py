"""Who goes first (101.4, 603.3b)."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from apnap.constraints.registry import rule
from apnap.model.enums import EventKind
from apnap.model.events import Event
from apnap.model.objects import Oid, Player
from apnap.model.terms import Num, Truth, all_of, and_, implies, le, lt, or_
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


class Waiting(NamedTuple):
    """An ability that has triggered, and the event on which it did."""

    source: Oid | None
    event: Event | None


def _follows_a_trigger(view: View, trigger: Waiting) -> Truth:
    about = () if trigger.source is None else (trigger.source,)
    return view.truth(
        "triggered_on_a_trigger", trigger.event is not None and trigger.event.kind == EventKind.TRIGGER, *about
    )


@rule("603.3b", "An ability that triggered on another's triggering goes on the stack after all that did not.")
def is_in_this_pass(view: View, trigger: Waiting, waiting: tuple[Waiting, ...]) -> Truth:
    follows = _follows_a_trigger(view, trigger)
    return follows is False or implies(follows, all_of(_follows_a_trigger(view, each) for each in waiting))
