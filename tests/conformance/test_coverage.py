import pytest

from apnap.cards.coverage import figures, measure
from apnap.cards.source import open_cards

pytestmark = pytest.mark.conformance

LEAST_SHARE = {"Auras": 0.7, 'say "could produce"': 1, "have {Q}": 1, 'say "for mana"': 60 / 70}


def test_the_pool_is_covered(full_store):
    whole, most_played, *groups = figures(list(measure(list(open_cards().pool()), full_store)))
    assert whole.total == 29_651 and whole.supported >= 0.5 * whole.total
    assert most_played.supported >= 650
    assert LEAST_SHARE.keys() <= {figure.group for figure in groups}
    assert [
        each for each in groups if each.supported < max(1, round(LEAST_SHARE.get(each.group, 0) * each.total))
    ] == []
