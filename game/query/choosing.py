"""What a player may pick from, where the table may be of any size."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import seating
from apnap.game.core.interpreter import Scope
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.objects import Entity

if TYPE_CHECKING:
    from apnap.game.game import Game


def _asks_for_a_player(wanted: t.Filter) -> bool:
    if isinstance(wanted, t.AllOf | t.AnyOf):
        return any(map(_asks_for_a_player, wanted.parts))
    return isinstance(wanted, t.IsPlayer | t.Opponent)


def candidates(g: Game, scope: Scope, wanted: t.Filter, most: int) -> list[Entity]:
    """As `references.candidates`, with enough players to stand for every choice of at most so many."""
    if not _asks_for_a_player(wanted) or not seating.are_many(g):
        found = references.candidates(g, scope, wanted)
    else:
        objects = references.candidates(g, scope, t.AllOf((t.IsObject(), wanted)))
        found = list(dict.fromkeys([*seating.for_choosing(g, scope.controller, most), *objects]))
    return g.engine.possible_targets(g, scope, wanted, found, most)
