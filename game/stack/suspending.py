"""Whether a player could begin to cast a card, which suspending it asks (702.62a, 702.62c)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.constraints.prohibitions import not_forbidden
from apnap.game.core import lookahead, zones
from apnap.game.core.interpreter import Scope
from apnap.game.events import moving
from apnap.game.stack import activating, casting
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Illegal
from apnap.model.events import Entry, Event
from apnap.model.objects import Context, Oid, Player

if TYPE_CHECKING:
    from apnap.game.game import Game


def _begin_to_cast(g: Game, player: Player, card: Oid) -> None:
    """The card is judged as the spell that it would be, under the effects that wait for that spell (601.3b)."""
    moment, spell = activating.moment(g), g.new_id()
    obj = moving.successor(g, moving.move(g, card, Zone.STACK, player=player, entry=Entry()), g.new_stamp())
    zones.remove(g, card, g.snapshot(card))
    zones.add(g, spell, obj._replace(context=Context(spell, player)))
    action = Event(EventKind.CAST, spell, player, origin=Zone.HAND, tags=("from own hand",))
    casting.claim_effects(g, action)
    attempt = f"{player} cannot suspend {g.name_of(card)}"
    g.require(attempt, *casting.timing_guards(g, action, moment), not_forbidden(action))
    g.require(attempt, *casting.own_conditions(g, Scope(spell, player), spell), citing=("702.62c",))


def require_castable(g: Game, player: Player, card: Oid) -> None:
    def obstacle(game: Game) -> Illegal | None:
        try:
            _begin_to_cast(game, player, card)
        except Illegal as error:
            return error
        return None

    if error := next(lookahead.lines(g, obstacle)):
        raise error
