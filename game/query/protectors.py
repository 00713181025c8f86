"""The protector of a battle (310.9)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, filters
from apnap.game.core.marks import ObjectMark
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.objects import Entity, Oid, Player

if TYPE_CHECKING:
    from apnap.game.game import Game

PROTECTOR = ObjectMark[Player | None]("protector", default=None)


def choose(g: Game, battle: Oid, rule: str) -> None:
    """Its controller picks an opponent for a Siege, and is the only one who can protect any other (310.9a)."""
    player = g.controller(battle)
    options = [each for each in g.players() if each != player] if g.is_a(battle, "siege") else [player]
    protector = g.choose(player, f"who protects {g.name_of(battle)}", rule, options)
    g.note(f"{protector} protects {g.name_of(battle)}", rule)
    PROTECTOR.set(g, battle, protector)


@filters(t.ProtectedBy)
def _protected_by(wanted: t.ProtectedBy, g: Game, scope: Scope, entity: Entity) -> bool:
    return isinstance(entity, Oid) and PROTECTOR.of(g.obj(entity)) in references.read(g, scope, wanted.who)
