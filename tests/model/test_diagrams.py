"""Decision diagrams are the sets of assignments that they stand for."""

import itertools
from functools import reduce
from operator import and_
from random import Random

import pytest

from apnap.model.diagrams import ALL, by_count, union, where

VARIABLES = [(number, 0) for number in range(4)]
ROWS = list(itertools.product([False, True], repeat=len(VARIABLES)))


def of(rows):
    return union(reduce(and_, map(where, VARIABLES, row), ALL) for row in rows)


@pytest.mark.parametrize("seed", range(20))
def test_operations_agree_with_those_on_sets(seed):
    rng = Random(seed)
    one, other = (set(rng.sample(ROWS, rng.choice([1, 2, 3, 9]))) for _ in range(2))
    assert of(one) & of(other) is of(one & other)
    assert of(one) | of(other) is of(one | other)
    assert ~of(one) is of(set(ROWS) - one)
    assert of(one).forgetting(VARIABLES[1:3]) is of(row for row in ROWS if row[::3] in {each[::3] for each in one})
    columns = dict(zip(VARIABLES, map(set, zip(*one, strict=True)), strict=True))
    assert of(one).forced() == {variable: min(seen) for variable, seen in columns.items() if len(seen) == 1}


def test_assignments_are_sorted_by_how_many_are_true():
    assert by_count(VARIABLES[1:]) == [of(row for row in ROWS if sum(row[1:]) == count) for count in range(4)]
