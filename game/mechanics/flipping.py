"""Flipping a permanent (710). Which half of a flip card counts is in `copiable`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import copiable
from apnap.game.core.interpreter import Scope, effects
from apnap.game.events import happening
from apnap.game.query import references
from apnap.model import tree as t

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.Flip)
def _flip(node: t.Flip, g: Game, scope: Scope) -> None:
    """Any permanent can have the status, whether or not it has a bottom half (110.5c), and none loses it (710.4)."""
    for oid in references.permanents(g, scope, node.what):
        obj = g.obj(oid)
        if copiable.is_flipped(obj):
            scope.shortfalls += 1
        else:
            g.note(f"{g.name_of(oid)} flips", "710.2")
            copiable.FLIPPED.set(g, oid, True)
    happening.announce(g, [])
