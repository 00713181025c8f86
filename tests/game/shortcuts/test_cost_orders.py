"""An order of paying that is sure of its end is not left out for one that only may end so (601.2h)."""

import pytest
from tabletop import activate, board, result

DISCARD, EXILE = "Discard a card at random", "Exile a card at random from your graveyard"


@pytest.mark.parametrize("parts", [(DISCARD, EXILE), (EXILE, DISCARD)])
@pytest.mark.parametrize(("exiled", "expected"), [("old", "proved"), ("new", "refuted")])
def test_only_the_card_that_is_already_in_the_graveyard_is_sure_to_be_exiled(parts, exiled, expected):
    urn = f"urn [Artifact] {', '.join(parts)}: You gain 1 life."
    claim = {"by": "A", "that": f"{exiled}.zone == 'exile'"}
    found = result(board(activate("urn"), A=[urn], hand="new 1/1", graveyard="old 2/2", forces=[claim]))
    assert found.verdict == expected, found.reason
