"""The creature types that players chose, and parts of a whole."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import seating
from apnap.game.core.interpreter import Scope, effects, filters, natural, quantities
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.objects import Entity, Oid
from apnap.model.terms import Num, Truth, floor_div

if TYPE_CHECKING:
    from apnap.game.game import Game

_TYPES = "types chosen"  # a note


@effects(t.EachChoosesType)
def _each_chooses(node: t.EachChoosesType, g: Game, scope: Scope) -> None:
    choosers = seating.in_turn_order(g, references.players(g, scope, node.who), "choose")
    kinds = g.engine.creature_types(g)
    scope.notes[_TYPES] = tuple(sorted({g.choose(player, "a creature type", "101.4", kinds) for player in choosers}))


@filters(t.OfAChosenType)
def _of_a_chosen_type(wanted: t.OfAChosenType, g: Game, scope: Scope, entity: Entity) -> Truth:
    return isinstance(entity, Oid) and not g.chars(entity).types.isdisjoint(scope.notes.get(_TYPES, ()))


@quantities(t.Fraction)
def _fraction(node: t.Fraction, g: Game, scope: Scope) -> Num:
    return floor_div(natural(g, scope, node.of) + (node.parts - 1) * node.round_up, node.parts)
