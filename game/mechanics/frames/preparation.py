"""Effects that make a permanent prepared or unprepared (722.3a-b)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, effects, replacements
from apnap.game.events import happening, preparing, replacing
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.events import Event

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.Prepare)
def _prepare(node: t.Prepare, g: Game, scope: Scope) -> None:
    found = references.permanents(g, scope, node.what)
    references.fall_short(scope, node.what, len(found), sum(preparing.prepare(g, oid) for oid in found))
    happening.announce(g, [])


@effects(t.Unprepare)
def _unprepare(node: t.Unprepare, g: Game, scope: Scope) -> None:
    found = references.permanents(g, scope, node.what)
    prepared = [oid for oid in found if preparing.is_prepared(g, oid)]
    references.fall_short(scope, node.what, len(found), len(prepared))
    for oid in prepared:
        preparing.unprepare(g, oid)
    happening.announce(g, [])


@replacements(t.EntersPrepared)
def _enters_prepared(how: t.EntersPrepared, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    return replacing.Replaced(event._replace(tags=(*event.tags, preparing.ON_ENTERING)))
