"""What can be forced with real cards. Each true claim has a false twin, which differs from it in one thing."""

from pathlib import Path

import pytest

from apnap.notation.loading import read_scenarios
from apnap.verify.check import check
from apnap.verify.results import Limits, Options

pytestmark = pytest.mark.conformance

FEW = Options(timeout=None, limits=Limits(states=8000))


def test_each_twin_gets_its_verdict(full_store):
    scenarios = list(read_scenarios(Path(__file__).with_name("twins.yaml")))
    assert [each.expect for each in scenarios] == ["proved", "refuted"] * (len(scenarios) // 2) != []
    results = {each.id: check(each, FEW) for each in scenarios}
    assert {name: each.reason for name, each in results.items() if not each.as_expected or each.faults} == {}
