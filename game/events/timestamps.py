"""The order of timestamps that permanents get at one moment (613.7m)."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from apnap.game.core import seating
from apnap.model.objects import Entity, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


def renew(g: Game, changed: Iterable[Entity | None]) -> None:
    """For permanents that have just been attached or turned over. Each player, in APNAP order, orders their own."""
    permanents = [oid for oid in changed if isinstance(oid, Oid)]
    rivals = [oid for oid in permanents if g.engine.is_a_rival(g, oid)] if len(permanents) > 1 else []
    ordered = [oid for oid in permanents if oid not in rivals]
    controllers = {oid: g.controller(oid) for oid in rivals}
    for player in seating.in_turn_order(g, controllers.values(), "order timestamps") if rivals else ():
        own = [oid for oid in rivals if controllers[oid] == player]
        while own:
            ordered.append(g.choose(player, "the earlier timestamp", "613.7m", own, g.name_of))
            own.remove(ordered[-1])
    for oid in ordered:
        g.update(oid, stamp=g.new_stamp())
