"""Typed marks."""

import pytest

from apnap.game.core.marks import GameMark, ObjectMark, PlayerMark
from apnap.model.enums import Zone
from apnap.model.objects import Obj
from apnap.model.state import State

LEVEL = ObjectMark[int]("a level, in a test", default=1)
SEEN = ObjectMark[tuple[str, ...] | None]("what was seen, in a test", default=None)
ROUNDS = GameMark[int]("rounds, in a test", default=0)
PLAIN = Obj(None, Zone.BATTLEFIELD, "A", "A")


def test_two_marks_cannot_share_a_name():
    with pytest.raises(TypeError, match="two marks"):
        PlayerMark[bool](LEVEL.name, default=False)


def test_a_mark_that_is_back_at_its_default_leaves_no_trace():
    raised = LEVEL.on(PLAIN, 2)
    assert (LEVEL.of(PLAIN), LEVEL.of(raised)) == (1, 2)
    assert LEVEL.on(raised, 1) == PLAIN


def test_a_false_value_that_is_not_the_default_is_kept():
    assert LEVEL.of(LEVEL.on(PLAIN, 0)) == 0
    assert SEEN.of(SEEN.on(PLAIN, ())) == ()


def test_the_order_of_marking_makes_no_difference():
    assert SEEN.on(LEVEL.on(PLAIN, 3), ("x",)) == LEVEL.on(SEEN.on(PLAIN, ("x",)), 3)


def test_a_copy_of_a_state_keeps_its_own_marks():
    state = State("A", 2)
    earlier = state.copy()
    ROUNDS.write(state, 4)
    assert (ROUNDS.of(earlier), ROUNDS.of(state)) == (0, 4)
