"""Cards in exile that are foretold, plotted or warped (702.143c, 702.170c, 702.185b)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, effects, statuses
from apnap.game.events import happening
from apnap.game.query import references
from apnap.game.stack import permissions
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


def _is_set_aside(g: Game, oid: Oid, how: str) -> bool:
    terms = permissions.SET_ASIDE.of(g.obj(oid))
    return terms is not None and terms[0] == how


@statuses("foretold")
def _is_foretold(g: Game, oid: Oid) -> bool:
    return _is_set_aside(g, oid, "foretell")


@statuses("warped")
def _is_warped(g: Game, oid: Oid) -> bool:
    return _is_set_aside(g, oid, "warp")


@effects(t.BecomePlotted)
def _become_plotted(node: t.BecomePlotted, g: Game, scope: Scope) -> None:
    cards = [oid for oid in references.objects(g, scope, node.what) if g.in_zone(oid, Zone.EXILE)]
    for card in cards:
        permissions.SET_ASIDE.set(g, card, ("plot", (), g.state.turn))
        g.note(f"{g.name_of(card)} becomes plotted", "702.170c")
    happening.announce(g, [Event(EventKind.KEYWORD_ACTION, card, scope.controller, detail="plot") for card in cards])
