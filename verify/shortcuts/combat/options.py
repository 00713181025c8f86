"""What each attacker can come to: which blockers that takes, and what it adds to the sums."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

from apnap.constraints import combat as rules
from apnap.constraints.combat import Pairs, Quota
from apnap.game.combat import obeying
from apnap.model.errors import Undecided
from apnap.model.objects import Oid
from apnap.verify.shortcuts.combat import fights
from apnap.verify.shortcuts.combat.fights import Body, Fight, Grain, Result
from apnap.verify.shortcuts.combat.front import Front, Thrust
from apnap.verify.shortcuts.combat.sight import Sight
from apnap.verify.shortcuts.combat.sums import Sums

LEGALITY, LIFE = "legality", "life"
_MOST_GANGS = 200_000


class Option(NamedTuple):
    thrust: Thrust | None  # None if it stays at home
    gang: tuple[int, ...] = ()  # the class of each blocker, in order
    sums: int = 0
    result: Result | None = None  # None leaves the division of damage to the rules


class Options:
    """Blockers fall into `classes`, within which they do the same in every fight, and are seen alike."""

    def __init__(self, front: Front, sight: Sight, twins: Mapping[Oid, Oid], heed: Callable[[], object]) -> None:
        """`twins` gives, for each blocker, the first of those that are interchangeable with it in the game."""
        self._front, self._sight, self._twins, self._heed = front, sight, twins, heed
        self.sums = Sums()
        self._demands = [*([front.attack] if front.attack else []), *(front.blocks or ())]
        self._quotas = [each for demand in self._demands for each in demand.problem.quotas if self._is_joint(each)]
        self._is_constrained = bool(self._quotas) or any(each.problem.demands for each in self._demands)
        self._exact_fights: dict[Hashable, int] = {}
        classes: dict[Hashable, list[Oid]] = {}
        for blocker in dict.fromkeys(blocker for blocker, _ in front.clashes()):
            classes.setdefault(self._likeness(blocker), []).append(blocker)
        self.classes = list(classes.values())

    def of(self, attacker: Oid) -> list[Option]:
        """None of them takes more blockers than another that comes to the same."""
        kept: dict[tuple[int, bool], list[Option]] = {(0, False): [Option(None)]} if self._front.attack else {}
        for thrust in (each for each in self._front.thrusts if each.attacker == attacker):
            for gang in self._gangs(thrust):
                self._heed()
                for option in self._of_gang(thrust, gang):
                    rivals = kept.setdefault((option.sums, True), [])
                    if not any(_is_within(each.gang, gang) for each in rivals):
                        rivals.append(option)
        return [option for rivals in kept.values() for option in rivals]

    # Blockers

    def _label(self, oid: Oid) -> Hashable:
        """By what a creature is known when it dies. It is None if that is not seen."""
        sight = self._sight
        if oid in sight.fates or oid in sight.wounds:
            return oid if any(oid == creature for creature, _ in sight.pairs) else self._twins.get(oid, oid)
        return sight.kinds.get(oid)

    def _stands_out(self, blocker: Oid) -> bool:
        sight = self._sight
        attackers = [attacker for each, attacker in self._front.clashes() if each == blocker]
        return self._is_constrained or any(
            (blocker, attacker) in sight.pairs or attacker in self._exact_attackers for attacker in attackers
        )

    @cached_property
    def _exact_attackers(self) -> set[Oid]:
        """Those with some fight that is seen as a whole."""
        return {each.attacker for each in self._front.thrusts if self._is_exact(each, each.blockers, at_most=True)}

    def _likeness(self, blocker: Oid) -> Hashable:
        if any(blocker == creature for creature, _ in self._sight.pairs):
            return blocker
        reach = tuple(blocker in each.blockers for each in self._front.thrusts)
        twin = self._twins[blocker] if self._stands_out(blocker) else None
        return self._front.fighters[blocker], reach, self._label(blocker), blocker in self._sight.wounds, twin

    def _is_idle(self, blocker: Oid) -> bool:
        fighter = self._front.fighters[blocker]
        return self._label(blocker) is None and not (
            fighter.lifelink or fighter.strikes[0] or self._stands_out(blocker)
        )

    def _gangs(self, thrust: Thrust) -> list[tuple[int, ...]]:
        """The smaller come first."""
        able = [number for number, members in enumerate(self.classes) if members[0] in thrust.blockers]
        if self._front.blocks is None:
            return [tuple(number for number in able for _ in self.classes[number])]
        least, most = self._bounds(thrust)
        idle = [number for number in able if self._is_idle(self.classes[number][0])]
        attacker = self._front.fighters[thrust.attacker]
        enough = most
        if not self._front.deals_damage or not (self._label(thrust.attacker) or self._tramples_in_sight(thrust)):
            # Idle blockers can then only make up the numbers, and take the damage of each step off the others.
            enough = max(least, sum(attacker.strikes))
        busy = self._multisets([number for number in able if number not in idle], most)
        gangs = (tuple(sorted(one + other)) for one, other in product(busy, self._multisets(idle, enough)))
        return sorted((gang for gang in gangs if not gang or least <= len(gang) <= most), key=len)

    def _multisets(self, numbers: Sequence[int], most: int) -> list[tuple[int, ...]]:
        found: list[tuple[int, ...]] = [()]
        for number in numbers:
            self._heed()
            sizes = range(len(self.classes[number]) + 1)
            found = [gang + (number,) * size for gang in found for size in sizes if len(gang) + size <= most]
            if len(found) > _MOST_GANGS:
                raise Undecided(f"one attacker can be blocked in more ways than the limit of {_MOST_GANGS:,}")
        return found

    def _tramples_in_sight(self, thrust: Thrust) -> bool:
        return self._front.fighters[thrust.attacker].tramples and self._sees_life(thrust)

    # Legality

    def _is_joint(self, quota: Quota) -> bool:
        """Whether it bears on several fights, or tells blockers apart. Each creature is used once in any case."""
        is_once = quota.rule in (rules.attacks_once, rules.blocks_once)
        return not is_once and not any(_counts_the_gang(quota, each) for each in self._front.thrusts)

    def _bounds(self, thrust: Thrust) -> tuple[int, int]:
        """On the number of its blockers, if it has any."""
        quotas = [each for demand in self._demands for each in demand.problem.quotas if _counts_the_gang(each, thrust)]
        least = max((each.least for each in quotas if each.demanded_by), default=1)
        return max(least, 1), min([len(thrust.blockers), *(each.most for each in quotas if each.most is not None)])

    def _legality(self, pairs: Pairs) -> int:
        """A requirement is obeyed, and a creature is counted, by one fight alone. So the counts add up."""
        add = self.sums.of
        found = sum(add((LEGALITY, each.player), obeying.obeyed(each.problem, pairs)) for each in self._demands)
        for number, quota in enumerate(self._quotas):
            found += add((LEGALITY, number), sum(not pairs.isdisjoint(each) for each in quota.members))
            found += add((LEGALITY, number, "demanded"), not pairs.isdisjoint(quota.demanded_by))
        return found

    # Fights

    def _is_exact(self, thrust: Thrust, blockers: Sequence[Oid], *, at_most: bool = False) -> bool:
        """With `at_most`, whether it is so for some of these blockers."""
        sight, attacker = self._sight, thrust.attacker
        if not sight.fighters.isdisjoint((attacker, *blockers)) or any(
            (b, attacker) in sight.clashes for b in blockers
        ):
            return True
        may_get_through = at_most or not (blockers or thrust.is_blocked) or self._front.fighters[attacker].tramples
        return may_get_through and (attacker, thrust.whom) in sight.clashes

    def _sees_life(self, thrust: Thrust) -> bool:
        sight, attacker = self._sight, self._front.fighters[thrust.attacker]
        players = {thrust.defender, *([attacker.controller] if attacker.lifelink else [])}
        is_seen = thrust.attacker in sight.commanders or (isinstance(thrust.whom, Oid) and self._label(thrust.whom))
        return bool(is_seen) or any(map(sight.sees_life_of, players))

    def _of_gang(self, thrust: Thrust, gang: tuple[int, ...]) -> Iterator[Option]:
        front, add, attacker = self._front, self.sums.of, thrust.attacker
        blockers = [self.classes[number][gang[:place].count(number)] for place, number in enumerate(gang)]
        pairs = frozenset([(attacker, thrust.whom or thrust.defender), *((each, attacker) for each in blockers)])
        sums = sum(add(pair, 1) for pair in pairs & self._sight.pairs)
        sums += self._legality(pairs) if self._is_constrained else 0
        if self._is_exact(thrust, blockers):
            number = self._exact_fights.setdefault((thrust, gang), len(self._exact_fights) + 1)
            yield Option(thrust, gang, sums + add(("fight", attacker), number))
        elif not front.deals_damage:
            yield Option(thrust, gang, sums)
        else:
            fight = Fight(
                front.fighters[attacker],
                tuple(front.fighters[each] for each in blockers),
                thrust.is_blocked or bool(gang),
                thrust.whom is not None,
                tuple(map(self._grain, blockers)),
                tuple(place > 0 and number == gang[place - 1] for place, number in enumerate(gang)),
                self._grain(attacker) != Grain.NOTHING,
                self._sees_life(thrust),
            )
            for result in fights.results(fight):
                yield Option(thrust, gang, sums + self._seen(thrust, blockers, result), result)

    def _grain(self, oid: Oid) -> Grain:
        return Grain.DAMAGE if oid in self._sight.wounds else Grain.FATE if self._label(oid) else Grain.NOTHING

    def _seen(self, thrust: Thrust, blockers: Sequence[Oid], result: Result) -> int:
        sight, add, whom = self._sight, self.sums.of, thrust.whom
        times = [(step, thrust.defender) if sight.is_timed else None for step in (0, 1)]
        bodies = zip((thrust.attacker, *blockers), (result.attacker, *result.blockers), strict=True)
        found = sum(self._seen_of(oid, body, times) for oid, body in bodies)
        for time, blow in zip(times, result.blows, strict=True):
            changes = zip((result.attacker.fighter.controller, thrust.defender), blow.gains, strict=True)
            for player, change in (*changes, (whom, -blow.beyond)):
                if change and sight.sees_life_of(player):
                    found += add((LIFE, player, time), change)
            if blow.beyond and (self._label(whom) if isinstance(whom, Oid) else thrust.attacker in sight.commanders):
                found += add(("dealt", whom, isinstance(whom, str) and thrust.attacker, time), blow.beyond)
        return found

    def _seen_of(self, oid: Oid, body: Body, times: Sequence[Hashable]) -> int:
        label, add = self._label(oid), self.sums.of
        is_wounded = oid in self._sight.wounds and body.damage > 0
        at_first = (body.first_damage, times[0]) if is_wounded and self._sight.is_timed and body.died_in != 0 else None
        if body.died_in is not None and label:
            return add(("died", label, times[body.died_in], at_first), 1)
        return add(("hurt", label, body.damage, at_first), 1) if is_wounded else 0


def _counts_the_gang(quota: Quota, thrust: Thrust) -> bool:
    pairs = frozenset((blocker, thrust.attacker) for blocker in thrust.blockers)
    members = {frozenset([pair]) for pair in pairs}
    return bool(pairs) and set(quota.members) == members and quota.demanded_by in (pairs, frozenset())


def _is_within(gang: tuple[int, ...], other: tuple[int, ...]) -> bool:
    rest = iter(other)
    return all(number in rest for number in gang)
