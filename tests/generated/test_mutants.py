"""Generated games can fail: they catch short cuts that are broken on purpose. `make mutants` hunts them all."""

import pytest
from generated.games import read
from generated.mutants import MUTANTS, hunt
from generated.oracles import judge

pytestmark = pytest.mark.conformance

_SOON_CAUGHT = (
    "tapped_objects_are_like_untapped_ones",
    "the_layers_do_not_read_counters",
    "that_much_does_not_read_the_event",
    "no_card_asks_what_has_died",
    "no_ability_works_in_a_graveyard",
    "an_object_that_stays_where_it_is_does_not_change",
    "a_card_that_enters_sleeps_on",
)


@pytest.mark.parametrize("name", _SOON_CAUGHT)
def test_a_broken_short_cut_is_caught(name):
    played, wrong = hunt(name, seed=0, most_games=8000)
    assert wrong, f"it got through {played} games"
    with MUTANTS[name].in_force():
        assert judge(read(wrong.as_file()), audits=False).reason == wrong.reason
