"""The engine for cards that read or change what the other short cuts take for granted.

Those take it that a card has the words that are printed on it, that cards reach a graveyard in no order that matters,
and that a prevention effect leaves nothing behind but less damage. The two that are kept here assume none of that.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.events import moving
from apnap.game.shortcuts.creature_types import CreatureTypes
from apnap.game.shortcuts.symmetry import Symmetry
from apnap.game.vocabulary import Vocabulary
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.objects import Stamp

if TYPE_CHECKING:
    from apnap.game.game import Game


def is_needed(vocabulary: Vocabulary) -> bool:
    return not vocabulary.kinds.isdisjoint((t.ChangeText, t.LiesAbove)) or EventKind.PREVENTED in vocabulary.events


class Wary(CreatureTypes, Symmetry):
    def rivals_on_entering(self, g: Game, moves: list[Event]) -> list[int]:
        """A timestamp that tells no two states apart need not be chosen."""
        return [
            place
            for place, move in enumerate(moves)
            if move.destination != Zone.GONE and self.stamp_matters(g, moving.successor(g, move, Stamp(0)))
        ]


class WaryCounting(Wary):
    """As `fast.Counting`."""

    classes = CreatureTypes.classes
    shuffled_classes = CreatureTypes.shuffled_classes
