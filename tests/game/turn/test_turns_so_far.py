"""What follows from the number of the turn, and from the seats."""

import pytest
from tabletop import activate, advance, attack, cannot, cast, proves


@pytest.mark.parametrize(("turn", "power"), [(6, 3), (7, 2)])
def test_a_players_turns_are_counted(turn, power):
    ox = "ox 2/2 This creature gets +1/+0 as long as it's your first, second, or third turn of the game."
    proves(f"ox.power == {power}", A=ox, turn=turn)


def test_an_extra_turn_is_known():
    side = ["ox 2/2 This creature can't attack during extra turns.", "warp {0} Take an extra turn after this one."]
    proves(None, cast("warp"), advance("main1", 2), cannot(attack("ox B")), A=side, library=["Bog"])


def test_the_player_to_the_right_has_the_turn_before():
    proves("(B.life, C.life) == (20, 19)", activate("ox"), A="ox 2/2 {0}: The player to your right loses 1 life.", C=[])


def test_an_ordinary_turn_is_no_extra_turn():
    proves("ox.tapped", attack("ox B"), A="ox 2/2 This creature can't attack during extra turns.")
