"""What no card of the scenario mentions is not looked for, and not remembered.

Every ability in a game is printed on one of the scenario's cards, or inside the text of one as that of a token or a
granted ability. So a search for a kind of node that none of them has would find nothing, and a record that only such a
node reads would never be read. The effects that rules and steps of the scenario make are not cards: they float in the
state, where they are looked for whatever is mentioned.

Moves are the commonest events, so for triggers they are told apart by their zones, and by whether they look back.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from apnap.game import vocabulary as words
from apnap.game.query import history, patterns
from apnap.game.reference import Reference
from apnap.game.vocabulary import Vocabulary
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.objects import index

if TYPE_CHECKING:
    from apnap.game.game import Game

_MOVE = EventKind.MOVE


@lru_cache(maxsize=4096)
def _mentioned_by(faces: tuple[t.Face, ...]) -> frozenset[Hashable]:
    own = words.of_faces(faces)
    granted = index(tuple(node.ability for node in own.nodes if isinstance(node, t.Grant))).unfolded
    receipts = [(t.Paid, node.entry) for node in own.nodes if isinstance(node, t.Paid)]
    moves = [
        (when.origin, when.destination, patterns.looks_back(when))
        for node in own.nodes
        if isinstance(node, t.Triggered)
        for when in node.when
        if when.kind == _MOVE
    ]
    return frozenset(
        [*own.nodes, *own.kinds, *own.watched, *own.events, *receipts, *moves, *((t.Grant, each) for each in granted)]
    )


@cache
def _ways_to_mention(origin: Zone | None, destination: Zone | None, past: bool) -> frozenset[Hashable]:
    return frozenset((start, end, past) for start in (origin, None) for end in (destination, None))


class Mentions(Reference):
    def __init__(self, cards: frozenset[Card], vocabulary: Vocabulary) -> None:
        super().__init__(cards, vocabulary)
        self._mentioned = frozenset[Hashable]().union(*[_mentioned_by(card.faces) for card in cards])
        self.may_meet = self._mentioned.__contains__

    def may_trigger_on(self, events: Iterable[Event], past: bool) -> bool:
        for event in events:
            ways = _ways_to_mention(event.origin, event.destination, past)
            if event.kind != _MOVE or not self._mentioned.isdisjoint(ways):
                return True
        return False

    def remembers(self, g: Game, event: Event) -> bool:
        return history.can_be_asked_about(g, event)
