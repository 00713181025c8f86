"""Unattaching Equipment (701.3d), as reconfigure does (702.151a)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, effects
from apnap.game.events import happening
from apnap.game.query import references
from apnap.model import tree as t

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.Unattach)
def _unattach(node: t.Unattach, g: Game, scope: Scope) -> None:
    found = references.permanents(g, scope, node.what)
    attached = [oid for oid in found if g.obj(oid).host is not None]
    references.fall_short(scope, node.what, len(found), len(attached))
    for oid in attached:
        g.update(oid, host=None)
        g.note(f"{g.name_of(oid)} becomes unattached", "701.3d")
    happening.announce(g, [])
