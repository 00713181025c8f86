"""Assist: another player pays a part of a spell's generic mana (702.132)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import picking
from apnap.game.core.interpreter import Scope
from apnap.game.costs import bills
from apnap.game.query import receipts
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import Player, index

if TYPE_CHECKING:
    from apnap.game.game import Game


def _tells_whose_mana(g: Game) -> bool:
    riders = not g.vocabulary.kinds.isdisjoint((t.SpendOnly, t.IfSpent))
    return riders or receipts.reads_mana(g) or EventKind.EXPEND in g.vocabulary.events


def offer(g: Game, scope: Scope, bill: bills.Bill, action: Event | None) -> tuple[Player, int] | None:
    """Who assists, and with how much. The player who is asked may pay nothing."""
    if action is None or action.kind != EventKind.CAST or scope.source is None or not g.may_meet(t.Assist):
        return None
    if t.Assist() not in index(g.chars(scope.source).abilities).unfolded or not g.positive(bill.generic):
        return None
    if not g.agrees(scope.controller, "have another player assist", "702.132a"):
        return None
    if _tells_whose_mana(g):
        raise Unsupported("assist in a game whose cards ask how mana is spent is not modelled")
    others = [player for player in g.players() if player != scope.controller]
    helper = picking.choose_one(g, scope.controller, "who assists", "702.132a", others)
    share = g.choose(helper, "how much to pay", "702.132a", [*range(1, g.concrete(bill.generic) + 1), 0])
    return (helper, share) if share else None
