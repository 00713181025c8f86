"""Permanents that take their copiable values as they enter: by a choice (208.2b), or as a copy for a while (707.5)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import copiable
from apnap.game.core.interpreter import Scope, effects, replacements
from apnap.game.events import copying, moving, replacing
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.english import describe
from apnap.model.events import Event
from apnap.model.objects import Context, Oid, Stamp
from apnap.model.state import Floating

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.TakeShape)
def _take_shape(node: t.TakeShape, g: Game, scope: Scope) -> None:
    """There is no event for a permanent that a board lists."""
    event, source = scope.event, scope.source
    assert source is not None
    shape = g.choose(scope.controller, "what it is", "208.2b", node.options, describe)
    obj = g.obj(source) if event is None else moving.successor(g, event, Stamp(0))
    face = copying.altered(g, scope, copiable.for_a_copy(obj), shape.changes)
    if event is None:
        g.update(source, copy=face)
    else:
        scope.event = event._replace(entry=event.entry._replace(copy=face))


@replacements(t.EntersBecoming)
def _enters_becoming(how: t.EntersBecoming, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    becoming = how.becoming
    originals = [oid for oid in references.read(g, scope, becoming.of) if isinstance(oid, Oid)]
    if not originals:
        return replacing.Replaced(event)
    assert event.result is not None
    face = copying.copied_face(g, scope, originals[0], becoming.exceptions)
    context = Context(None, scope.controller, notes=((copying.BENEATH, (event.entry.copy,)),))
    g.state.floating += (Floating(t.Copying(face), context, g.new_stamp(), becoming.duration, (event.result,)),)
    g.touch()
    return replacing.Replaced(event._replace(entry=event.entry.as_copy(face)))
