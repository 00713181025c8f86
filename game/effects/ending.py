"""Effects that take away the ability that made them, and that their controller may pay to end (116.2c)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, effects, open_changes
from apnap.game.events import durations, happening
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.node import descendants
from apnap.model.state import DelayedTrigger, Floating

if TYPE_CHECKING:
    from apnap.game.game import Game


@open_changes(t.LoseThisAbility)
def _this_ability(change: t.LoseThisAbility, g: Game, scope: Scope) -> t.Change:
    stack = g.state.zones[Zone.STACK]
    ability = g.obj(stack[-1]).ability if stack else None
    if ability is None:
        raise Unsupported('"this ability" in an effect that no resolving ability made is not modelled')
    # The leave to end an effect is kept as an ability of the permanent, though it is none.
    takers = [node for node in g.vocabulary.nodes if isinstance(node, t.Modify) and node.what is not t.Host()]
    can_be_parted = t.LoseAllAbilities in g.vocabulary.kinds or t.ExchangeControl in g.vocabulary.kinds
    can_be_parted |= any(isinstance(each, t.SetController) for node in takers for each in node.changes)
    if can_be_parted and t.EndThisEffect() in descendants(ability):
        raise Unsupported("paying to end an effect, where abilities or control can be lost, is not modelled (116.2c)")
    return t.LoseAbility(ability)


@effects(t.EndThisEffect)
def _end_this_effect(node: t.EndThisEffect, g: Game, scope: Scope) -> None:
    def is_it(each: Floating | DelayedTrigger) -> bool:
        return isinstance(each, Floating) and scope.source in each.affected and _offers_an_end(each.effect)

    found = [each for each in g.state.floating if is_it(each)]
    if len(found) != 1 or found[0].context.controller != scope.controller:
        raise Unsupported("paying to end one of several effects, or another player's, is not modelled (116.2c)")
    durations.end_effects(g, is_it)
    happening.announce(g, [])


def _offers_an_end(effect: t.Continuous) -> bool:
    return isinstance(effect, t.Modify) and t.EndThisEffect() in descendants(effect)
