"""The order of a graveyard (404.2). It is that of the cards' timestamps: the owner of cards that arrive together
chooses both (404.3, 613.7m). Only if a card reads it does it tell two states apart: see `Reference.stamp_matters`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, filters
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.objects import Entity, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


@filters(t.LiesAbove)
def _lies_above(test: t.LiesAbove, g: Game, scope: Scope, entity: Entity) -> bool:
    if not isinstance(entity, Oid) or not g.in_zone(entity, Zone.GRAVEYARD):
        return False
    cards = [oid for oid in g.zone(Zone.GRAVEYARD, g.obj(entity).owner) if not g.obj(oid).token]
    pile = sorted(cards, key=lambda oid: g.obj(oid).stamp, reverse=test.upside_down)
    beneath = pile[: pile.index(entity)] if entity in pile else []
    return any(card in (beneath[-1:] if test.directly else beneath) for card in references.named(g, scope, test.card))
