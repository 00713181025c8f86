"""Having one form of a keyword, such as one kind of landwalk (702.14)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, filters
from apnap.model import tree as t
from apnap.model.objects import Entity, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


@filters(t.HasAbility)
def _has_ability(wanted: t.HasAbility, g: Game, scope: Scope, entity: Entity) -> bool:
    return isinstance(entity, Oid) and wanted.ability.quality in g.qualities(entity, wanted.ability.name)
