import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from apnap.cli.batch import gather
from apnap.cli.commands.rules import app
from apnap.constraints import mana, replacement
from apnap.constraints.registry import rules_numbered
from apnap.model.terms import all_of, any_of, lt
from apnap.verify.rules.consistency import examine
from apnap.verify.rules.edition import edition
from apnap.verify.rules.laws import LAWS, Claim

ROOT = Path(__file__).resolve().parents[3]
INDENTURES = str(ROOT / "scenarios" / "unholy-indenture.yaml")


def law_about(words):
    (found,) = [law for law in LAWS if words in law.statement]
    return found


@pytest.mark.parametrize("law", LAWS, ids=lambda law: law.statement[:40])
def test_each_law_holds(law):
    assert examine(law).state is None


@pytest.mark.parametrize(
    ("words", "number"),
    [
        ("strict total order", "603.3b"),
        ("least fixpoint", "106.5"),
        ("tramples", "702.19b"),
        ("An Aura", "303.4j"),
        ("still pays", "601.2h"),
        ("legal share", "601.2d"),
        ("world permanents", "704.5k"),
    ],
)
def test_a_law_fails_without_its_rule(words, number):
    assert examine(law_about(words), rules_numbered([number])).state is not None


def test_a_planted_contradiction_is_narrowed_to_the_rules_that_conflict(monkeypatch):
    def strictly_first(view, place, classes):
        return all_of(lt(classes[place], rank) for other, rank in enumerate(classes) if other != place)

    monkeypatch.setattr(replacement.may_apply_next, "formula", strictly_first)
    assert examine(law_about("replacement effects")).rules == (replacement.may_apply_next,)


def test_two_constraints_that_leave_no_option_are_both_named(monkeypatch):
    def has_an_option(judge):
        palette = mana.Palette("could_produce", (1,), "G")
        rules = (mana.could_be_produced, mana.undefined_makes_nothing, mana.color_is_found)

        return Claim(True, any_of(all_of(judge(rule(palette, option)) for rule in rules) for option in ("G", None)))

    monkeypatch.setattr(mana.color_is_found, "formula", lambda view, palette, option: option is not None)
    finding = examine(law_about("always has an option")._replace(claim=has_an_option))
    assert set(finding.rules) == {mana.undefined_makes_nothing, mana.color_is_found}


def test_the_list_names_constraints_and_procedures():
    output = CliRunner().invoke(app, []).output
    assert all(number in output for number in ("603.3b", "106.7", "704.5j", "613.7m", edition().effective))


def test_show_gives_paraphrase_formula_and_scenarios(monkeypatch):
    monkeypatch.setattr("apnap.cli.batch.gather", lambda paths: gather([INDENTURES], ["indenture-duel"]))
    output = CliRunner().invoke(app, ["show", "603.3b"]).output
    assert "turn order" in output and "(declare-const |seat(A)| Int)" in output
    assert "indenture-duel-goes-to-nonactive  In a duel" in output


def test_every_cited_number_is_in_the_edition_that_we_follow():
    numbers = edition().examples
    folders = ("api", "cards", "cli", "constraints", "docs", "game", "model", "notation", "scenarios", "verify")
    files = [ROOT / "README.md", *(file for folder in folders for file in (ROOT / folder).rglob("*"))]
    unknown = {
        f"{file.relative_to(ROOT)}: {number}"
        for file in files
        if file.suffix in (".py", ".md", ".yaml") and file.name != "speed.md"  # its figures look like rule numbers
        for number in re.findall(r"(?<![\d.,])[1-9]\d\d\.\d+[a-z]{0,2}(?![\w%]|\.\d)", file.read_text(encoding="utf-8"))
        if number not in numbers and not number.endswith(".0")
    }
    assert sorted(unknown) == []
