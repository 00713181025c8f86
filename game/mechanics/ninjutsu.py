"""Ninjutsu (702.49)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.combat import attacking
from apnap.game.core.interpreter import (
    Scope,
    effects,
)
from apnap.game.costs import payment
from apnap.game.events import happening, moving
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.events import Entry

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.EnterInItsPlace)
def _enter_in_its_place(node: t.EnterInItsPlace, g: Game, scope: Scope) -> None:
    for card in references.objects(g, scope, t.This()):
        event = moving.move(g, card, Zone.BATTLEFIELD, player=scope.controller, entry=Entry(tapped=True))
        for done in happening.happen(g, [event], scope):
            if done.subject == card and done.destination == Zone.BATTLEFIELD and done.result is not None:
                attacking.enter_attacking(g, [done.result], scope.notes.get(payment.ATTACKED))
