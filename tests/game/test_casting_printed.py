"""Casting and paying with printed cards, among them those with two halves or faces, which can't be made up."""

from pathlib import Path

import pytest
from helpers import assert_proved

CASES = Path(__file__).with_name("casting.yaml").read_text(encoding="utf-8").split("---\n")


@pytest.mark.conformance
@pytest.mark.parametrize("case", CASES, ids=[case.partition("\n")[0].removeprefix("title: ") for case in CASES])
def test_it_is_proved(case, full_store):
    assert_proved(case)
