"""What must be in sight to know whether plain fights make a player lose, and when."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.constraints.state_based import survives_commander
from apnap.game.events import damage
from apnap.model.objects import Player
from apnap.model.terms import total
from apnap.verify.shortcuts.combat.front import Front
from apnap.verify.shortcuts.combat.sight import Sight

if TYPE_CHECKING:
    from apnap.game.game import Game


def see_the_threat(g: Game, front: Front, sight: Sight, player: Player) -> bool:
    """Says whether the player may lose."""
    life, may_lose = g.life(player), False
    attackers = {each.attacker: front.fighters[each.attacker] for each in front.thrusts if each.whom == player}
    taken = total(amount for _, amount in damage.FROM_COMMANDERS.of(g.side(player)))
    for oid, each in attackers.items():
        most = taken + each.strength * sum(each.strikes)
        if g.obj(oid).commander and g.verdict(survives_commander(player, "", most)) is not True:
            sight.commanders.add(oid)
            may_lose = True
            sight.is_timed |= front.has_two_steps
    first = sum(each.strength for each in attackers.values() if each.strikes[0])
    if not isinstance(life, int) or life <= first:
        sight.lives.add(player)
        may_lose = True
        sight.is_timed |= front.has_two_steps
    elif life <= first + sum(each.strength for each in attackers.values() if each.strikes[1]):
        sight.cuts.add((player, -life))
        may_lose = True
    return may_lose
