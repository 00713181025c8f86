"""What happened before this turn, and earlier in the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, quantities
from apnap.game.core.marks import GameMark
from apnap.game.query import history
from apnap.model import tree as t
from apnap.model.state import Memory
from apnap.model.terms import Num, total

if TYPE_CHECKING:
    from apnap.game.game import Game

_LAST_TURN = GameMark[tuple[Memory, ...]]("history of the last turn", default=())


def close_the_history(g: Game) -> None:
    """As a turn ends. Only what some card asks of last turn is kept, so that like turns leave like states."""
    if t.LastTurn in g.vocabulary.kinds:
        kinds = {node.among.when.kind for node in g.vocabulary.nodes if isinstance(node, t.LastTurn)}
        _LAST_TURN.set(g, tuple(memory for memory in g.state.history if memory.event.kind in kinds))
    g.state.history = ()


@quantities(t.LastTurn)
def _last_turn(node: t.LastTurn, g: Game, scope: Scope) -> Num:
    events = [each.event for each in _LAST_TURN.of(g.state) if history.is_of(g, scope, node.among.when, each)]
    return total(event.amount for event in events) if node.among.summed else len(events)
