"""Cascade (702.85) and discover (701.57)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from apnap.game.core import zones
from apnap.game.core.interpreter import (
    Scope,
    amount,
    effects,
    natural,
)
from apnap.game.effects.playing_cards import offer
from apnap.game.events import happening, moving
from apnap.game.stack import permissions
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.objects import Oid
from apnap.model.terms import le

if TYPE_CHECKING:
    from apnap.game.game import Game


def _to_the_bottom(g: Game, cards: Sequence[Oid]) -> None:
    happening.happen(g, [moving.move(g, oid, Zone.LIBRARY, position="bottom_random") for oid in cards if g.exists(oid)])


@effects(t.Cascade)
def _cascade(node: t.Cascade, g: Game, scope: Scope) -> None:
    most = (natural if node.keeps else amount)(g, scope, node.most)  # no card costs less than a free spell with cascade
    player, exiled, hit = scope.controller, list[Oid](), False
    for _ in range(zones.library_size(g, player)):
        done = happening.happen(g, [moving.move(g, oid, Zone.EXILE) for oid in zones.top_cards(g, player, 1)])
        cards = [event.result for event in done if event.result and event.destination == Zone.EXILE]
        exiled += cards
        if hit := any(not g.is_a(oid, "land") and g.branch(le(g.chars(oid).mana_value, most)) for oid in cards):
            break
    if hit:
        cheap = (scope, t.Measures("mana_value", "<=", g.concrete(most)))
        cast = offer(g, scope, player, exiled[-1:], permissions.Permit(costs=(), spell=cheap), 1, False)
        if node.keeps and not cast:
            happening.happen(g, [moving.move(g, exiled[-1], Zone.HAND)])
    _to_the_bottom(g, exiled)
    if node.keeps and g.may_meet(EventKind.KEYWORD_ACTION):  # 701.57b
        happening.announce(g, [Event(EventKind.KEYWORD_ACTION, player=player, detail="discover")])
