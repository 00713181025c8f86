"""Cards outside the game (400.11). A board lists them as a player's `sideboard`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import deciding
from apnap.game.core.interpreter import Scope, refs
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.objects import Entity

if TYPE_CHECKING:
    from apnap.game.game import Game


@refs(t.OutsideTheGame)
def _outside(ref: t.OutsideTheGame, g: Game, scope: Scope) -> tuple[Entity, ...]:
    if g.setting.commander:
        g.note("no card can be brought into a game of Commander in this way", "903.11")
        return ()
    if (decider := deciding.decider(g, scope.controller)) != scope.controller:
        g.note(f"{decider} cannot see the cards of {scope.controller} outside the game, and so chooses none", "723.4")
        return ()
    g.assume("a player owns no card outside the game but those that the board lists as their `sideboard`")
    return g.state.zones[Zone.SIDEBOARD]
