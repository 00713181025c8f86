"""Craft (702.167)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.copiable import DOUBLE_FACED
from apnap.game.core.interpreter import Scope, conditions, effects, refs
from apnap.game.core.marks import ObjectMark
from apnap.game.effects import objects
from apnap.game.events import moving
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Entry
from apnap.model.objects import Entity, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

_USED_FOR = ObjectMark[Oid | None]("permanent that it was used to craft", default=None)


@effects(t.ReturnCrafted)
def _return_crafted(node: t.ReturnCrafted, g: Game, scope: Scope) -> None:
    labels = [t.Role(label) for label in scope.notes if label.startswith(t.MATERIAL)]
    materials = [oid for label in labels for oid in references.objects(g, scope, label) if g.in_zone(oid, Zone.EXILE)]
    for card in references.objects(g, scope, node.what):
        if (printed := g.obj(card).card) and printed.layout in DOUBLE_FACED:  # 712.14a
            event = moving.move(g, card, Zone.BATTLEFIELD, player=g.obj(card).owner, entry=Entry(face=1))
            for oid in materials:  # first, so that the permanent has its size as it enters
                _USED_FOR.set(g, oid, event.result)
            objects.move_all(g, scope, [event])
            for oid in materials if event.result not in scope.follows.values() else ():
                _USED_FOR.clear(g, oid)


@refs(t.Materials)
def _materials(ref: t.Materials, g: Game, scope: Scope) -> tuple[Entity, ...]:
    return tuple(oid for oid in g.zone(Zone.EXILE) if scope.source and _USED_FOR.of(g.obj(oid)) == scope.source)


@conditions(t.Crafting)
def _is_crafting(node: t.Crafting, g: Game, scope: Scope) -> bool:
    """An ability is on top of the stack while its cost is paid (602.2a)."""
    stack, payer = g.zone(Zone.STACK), g.following
    top = g.obj(stack[-1]) if stack else None
    if top is None or top.context is None or getattr(top.ability, "effect", None) is not t.ReturnCrafted():
        return False
    if payer is not None and payer.paying and payer.source != top.context.source:
        raise Unsupported("whether a mana ability is used while a craft ability is activated is not modelled (602.2)")
    return payer is not None and payer.paying and top.controller == scope.controller
