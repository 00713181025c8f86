"""Which replacement effect may be chosen next (616.1)."""

from types import SimpleNamespace

import pytest

from apnap.constraints.replacement import BACK_FACE, CONTROL, COPY, OTHER, may_apply_next

VIEW = SimpleNamespace(number=lambda name, value: value)


@pytest.mark.parametrize(
    ("classes", "allowed"),
    [
        ((OTHER, OTHER), [0, 1]),
        ((OTHER, BACK_FACE), [1]),
        ((BACK_FACE, COPY, OTHER), [1]),
        ((CONTROL, COPY, CONTROL, OTHER), [0, 2]),
    ],
)
def test_any_effect_of_the_earliest_class_may_come_next(classes, allowed):
    assert [place for place in range(len(classes)) if may_apply_next.formula(VIEW, place, classes)] == allowed
