"""The boards and results of XMage's test suite, as converted in the reference data."""

import json
from collections import Counter
from pathlib import Path

import pytest
import yaml

from apnap.notation.loading import from_mapping
from apnap.verify.check import check
from apnap.verify.results import Options

pytestmark = pytest.mark.conformance

DISPUTED = yaml.safe_load((Path(__file__).parent / "disputed.yaml").read_text(encoding="utf-8"))
OPTIONS = Options(timeout=20)


def cases(shared):
    return [json.loads(line) for line in (shared / "cases" / "xmage.jsonl").read_text(encoding="utf-8").splitlines()]


def test_most_are_proved_and_only_the_disputed_fail(shared, full_store):
    results = [check(from_mapping(case), OPTIONS) for case in cases(shared)]
    failed = {result.id: result.reason for result in results if result.verdict in ("refuted", "invalid")}
    assert {name: reason for name, reason in failed.items() if name not in DISPUTED} == {}
    assert DISPUTED.keys() - failed.keys() == set(), "no longer in dispute"
    assert [(result.id, result.faults) for result in results if result.faults] == []
    assert Counter(result.verdict for result in results)["proved"] >= 0.855 * len(results)


def denial(case):
    """The case, claiming instead that what XMage saw never happens."""
    claims = [*case.get("possible", ()), *case.get("always", ())]
    rest = {key: value for key, value in case.items() if key not in ("possible", "always")}
    return {**rest, "never": claims[0]} if claims else None


def test_no_case_is_proved_along_with_its_denial(shared, full_store):
    quick = Options(timeout=2)
    proved = [case for case in cases(shared)[::2] if check(from_mapping(case), quick).verdict == "proved"]
    verdicts = {case["id"]: check(from_mapping(denial(case)), quick).verdict for case in proved if denial(case)}
    assert len(verdicts) > 300
    assert [name for name, verdict in verdicts.items() if verdict == "proved"] == []
