"""What no card of the scenario mentions is not looked for, and not remembered.

Every ability in a game is printed on one of the scenario's cards, or inside the text of one as that of a token or a
granted ability. So a search for a kind of node that none of them has would find nothing, and a record that only such a
node reads would never be read. The effects that rules and steps of the scenario make are not cards: they float in the
state, where they are looked for whatever is mentioned.
"""

from __future__ import annotations

from collections.abc import Hashable
from functools import lru_cache
from typing import TYPE_CHECKING

from apnap.game import vocabulary as words
from apnap.game.query import history
from apnap.game.reference import Reference
from apnap.game.vocabulary import Vocabulary
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.events import Event
from apnap.model.objects import index

if TYPE_CHECKING:
    from apnap.game.game import Game


@lru_cache(maxsize=4096)
def _mentioned_by(faces: tuple[t.Face, ...]) -> frozenset[Hashable]:
    own = words.of_faces(faces)
    granted = index(tuple(node.ability for node in own.nodes if isinstance(node, t.Grant))).unfolded
    receipts = [(t.Paid, node.entry) for node in own.nodes if isinstance(node, t.Paid)]
    return frozenset(
        [*own.nodes, *own.kinds, *own.watched, *own.events, *receipts, *((t.Grant, each) for each in granted)]
    )


class Mentions(Reference):
    def __init__(self, cards: frozenset[Card], vocabulary: Vocabulary) -> None:
        super().__init__(cards, vocabulary)
        self.may_meet = frozenset[Hashable]().union(*[_mentioned_by(card.faces) for card in cards]).__contains__

    def remembers(self, g: Game, event: Event) -> bool:
        return history.can_be_asked_about(g, event)
