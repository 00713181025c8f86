"""Simultaneous events are replaced in the order in which they are listed, and not in APNAP order.

None of them is performed until all have been replaced, so each is judged in the same game, unless replacing another has
changed it. That takes an effect that is used up, a shield, or something done as a permanent enters, and the rules order
or share out those under either engine (`replacing._in_choosing_order`, `prevention._share`, `entering_together`).
Instructions that replace an event are followed only where their order makes no difference (`simultaneity`). So each
event has the same options in any order, and every combination of them is explored. A claim is about all lines of play
or some line, so it cannot tell what a player knew of another's choice (101.4b).
"""

from __future__ import annotations

from apnap.game.reference import Reference


class ListedOrder(Reference):
    def replaces_as_listed(self) -> bool:
        return True
