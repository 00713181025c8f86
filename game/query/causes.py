"""Whose spell or ability causes an event."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, conditions, fits
from apnap.model import tree as t
from apnap.model.terms import Truth

if TYPE_CHECKING:
    from apnap.game.game import Game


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
