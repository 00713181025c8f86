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


def candidates(g: Game, battle: Oid) -> list[Player]:
    """The opponents of a Siege's controller, and the controller of any other battle (310.9a)."""
    player = g.controller(battle)
    return [each for each in g.players() if each != player] if g.is_a(battle, "siege") else [player]


def choose(g: Game, battle: Oid, rule: str) -> None:
    protector = g.choose(g.controller(battle), f"who protects {g.name_of(battle)}", rule, candidates(g, battle))
    g.note(f"{protector} protects {g.name_of(battle)}", rule)
    PROTECTOR.set(g, battle, protector)


@filters(t.ProtectedBy)
def _protected_by(wanted: t.ProtectedBy, g: Game, scope: Scope, entity: Entity) -> bool:
    return isinstance(entity, Oid) and PROTECTOR.of(g.obj(entity)) in references.read(g, scope, wanted.who)
