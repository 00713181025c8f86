"""Boards on which public engines were reported wrong, and which need unusual cards."""

from collections import Counter

import pytest

from apnap.notation.loading import read_scenarios
from apnap.verify.check import check

pytestmark = pytest.mark.conformance


def test_nearly_all_get_their_verdict_and_none_a_wrong_one(shared, full_store):
    results = [check(each) for each in read_scenarios(shared / "cases" / "reports-2.yaml")]
    missed = Counter(result.verdict for result in results if not result.as_expected)
    assert len(results) == 64 and missed.keys() <= {"unsupported"} and missed.total() <= 5
