import json

import pytest
from typer.testing import CliRunner

from apnap.cards import coverage
from apnap.cards.source import open_cards
from apnap.cli.commands.cards import app


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def small_set(card_file, record):
    return card_file(
        record("Cub", oracle_text="Flying", edhrec_rank=1),
        record("Sow", oracle_text="Sow wibbles 2 times for {G}.", edhrec_rank=2),
        record("Boar", oracle_text="Flying\nBoar wibbles three times for {1}{R}."),
        record("Jest", legal=False),
    )


def test_import_reports_and_draws_no_progress_in_a_pipe(small_set):
    result = run("import", small_set)
    assert result.stdout.startswith("Imported 4 cards")
    assert result.stderr == ""
    assert open_cards().pool_names() == ["Boar", "Cub", "Sow"]


def test_coverage_gives_figures_and_ranks_like_clauses_together(small_set):
    run("import", small_set)
    lines = [" ".join(line.split()) for line in run("coverage").stdout.splitlines()]
    assert lines[1:3] == ["all cards 1 of 3 33.3%", "the 2 most played 1 of 2 50.0%"]
    assert lines[-1] == "2 2 ~ wibbles N times for {M} [Boar]"


@pytest.mark.parametrize("jobs", [1, 2])
def test_coverage_of_a_file_as_json(small_set, jobs, monkeypatch):
    monkeypatch.setattr("apnap.verify.processes._CHUNK", 1)
    rows = [json.loads(line) for line in run("coverage", small_set, "--json", "--jobs", jobs).stdout.splitlines()]
    assert rows[0] == {"name": "Cub", "supported": True, "reason": ""}
    assert [(row["name"], row["supported"], "wibbles" in row["reason"]) for row in rows[1:]] == [
        ("Sow", False, True),
        ("Boar", False, True),
    ]
    assert not open_cards().has_store


def test_coverage_with_no_store_says_how_to_get_one():
    result = run("coverage", "--json")
    assert "apnap cards sync" in result.stderr
    assert [json.loads(line)["name"] for line in result.stdout.splitlines()] == open_cards().pool_names()


def test_show_says_what_was_understood_and_what_was_not(small_set):
    run("import", small_set)
    heading, flying, blocker, _, _, verdict = run("show", "boar").stdout.splitlines()
    assert (heading, flying) == ("Boar {1}{G}: green, Creature — Bear, 2/2", "  Flying")
    assert blocker.startswith("Not understood:") and "wibbles three times" in blocker
    assert verdict == "Boar is not supported."


def test_names_stay_plain_text(stock, record):
    name = "[bold]Cub\x1b[2J"
    stock(record(name))
    assert run("show", name).stdout.splitlines()[-1] == r"[bold]Cub\x1b[2J is supported."


@pytest.mark.conformance
def test_the_groups_have_their_known_sizes(full_store):
    totals = {row.group: row.total for row in coverage.figures([coverage.Measured(e, ()) for e in open_cards().pool()])}
    groups = ["all cards", "the 1,000 most played", 'say "could produce"', "have {Q}", 'say "for mana"']
    assert [totals[group] for group in groups] == [29_651, 1000, 18, 18, 70]
