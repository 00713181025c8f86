"""Ascend and the city's blessing (702.131)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, conditions, effects
from apnap.game.core.marks import PlayerMark
from apnap.game.query import in_force
from apnap.model import tree as t

if TYPE_CHECKING:
    from apnap.game.game import Game

_BLESSING = PlayerMark[bool]("city's blessing", default=False)


@conditions(t.Blessed)
def _is_blessed(node: t.Blessed, g: Game, scope: Scope) -> bool:
    return _BLESSING.of(g.side(scope.controller))


@effects(t.Ascend)
def _bless(node: t.Ascend, g: Game, scope: Scope) -> None:
    player = scope.controller
    if not _is_blessed(t.Blessed(), g, scope):
        _BLESSING.set(g, player, True)
        g.note(f"{player} gets the city's blessing", "702.131c")


def ascend(g: Game) -> None:
    """Before abilities are checked for triggering (702.131d)."""
    if g.may_meet(t.Ascends):
        for each in in_force.in_force(g, t.Ascends):
            _bless(t.Ascend(), g, each.scope)
