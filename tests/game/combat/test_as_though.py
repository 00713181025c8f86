"""Blocks that are allowed as though things were otherwise."""

import pytest
from tabletop import AFTER_COMBAT, attack, block, cannot, exactly, placed, proves


@pytest.mark.parametrize(
    ("keyword", "leave"), [("Flying", "Otters as though it had reach"), ("Shadow", "Otters as though it had shadow")]
)
def test_evasion_is_set_aside(keyword, leave):
    wall = f"wall 0/5 This creature can block {leave}."
    exactly({18, 20}, "B.life", attack("ox B"), block("any"), AFTER_COMBAT, A=f"ox 2/2 {keyword}", B=wall)
    proves(None, attack("ox B"), cannot(block("wall ox")), A=f"ox 2/2 {keyword}, horsemanship", B=wall)


def test_a_tapped_creature_blocks():
    side = [placed("wall 0/5", tapped=True), "drum [Artifact] Otters can block as though they were untapped."]
    exactly({18, 20}, "B.life", attack("ox B"), block("any"), AFTER_COMBAT, A="ox 2/2", B=side)
