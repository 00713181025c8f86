"""Conjuring: new cards come from no zone, as tokens do."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from apnap.game.core import zones
from apnap.game.core.interpreter import Scope, effects, natural, run
from apnap.game.events import moving
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.objects import Obj

if TYPE_CHECKING:
    from apnap.game.game import Game


@cache
def _card(face: t.Face) -> Card:
    return Card(face.name, (face,))


@effects(t.Conjure)
def _conjure(node: t.Conjure, g: Game, scope: Scope) -> None:
    for owner in references.players(g, scope, node.move.who):
        cards = g.new_ids(g.concrete(natural(g, scope, node.count)))
        for oid in cards:
            zones.add(g, oid, Obj(_card(node.card), Zone.NOWHERE, owner, owner))
        scope.notes[t.CONJURED.name] = cards
        run(g, scope, node.move)
        del scope.notes[t.CONJURED.name]
        for oid in filter(g.exists, cards):  # it could not enter
            moving.cease_to_exist(g, oid)
        references.remember(g, scope, "conjured", cards)
