"""Generated games can fail: they catch short cuts that are broken on purpose. `make mutants` hunts them all."""

import pytest
from generated.games import read
from generated.mutants import MUTANTS, hunt
from generated.oracles import judge

pytestmark = pytest.mark.conformance

_SOON_CAUGHT = list(MUTANTS)


@pytest.mark.parametrize("name", _SOON_CAUGHT)
def test_a_broken_short_cut_is_caught(name):
    played, wrong = hunt(name, seed=0, most_games=8000)
    assert wrong, f"it got through {played} games"
    with MUTANTS[name].in_force():
        assert judge(read(wrong.as_file()), audits=False).reason == wrong.reason
