"""The random samples of rulings and of cards by which wrong verdicts were measured. The manual says how."""

from pathlib import Path

import pytest

from apnap.notation.loading import read_scenarios
from apnap.verify.check import check

pytestmark = pytest.mark.conformance

SAMPLES = sorted(Path(__file__).with_name("rulings").glob("*.yaml"))


def is_right(scenario):
    result = check(scenario)
    is_open = "no-verdict" in scenario.tags and result.verdict in ("unsupported", "undecided")
    return (result.as_expected or is_open) and not result.faults


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_no_ruling_gets_a_wrong_verdict(path, full_store):
    scenarios = list(read_scenarios(path))
    assert len(scenarios) >= 100
    assert [each.id for each in scenarios if not is_right(each)] == []
