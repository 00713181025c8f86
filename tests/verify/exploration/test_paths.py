"""Path conditions and the solver, against plain enumeration."""

import itertools
import random

import pytest
import z3

from apnap.model import terms
from apnap.model.terms import and_, eq, ge, int_var, le, not_, or_, substitute
from apnap.verify.budget import Budget
from apnap.verify.exploration.paths import Path
from apnap.verify.results import Options
from apnap.verify.smt import smtlib
from apnap.verify.smt.solver import Query, Solver

X, Y, FLAG = int_var("x"), int_var("y"), terms.bool_var("flag")
BOX = and_(ge(X, -3), le(X, 3), ge(Y, 0), le(Y, 3))
POINTS = [{"x": x, "y": y, "flag": f} for x, y, f in itertools.product(range(-3, 4), range(4), (False, True))]


def random_condition(rng, depth=1):
    if depth and rng.random() < 0.3:
        return rng.choice([and_, or_])(random_condition(rng, depth - 1), random_condition(rng, depth - 1))
    if rng.random() < 0.1:
        return rng.choice([FLAG, not_(FLAG)])
    value = rng.choice([X, X, Y, Y, X + Y, 2 * X - Y, -X, terms.floor_div(X, 2), terms.greatest(X, Y)])
    return rng.choice(list(terms.COMPARISONS.values()))(value, rng.randint(-4, 4))


def new_solver():
    return Solver(Budget(Options()))


def test_a_path_allows_just_what_some_point_satisfies():
    rng, solver = random.Random(1), new_solver()
    for _ in range(120):
        path, points = Path(solver).assuming(BOX), POINTS
        for _ in range(6):
            condition = random_condition(rng)
            fitting = [point for point in points if substitute(condition, point)]
            assert path.allows(condition) == bool(fitting), (path.conditions, condition)
            assert path.implies(condition) == (fitting == points), (path.conditions, condition)
            if fitting:
                path, points = path.assuming(condition), fitting
        assert path.least(X - Y) == min(point["x"] - point["y"] for point in points)


def test_bounds_on_one_variable_need_no_solver():
    budget = Budget(Options())
    path = Path(Solver(budget)).assuming(ge(X, 1)).assuming(le(X, 9))
    assert [path.allows(c) for c in (eq(X, 9), eq(X, 10), le(X, 0), ge(X, 5))] == [True, False, False, True]
    assert (path.least(X), budget.solver_calls) == (1, 0)


def test_a_choice_is_quantified_inside_the_board():
    paid = int_var("paid#1")
    halves = and_(ge(paid, 0), eq(2 * paid, X))
    assert new_solver().model(Query(ge(X, 0), halves, ("paid#1",)))["x"] % 2 == 1
    assert new_solver().model(Query(and_(ge(X, 0), eq(terms.modulo(X, 2), 0)), halves, ("paid#1",))) is None


def test_the_least_model_is_found_however_far_off():
    solver, query = new_solver(), Query(or_(ge(X, 10**15), eq(3 * X, 3 * 987654321)))
    assert solver.least(query, X, {"x": 10**16}, 0) == {"x": 987654321}


def script(query, remarks=()):
    """The printer's parts put together, so that a solver answers `unsat` exactly if the answer to the query is no."""
    mentioned = terms.variables(query.unless)
    bound = [mentioned.pop(name) for name in query.chosen if name in mentioned]
    lines = [
        *map(smtlib.comment, remarks),
        smtlib.logic([query.holds, query.unless], quantified=bool(bound)),
        *smtlib.declarations(query.holds, *mentioned.values()),
        smtlib.assertion(query.holds),
        f"(assert {smtlib.for_all(bound, not_(query.unless))})",
    ]
    return "\n".join(lines)


def test_a_printed_query_has_the_same_answer():
    rng, solver = random.Random(2), new_solver()
    answers = set()
    for _ in range(60):
        holds = and_(ge(X, -3), le(X, 3), substitute(random_condition(rng), {"y": 1}))
        query = Query(holds, and_(BOX, random_condition(rng)), ("y",))
        other = z3.Solver()
        other.from_string(script(query))
        answers.add(answer := solver.model(query) is not None)
        assert other.check() == (z3.sat if answer else z3.unsat)
    assert answers == {True, False}


@pytest.mark.parametrize("name", ["div", "a|b) (assert false", "back\\slash", "line\nbreak", "名前", "$div", "x y"])
def test_any_name_stays_one_symbol(name):
    solver = z3.Solver()
    condition = and_(eq(int_var(name), 1), eq(int_var("div" if name != "div" else "mod"), 2))
    solver.from_string(script(Query(condition), remarks=[f"{name}\n(assert false)"]))
    assert solver.check() == z3.sat
