"""Changes that follow a card from zone to zone.

The Comprehensive Rules do not define "perpetually". It is taken for a continuous effect with no end, in the layers and
with the timestamp that it would have anyway. Where that reading could differ from another, the line is refused.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, effects, fixed
from apnap.game.events import happening
from apnap.game.query import references
from apnap.model import digital
from apnap.model import tree as t
from apnap.model.enums import Until
from apnap.model.errors import Unsupported
from apnap.model.objects import Context
from apnap.model.state import Floating

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.Perpetually)
def _perpetually(node: t.Perpetually, g: Game, scope: Scope) -> None:
    if any(map(digital.blurs_perpetual_changes, g.vocabulary.nodes)):
        raise Unsupported("a perpetual change in a game with copies or face-down cards is not modelled")
    before = scope.shortfalls
    cards = references.objects(g, scope, node.effect.what)
    if scope.shortfalls > before and isinstance(node.effect.what, t.This | t.Role):
        raise Unsupported("a perpetual change to a card that has since changed zones is not modelled")
    stamp, started = g.new_stamp(), []
    for card in cards:
        with scope.naming("candidate", card):
            effect = t.Modify(t.Candidate(), tuple(fixed(g, scope, change) for change in node.effect.changes))
        started.append(Floating(effect, Context(None, scope.controller), stamp, t.Duration(Until.PERPETUAL), (card,)))
    g.note(f"a perpetual effect of {g.name_of(scope.source)} begins on {g.names(cards)}", "611.2a")
    g.state.floating += tuple(started)
    g.touch()
    happening.announce(g, [])
