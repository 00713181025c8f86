"""What must be the same after two ways through a combat, for one of them to stand for the other."""

from __future__ import annotations

from collections.abc import Hashable
from copy import copy
from dataclasses import dataclass, field, fields

from apnap.constraints.combat import Pair
from apnap.model.objects import Entity, Oid, Player


class Unforeseeable(Exception):
    """It is not known what of this combat can be seen."""


@dataclass
class Sight:
    lives: set[Player] = field(default_factory=set)
    cuts: set[tuple[Player, int]] = field(default_factory=set)  # whether their life changes by more than this
    commanders: set[Oid] = field(default_factory=set)  # how much damage these deal to each player
    fates: set[Oid] = field(default_factory=set)  # whether each of these dies
    wounds: set[Oid] = field(default_factory=set)  # and how much damage it has, if it lives
    kinds: dict[Oid, tuple[Hashable, ...]] = field(default_factory=dict)  # how many die of each kind
    pairs: set[Pair] = field(default_factory=set)  # whether each of these is declared
    fighters: set[Oid] = field(default_factory=set)  # the whole of any fight that one of these is in
    clashes: set[Pair] = field(default_factory=set)  # the whole of any fight in which these two may trade blows
    is_timed: bool = False  # in which damage step each thing happens, and to whose defence

    def copy(self) -> Sight:
        return Sight(*(copy(getattr(self, each.name)) for each in fields(self)))

    def count(self, oid: Oid, kind: Hashable) -> None:
        if kind not in self.kinds.get(oid, ()):
            self.kinds[oid] = (*self.kinds.get(oid, ()), kind)

    def sees_life_of(self, player: Entity | None) -> bool:
        return player in self.lives or any(player == each for each, _ in self.cuts)

    def watched(self) -> set[Oid]:
        return {*self.fates, *self.wounds, *self.kinds, *self.fighters}

    def holds(self, other: Sight) -> bool:
        """Whether it sees all that the other sight does, of the same combat."""
        kinds = all(oid in self.fates or self.kinds.get(oid) == kind for oid, kind in other.kinds.items())
        sets = (other.lives <= self.lives, other.fates <= self.fates, other.wounds <= self.wounds)
        cuts = all(player in self.lives for player, _ in other.cuts - self.cuts)
        return kinds and cuts and all(sets) and other.pairs <= self.pairs and self.kinds.keys() <= other.kinds.keys()
