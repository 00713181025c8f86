"""Winning, losing and leaving the game (104, 800.4)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import aside, seating, zones
from apnap.game.core.interpreter import performers
from apnap.game.events import durations, happening, moving, preparing
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.mana import NO_MANA
from apnap.model.objects import Player
from apnap.model.state import DelayedTrigger, Floating
from apnap.model.terms import le

if TYPE_CHECKING:
    from apnap.game.game import Game

_RULES = {"life": "704.5a", "library": "704.5b", "poison": "704.5c", "commander": "704.6c", "concede": "104.3a"}


@performers(EventKind.LOSE_GAME)
def _lose(g: Game, events: list[Event]) -> list[Event]:
    done = []
    for event in events:
        if event.player is not None and g.in_game(event.player):
            g.update_side(event.player, in_game=False)
            g.note(f"{event.player} loses the game", _RULES.get(event.tags[0] if event.tags else "", "104.3e"))
            done.append(event)
    if g.branch(le(seating.remaining(g), 1)):
        _end(g, g.players(), "104.2a")
    return done


@performers(EventKind.WIN_GAME)
def _win(g: Game, events: list[Event]) -> list[Event]:
    winners = [event.player for event in events if event.player is not None and g.in_game(event.player)]
    if winners and not g.state.over:
        for player in g.named_players():
            g.update_side(player, in_game=player in winners)
        _end(g, winners, "104.2b")
    return events


def _end(g: Game, winners: list[Player], rule: str) -> None:
    for player in winners:
        g.update_side(player, won=True)
        g.note(f"{player} wins the game", rule)
    if not winners:
        g.note("all the remaining players lose at once, so the game is a draw", "104.4a")
    g.state.over, g.state.drawn = True, not winners


def _gives_control_to(player: Player, each: Floating | DelayedTrigger) -> bool:
    if not isinstance(each, Floating) or not isinstance(each.effect, t.Modify):
        return False
    only_control = all(isinstance(change, t.SetController) for change in each.effect.changes)
    return only_control and (player,) == dict(each.context.notes).get("new controller")


def leave(g: Game, done: list[Event]) -> None:
    """800.4a, which is immediate. When the game is over nothing is taken away, and the board stays to be looked at."""
    leavers = [event.player for event in done if event.kind == EventKind.LOSE_GAME and event.player is not None]
    if not leavers or g.state.over:
        return
    for player in leavers:
        durations.end_effects(g, lambda each, player=player: _gives_control_to(player, each))  # type: ignore[misc]
        g.update_side(player, pool=NO_MANA)
        aside.including(g, of=player)
        g.zone(Zone.LIBRARY, player)  # all that is theirs must be in the game, to leave it
    preparing.refuse_to_part(g, leavers)
    owned = [oid for oid, obj in g.state.objects.items() if obj.owner in leavers]
    for oid in owned:
        if not g.in_zone(oid, Zone.BATTLEFIELD):
            zones.remove(g, oid, g.snapshot(oid))
    # Permanents that leave this way do set off leaves-the-battlefield abilities (603.6c).
    permanents = [moving.move(g, oid, Zone.GONE) for oid in owned if g.exists(oid)]
    happening.happen(g, permanents, replaceable=False)
