"""What only digital cards do, for which the rulebook has no rule: bringing a new card into the game."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.tree.base import Amount, Effect
from apnap.model.tree.effects import Move
from apnap.model.tree.faces import Face
from apnap.model.tree.refs import Role

CONJURED = Role("conjured card")


class Conjure(Effect):
    """New cards, which are no tokens, belong to the player who makes the `move`. It calls them `CONJURED`, and later
    instructions `ThisWay("conjured")`. The grammar knows only the name of `card`: see `cards/conjuring.py`."""

    english: ClassVar[str] = "make {count:of new card} ({card}), and {move}"
    card: Face
    move: Move
    count: Amount = 1
