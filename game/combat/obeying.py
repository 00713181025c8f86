"""Restrictions and requirements as one problem (508.1c-d, 509.1b-c), which is the same for attacks and for blocks.

A declaration is a set of pairs. A problem holds only plain data, so its answers are kept from one run to the next.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from apnap.constraints.combat import Pair, Pairs, Quota, is_kept, tally
from apnap.model.errors import Undecided
from apnap.model.objects import Oid
from apnap.model.terms import Truth, all_of, bool_var, ge, implies, ite, le, total

MOST_STEPS = 200_000
STEPS_BEFORE_SOLVER = 2_000
NOTHING: Pairs = frozenset()


class Gang(NamedTuple):
    """A requirement that it takes several of these pairs to obey."""

    pairs: Pairs
    least: int


class Problem(NamedTuple):
    """`pairs` are those that are legal taken singly, and `tolled` are those that have a cost."""

    pairs: tuple[Pair, ...]
    quotas: tuple[Quota, ...]
    requirements: tuple[Pairs, ...]
    tolled: Pairs = NOTHING
    alike: tuple[tuple[Oid, ...], ...] = ()  # classes of interchangeable creatures
    gangs: tuple[Gang, ...] = ()

    @property
    def demands(self) -> int:
        return len(self.requirements) + len(self.gangs)

    def within(self, pairs: Pairs) -> Problem:
        return self._replace(pairs=tuple(pair for pair in self.pairs if pair in pairs))

    def having_paid(self, pairs: Pairs) -> Problem:
        """These pairs cost nothing more, so their creatures are no longer like the others."""
        paid_for = {creature for creature, _ in pairs}
        alike = (tuple(creature for creature in group if creature not in paid_for) for group in self.alike)
        return self._replace(tolled=self.tolled - pairs, alike=tuple(filter(None, alike)))


def _count(members: tuple[Pairs, ...], declaration: Pairs) -> int:
    return sum(not declaration.isdisjoint(pairs) for pairs in members)


def obeyed(problem: Problem, declaration: Pairs) -> int:
    return _count(problem.requirements, declaration) + sum(len(declaration & pairs) >= n for pairs, n in problem.gangs)


def _helped(problem: Problem, declaration: Pairs) -> int:
    """How many requirements these pairs could have a part in obeying."""
    return _count((*problem.requirements, *(gang.pairs for gang in problem.gangs)), declaration)


def exceeds(quota: Quota, declaration: Pairs) -> bool:
    """Whether the quota is broken in a way that no further pair can mend."""
    return quota.most is not None and _count(quota.members, declaration) > quota.most


def _keeps_quotas(problem: Problem, declaration: Pairs) -> bool:
    declared = dict.fromkeys(declaration, True)
    return all(is_kept(quota, declared, _count(quota.members, declaration)) for quota in problem.quotas)


def is_legal(problem: Problem, wanted: int, declaration: Pairs) -> bool:
    """For pairs that are legal taken singly, where `wanted` requirements must be obeyed."""
    return obeyed(problem, declaration) >= wanted and _keeps_quotas(problem, declaration)


class _Search:
    """Visits each declaration that might obey `wanted` requirements once, up to interchangeable creatures."""

    def __init__(self, problem: Problem, wanted: int, most_steps: int = MOST_STEPS) -> None:
        self.problem, self.wanted, self.most_steps, self.steps = problem, wanted, most_steps, 0
        own: dict[Oid, list[Pair]] = {}
        for pair in problem.pairs:
            own.setdefault(pair[0], []).append(pair)
        self.kind = {creature: group[0] for group in problem.alike for creature in group}
        options = {creature: self._options(pairs) for creature, pairs in own.items()}
        gain = {creature: max((_helped(problem, each) for each in options[creature]), default=0) for creature in own}
        # Those under requirements come first, so that the bound cuts early and idle creatures are seldom reached.
        self.creatures = sorted(own, key=lambda creature: (-gain[creature], self.kind.get(creature, creature)))
        self.options = [options[creature] for creature in self.creatures]
        self.gain_from = [*itertools.accumulate((gain[each] for each in self.creatures[::-1]), initial=0)][::-1]
        backwards = (own[creature] for creature in self.creatures[::-1])
        self.pairs_from = [*itertools.accumulate(backwards, frozenset.union, initial=NOTHING)][::-1]

    def _step(self) -> None:
        self.steps += 1
        if self.steps > self.most_steps:
            raise Undecided(f"the search for attacks or blocks passed the limit of {self.most_steps:,} declarations")

    def _fits(self, declaration: Pairs) -> bool:
        return not any(exceeds(quota, declaration) for quota in self.problem.quotas)

    def _options(self, pairs: list[Pair]) -> list[Pairs]:
        """What one creature can do, if it does anything."""
        found = [NOTHING]
        for pair in pairs:
            found += [more for each in found if self._fits(more := each | {pair})]
            if len(found) > self.most_steps:
                raise Undecided(f"one creature can block in more ways than the limit of {self.most_steps:,}")
        return found[1:]

    def _follows_twin(self, place: int) -> bool:
        creature = self.creatures[place]
        return place > 0 and creature in self.kind and self.kind[creature] == self.kind.get(self.creatures[place - 1])

    def legal(self, extend_legal: bool, so_far: Pairs = NOTHING, start: int = 0, floor: int = 0) -> Iterator[Pairs]:
        """Of interchangeable creatures the first ones act, and take their options in order from `floor`."""
        self._step()
        count = obeyed(self.problem, so_far)
        if count >= self.wanted and _keeps_quotas(self.problem, so_far):
            yield so_far
            if not extend_legal:
                return
        for place in range(start, len(self.creatures)):
            if min(count + self.gain_from[place], obeyed(self.problem, so_far | self.pairs_from[place])) < self.wanted:
                return
            twin = self._follows_twin(place)
            if twin and place > start:
                continue
            for number in range(floor if twin else 0, len(self.options[place])):
                if self._fits(more := so_far | self.options[place][number]):
                    yield from self.legal(extend_legal, more, place + 1, number)


def _relevant(problem: Problem) -> Problem:
    """Only the pairs that obey a requirement, or that make up the numbers for one that does."""
    pairs, size = NOTHING.union(*problem.requirements, *(gang.pairs for gang in problem.gangs)), -1
    while size < len(pairs):
        size = len(pairs)
        pairs = pairs.union(*(each for quota in problem.quotas if quota.demanded_by & pairs for each in quota.members))
    return problem.within(pairs)


def _free(problem: Problem) -> Problem:
    """No one is made to pay a cost in order to obey a requirement."""
    return _relevant(problem.within(frozenset(problem.pairs) - problem.tolled))


@lru_cache(maxsize=256)
def most_by_search(problem: Problem, most_steps: int = STEPS_BEFORE_SOLVER) -> int | None:
    """The most requirements that can be obeyed, or None if that takes too many steps to find."""
    best, free = 0, _free(problem)
    try:
        search = _Search(free, 1, most_steps)
        for declaration in search.legal(extend_legal=True):
            best = obeyed(problem, declaration)
            search.wanted = best + 1
    except Undecided:
        return None
    return best


def most_by_solver(problem: Problem, valid: Callable[[Truth], bool]) -> int:
    """The same number, by bisection: each pair is a variable, and `valid` asks the solver."""
    free = _free(problem)
    declared = {pair: bool_var(f"declared {number}") for number, pair in enumerate(free.pairs)}
    kept = all_of(is_kept(quota, declared, tally(quota.members, declared)) for quota in free.quotas)
    sizes = [(tally((frozenset([pair]) for pair in gang.pairs), declared), gang.least) for gang in free.gangs]
    count = tally(free.requirements, declared) + total(ite(ge(size, least), 1, 0) for size, least in sizes)
    low, high = 0, obeyed(free, frozenset(free.pairs))
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if valid(implies(kept, le(count, middle))) else (middle + 1, high)
    return low


def every_declaration(problem: Problem, wanted: int) -> Iterator[Pairs]:
    """As they are found. The limit is on the search for the next."""
    search = _Search(problem, wanted)
    for declaration in search.legal(extend_legal=True):
        search.steps = 0
        yield declaration


@lru_cache(maxsize=64)
def forced_declarations(problem: Problem, wanted: int) -> tuple[Pairs, ...]:
    """The legal declarations of which no part is legal by itself."""
    return least_declarations(problem, wanted, None)


def least_declarations(problem: Problem, wanted: int, accepts: Callable[[Pairs], bool] | None) -> tuple[Pairs, ...]:
    """The same, where a declaration may also have to pass a test."""

    def legal(within: Problem) -> Iterator[Pairs]:
        found = _Search(within, wanted).legal(extend_legal=accepts is not None)
        return found if accepts is None else filter(accepts, found)

    def is_least(declaration: Pairs) -> bool:
        return all(part == declaration for part in legal(problem.within(declaration)._replace(alike=())))

    return tuple(filter(is_least, legal(_relevant(problem))))
