"""The levels of a Class (716)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, effects, quantities
from apnap.game.core.marks import ObjectMark
from apnap.game.events import happening
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.events import Event

if TYPE_CHECKING:
    from apnap.game.game import Game

_LEVEL = ObjectMark[int]("class level", default=1)


@quantities(t.ClassLevel)
def _level(node: t.ClassLevel, g: Game, scope: Scope) -> int:
    assert scope.source is not None
    return _LEVEL.of(g.obj(scope.source))


@effects(t.SetLevel)
def _set_level(node: t.SetLevel, g: Game, scope: Scope) -> None:
    for oid in references.permanents(g, scope, t.This()):
        if _level(t.ClassLevel(), g, scope) != node.level:
            _LEVEL.set(g, oid, node.level)
            g.note(f"{g.name_of(oid)} becomes level {node.level}", "716.2a")
            happening.announce(g, [Event(EventKind.GAIN_LEVEL, oid, g.controller(oid), detail=str(node.level))])
