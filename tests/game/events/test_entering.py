"""A permanent that is about to enter, and the card that it comes of (614.12)."""

import pytest
from tabletop import board, card, placed, result


@pytest.mark.parametrize(("which", "counters"), [("each", 3), ("each other", 2)])
def test_a_card_that_enters_from_a_graveyard_is_still_there_but_is_no_other_card(which, counters):
    text = f"~ enters with a +1/+1 counter on it for {which} creature card in your graveyard."
    ghoul = placed(card("Ghoul", "Creature — Zombie", text, "1/1"), **{"as": "ghoul"})
    keys = {"graveyard": [ghoul, "ox 3/3", "elk 3/3"], "always": f'ghoul.counters("+1/+1") == {counters}'}
    found = result(board({"enter": "ghoul"}, **keys))
    assert found.verdict == "proved", found.reason
