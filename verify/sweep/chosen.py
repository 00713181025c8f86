"""What may have been chosen for an added card as it entered (614.12).

Each answer makes a board of its own. To leave the choice open would not do: one line would then bear out a `possible`
claim for all the answers, and the lines in which an answer makes a step illegal would only be dropped.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property

from apnap.game.board.past import anchor_words
from apnap.game.query.card_names import is_allowed
from apnap.game.vocabulary import own_creature_types
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.mana import BASIC_LAND_TYPES, COLORS
from apnap.model.node import descendants
from apnap.model.types import CARD_TYPES, CREATURE_TYPES

_LISTS: dict[str, Iterable[str]] = {
    "color": COLORS,
    "basic land type": BASIC_LAND_TYPES,
    "land type": BASIC_LAND_TYPES,
    "card type": CARD_TYPES,
}


class Answers:
    """Beside these `cards`, and claims that ask for the `asked` types."""

    def __init__(self, cards: Iterable[Card], asked: Iterable[str], players: Sequence[str]) -> None:
        self._cards = list(cards)
        self._asked = frozenset(asked)
        self._players = players

    def to(self, choice: t.Effect | None, keeper: str) -> Sequence[str | None]:
        """None leaves the choice open, for the answers that are not listed."""
        match choice:
            case t.Choose(what="player" | "opponent" as what):
                return sorted(each for each in self._players if what == "player" or each != keeper)
            case t.Choose(what="name", among=kinds):
                faces = (face for card in self._cards if card.layout != "token" for face in card.faces)
                return [*sorted({face.name for face in faces if is_allowed(face, kinds)}), None]
            case t.Choose(what="creature type", among=(), barring=barring):
                others = sorted(CREATURE_TYPES.difference(self._creature_types, barring))
                return [*sorted(self._creature_types.difference(barring)), *others[:1], None]
            case t.Choose(what=what, among=among):
                return sorted(map(str, among or _LISTS.get(what, ()))) or [None]
            case t.ChooseColorBut(color=color):
                return sorted(each for each in COLORS if each != color)
            case t.OneOf():
                return anchor_words(choice)
        return [None]

    @cached_property
    def _creature_types(self) -> frozenset[str]:
        """Those that an object may have, or that anything asks for. To have every type tells none from another."""
        nodes = [node for card in self._cards for face in card.faces for node in descendants(face)]
        lists = (node.subtypes if isinstance(node, t.Face) else tuple(node.spelled()) for node in nodes)
        named = self._asked.union(*(names for names in lists if not CREATURE_TYPES.issubset(names)))
        return named & CREATURE_TYPES | own_creature_types(nodes)
