"""Hideaway (702.75)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import picking, zones
from apnap.game.core.interpreter import (
    Scope,
    effects,
)
from apnap.game.events import happening, moving
from apnap.game.stack import permissions
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.events import Entry, Event

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.Hideaway)
def _hideaway(node: t.Hideaway, g: Game, scope: Scope) -> None:
    player = scope.controller
    seen = zones.top_cards(g, player, node.count)
    if seen:
        hidden = picking.choose_some(g, player, "the card to hide", "702.75a", seen, 1, 1)[0]
        event = moving.move(g, hidden, Zone.EXILE, entry=Entry(face_down="hideaway"))
        happening.happen(g, [event._replace(source=scope.source)])
        show_hidden_cards(g, [])
        zones.rearrange(g, player, [oid for oid in seen if g.exists(oid)], "bottom_random")


def show_hidden_cards(g: Game, done: list[Event]) -> None:
    """Whoever comes to control the permanent, or is let by an effect, may look from then on (702.75a, 406.3)."""
    for oid in g.state.zones[Zone.EXILE] if g.may_meet(t.MayLook) else ():
        for player in g.named_players() if g.obj(oid).face_down else ():
            if permissions.is_shown(g, oid, player):
                permissions.let_look(g, oid, player)
    for oid in g.state.zones[Zone.EXILE] if g.may_meet(t.Hideaway) else ():
        obj = g.obj(oid)
        if obj.face_down == "hideaway" and obj.exiled_by is not None and g.in_zone(obj.exiled_by, Zone.BATTLEFIELD):
            player = g.controller(obj.exiled_by)
            if not permissions.may_look_at(g, oid, player):
                permissions.let_look(g, oid, player)
