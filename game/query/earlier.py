"""What happened before this turn, and earlier in the game."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, quantities
from apnap.game.core.marks import GameMark, PlayerMark
from apnap.game.query import history, patterns, references, unlisted_past
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find
from apnap.model.objects import Player
from apnap.model.state import Memory
from apnap.model.terms import Num, total

if TYPE_CHECKING:
    from apnap.game.game import Game

_LAST_TURN = GameMark[tuple[Memory, ...]]("history of the last turn", default=())
_THEIR_LAST_TURN = PlayerMark[tuple[Memory, ...]]("history of their last turn", default=())
_EARLIER_TURNS = GameMark[tuple[Memory, ...]]("history of the earlier turns", default=())


def _asked_by(g: Game, questions: Iterable[t.LastTurn | t.ThisGame]) -> tuple[Memory, ...]:
    asked = [each.among.when for each in questions]
    return tuple(
        memory
        for memory in g.state.history
        if any(patterns.could_match(when, memory.event) or unlisted_past.is_unlisted(memory.event) for when in asked)
    )


def close_the_history(g: Game, active: Player) -> None:
    """As a turn ends. Only what some card may ask about is kept, so that like turns leave like states."""
    if t.LastTurn in g.vocabulary.kinds:
        questions = [node for node in g.vocabulary.nodes if isinstance(node, t.LastTurn)]
        _LAST_TURN.set(g, _asked_by(g, (each for each in questions if each.of is None)))
        _THEIR_LAST_TURN.set(g, active, _asked_by(g, (each for each in questions if each.of is not None)))
    if t.ThisGame in g.vocabulary.kinds:
        _EARLIER_TURNS.set(
            g,
            _EARLIER_TURNS.of(g.state)
            + _asked_by(g, (node for node in g.vocabulary.nodes if isinstance(node, t.ThisGame))),
        )
    g.state.history = ()


@quantities(t.LastTurn, t.ThisGame)
def _of_earlier_turns(node: t.LastTurn | t.ThisGame, g: Game, scope: Scope) -> Num:
    if isinstance(node, t.ThisGame):
        past = _EARLIER_TURNS.of(g.state) + g.state.history
    elif node.of is None:
        past = _LAST_TURN.of(g.state)
    else:
        players = [each for each in references.read(g, scope, node.of) if isinstance(each, str)]
        past = tuple(memory for player in players for memory in _THEIR_LAST_TURN.of(g.side(player)))
    events = [memory.event for memory in past if history.is_of(g, scope, node.among.when, memory)]
    return total(event.amount for event in events) if node.among.summed else len(events)


def asks_for_own_entries(g: Game, scope: Scope) -> bool:
    """Whether the ability that is resolving will want to know what it has put onto the battlefield, or added."""
    for item in map(g.obj, g.zone(Zone.STACK)[-1:]):
        if item.ability is not None and item.context is not None and item.context.source == scope.source:
            return any(when.tags == t.OWN_ENTRY.tags for when in find(item.ability, t.When))
    return False
