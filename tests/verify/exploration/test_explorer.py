"""Forking by replay, on small programs in place of the game."""

from apnap.model.errors import DeadEnd, Stuck, Undecided
from apnap.model.terms import and_, ge, int_var, le, ne
from apnap.verify.budget import Budget
from apnap.verify.exploration.paths import Path
from apnap.verify.exploration.replay import Replayer, Trail
from apnap.verify.results import Options
from apnap.verify.smt.solver import Solver

N = int_var("n")


def runs(program, **settings):
    """What each run gives or raises, for n from 0 to 3."""
    budget = Budget(Options())
    root = Path(Solver(budget)).assuming(and_(ge(N, 0), le(N, 3)))
    explorer, trail, found = Replayer(budget, root, **settings), Trail(), []
    while not found or trail.turn():
        explorer.begin(trail, root, 0)
        try:
            found.append(program(explorer))
        except (DeadEnd, Stuck, Undecided) as error:
            found.append(type(error))
    return found


def test_each_option_is_explored_on_the_boards_that_allow_it():
    found = runs(lambda e: (e.pick("A", [ge(N, 2), False, True, ge(N, 9)]), e.concrete(N)))
    assert found == [(0, 2), (0, 3), (2, 0), (2, 1), (2, 2), (2, 3)]


def test_a_board_with_no_option_is_stuck():
    assert runs(lambda e: e.pick("A", [ge(N, 2), le(N, 0)])) == [0, 1, Stuck]
    assert runs(lambda e: e.pick("A", [ge(N, 1), le(N, 0)])) == [0, 1]


def test_a_narrow_choice_of_numbers_is_played_out():
    assert runs(lambda e: e.fresh("A", "X", lambda x: and_(ge(x, 1), le(x, 4), ne(x, 2)))) == [1, 3, 4]


def test_hints_never_pass_for_the_whole_of_a_wide_choice():
    assert runs(lambda e: e.fresh("A", "X", lambda x: ge(x, 5)), hints=[2, 10**9]) == [10**9, Undecided]
