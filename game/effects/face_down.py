"""Effects that turn permanents face down or face up (708). The special actions are in `actions`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import copiable
from apnap.game.core.interpreter import Scope, effects
from apnap.game.events import happening, timestamps
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


def _can_turn(g: Game, oid: Oid, side: str) -> bool:
    obj = g.obj(oid)
    if side == "down":
        has_no_back = obj.card is not None and obj.card.layout in (*copiable.DOUBLE_FACED, "meld")
        return obj.face_down is None and not has_no_back  # 708.2b, 712.16
    return obj.face_down is not None and not copiable.stays_face_down(obj)


@effects(t.TurnFace)
def _turn(node: t.TurnFace, g: Game, scope: Scope) -> None:
    named = references.objects(g, scope, node.what)
    if any(g.in_zone(oid, Zone.EXILE) for oid in named):
        raise Unsupported("turning a card in exile face up or face down is not modelled")
    turning = [oid for oid in named if g.in_zone(oid, Zone.BATTLEFIELD) and _can_turn(g, oid, node.side)]
    scope.shortfalls += len(named) - len(turning)
    if node.side == "up":
        happening.happen(g, [Event(EventKind.TURN_FACE_UP, oid, g.controller(oid)) for oid in turning], scope)
        return
    for oid in turning:
        g.note(f"{g.name_of(oid)} is turned face down", "708.2a")
        g.update(oid, face_down="morph")  # only a morph cost, if it has one, turns it up again
    timestamps.renew(g, turning)
    happening.announce(g, [])
