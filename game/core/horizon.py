"""How far play is sure to go on by itself, and what is read of the game when it ends. The rules never ask."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from enum import IntEnum
from typing import TYPE_CHECKING, Protocol

from apnap.model.enums import Zone
from apnap.model.objects import Oid, Player

if TYPE_CHECKING:
    from apnap.game.game import Game


class Horizon(IntEnum):
    NONE = 0  # a player may act, or a claim be judged, with some of the stack still there
    EMPTY_STACK = 1  # nobody acts or looks until the whole stack has resolved
    END_OF_PLAY = 2  # and then nothing more is done


class Sight(Protocol):
    """What the claims of a scenario may read. For a player, None means any."""

    def sees_life(self, player: Player | None) -> bool: ...

    def read_lives(self, lives: Mapping[Player, int]) -> Hashable:
        """All that is made of these life totals, which are those of the players still in the game."""

    def sees_tapping(self) -> bool: ...

    def sees_permanent(self, g: Game, oid: Oid) -> bool:
        """Anything about it, or that it leaves the battlefield."""

    def sees_zone(self, g: Game, zone: Zone, player: Player | None) -> bool:
        """That something of this player's, which has no alias unless it lies there now, comes or goes."""
