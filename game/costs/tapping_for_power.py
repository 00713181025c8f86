"""Costs that tap creatures for their power: crew, saddle and teamwork (702.122, 702.171, 702.194)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.constraints import costs as rules
from apnap.game.core import picking
from apnap.game.core.interpreter import Scope, costs, fits
from apnap.game.costs import stand_ins
from apnap.game.events import happening
from apnap.game.query import in_force, references
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.errors import DeadEnd
from apnap.model.events import Event
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


def _helping(scope: Scope, creature: Oid, purpose: str) -> Event:
    tags = ("tapped for its power",)
    return Event(EventKind.KEYWORD_ACTION, creature, scope.controller, scope.source, detail=purpose, tags=tags)


def _strength(g: Game, creature: Oid, purpose: str) -> rules.Strength:
    bonus, by_toughness = 0, False
    for each in in_force.in_force(g, t.HelpsWith):
        if purpose in each.effect.purposes and g.branch(fits(g, each.scope, creature, each.effect.creatures)):
            bonus += each.effect.bonus * g.concrete(g.engine.instances(g, each))
            by_toughness |= each.effect.by_toughness
    return rules.Strength(creature, bonus, by_toughness)


@costs(t.TapForPower)
def _tap_for_power(cost: t.TapForPower, g: Game, scope: Scope) -> None:
    found = [Oid(each) for each in references.select(g, scope, cost.among)]
    able = {
        oid: _strength(g, oid, cost.purpose) for oid in found if not g.forbidden(_helping(scope, oid, cost.purpose))
    }
    attempt = f"{scope.controller} has too little power among untapped creatures"
    g.require(attempt, rules.has_the_power(tuple(able.values()), cost.power, True))
    chosen = picking.choose_some(g, scope.controller, "what to tap", "702.122a", list(able), 0, len(able))
    if not g.allows(rules.has_the_power(tuple(able[oid] for oid in chosen), cost.power, False)):
        raise DeadEnd
    stand_ins.use(stand_ins.Help(chosen), g, scope)
    if g.may_meet(EventKind.KEYWORD_ACTION):
        happening.announce(g, [_helping(scope, oid, cost.purpose) for oid in chosen])


def after_resolving(g: Game, ability: t.Ability | None, source: Oid | None) -> None:
    """A Vehicle becomes crewed as its crew ability resolves (702.122e)."""
    if not isinstance(ability, t.Activated) or source is None or not g.may_meet(EventKind.KEYWORD_ACTION):
        return
    if g.exists(source) and any(isinstance(cost, t.TapForPower) and cost.purpose == "crew" for cost in ability.costs):
        happening.announce(g, [Event(EventKind.KEYWORD_ACTION, source, g.controller(source), detail="become crewed")])
