"""The state-based actions for battles (704.5v-y)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.constraints import state_based as rules
from apnap.game.combat import removal
from apnap.game.events import moving
from apnap.game.query import protectors
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


def defeated(g: Game, battle: Oid) -> Event | None:
    if g.is_a(battle, "planeswalker"):
        raise Unsupported("a battle that is also a planeswalker is not modelled (506.4e)")
    if g.allows(rules.has_defense(battle)):
        return None
    g.note(f"{g.name_of(battle)} has no defense", "704.5v" if g.is_a(battle, "siege") else "704.5w")
    return moving.move(g, battle, Zone.GRAVEYARD)


def find_a_protector(g: Game, battle: Oid) -> bool:
    """Says whether it needed one. Some player can always be chosen, or else the game would be over."""
    protector = protectors.PROTECTOR.of(g.obj(battle))
    if protector is None or not g.in_game(protector):
        if any(whom == battle for _, whom, _ in g.state.combat.attackers):
            return False
        protectors.choose(g, battle, "704.5x")
        return True
    if g.allows(rules.may_protect(battle, protector)):
        return False
    protectors.choose(g, battle, "704.5y")
    removal.remove(g, battle)  # 506.4
    return True
