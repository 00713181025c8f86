"""Whose spell or ability causes an event."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, conditions, fits
from apnap.game.query import patterns
from apnap.model import tree as t
from apnap.model.events import Event
from apnap.model.terms import Truth

if TYPE_CHECKING:
    from apnap.game.game import Game

_PAYING_FOR = "paying for"  # a note: the cast or activation


@conditions(t.CausedBy)
def _caused_by(node: t.CausedBy, g: Game, scope: Scope) -> Truth:
    cause = g.following
    while cause is not None and cause.behind:  # umbra armor only changes what a destruction does (614.6, 702.89a)
        (cause,) = cause.behind
    if cause is None or (node.effects_only and cause.paying):
        return False
    if cause.source is None:  # an unnamed effect, which no player controls
        return isinstance(node.player, t.IsPlayer)
    # A cost is read by the player who pays it, who may not be the one whose ability asks for it.
    return fits(g, scope, g.controller(cause.source) if cause.paying else cause.controller, node.player)


@contextmanager
def paying_for(g: Game, payer: Scope, action: Event | None) -> Iterator[None]:
    outer = g.following
    if action is not None and g.may_meet(t.PayingFor):
        g.following, payer.notes[_PAYING_FOR] = payer, action
    try:
        yield
    finally:
        g.following = outer
        payer.notes.pop(_PAYING_FOR, None)


@conditions(t.PayingFor)
def _paying_for(node: t.PayingFor, g: Game, scope: Scope) -> Truth:
    action = g.following.notes.get(_PAYING_FOR) if g.following is not None and g.following.paying else None
    return action is not None and any(patterns.matches(g, scope, use, action) for use in node.uses)
