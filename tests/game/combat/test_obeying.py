"""The shortcuts in finding legal declarations change nothing, on seeded random boards."""

import itertools
import random

import pytest
from tabletop import (
    AFTER_COMBAT,
    attack,
    block,
    board,
    observed,
    options,
    placed,
)

from apnap.constraints.combat import Quota, blockers_in_number
from apnap.game.combat import obeying
from apnap.model.objects import Oid
from apnap.model.terms import not_
from apnap.verify.budget import Budget
from apnap.verify.smt.solver import Solver


def random_problem(rng):
    blockers, attackers = range(1, rng.randint(2, 5)), range(11, rng.randint(12, 14))
    pairs = [(Oid(one), Oid(other)) for one in blockers for other in attackers if rng.random() < 0.8]

    def some(chance):
        return frozenset(pair for pair in pairs if rng.random() < chance)

    def singly(side, oid):
        return tuple(frozenset([pair]) for pair in pairs if pair[side] == oid)

    quotas = [Quota(blockers_in_number, singly(0, one), rng.choice([1, 1, 2])) for one in blockers]
    for other in attackers:
        most, least = rng.choice([(None, 0), (None, 2), (None, 3), (1, 0), (1, 2)])
        quotas.append(Quota(blockers_in_number, singly(1, other), most, least, frozenset().union(*singly(1, other))))
    required = tuple(some(0.25) for _ in range(rng.randint(0, 6)))
    tolled = some(0.1)
    gangs = tuple(obeying.Gang(some(0.5), rng.choice([2, 3])) for _ in range(rng.randint(0, 2)))
    return obeying.Problem(tuple(pairs), tuple(quotas), required, tolled, gangs=gangs)


def subsets(pairs):
    return [frozenset(each) for size in range(len(pairs) + 1) for each in itertools.combinations(pairs, size)]


def keeps(quota, declared):
    count = sum(bool(member & declared) for member in quota.members)
    return (quota.most is None or count <= quota.most) and (count >= quota.least or not quota.demanded_by & declared)


@pytest.mark.parametrize("seed", range(60))
def test_search_and_solver_agree_with_trying_every_set_of_pairs(seed):
    problem = random_problem(random.Random(seed))
    kept = [each for each in subsets(problem.pairs) if all(keeps(quota, each) for quota in problem.quotas)]
    score = {each: sum(bool(wanted & each) for wanted in problem.requirements) for each in kept}
    score = {each: n + sum(len(pairs & each) >= least for pairs, least in problem.gangs) for each, n in score.items()}
    most = max(score[each] for each in kept if not each & problem.tolled)
    legal = {each for each in kept if score[each] >= most}
    solver = Solver(Budget(options()))

    def valid(claim):
        return claim if isinstance(claim, bool) else not solver.can_hold((), not_(claim))

    assert obeying.most_by_search(problem) == most
    assert obeying.most_by_solver(problem, valid) == most
    assert sorted(map(sorted, obeying.every_declaration(problem, most))) == sorted(map(sorted, legal))
    assert set(obeying.forced_declarations(problem, most)) == {a for a in legal if not any(b < a for b in legal)}


ATTACKERS = [
    "",
    "Menace",
    "Trample",
    "First strike",
    "~ attacks each combat if able.",
    "~ can't attack alone.",
    "~ must be blocked if able.",
    "All creatures able to block ~ do so.",
    "~ can't be blocked by more than one creature.",
]
BLOCKERS = [
    "",
    "~ blocks each combat if able.",
    "~ can't block alone.",
    "~ can block an additional creature each combat.",
]
SUMMARY = [
    "B.life",
    *(f"count(name='The {name.title()}', zone='graveyard')" for name in ("ox", "yak", "elk", "ant")),
    *(f"sum(each.damage * each.damage for each in objects(controller={player}))" for player in "AB"),
]


@pytest.mark.parametrize("seed", [*range(4), pytest.param(4, marks=pytest.mark.conformance), *range(5, 10)])
def test_interchangeable_creatures_stand_for_each_other(seed):
    rng = random.Random(seed)

    def herd(name, texts, count):
        return placed(f"{name} {rng.randint(1, 2)}/{rng.randint(1, 3)} {rng.choice(texts)}", count=count)

    ours = [herd("ox", ATTACKERS, 2), herd("yak", ATTACKERS, rng.randint(0, 1))]
    theirs = [herd("elk", BLOCKERS, 2), herd("ant", BLOCKERS, rng.randint(0, 1))]
    play = [attack("any"), block("any"), AFTER_COMBAT] if seed % 3 else [attack("any"), AFTER_COMBAT]
    text = board(*play, A=ours, B=theirs, observe=SUMMARY)
    assert observed(text) == observed(text, reduce=False)
