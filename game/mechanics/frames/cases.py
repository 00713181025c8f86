"""Solving a Case (719.3)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, effects, statuses
from apnap.game.core.marks import ObjectMark
from apnap.game.events import happening
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.events import Event
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

SOLVED = ObjectMark[bool]("solved", default=False)


@statuses("solved")
def is_solved(g: Game, oid: Oid) -> bool:
    return SOLVED.of(g.obj(oid))


@effects(t.Solve)
def _solve(node: t.Solve, g: Game, scope: Scope) -> None:
    for oid in references.permanents(g, scope, t.This()):
        SOLVED.set(g, oid, True)
        g.note(f"{g.name_of(oid)} becomes solved", "719.3a")
        happening.announce(g, [Event(EventKind.SOLVE, oid, scope.controller)])
