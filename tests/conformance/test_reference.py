"""The reference gives every bundled scenario its verdict, or stops at a limit."""

import pytest

from apnap.cli.batch import gather
from apnap.verify.check import check
from apnap.verify.results import Options

pytestmark = pytest.mark.conformance

SHARES = 8
PLAIN = Options(reduce=False, timeout=2)


def met_a_limit(result):
    return result.verdict == "undecided" and "limit" in result.reason and not result.faults


@pytest.mark.parametrize("share", [0, 1, 2, *(pytest.param(n, marks=pytest.mark.exhaustive) for n in range(3, SHARES))])
def test_verdicts_need_no_short_cut(share):
    results = {each.id: check(each, PLAIN) for each in gather(None)[share::SHARES]}
    others = {name: result for name, result in results.items() if not result.as_expected}
    assert {name: result.reason for name, result in others.items() if not met_a_limit(result)} == {}
    assert len(others) < 0.07 * len(results)
