"""The engine for cards that read or change what the other short cuts take for granted.

Those take it that a card has the words that are printed on it, that cards reach a graveyard in no order that matters,
that a prevention effect leaves nothing behind but less damage, and that a card brings no ability with it from zone to
zone but its own. The few that are kept here assume none of that.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.shortcuts.creature_types import CreatureTypes
from apnap.game.shortcuts.layers.layer_cache import may_gain_statics
from apnap.game.shortcuts.layers.timestamps import Timestamps
from apnap.game.shortcuts.roaming import roams_within
from apnap.game.shortcuts.symmetry import Symmetry
from apnap.game.vocabulary import Vocabulary
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.objects import Obj

if TYPE_CHECKING:
    from apnap.game.game import Game


def is_needed(vocabulary: Vocabulary) -> bool:
    perpetual = (node for node in vocabulary.nodes if isinstance(node, t.Perpetually))
    if t.Perpetually in vocabulary.kinds and any(map(roams_within, perpetual)):
        return True
    return not vocabulary.kinds.isdisjoint((t.ChangeText, t.LiesAbove)) or EventKind.PREVENTED in vocabulary.events


class Wary(CreatureTypes, Symmetry, Timestamps):
    def __init__(self, cards: frozenset[Card], vocabulary: Vocabulary) -> None:
        super().__init__(cards, vocabulary)
        self.statics_may_be_gained = may_gain_statics(cards)
        self._ordered = {Zone.GRAVEYARD} if t.LiesAbove in vocabulary.kinds else set()

    def stamp_matters(self, g: Game, obj: Obj) -> bool:
        return obj.zone in self._ordered or super().stamp_matters(g, obj)

    def rivals_on_entering(self, g: Game, moves: list[Event]) -> list[int]:
        buried = [place for place, move in enumerate(moves) if move.destination in self._ordered]
        return sorted({*buried, *super().rivals_on_entering(g, moves)})


class WaryCounting(Wary):
    """As `fast.Counting`."""

    classes = CreatureTypes.classes
    shuffled_classes = CreatureTypes.shuffled_classes
