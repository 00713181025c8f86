"""One legal way through a combat for each of the sums that can be reached, found as they are asked for.

Attackers take their options one after another. What the rest can add depends only on which blockers are left, so a
beginning is followed only if none has had the same sums with the like of those blockers left.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from apnap.constraints.combat import Pairs
from apnap.game.combat import obeying
from apnap.model.objects import Entity, Oid, Player
from apnap.verify.shortcuts.combat.front import Front
from apnap.verify.shortcuts.combat.options import LEGALITY, LIFE, Option, Options
from apnap.verify.shortcuts.combat.sight import Sight

Shares = tuple[tuple[Entity, int], ...]
Left = tuple[int, ...]  # how many blockers of each class


class Planned(NamedTuple):
    """One fight. It has the attacker's shares for each damage step, unless the rules are to try them all."""

    attacker: Oid
    whom: Entity | None
    defender: Player
    blockers: tuple[Oid, ...]
    shares: tuple[Shares, ...]


Plan = tuple[Planned, ...]


def attack_of(plan: Plan) -> Pairs:
    return frozenset((each.attacker, each.whom) for each in plan if each.whom is not None)


def blocks_of(plan: Plan, player: Player) -> Pairs:
    return frozenset((one, each.attacker) for each in plan if each.defender == player for one in each.blockers)


def plans(front: Front, sight: Sight, twins: Mapping[Oid, Oid], heed: Callable[[], object]) -> Iterator[Plan]:
    options = Options(front, sight, twins, heed)
    tables = [options.of(attacker) for attacker in dict.fromkeys(each.attacker for each in front.thrusts)]
    tables.sort(key=lambda table: -max(len(option.gang) for option in table))
    seen = set()
    for sums, chosen in _Search(tables, heed).ways(tuple(map(len, options.classes))):
        key = (_as_seen(options, sight, sums), any(option.thrust for option in chosen))
        if key not in seen and _is_legal(front, plan := _plan(options, chosen)):
            seen.add(key)
            yield plan


class _Search:
    def __init__(self, tables: Sequence[list[Option]], heed: Callable[[], object]) -> None:
        self._tables, self._heed = tables, heed
        self._roles = [_roles(tables[place:]) for place in range(len(tables) + 1)]
        self._moves: dict[tuple[int, Left], list[tuple[Option, Left, int]]] = {}
        self._prospects: dict[Hashable, int] = {}
        self._met: set[tuple[int, int, bool]] = set()

    def ways(
        self, left: Left, sums: int = 0, chosen: tuple[Option, ...] = (), *, attacks: bool = False
    ) -> Iterator[tuple[int, tuple[Option, ...]]]:
        if len(chosen) == len(self._tables):
            yield sums, chosen
            return
        self._heed()
        met = self._met
        for option, rest, prospect in self._moves_from(len(chosen), left):
            key = (prospect, sums + option.sums, attacks or option.thrust is not None)
            if key not in met:
                met.add(key)
                yield from self.ways(rest, key[1], (*chosen, option), attacks=key[2])

    def _moves_from(self, place: int, left: Left) -> list[tuple[Option, Left, int]]:
        """Each option that there are blockers for, with those that it leaves and a number for what they can do."""
        if (place, left) not in self._moves:
            rests = {gang: _without(left, gang) for gang in {option.gang for option in self._tables[place]}}
            prospects = {gang: self._prospect(place + 1, rest) for gang, rest in rests.items() if rest is not None}
            self._moves[place, left] = [
                (option, rest, prospects[option.gang])
                for option in self._tables[place]
                if (rest := rests[option.gang]) is not None
            ]
        return self._moves[place, left]

    def _prospect(self, place: int, left: Left) -> int:
        key: Hashable = left
        if (roles := self._roles[place]) is not None:
            counts = Counter[int]()
            for number, role in roles.items():
                counts[role] += left[number]
            key = tuple(min(count, len(self._tables) - place) for count in counts.values())
        return self._prospects.setdefault((place, key), len(self._prospects))


def _roles(tables: Sequence[list[Option]]) -> dict[int, int] | None:
    """If each of these attackers takes one blocker at most, classes that can do the same for all have one role."""
    uses: dict[int, set[tuple[int, int]]] = {}
    for place, table in enumerate(tables):
        for option in table:
            if len(option.gang) > 1:
                return None
            for number in option.gang:
                uses.setdefault(number, set()).add((place, option.sums))
    roles: dict[Hashable, int] = {}
    return {number: roles.setdefault(frozenset(own), len(roles)) for number, own in uses.items()}


def _without(left: Left, gang: tuple[int, ...]) -> Left | None:
    rest = list(left)
    for number in gang:
        if not rest[number]:
            return None
        rest[number] -= 1
    return tuple(rest)


def _as_seen(options: Options, sight: Sight, sums: int) -> Hashable:
    """Without what was counted only to know whether a declaration is legal, or on which side of a cut a life is."""
    names = [name for name in options.sums.places if isinstance(name, tuple)]
    unseen = [name for name in names if name[0] == LEGALITY]
    sides = []
    for player, cut in sorted(cut for cut in sight.cuts if cut[0] not in sight.lives):
        changes = {name: options.sums.count(sums, name) for name in names if name[:2] == (LIFE, player)}
        # If a player leaves between the damage steps, the fights that they are in end there.
        if len({time[1] for _, _, time in changes if time}) < 2:
            first = sum(change for (_, _, time), change in changes.items() if time and not time[0])
            sides += [first > cut, sum(changes.values()) > cut]
            unseen += changes
    return sums - sum(options.sums.of(name, options.sums.count(sums, name)) for name in set(unseen)), *sides


def _plan(options: Options, chosen: Sequence[Option]) -> Plan:
    unused = [iter(members) for members in options.classes]
    plan = []
    for thrust, gang, _, result in chosen:
        if thrust is not None:
            blockers = tuple(next(unused[number]) for number in gang)
            shares = tuple(
                (*zip(blockers, blow.shares, strict=True), (thrust.whom or thrust.defender, blow.beyond))
                for blow in (result.blows if result else ())
            )
            plan.append(Planned(thrust.attacker, thrust.whom, thrust.defender, blockers, shares))
    return tuple(sorted(plan, key=lambda each: each.attacker))


def _is_legal(front: Front, plan: Plan) -> bool:
    declared = [(each, blocks_of(plan, each.player)) for each in front.blocks or ()]
    declared += [(front.attack, attack_of(plan))] if front.attack else []
    return all(obeying.is_legal(each.problem, each.obeys, pairs) for each, pairs in declared)
