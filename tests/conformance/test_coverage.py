import pytest

from apnap.cards.coverage import figures, measure
from apnap.cards.importers import read_entries
from apnap.cards.pool import playable
from apnap.cards.source import open_cards

pytestmark = pytest.mark.conformance

# Each floor is just under the figure in docs/cards.md. Raise them together.
LEAST_SHARE = {
    "legendary creatures": 0.87,
    "Auras": 0.94,
    'say "could produce"': 1,
    "have {Q}": 1,
    'say "for mana"': 63 / 70,
    "transforming": 0.88,
    "modal two-faced": 0.89,
    "split": 0.93,
    "adventure": 0.98,
    "planeswalkers": 0.83,
    "Sagas": 0.85,
}


def test_the_pool_is_covered(full_store):
    whole, most_played, *groups = figures(list(measure(list(open_cards().pool()), full_store)))
    assert whole.total == 29_651 and whole.supported >= 0.925 * whole.total
    assert most_played.supported >= 995
    assert LEAST_SHARE.keys() == {figure.group for figure in groups}
    assert [each for each in groups if each.supported < round(LEAST_SHARE[each.group] * each.total)] == []


def share_supported(entries):
    results = list(measure([entry for entry in playable(entries) if entry.in_pool]))
    return sum(result.supported for result in results), len(results)


def test_the_cards_of_2026_are_covered(shared, full_store):
    files = [shared / "data" / f"oracle-cards-{name}.jsonl.gz" for name in ("2026-07", "supplement")]
    known = open_cards()
    supported, total = share_supported(
        entry for file in files for entry in read_entries(file) if not known.full_name(entry.name)
    )
    assert total > 2_400 and supported >= 0.78 * total


def test_the_fan_sets_are_covered(shared, full_store):
    files = sorted((shared / "data" / "samples").glob("cockatrice-custom-*.xml"))
    supported, total = map(sum, zip(*(share_supported(read_entries(file)) for file in files), strict=True))
    assert total == 598 and supported >= 0.69 * total
