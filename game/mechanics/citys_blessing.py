"""Ascend and the city's blessing (702.131), and storied (702.195)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, conditions, effects
from apnap.game.core.marks import PlayerMark
from apnap.game.query import in_force
from apnap.model import tree as t

if TYPE_CHECKING:
    from apnap.game.game import Game

_TITLES = {
    t.BLESSING: (PlayerMark[bool]("city's blessing", default=False), "702.131c"),
    t.ENDURING_STORY: (PlayerMark[bool]("enduring story", default=False), "702.195a"),
}


@conditions(t.Blessed)
def _is_blessed(node: t.Blessed, g: Game, scope: Scope) -> bool:
    return _TITLES[node.title][0].of(g.side(scope.controller))


@effects(t.Ascend)
def _bless(node: t.Ascend, g: Game, scope: Scope) -> None:
    player = scope.controller
    if not _is_blessed(t.Blessed(node.title), g, scope):
        mark, rule = _TITLES[node.title]
        mark.set(g, player, True)
        g.note(f"{player} gets {node.title}", rule)


def ascend(g: Game) -> None:
    """Before abilities are checked for triggering (702.131d)."""
    if g.may_meet(t.Ascends):
        for each in in_force.in_force(g, t.Ascends):
            _bless(t.Ascend(each.effect.title), g, each.scope)
