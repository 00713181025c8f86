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
    """A narrower form counts too: snow islandwalk is an islandwalk."""
    qualities = g.qualities(entity, wanted.ability.name) if isinstance(entity, Oid) else ()
    return any(wanted.ability.quality in (each.parts if isinstance(each, t.AllOf) else (each,)) for each in qualities)
