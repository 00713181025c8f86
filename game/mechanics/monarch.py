"""The monarch (725)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import seating
from apnap.game.core.interpreter import Scope, effects, refs
from apnap.game.core.marks import GameMark
from apnap.game.events import happening
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep
from apnap.model.events import Event
from apnap.model.objects import Context, Entity, Player
from apnap.model.state import Trigger

if TYPE_CHECKING:
    from apnap.game.game import Game

_MONARCH = GameMark[Player | None]("monarch", default=None)
_MONARCH_DRAWS = t.Triggered((t.When(EventKind.STEP, player=t.Is(t.You()), detail=TurnStep.END),), t.Draw())
_CROWN_IS_TAKEN = t.Triggered(
    (t.When(EventKind.DAMAGE, subject=t.Is(t.You()), tags=("combat",)),),
    t.BecomeMonarch(t.ControllerOf(t.Role("source"))),
)


def the_monarch(g: Game) -> Player | None:
    return _MONARCH.of(g.state)


def begin_as_monarch(g: Game, player: Player) -> None:
    _MONARCH.set(g, player)


@refs(t.Monarch)
def _monarch(ref: t.Monarch, g: Game, scope: Scope) -> tuple[Entity, ...]:
    player = _MONARCH.of(g.state)
    return (player,) if player else ()


def _can_be_crowned(g: Game, player: Player) -> bool:
    return g.in_game(player) and not g.forbidden(Event(EventKind.BECOME_MONARCH, player=player))


def _pass_the_crown(g: Game) -> None:
    """725.4."""
    _MONARCH.clear(g)
    heir, asked = g.state.active, set()
    while heir not in asked and not _can_be_crowned(g, heir):
        asked.add(heir)
        heir = seating.next_player(g, heir)
    _crown(g, heir)


def _crown(g: Game, player: Player) -> None:
    if player != _MONARCH.of(g.state) and _can_be_crowned(g, player):
        _MONARCH.set(g, player)
        g.note(f"{player} becomes the monarch", "725.3")
        happening.announce(g, [Event(EventKind.BECOME_MONARCH, player=player)])


@effects(t.BecomeMonarch)
def _become_monarch(node: t.BecomeMonarch, g: Game, scope: Scope) -> None:
    for player in references.players(g, scope, node.who):
        _crown(g, player)


def serve_the_monarch(g: Game, done: list[Event]) -> None:
    """725.2 and 725.4."""
    monarch = _MONARCH.of(g.state)
    if monarch is None or g.state.over:
        return
    for event in done:
        if (event.kind, event.detail, event.player) == (EventKind.STEP, TurnStep.END, monarch):
            g.state.waiting += (Trigger(_MONARCH_DRAWS, Context(None, monarch)),)
        elif event.kind == EventKind.DAMAGE and event.subject == monarch and "combat" in event.tags:
            g.state.waiting += (Trigger(_CROWN_IS_TAKEN, Context(None, monarch, event=event)),)
    if not g.in_game(monarch):
        _pass_the_crown(g)
