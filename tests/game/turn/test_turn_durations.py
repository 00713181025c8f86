"""Effects that end, or begin, at some point of a later turn."""

import pytest
from tabletop import advance, cast, check, proves

LIBRARIES = {"library": ["Bog", "Bog"], "their_library": ["Bog", "Bog"]}


@pytest.mark.parametrize(
    ("until", "last", "over"),
    [
        ("your next upkeep", advance("end", 2), advance("upkeep", 3)),
        ("your next end step", advance("main2"), advance("end")),
        ("the next end step", advance("main2"), advance("end")),
    ],
)
def test_an_effect_ends_as_the_step_begins(until, last, over):
    spell = f"zap {{0}} Until {until}, target creature gets +5/+0."
    proves("ox.power == 2", cast("zap", "ox"), last, check("ox.power == 7"), over, A=[spell, "ox 2/2"], **LIBRARIES)
