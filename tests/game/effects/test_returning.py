"""Which cards come back to the battlefield, and what becomes of one that does not."""

import pytest
from tabletop import cast, exactly, placed, proves

LIFT = (
    "lift {0} Return target creature card from your graveyard to the battlefield. "
    "Put two +1/+1 counters on it. It gains reach until end of turn."
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "('battlefield', 2, True)"),
        ("Creature cards in graveyards can't enter the battlefield.", "('graveyard', 0, False)"),
        ("If a nontoken creature would enter and it wasn't cast, exile it instead.", "('exile', 0, False)"),
    ],
)
def test_what_is_meant_for_the_permanent_is_not_done_to_a_card_that_stayed_out(text, expected):
    claim = f"(ox.zone, ox.counters('+1/+1'), ox.has('reach')) == {expected}"
    proves(claim, cast("lift", "ox"), A=[LIFT, f"gate [Artifact] {text}".strip()], graveyard="ox 2/2")


@pytest.mark.parametrize(
    "cards", ["any number of creature cards with total power", "up to one creature card with power"]
)
def test_a_negative_x_is_a_bound_of_zero(cards):
    order = f"Return {cards} X or less from your graveyard to the battlefield"
    text = f"imp 1/4 {{0}}: {order}, where X is this creature's power."
    imp = placed(text, counters={"-1/-1": 3})
    exactly(
        [("battlefield", 0), ("graveyard", 0)],
        ["egg.zone", "egg.power"],
        {"activate": "imp"},
        A=imp,
        graveyard="egg 0/1",
    )
