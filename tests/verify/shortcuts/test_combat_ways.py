"""Only a combat with many ways is planned."""

import pytest
from tabletop import AFTER_COMBAT, attack, block, board, verdict

from apnap.verify.shortcuts.combat import covering

OGRES = ["ogre 3/3", "troll 4/4", "giant 60/9"]
WALLS = [f"wall{number} 0/{number}" for number in range(1, 7)]


@pytest.mark.parametrize(
    ("attacks", "blocks", "walls", "is_planned"),
    [
        ("ogre B, troll B", "any", 2, False),
        ("ogre B, troll B", "any", 4, True),
        ("any", [], 0, False),
        ("troll B", "wall1 troll, wall2 troll, wall3 troll", 3, False),
        ("giant B", "wall1 giant, wall2 giant", 2, True),  # 61 divisions
    ],
)
def test_a_small_combat_is_played_out(attacks, blocks, walls, is_planned, monkeypatch):
    asked, plans = [], covering.plans
    monkeypatch.setattr(covering, "plans", lambda *args: asked.append(args) or plans(*args))
    play = (attack(attacks), *([block(blocks)] if blocks else []), AFTER_COMBAT)
    assert verdict(board(*play, A=OGRES, B=WALLS[:walls], always="A.life == 20")) == "proved"
    assert bool(asked) == is_planned
