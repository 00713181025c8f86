"""Sweeps over real cards."""

from pathlib import Path

import pytest
from generated.statements import compared

import apnap

pytestmark = pytest.mark.conformance

BUNDLED = Path(__file__).parents[3] / "scenarios"
EXPECTED = {
    ("exception", "indenture-returns-a-new-object"): {
        "Grafdigger's Cage",
        "Containment Priest",
        "Solemnity",
        "Hardened Scales",
        "Mikaeus, the Unhallowed",
    },
    ("exception", "amalgam-gains-as-owner-leaves"): {"Hushbringer", "Teysa Karlov", "Tainted Remedy", "Platinum Angel"},
    ("loop", "chosen-land-aura-stays-put"): {"Enchanted Evening"},
}


def test_the_whole_pool_gives_the_known_exceptions_and_the_loop(shared, full_store, tmp_path):
    """One case for each of the three cards, since each case of the file takes as long again."""
    sources = {source for _, source in EXPECTED}
    scenarios = [each for each in apnap.load(shared / "cases" / "core.yaml") if each.id in sources]
    result = apnap.sweep(scenarios, out=tmp_path, proofs=False)
    findings = list(result.findings())
    for (kind, source), cards in EXPECTED.items():
        named = {name for each in findings if (each.kind, each.source) == (kind, source) for name in each.cards}
        assert cards - named == set()
    assert (result.unfinished, result.skipped) == ({}, ())
    assert [(each.cards, each.cause) for each in findings if each.kind == "stuck"] == []
    for finding in findings:
        expected = "refuted" if finding.kind in ("exception", "conflict") else "proved"
        assert apnap.check(finding.scenario).verdict == expected, finding.scenario["title"]


def test_the_whole_pool_is_proved_on_nine_boards_but_for_an_exception_that_needs_a_large_number(
    shared, full_store, tmp_path
):
    scenarios = apnap.load(shared / "inputs" / "output" / "sweep-nine-boards.yaml")
    (conclusion,) = apnap.sweep(scenarios, out=tmp_path, boards=1, timeout=60).conclusions
    assert conclusion.is_complete and {"Divine Presence", "Furnace of Rath"} <= set(conclusion.exceptions)
    assert "Sol Ring" not in (*conclusion.exceptions, *conclusion.undecided)


@pytest.mark.parametrize("ruling", ["indenture-duel-goes-to-nonactive", "a-leveler-at-any-level"])
def test_a_ruling_holds_on_single_boards_beside_each_card_that_it_is_said_to(ruling, full_store, tmp_path):
    scenario = next(each for each in apnap.load(BUNDLED) if each.id == ruling)
    names = [*sorted(set().union(*EXPECTED.values())), "Humility", "Rest in Peace", "Glorious Anthem", "Pacifism"]
    conclusion, missed = compared(scenario, names, tmp_path, boards=2)
    assert 0 < len(conclusion.exceptions) < len(names) - len(conclusion.undecided) and not missed


def test_each_sample_decklist_and_card_file_is_a_pool(shared, full_store, tmp_path):
    samples = sorted((shared / "data" / "samples").iterdir())
    dies = {"board": {"A": {"battlefield": ["Grizzly Bears"]}}, "play": {"destroy": "Grizzly Bears"}}
    assert samples
    for sample in samples:
        result = apnap.sweep(dies, out=tmp_path / sample.name, pool=sample, jobs=1)
        assert result.cards + result.unsupported_cards and not result.unfinished, sample.name
        for finding in result.findings():
            assert apnap.check(finding.scenario).verdict == "proved", (sample.name, finding.scenario["title"])
