"""Effects that say what a permanent is as they put it onto the battlefield (611.2e)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, fixed
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.events import Event
from apnap.model.objects import Context, Stamp
from apnap.model.state import Floating

if TYPE_CHECKING:
    from apnap.game.game import Game

# Until the permanents have entered, so that the effect is later than their own static abilities (613.7n).
_PENDING = Stamp(1 << 60)


def begin(g: Game, scope: Scope, changes: tuple[t.Change, ...], moves: list[Event]) -> None:
    """Before the moves, so that replacement effects and triggers see the changes."""
    entering = tuple(event.result for event in moves if event.result is not None)
    if changes and entering:
        effect = t.Modify(t.Candidate(), tuple(fixed(g, scope, change) for change in changes))
        g.state.floating += (Floating(effect, Context(None, scope.controller), _PENDING, None, entering),)
        g.touch()


def settle(g: Game, moves: list[Event]) -> None:
    """After the moves. The effect does not follow a card that went somewhere else instead."""
    results = {event.result for event in moves}

    def settled(each: Floating) -> Floating:
        if each.stamp != _PENDING or results.isdisjoint(each.affected):
            return each
        there = tuple(oid for oid in each.affected if g.in_zone(oid, Zone.BATTLEFIELD))
        return each._replace(stamp=g.new_stamp(), affected=there)

    kept = map(settled, g.state.floating)
    g.state.floating = tuple(each for each in kept if each.affected or not isinstance(each.effect, t.Modify))
    g.touch()
