"""Cards in a hand that are revealed, and stay so, by their own abilities, a cost or an effect (701.20a)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, conditions, fits, holds
from apnap.game.query import in_force
from apnap.model import tree as t
from apnap.model.enums import TurnStep, Zone
from apnap.model.objects import Obj, Oid, index

if TYPE_CHECKING:
    from apnap.game.game import Game

AS_A_COST = "revealed as a cost"


@conditions(t.ChoosesToReveal)
def _chooses_to_reveal(node: t.ChoosesToReveal, g: Game, scope: Scope) -> bool:
    question = f"reveal {g.name_of(scope.source)}"
    return holds(g, scope, node.condition) and g.agrees(scope.controller, question, "702.94a")


def _reveals_its_source(ability: t.Ability | None) -> bool:
    """602.2a, 702.49b and 702.94b."""
    if isinstance(ability, t.Triggered):
        return isinstance(ability.provided, t.ChoosesToReveal)
    return isinstance(ability, t.Activated)


def _was_forecast(g: Game, card: Oid) -> bool:
    """702.57b."""
    keywords = [each for each in index(g.chars(card).abilities).unfolded if isinstance(each, t.Keyword)]
    forecasts = [ability for each in keywords if each.name == "forecast" for ability in each.means]
    return g.state.step == TurnStep.UPKEEP and any(ability in forecasts for ability, _ in g.obj(card).uses)


def _keeps_revealed(item: Obj, card: Oid) -> bool:
    """For a spell or ability on the stack."""
    if item.context is None:
        return False
    is_its_source = item.context.source == card and _reveals_its_source(item.ability)
    return is_its_source or card in dict(item.context.notes).get(AS_A_COST, ())


def is_revealed(g: Game, card: Oid) -> bool:
    """For a card in a hand."""
    owner = g.obj(card).owner
    return (
        _was_forecast(g, card)
        or any(_keeps_revealed(g.obj(item), card) for item in g.zone(Zone.STACK))
        or any(g.branch(fits(g, each.scope, owner, each.effect.who)) for each in in_force.in_force(g, t.HandsRevealed))
    )
