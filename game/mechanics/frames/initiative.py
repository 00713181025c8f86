"""The initiative (726)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import seating
from apnap.game.core.interpreter import Scope, effects, refs
from apnap.game.core.marks import GameMark
from apnap.game.events import happening
from apnap.game.query import references
from apnap.model import dungeons
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep
from apnap.model.events import Event
from apnap.model.objects import Context, Entity, Oid, Player
from apnap.model.state import Trigger

if TYPE_CHECKING:
    from apnap.game.game import Game

HOLDER = GameMark[Player | None]("player who has the initiative", default=None)


@refs(t.Initiative)
def _holder(ref: t.Initiative, g: Game, scope: Scope) -> tuple[Entity, ...]:
    player = HOLDER.of(g.state)
    return (player,) if player else ()


def _take(g: Game, player: Player) -> None:
    """Even one who has it already takes it (726.5)."""
    HOLDER.set(g, player)
    g.note(f"{player} takes the initiative", "726.3")
    happening.announce(g, [Event(EventKind.TAKE_INITIATIVE, player=player)])


@effects(t.TakeInitiative)
def _take_the_initiative(node: t.TakeInitiative, g: Game, scope: Scope) -> None:
    for player in references.actors(g, scope, node.who):
        _take(g, player)


def keep_the_initiative(g: Game, done: list[Event]) -> None:
    """Its three abilities (726.2), and its passing from a player who has left (726.4)."""
    holder = HOLDER.of(g.state)
    if holder is None or g.state.over:
        return
    if not g.in_game(holder):
        active = g.state.active
        _take(g, active if g.in_game(active) else seating.next_player(g, active))
        return
    attacking: dict[Player, None] = {}
    for event in done:
        if event.kind == EventKind.TAKE_INITIATIVE:
            g.state.waiting += (Trigger(dungeons.ON_TAKING, Context(None, holder)),)
        elif (event.kind, event.detail, event.player) == (EventKind.STEP, TurnStep.UPKEEP, holder):
            g.state.waiting += (Trigger(dungeons.AT_UPKEEP, Context(None, holder)),)
        elif event.kind == EventKind.DAMAGE and event.subject == holder and "combat" in event.tags:
            assert isinstance(event.source, Oid)
            attacking[g.controller(event.source)] = None
    for player in attacking:
        context = Context(None, holder, notes=(("attacking player", (player,)),))
        g.state.waiting += (Trigger(dungeons.ON_DAMAGE, context),)
