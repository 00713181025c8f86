"""The power of a card that is exiled to scavenge (702.97)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, quantities
from apnap.model import tree as t
from apnap.model.terms import Num

if TYPE_CHECKING:
    from apnap.game.game import Game


@quantities(t.PowerAsActivated)
def _power_as_activated(node: t.PowerAsActivated, g: Game, scope: Scope) -> Num:
    assert scope.source is not None
    return g.power(scope.source)
