"""Turn order from the active player (101.4), against walking round the table."""

from itertools import product

import pytest

from apnap.constraints.turn_order import comes_before


@pytest.mark.parametrize("players", range(2, 6))
def test_seats_are_reached_in_turn_from_the_active_one(players):
    for active, one, other in product(range(players), repeat=3):
        walk = [*range(active, players), *range(active)]
        assert comes_before(active, one, other) == (walk.index(one) < walk.index(other)), (active, one, other)
