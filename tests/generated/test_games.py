"""A seeded minute of generated games. `make fuzz` plays more."""

import pytest
from generated.reach import playable_kinds
from generated.running import play_batch

_GAMES = 300


@pytest.mark.parametrize("seed", range(6))
def test_generated_games_agree_and_keep_the_invariants(seed):
    score = play_batch(seed, _GAMES, playable_kinds(), most_wrong=1)
    assert not score.wrong, score.wrong[0].as_file()
    assert len(score.compared) > _GAMES / 2, score.skipped
    assert min(score.symbolic, score.with_trees, score.with_choices) > 0
    assert len(score.reached) > 100
