"""Cards that a player puts into a library together lie there as a pile, in no order until something reads it.

Every reading of a library's order goes through `zones.top_cards`, which then has the pile's arranger choose. Nothing
before that can differ between the orders, and every order can still be chosen, so the outcomes are the same. The player
does choose later than the rules say, and knowing more: this holds for which lines exist, and not for who can force one.
"""

from __future__ import annotations

from apnap.game.reference import Reference


class LazyPiles(Reference):
    def postpones_arranging(self) -> bool:
        return True
