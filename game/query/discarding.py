"""A card that is discarded into a hidden zone has no characteristics for anything to ask about (701.9c)."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from apnap.game.core import zones
from apnap.model import tree as t
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.node import Node, children, find

if TYPE_CHECKING:
    from apnap.game.game import Game

_DISCARDED = t.ThisWay("discarded")
_QUALITIES = (t.IsType, t.IsColor, t.Measures, t.Named, t.HasKeyword, t.HasChosen, t.Shares)


def _states_a_quality(node: Node) -> bool:
    return t.Status("permanent_card") in find(node, t.Status) or any(find(node, kind) for kind in _QUALITIES)


@cache
def _asks(node: Node) -> bool:
    if isinstance(node, t.When):
        return "discard" in node.tags and node.subject is not None and _states_a_quality(node.subject)
    if isinstance(node, t.Perform | t.May | t.Attempt):  # a cost that names a quality could not be paid so
        return any(map(_states_a_quality, find(node.action, t.Discard)))
    return isinstance(node, t.Connive) or (not isinstance(node, t.Count) and _DISCARDED in children(node))


def refuse_the_undefined(g: Game, done: list[Event]) -> None:
    for event in done:
        if "discard" in event.tags and event.destination in zones.HIDDEN and any(map(_asks, g.vocabulary.nodes)):
            raise Unsupported("asking about a card that was discarded into a hidden zone is not modelled (701.9c)")
