"""`check --certificate`, `recheck` and `check --why`."""

import itertools
import json
import re

import pytest
from tabletop import scenario

from apnap.cli.main import main
from apnap.verify.certificates.folder import Entry, Filed, digest
from apnap.verify.certificates.rechecking import judge_script
from apnap.verify.certificates.scripts import certify
from apnap.verify.why import needed_rules

INDENTURES = """
title: The later Indenture wins
players: 2..
for_all: {p: player, q: player, k: 0..}
given: [p != q]
board:
  p: {battlefield: [{card: Grizzly Bears, as: bear, counters: {"+1/+1": k}}, {card: Unholy Indenture, attached: bear}]}
  q: {battlefield: [{card: Unholy Indenture, attached: bear}]}
play: [{destroy: bear}]
always: bear.controller == (p if seat(p) > seat(q) else q)
"""


@pytest.fixture
def run(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        return ended.value.code or 0, "".join(capsys.readouterr())

    return run


@pytest.fixture
def source(tmp_path):
    (tmp_path / "one.yaml").write_text(INDENTURES)
    return tmp_path / "one.yaml"


@pytest.fixture
def folder(run, source, tmp_path):
    assert run("check", source, "--certificate", tmp_path / "proof")[0] == 0
    return tmp_path / "proof"


def carried(folder, kind):
    """An obligation in which the rule of turn order is unfolded."""
    return next(file for file in sorted(folder.rglob(f"*-{kind}.smt2")) if "rule 603.3b" in file.read_text())


def reseal(folder, keep=lambda filed: True):
    """What a careful editor would do to the manifest."""
    manifest = json.loads((folder / "manifest.json").read_text())
    for proof in manifest["proofs"]:
        kept = [each for each in proof["files"] if keep(each)]
        for each in proof["files"]:
            each["sha256"] = digest((folder / each["file"]).read_bytes())
            if each not in kept:
                (folder / each["file"]).unlink()
        entry = Entry(proof["id"], proof["title"], proof["scope"], tuple(Filed(**each) for each in kept))
        proof.update(files=kept, seal=entry.sealed().seal)
    (folder / "manifest.json").write_text(json.dumps(manifest))


def test_a_certificate_is_confirmed_and_can_be_written_again(run, source, folder):
    assert run("check", source, "--certificate", folder)[0] == 0
    status, out = run("recheck", folder, "--json")
    assert (status, json.loads(out)["verdict"]) == (0, "confirmed")


def test_the_obligations_of_a_proof_share_the_time_limit(run, folder, monkeypatch):
    ticks = itertools.count(step=40)
    monkeypatch.setattr("apnap.verify.certificates.rechecking.monotonic", lambda: next(ticks))
    status, out = run("recheck", folder, "--json")
    assert (status, json.loads(out)["verdict"]) == (3, "undecided")


@pytest.mark.parametrize("kind", ["claim", "coverage", "decision"])
def test_the_named_rule_carries_the_obligation(kind):
    _, scripts = certify(scenario(INDENTURES))
    texts = [text for its_kind, text in scripts if its_kind == kind and ":named |rule 603.3b" in text]
    without = [re.sub(r"^.*:named \|rule 603\.3b.*\n", "", text, flags=re.MULTILINE) for text in texts]
    assert set(map(judge_script, texts)) == {""}
    assert "cvc5 finds a model" in map(judge_script, without)


def test_a_keyword_that_depends_on_the_board_is_unfolded_as_a_variable():
    text = """
        for_all: {c: any creature}
        given: [c.toughness > 0, not c.is_a("land"), not c.is_a("planeswalker"), not c.is_a("legendary")]
        board: {A: {battlefield: [{card: c, as: it}]}}
        play: [{destroy: it}]
        always: it.new_object != c.has("indestructible")
    """
    texts = [script.text for script in certify(scenario(text))[1]]
    assert any("rule 702.12b" in text for text in texts) and set(map(judge_script, texts)) == {""}


EDITS = {
    "cvc5 finds a model": lambda text: text.replace("(assert (! (not (or", "(assert (! (not (and"),
    "contradict each other": lambda text: text.replace("; The boards", "(assert false)\n; The boards"),
    "does not end with": lambda text: text[: text.index("(check-sat)")],
    "cannot be read": lambda text: text[: len(text) - 30],
    "has no place": lambda text: text.replace("(check-sat)", '(echo "unsat")\n(check-sat)'),
}


@pytest.mark.parametrize("complaint", EDITS)
def test_an_edited_obligation_fails_even_with_a_manifest_to_match(run, folder, complaint):
    file = carried(folder, "coverage")
    file.write_text(EDITS[complaint](file.read_text()))
    status, out = run("recheck", folder)
    assert status == 1 and "has been changed" in out
    reseal(folder)
    status, out = run("recheck", folder)
    assert status == 1 and complaint in out and "has been changed" not in out


def test_a_missing_or_further_file_fails(run, folder):
    file = carried(folder, "claim")
    file.rename(file.with_name("9999-claim.smt2"))
    status, out = run("recheck", folder)
    assert status == 1 and "it is missing" in out and "does not list it" in out


def test_a_changed_scenario_fails(run, folder):
    (file,) = folder.rglob("scenario.yaml")
    file.write_text(file.read_text().replace(" > ", " < "))
    assert run("recheck", folder)[0] == 1


def test_an_obligation_cannot_be_left_out_of_the_manifest(run, folder):
    manifest = json.loads((folder / "manifest.json").read_text())
    (folder / manifest["proofs"][0]["files"].pop(1)["file"]).unlink()
    (folder / "manifest.json").write_text(json.dumps(manifest))
    assert run("recheck", folder)[0] == 1
    reseal(folder, keep=lambda filed: filed["kind"] != "coverage")
    status, out = run("recheck", folder)
    assert status == 1 and "no coverage" in out


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"version": 1', '"version": 2', "version 2"),
        ('"count": 1', '"count": 2', "1 of 2 proofs"),
        ('"0001/scenario.yaml"', '"../one.yaml"', "no name for one of its files"),
        ('"seal"', '"seel"', "lacks"),
        ("{", "[", "no manifest"),
    ],
)
def test_a_bad_manifest_is_invalid(run, folder, old, new, complaint):
    file = folder / "manifest.json"
    file.write_text(file.read_text().replace(old, new, 1))
    status, out = run("recheck", folder)
    assert status == 2 and complaint in out


def test_what_is_not_proved_is_not_certified(run, source, tmp_path):
    assert run("check", source, "--without", "603.3b", "--certificate", tmp_path / "proof")[0] == 1
    assert run("recheck", tmp_path / "proof") == (2, f"apnap: {tmp_path / 'proof'}: this certificate holds no proof\n")


def test_a_folder_with_other_files_is_left_alone(run, source, tmp_path):
    assert run("check", source, "--certificate", tmp_path)[0] == 2
    assert source.read_text() == INDENTURES


@pytest.mark.parametrize(
    "stride",
    [
        150,
        pytest.param(4, marks=pytest.mark.conformance),
        pytest.param(1, marks=[pytest.mark.conformance, pytest.mark.exhaustive]),
    ],
)
def test_the_bundled_library_is_confirmed(stride, library):
    proofs = [each for each in library if each.expect == "proved" and not each.forces][::-stride]
    texts = set()
    for each in proofs:
        found, scripts = certify(each)
        assert found.verdict == "proved" and "coverage" in {script.kind for script in scripts}, (each.id, found.reason)
        texts.update(script.text for script in scripts)
    assert texts and [(answer, text) for text in texts if (answer := judge_script(text))] == []


def test_why_names_just_the_rules_that_matter(run, source):
    assert [rule.name for rule in needed_rules(scenario(INDENTURES)).rules] == ["goes_next"]
    assert needed_rules(scenario(INDENTURES.replace(" > ", " < "))) == ((), ())
    assert json.loads(run("check", source, "--why", "--json")[1])["why"] == ["603.3b"]
    assert "depends on: 603.3b" in run("check", source, "--why")[1]


DRAIN = """
for_all: {n: 1.., m: 1..}
cards:
  - {name: Leech, type: Enchantment, text: "Whenever you gain life, each opponent loses 1 life."}
  - {name: Salve, type: Enchantment, text: "Whenever you draw a card, you gain 2 life."}
board:
  A: {battlefield: [{card: Leech, count: n}]}
  B: {life: n + 1, battlefield: [{card: Salve, count: m}]}
play: [{gain_life: A}, {draw: B}]
always: B.life == 1 + 2 * m
"""


def test_a_proof_by_induction_is_confirmed_and_needs_each_of_its_steps(run, tmp_path):
    source, folder = tmp_path / "drain.yaml", tmp_path / "proof"
    source.write_text(DRAIN)
    assert run("check", source, "--certificate", folder)[0] == 0
    assert run("recheck", folder)[0] == 0
    first, *others = sorted(folder.rglob("*-induction.smt2"))
    assert others
    reseal(folder, keep=lambda filed: not filed["file"].endswith(first.name))
    status, out = run("recheck", folder)
    assert status == 1 and "the inductive step of `repeats 1` is missing" in out
