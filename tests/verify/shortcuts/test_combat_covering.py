"""The plans for plain fights reach all that every block and every division of damage reach."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from apnap.game.combat.obeying import Problem
from apnap.verify.shortcuts.combat import covering, fights, options
from apnap.verify.shortcuts.combat.front import Demand, Fighter, Front, Thrust
from apnap.verify.shortcuts.combat.sight import Sight

_UNHURT = Counter()


def _fighter(rng, player):
    strikes = rng.choice([(False, True)] * 3 + [(True, False), (True, True)])
    return Fighter(
        player, rng.randint(0, 4), rng.randint(1, 3), strikes, *(rng.random() < 0.25 for _ in range(4)), True
    )


def _front(rng):
    attackers, blockers = rng.choice([((1,), (4, 5, 6, 7)), ((1, 2), (4, 5, 6)), ((1, 2, 3), (4, 5, 6))])
    fighters = {oid: _fighter(rng, "A" if oid in attackers else "B") for oid in attackers + blockers}
    fighters[5] = fighters[rng.choice((4, 5))]
    thrusts = tuple(Thrust(oid, "B", "B", tuple(b for b in blockers if rng.random() < 0.9)) for oid in attackers)
    pairs = tuple((blocker, each.attacker) for each in thrusts for blocker in each.blockers)
    return Front(thrusts, fighters, None, (Demand("B", Problem(pairs, (), ()), 0),), (), True)


def _sight(rng, front):
    def some(things, chance):
        return {each for each in things if rng.random() < chance}

    chance = rng.choice((0, 0.2, 0.4))
    cuts = {(player, rng.randint(-6, 1)) for player in some("AB", 0.3)}
    sight = Sight(some("AB", 0.3), cuts, set(), some(front.fighters, chance), some(front.fighters, chance / 3))
    sight.kinds = dict.fromkeys(some(front.fighters, rng.choice((0, 0, 0.7))), ("counted",))
    sight.is_timed = rng.random() < 0.3
    return sight


def _divisions(whole, count):
    return [parts for parts in product(range(whole + 1), repeat=count) if sum(parts) == whole]


def _fight(fighters, attacker, blockers, planned=None, step=0, damage=_UNHURT, dead=(), life=()):
    """Each end of a fight by the rules, or just that of a plan: the damage, the deaths, and the changes of life."""
    if step == 2 or attacker in dict(dead):
        yield damage, dead, life
        return
    own, there = fighters[attacker], [each for each in blockers if each not in dict(dead)]
    takers = [*there, *["B"] * (own.tramples or not blockers)]
    for parts in _divisions(own.strength * own.strikes[step] * bool(takers), len(takers)):
        shares = dict(zip(takers, parts, strict=True))
        if planned and any(shares.get(taker, 0) != share for taker, share in planned[step]):
            continue
        spared = [b for b in there if not (shares[b] and own.deathtouch) and damage[b] + shares[b] < fighters[b].lethal]
        if shares.get("B") and spared:
            continue
        blows = [(own, taker, share) for taker, share in shares.items()]
        blows += [(fighters[each], attacker, fighters[each].strength) for each in there if fighters[each].strikes[step]]
        now = sum((Counter({taker: share, (taker, step): share}) for _, taker, share in blows), damage)
        slain = {
            (taker, step)
            for source, taker, share in blows
            if share and taker != "B" and not fighters[taker].indestructible
            if source.deathtouch or now[taker] >= fighters[taker].lethal
        }
        changes = [(source.controller, step, share) for source, _, share in blows if source.lifelink]
        changes.append(("B", step, -shares.get("B", 0)))
        yield from _fight(fighters, attacker, blockers, planned, step + 1, now, (*dead, *slain), (*life, *changes))


def _seen(sight, ends):
    damage = sum((end[0] for end in ends), Counter())
    dead = {oid: step * sight.is_timed for end in ends for oid, step in end[1]}

    def change(player, last):
        return sum(amount for end in ends for who, step, amount in end[2] if who == player and step <= last)

    steps = (0, 1) if sight.is_timed else (1,)
    return (
        *(change(player, last) for player in sorted(sight.lives) for last in steps),
        *(change(player, last) > cut for player, cut in sorted(sight.cuts) for last in steps),
        *(dead.get(oid) for oid in sorted(sight.fates | sight.wounds)),
        *(damage[oid] for oid in sorted(sight.wounds) if oid not in dead),
        *(damage[oid, 0] for oid in sorted(sight.wounds) if sight.is_timed and dead.get(oid) != 0),
        tuple(sorted(step for oid, step in dead.items() if oid in sight.kinds)),
    )


def _every_end(front):
    blockers = [oid for oid, each in front.fighters.items() if each.controller == "B"]
    choices = ([None, *(each.attacker for each in front.thrusts if oid in each.blockers)] for oid in blockers)
    for block in product(*choices):
        gangs = {
            it.attacker: [b for b, a in zip(blockers, block, strict=True) if a == it.attacker] for it in front.thrusts
        }
        yield from product(*(list(_fight(front.fighters, *gang)) for gang in gangs.items()))


def compare(seed):
    rng = Random(seed)
    front = _front(rng)
    ends = list(_every_end(front))
    for sight in (_sight(rng, front) for _ in range(4)):
        plans = covering.plans(front, sight, {oid: oid for oid in front.fighters}, lambda: None)
        played = [[next(_fight(front.fighters, it.attacker, it.blockers, it.shares)) for it in plan] for plan in plans]
        assert {_seen(sight, each) for each in played} == {_seen(sight, each) for each in ends}, (front, sight)


@pytest.mark.parametrize("start", range(0, 40, 20))
def test_the_plans_are_legal_and_reach_all_that_is_seen(start):
    for seed in range(start, start + 20):
        compare(seed)


_SLIPS = {
    "first strike leaves nothing for the second step": (fights, "_grain", lambda fight, place, _: fight.grains[place]),
    "any gang is as good as another": (options, "_is_within", lambda *_: True),
    "the blockers that are left do not matter": (covering._Search, "_prospect", lambda _, place, left: place),
}


@pytest.mark.conformance
@pytest.mark.parametrize("slip", _SLIPS)
def test_a_slip_is_caught(slip, monkeypatch):
    monkeypatch.setattr(*_SLIPS[slip])
    with pytest.raises(AssertionError):
        list(map(compare, range(300)))
