"""The random samples of rulings and of cards by which wrong verdicts were measured. The manual says how."""

from pathlib import Path

import pytest

from apnap.notation.loading import read_scenarios
from apnap.verify.check import check

pytestmark = pytest.mark.conformance

CHANGED = Path(__file__).with_name("rulings") / "changed-rules.yaml"  # which is no random sample
SAMPLES = sorted(set(CHANGED.parent.glob("*.yaml")) - {CHANGED})


def is_right(scenario):
    result = check(scenario)
    is_open = "no-verdict" in scenario.tags and result.verdict in ("unsupported", "undecided")
    return (result.as_expected or is_open) and not result.faults


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_no_ruling_gets_a_wrong_verdict(path, full_store):
    scenarios = list(read_scenarios(path))
    assert len(scenarios) >= 100
    assert [each.id for each in scenarios if not is_right(each)] == []


def test_rulings_on_rules_that_changed_hold_or_fail_as_listed(full_store):
    scenarios = list(read_scenarios(CHANGED))
    assert [each.id for each in scenarios if not is_right(each)] == []


def test_the_manual_lists_each_ruling_that_no_longer_holds(library):
    manual = (Path(__file__).parents[2] / "docs" / "library.md").read_text(encoding="utf-8")
    outdated = [each.source or "" for each in (*library, *read_scenarios(CHANGED)) if each.expect == "refuted"]
    cited = [source.replace(" ruling of ", ", ") for source in outdated if " ruling of " in source]
    assert cited
    assert [each for each in cited if each not in manual] == []
