"""Which continuous effect of a layer may apply next (613.8)."""

from __future__ import annotations

from apnap.constraints.registry import rule
from apnap.model.terms import Truth, all_of, implies
from apnap.model.view import View


@rule("613.8", "An effect waits for those that it depends on, unless they depend on it too.", cited=("613.8b",))
def waits_for_none(view: View, place: int, effects: tuple[str, ...], causes: tuple[frozenset[int], ...]) -> Truth:
    """`causes` are, for each effect, those that it depends on (613.8a), directly or through others."""

    def depends(one: int, other: int) -> Truth:
        return view.truth("depends_on", other in causes[one], effects[one], effects[other])

    others = (other for other in range(len(effects)) if other != place)
    return all_of(implies(depends(place, other), depends(other, place)) for other in others)
