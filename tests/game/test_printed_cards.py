"""The scenario files beside this one, which use printed cards: those with two halves or faces can't be made up."""

from pathlib import Path

import pytest

from apnap.notation.loading import read_scenarios
from apnap.verify.check import check

CASES = [case for file in sorted(Path(__file__).parent.glob("*.yaml")) for case in read_scenarios(file)]


@pytest.mark.conformance
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id or case.title)
def test_it_is_proved(case, full_store):
    result = check(case)
    assert (result.verdict, result.faults) == ("proved", ()), result.reason
