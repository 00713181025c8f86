"""Whether an object is double-faced (712.1), and whether it is transformed (701.27g)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import copiable
from apnap.game.core.interpreter import statuses
from apnap.model.card import MeldedCard
from apnap.model.enums import Zone
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


@statuses("double_faced")
def _is_double_faced(g: Game, oid: Oid) -> bool:
    """A melded permanent is two such cards, and is none itself."""
    card = g.obj(oid).card
    return card is not None and card.layout in (*copiable.DOUBLE_FACED, "meld") and not isinstance(card, MeldedCard)


@statuses("transformed")
def _is_transformed(g: Game, oid: Oid) -> bool:
    obj = g.obj(oid)
    return obj.zone == Zone.BATTLEFIELD and bool(obj.face) and _is_double_faced(g, oid)
