"""The order of replacement effects (616)."""

from __future__ import annotations

from apnap.constraints.registry import rule
from apnap.model.terms import Truth, all_of, le
from apnap.model.view import View

CONTROL, COPY, BACK_FACE, OTHER = range(4)


@rule(
    "616.1",
    "Effects on who controls an entering permanent apply first, then copy effects, then all others in any order.",
    restated=("616.1b", "616.1c", "616.1d"),
)
def may_apply_next(view: View, place: int, classes: tuple[int, ...]) -> Truth:
    ranks = [view.number(f"class_of_effect_{number}", rank) for number, rank in enumerate(classes)]
    return all_of(le(ranks[place], rank) for rank in ranks)
