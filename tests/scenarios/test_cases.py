"""The bundled scenarios and the shared cases get their expected verdicts, the former in the audited game."""

from importlib.resources import files
from pathlib import Path

import pytest
from auditing import audited

from apnap.notation.loading import read_scenarios
from apnap.verify.check import check
from apnap.verify.results import Options

BUNDLED = sorted(Path(str(files("apnap.scenarios"))).rglob("*.yaml"))


def surprises(path):
    results = [check(scenario) for scenario in read_scenarios(path)]
    assert results
    return [f"{each.id}: {each.verdict}: {each.reason}" for each in results if not each.as_expected or each.faults]


@pytest.mark.parametrize("path", BUNDLED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_bundled_scenarios(path):
    with audited():
        assert surprises(path) == []


@pytest.mark.conformance
@pytest.mark.parametrize("name", ["core.yaml", "interactions.yaml", "reports.yaml", "faults.yaml", "rulings.jsonl"])
def test_shared_cases(name, shared, full_store):
    assert surprises(shared / "cases" / name) == []


@pytest.mark.conformance
def test_shared_cases_with_any_number_of_objects(shared, full_store):
    cases = list(read_scenarios(shared / "cases" / "any-number.yaml"))
    counted = [case for case in cases if all(variable.kind != "any" for variable in case.variables)]
    assert len(counted) >= 21
    assert [f"{each.id}: {each.reason}" for each in map(check, counted) if not each.as_expected] == []


@pytest.mark.conformance
@pytest.mark.parametrize("share", range(4))
def test_shared_cases_of_free_play(share, shared, full_store):
    cases = list(read_scenarios(shared / "cases" / "free-play.yaml"))
    assert len(cases) >= 46
    results = [check(case, Options(timeout=600)) for case in cases[share::4]]
    assert [f"{each.id}: {each.reason}" for each in results if not each.as_expected or each.faults] == []
