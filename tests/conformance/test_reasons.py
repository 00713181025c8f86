"""How often an explanation finds the rule that decides a ruling. docs/explain.md gives the figures."""

import pytest

from apnap.notation.loading import read_scenarios
from apnap.verify.explanation.explain import describe, explain

pytestmark = pytest.mark.conformance


@pytest.mark.parametrize(("half", "floor"), [(0, 0.82), (1, 0.7)])
def test_the_deciding_rule_is_among_the_first_three_reasons(shared, full_store, half, floor):
    rulings = list(read_scenarios(shared / "cases" / "rulings.jsonl"))[half::2]
    found = 0
    for ruling in rulings:
        told = explain(ruling._replace(rules=(), title=None, source=None))
        assert not told.faults, ruling.id
        found += any(reason.rule in ruling.rules for reason in told.because[:3])
    assert found / len(rulings) >= floor


def test_bundled_scenarios_are_explained_without_their_claims(library):
    for scenario in [each for each in library if not each.variables][::5]:
        told = describe(scenario._replace(observe=()))
        assert not told.faults and "fault in apnap" not in told.answer, scenario.id
        assert all(reason.paraphrase and reason.text.isprintable() for reason in told.because), scenario.id
