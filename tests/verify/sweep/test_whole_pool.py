"""Sweeps over real cards."""

import pytest

import apnap

pytestmark = pytest.mark.conformance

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
    result = apnap.sweep(scenarios, out=tmp_path)
    findings = list(result.findings())
    for (kind, source), cards in EXPECTED.items():
        named = {name for each in findings if (each.kind, each.source) == (kind, source) for name in each.cards}
        assert cards - named == set()
    assert (result.unfinished, result.skipped) == ({}, ())
    assert [(each.cards, each.cause) for each in findings if each.kind == "stuck"] == []
    for finding in findings:
        expected = "refuted" if finding.kind in ("exception", "conflict") else "proved"
        assert apnap.check(finding.scenario).verdict == expected, finding.scenario["title"]


def test_each_sample_decklist_and_card_file_is_a_pool(shared, full_store, tmp_path):
    samples = sorted((shared / "data" / "samples").iterdir())
    dies = {"board": {"A": {"battlefield": ["Grizzly Bears"]}}, "play": {"destroy": "Grizzly Bears"}}
    assert samples
    for sample in samples:
        result = apnap.sweep(dies, out=tmp_path / sample.name, pool=sample, jobs=1)
        assert result.cards + result.unsupported_cards and not result.unfinished, sample.name
        for finding in result.findings():
            assert apnap.check(finding.scenario).verdict == "proved", (sample.name, finding.scenario["title"])
