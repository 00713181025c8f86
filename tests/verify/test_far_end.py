"""A long search meets the line in which everyone declines, well before its turn."""

from tabletop import assert_proved, assert_refuted, board, cast, verdict

from apnap.verify.results import Limits

SIPS = [f"sip{power} {{0}} You may gain {2**power} life." for power in range(12)]
PLAY = [cast(f"sip{power}") for power in range(12)]
FEW = Limits(states=400)


def test_the_last_of_4096_lines_refutes():
    text = board(*PLAY, hand=SIPS, always=["A.life > 20"])
    assert_refuted(text, limits=FEW)
    assert verdict(text, limits=FEW, reduce=False) == "undecided"


def test_it_is_a_witness_too():
    assert_proved(board(*PLAY, hand=SIPS, possible=["A.life == 20"]), limits=FEW)


def test_it_stands_for_no_other_line():
    assert verdict(board(*PLAY, hand=SIPS, always=["A.life != 21"]), limits=FEW) == "undecided"
