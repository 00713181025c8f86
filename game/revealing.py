"""Cards in a hand that are revealed, and stay so, because of their own abilities (701.20a)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.interpreter import Scope, conditions, holds
from apnap.model import tree as t
from apnap.model.objects import Oid, index
from apnap.model.tree.keywords import ChoosesToReveal

if TYPE_CHECKING:
    from apnap.game.game import Game


@conditions(ChoosesToReveal)
def _chooses_to_reveal(node: ChoosesToReveal, g: Game, scope: Scope) -> bool:
    question = f"reveal {g.name_of(scope.source)}"
    return holds(g, scope, node.condition) and g.agrees(scope.controller, question, "702.94a")


def _reveals_its_source(ability: t.Ability | None) -> bool:
    """602.2a, 702.49b and 702.94b."""
    if isinstance(ability, t.Triggered):
        return isinstance(ability.provided, ChoosesToReveal)
    return isinstance(ability, t.Activated)


def _was_forecast(g: Game, card: Oid) -> bool:
    """702.57b."""
    keywords = [each for each in index(g.chars(card).abilities).unfolded if isinstance(each, t.Keyword)]
    forecasts = [ability for each in keywords if each.name == "forecast" for ability in each.means]
    return g.state.step == "upkeep" and any(ability in forecasts for ability, _ in g.obj(card).uses)


def is_revealed(g: Game, card: Oid) -> bool:
    """For a card in a hand."""
    return _was_forecast(g, card) or any(
        item.context is not None and item.context.source == card and _reveals_its_source(item.ability)
        for item in map(g.obj, g.zone("stack"))
    )
