"""Entering flipped (710)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, effects
from apnap.game.effects import objects
from apnap.game.events import moving
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import Zone

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.ReturnFlipped)
def _return_flipped(node: t.ReturnFlipped, g: Game, scope: Scope) -> None:
    cards = references.objects(g, scope, node.what)
    moves = [moving.move(g, card, Zone.BATTLEFIELD, moving.FLIPPED, player=scope.controller) for card in cards]
    objects.move_all(g, scope, moves)
