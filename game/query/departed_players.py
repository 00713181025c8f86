"""Instructions that name a player who has left the game (800.4g, 800.4i)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.errors import Unsupported
from apnap.model.node import children, descendants, find

if TYPE_CHECKING:
    from apnap.game.game import Game

_NAMED_EARLIER = (t.Role, t.DefendingPlayer, t.ActivePlayer, t.ChosenPlayer, t.Host, t.Targeted, t.ControllerOf)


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
