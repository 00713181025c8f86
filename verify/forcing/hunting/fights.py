"""A rough idea of a combat: how much damage gets through, and which block keeps out the most."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from apnap.constraints.combat import Pair
from apnap.game.combat import blocking, damage_assignment
from apnap.game.game import Game
from apnap.model.objects import Oid, Player
from apnap.verify.forcing.hunting.onlooker import plain


class Attacker(NamedTuple):
    oid: Oid
    damage: int
    tramples: bool
    is_deadly: bool
    fewest_blockers: int


def attacker(g: Game, oid: Oid) -> Attacker:
    strikes = g.has(oid, "double strike") + (oid not in g.state.combat.struck_first)
    damage = max(plain(damage_assignment.strength(g, oid)), 0) * strikes
    return Attacker(oid, damage, g.has(oid, "trample"), g.has(oid, "deathtouch"), 1 + g.has(oid, "menace"))


def lethal_damage(g: Game, oid: Oid) -> int:
    return max(plain(g.toughness(oid)) - plain(g.damage(oid)), 0)


class Fight:
    """The attack on one player, as it has been declared."""

    def __init__(self, g: Game, defender: Player) -> None:
        self._g, self._defender = g, defender
        self.attackers = [attacker(g, oid) for oid, whom, _ in g.state.combat.attackers if whom == defender]

    def through(self, blocks: Iterable[Pair], blocked: Collection[Oid] = ()) -> int:
        """`blocked` are so even if nothing blocks them any more."""
        gangs: dict[object, list[Oid]] = {oid: [] for oid in blocked}
        for blocker, oid in blocks:
            gangs.setdefault(oid, []).append(blocker)
        return sum(self._past(each, gangs[each.oid]) if each.oid in gangs else each.damage for each in self.attackers)

    def _past(self, each: Attacker, blockers: Sequence[Oid]) -> int:
        if not each.tramples:
            return 0
        soaked = len(blockers) if each.is_deadly else sum(lethal_damage(self._g, oid) for oid in blockers)
        return max(each.damage - soaked, 0)

    def best_block(self) -> list[Pair]:
        """A greedy one. Creatures that are left over block as well, since a trick may remove the first blocker."""
        able: dict[Oid, list[Attacker]] = {}
        for blocker, oid in blocking.legal_pairs(self._g, self._defender):
            able.setdefault(blocker, []).extend(each for each in self.attackers if each.oid == oid)
        gangs: dict[Attacker, list[Oid]] = {each: [] for each in self.attackers}
        while steps := [step for each in gangs if (step := self._reinforced(each, gangs[each], able))]:
            *_, each, more = max(steps)
            gangs[each] += more
            able = {oid: options for oid, options in able.items() if oid not in more}
        return [(blocker, each.oid) for each, gang in gangs.items() for blocker in gang]

    def _reinforced(
        self, each: Attacker, gang: list[Oid], able: dict[Oid, list[Attacker]]
    ) -> tuple[float, int, Attacker, list[Oid]] | None:
        """The next blockers for one attacker, after what they would keep out apiece."""
        needed, sign = 1 if gang else each.fewest_blockers, -1 if each.tramples else 1
        free = [oid for oid, options in able.items() if each in options]
        more = sorted(free, key=lambda oid: (len(able[oid]), sign * lethal_damage(self._g, oid)))[:needed]
        if len(more) < needed:
            return None
        before = self._past(each, gang) if gang else each.damage
        return (before - self._past(each, [*gang, *more])) / needed, -len(gang), each, more
