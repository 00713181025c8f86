"""Tribute (702.104)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import picking
from apnap.game.core.interpreter import Scope, effects, run
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.errors import Unsupported

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.Tribute)
def _tribute(node: t.Tribute, g: Game, scope: Scope) -> None:
    """The opponent is chosen for this alone, and is no player that another ability has chosen."""
    watches = [each for each in g.vocabulary.nodes if isinstance(each, t.When) and each.kind == EventKind.PUT_COUNTERS]
    if any(each.player for each in watches):
        raise Unsupported("who puts the counters of tribute on a creature is not modelled (122.6a)")
    others = [player for player in g.players() if player != scope.controller]
    opponent = picking.choose_one(g, scope.controller, "who may pay tribute", "702.104a", others)
    with scope.naming("opponent", opponent):
        run(g, scope, t.May(node.payment, t.ReplaceEntry(t.EntersWithAnchor("tribute")), who=t.Role("opponent")))
