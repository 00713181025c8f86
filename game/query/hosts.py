"""Where an attachment could go. A player who picks its new host may not pick an impossible one (608.2d)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.constraints import attachment
from apnap.game.core.interpreter import Scope, filters
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.objects import Entity, Oid
from apnap.model.terms import Truth, any_of

if TYPE_CHECKING:
    from apnap.game.game import Game


@filters(t.NewHostFor)
def _new_host(wanted: t.NewHostFor, g: Game, scope: Scope, entity: Entity) -> Truth:
    moving = [oid for oid in references.read(g, scope, wanted.attachment) if isinstance(oid, Oid) and g.exists(oid)]
    return any_of(g.obj(oid).host != entity and g.verdict(attachment.may_be_moved_onto(oid, entity)) for oid in moving)


@filters(t.SharesTypeWithHostOf)
def _like_its_host(wanted: t.SharesTypeWithHostOf, g: Game, scope: Scope, entity: Entity) -> Truth:
    held = [g.obj(oid).host for oid in references.read(g, scope, wanted.attachment) if isinstance(oid, Oid)]
    return isinstance(entity, Oid) and any(
        g.is_a(host, name) and g.is_a(entity, name) for host in held if isinstance(host, Oid) for name in wanted.types
    )
