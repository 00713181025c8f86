"""Every rule of the edition has one status, and whatever is said to be refused is refused."""

import json
from pathlib import Path

import pytest
from tabletop import scenario
from typer.testing import CliRunner

from apnap.cards.source import open_cards
from apnap.cli.commands.rules import app
from apnap.notation.loading import read_scenarios
from apnap.verify import ledger
from apnap.verify.check import check
from apnap.verify.ledger import Entry, Status, audit
from apnap.verify.rules.edition import edition, numbers_in

REFUSED = [entry for entry in ledger.entries() if entry.status is Status.REFUSED]


def test_every_rule_has_one_entry():
    assert audit.miscounted(ledger.entries()) == {}


def test_a_missing_or_doubled_rule_is_noticed():
    first, second, *rest = ledger.entries()
    expected = dict.fromkeys(first.rules, 0) | dict.fromkeys(second.rules, 2)
    assert audit.miscounted([second, second, *rest]) == expected


def test_ranges_follow_the_book():
    assert numbers_in("106.9-106.10, 704.5z-704.6") == ["106.9", "106.10", "704.5z", "704.5aa", "704.6"]
    with pytest.raises(ValueError, match=r"106\.99"):
        numbers_in("106.1-106.99")


def test_every_refusal_has_a_test():
    assert [entry.rules[0] for entry in REFUSED if not entry.cards and not (entry.refusal and entry.says)] == []


def test_a_refusal_that_does_not_refuse_is_noticed():
    entry = Entry(("100.1",), Status.REFUSED, "", refusal="plain", says="anything")
    assert "is proved" in audit.fault_in_scenario(entry, {"plain": scenario("always: A.in_game")})


def test_the_library_tests_enough_rules_and_examples(library):
    tested = [each for each in ledger.coverage(library) if each.scenarios]
    assert len(tested) >= 800
    assert sum(edition().examples.values()) - len(audit.untested_examples(library)) >= 230


def test_no_rule_that_a_scenario_tests_is_said_to_have_no_effect(library):
    assert [each.rule for each in ledger.coverage(library) if each.scenarios and each.status is Status.NO_EFFECT] == []


def test_the_command_gives_a_line_for_each_rule(library, monkeypatch):
    monkeypatch.setattr("apnap.cli.batch.gather", lambda paths: library)
    rows = [json.loads(line) for line in CliRunner().invoke(app, ["coverage", "--json"]).output.splitlines()]
    assert [row["rule"] for row in rows] == list(edition().examples)
    assert {row["status"] for row in rows} == {"modelled", "refused", "no_effect"}
    assert "indenture-duel-goes-to-nonactive" in next(row["scenarios"] for row in rows if row["rule"] == "603.3b")
    assert "of the 277 examples" in CliRunner().invoke(app, ["coverage"]).output


@pytest.mark.conformance
def test_what_is_said_to_be_refused_is_unsupported(full_store):
    cards, scenarios = open_cards(), {each.id: each for each in read_scenarios(Path(__file__).parents[1] / "refusals")}
    faults = [(entry.rules[0], audit.fault_in_cards(entry, cards)) for entry in REFUSED if entry.cards]
    faults += [(entry.rules[0], audit.fault_in_scenario(entry, scenarios)) for entry in REFUSED if entry.refusal]
    assert [(rule, fault) for rule, fault in faults if fault] == []
    assert [name for name, each in scenarios.items() if check(each).verdict != "unsupported"] == []
    assert audit.fault_in_cards(Entry((), Status.REFUSED, "", cards="^Basic Land"), cards)
