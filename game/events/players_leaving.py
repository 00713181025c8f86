"""Winning, losing and leaving the game (104, 800.4)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import seating, zones
from apnap.game.core.interpreter import Scope, performers
from apnap.game.events import durations, happening, moving
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.mana import NO_MANA
from apnap.model.node import children, descendants, find
from apnap.model.objects import Player
from apnap.model.state import DelayedTrigger, Floating
from apnap.model.terms import le

if TYPE_CHECKING:
    from apnap.game.game import Game

_NAMED_EARLIER = (t.Role, t.DefendingPlayer, t.ActivePlayer, t.ChosenPlayer, t.Host, t.Targeted, t.ControllerOf)
_RULES = {"life": "704.5a", Zone.LIBRARY: "704.5b", "poison": "704.5c", "commander": "704.6c", "concede": "104.3a"}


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
    owned = [oid for oid, obj in g.state.objects.items() if obj.owner in leavers]
    for oid in owned:
        if not g.in_zone(oid, Zone.BATTLEFIELD):
            zones.remove(g, oid, g.snapshot(oid))
    # Permanents that leave this way do set off leaves-the-battlefield abilities (603.6c).
    permanents = [moving.move(g, oid, Zone.GONE) for oid in owned if g.exists(oid)]
    happening.happen(g, permanents, replaceable=False)


def _names_one_who_left(g: Game, scope: Scope, who: t.Ref) -> bool:
    is_settled = all(isinstance(ref, _NAMED_EARLIER) for ref in descendants(who))
    players = references.named(g, scope, who) if is_settled else ()
    return any(isinstance(player, str) and not g.in_game(player) for player in players)


def refuse_what_they_had(g: Game, scope: Scope, counted: t.Ref) -> None:
    """An instruction that counts a departed player's cards needs what was last known of them (800.4i)."""
    if g.following is not scope or all(side.in_game for side in g.state.sides.values()):
        return
    tests: list[t.ControlledBy | t.OwnedBy] = [*find(counted, t.ControlledBy), *find(counted, t.OwnedBy)]
    if any(_names_one_who_left(g, scope, test.who) for test in tests):
        raise Unsupported("counting what a player had before they left the game is not modelled (800.4i)")


def _is_done_by_or_to(action: t.Effect, them: tuple[t.Ref, ...]) -> bool:
    """Every part of it, so that nothing comes of it without them. To be named in an amount is not enough."""
    if isinstance(action, t.Steps):
        return all(_is_done_by_or_to(step, them) for step in action.steps)
    parts = [part for part in children(action) if not isinstance(part, t.Quantity)]
    is_shared = any(isinstance(part, t.Together) for part in parts)
    if effects := [part for part in parts if isinstance(part, t.Effect)]:
        return all(_is_done_by_or_to(part, them) for part in effects)
    return not is_shared and any(references.mentions(part, ref) for part in parts for ref in them)


def refuse_an_offer_to_them(g: Game, scope: Scope, offer: t.May) -> None:
    """Another player answers for them (800.4g), unless it is a cost (800.4f) or something for them to do."""
    if offer.then or offer.otherwise or not _names_one_who_left(g, scope, offer.who):
        return
    if not _is_done_by_or_to(offer.action, (offer.who, t.Role("actor"))):
        raise Unsupported("an option of a player who has left the game is not modelled (800.4g)")
