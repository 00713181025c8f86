"""How many counters a creature is worth to a station ability (702.184)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, fits, quantities
from apnap.game.query import in_force, references
from apnap.model import tree as t
from apnap.model.errors import Unsupported
from apnap.model.objects import Entity
from apnap.model.terms import Num, total

if TYPE_CHECKING:
    from apnap.game.game import Game


def _measure(g: Game, creature: Entity) -> str:
    changes = in_force.in_force(g, t.StationsByToughness)
    if changes and not g.exists(creature):
        raise Unsupported("whether a creature that has left stations by its toughness is not modelled (702.184c)")
    return "toughness" if any(g.branch(fits(g, each.scope, creature, each.effect.who)) for each in changes) else "power"


@quantities(t.StationValue)
def _station_value(node: t.StationValue, g: Game, scope: Scope) -> Num:
    return total(g.semantics.stats[_measure(g, each)](g, each) for each in references.read(g, scope, node.of))
