"""What the commands write, as other programs and people read it."""

import json
from xml.etree import ElementTree

import cvc5
import pytest
import z3

from apnap.cli.main import main

pytestmark = pytest.mark.conformance


@pytest.fixture
def printed(shared, full_store, capsys):
    def run(command, name, *options):
        with pytest.raises(SystemExit):
            main([command, str(shared / "inputs" / "output" / f"{name}.yaml"), *map(str, options)])
        return capsys.readouterr().out

    return run


def answers_of_cvc5(script):
    solver = cvc5.Solver(cvc5.TermManager())
    solver.setOption("strict-parsing", "true")
    parser = cvc5.InputParser(solver)
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, script, "script")
    said = []
    while not (command := parser.nextCommand()).isNull():
        said += command.invoke(solver, parser.getSymbolManager()).split()
    return said


def test_both_solvers_run_the_encoding_of_several_scenarios(printed):
    script, context = printed("encode", "encode-two"), z3.Context()
    assert z3.Z3_eval_smtlib2_string(context.ref(), script).split() == ["sat", "sat"]
    assert answers_of_cvc5(script) == ["sat", "sat"]


def test_a_certificate_that_divides_is_strict_smtlib(printed, tmp_path):
    printed("check", "smt-div", "--certificate", tmp_path / "proof")
    scripts = [file.read_text() for file in (tmp_path / "proof").rglob("*.smt2")]
    assert any("(div " in script for script in scripts)
    assert {tuple(answers_of_cvc5(script)) for script in scripts} == {("unsat",)}


def test_scenarios_with_one_title_are_two_tests(printed, tmp_path):
    printed("check", "junit-same-title", "--junit", tmp_path / "report.xml")
    names = [case.get("name") for case in ElementTree.parse(tmp_path / "report.xml").iter("testcase")]
    assert names == ["Indenture", "Indenture (2)"]


def test_a_phased_out_permanent_is_exported(printed):
    (outcome,) = json.loads(printed("export", "phased-out"))["vectors"][0]["outcomes"]
    (bear,) = [obj for obj in outcome["state"]["objects"] if obj.get("as") == "bear"]
    assert (bear["zone"], bear["phased_out"]) == ("battlefield", True)


def test_the_order_after_scrying_is_shown_as_open(printed):
    listing = printed("outcomes", "scry-two")
    assert "4 outcomes" in listing
    assert listing.count("Island, Swamp: in any order that A chooses") == 2


@pytest.mark.parametrize(
    ("name", "remark"),
    [
        ("stack-left-waiting", "Lightning Bolt is still on the stack"),
        ("steps-never-reached", "no line of play got to step 2"),
    ],
)
def test_a_verdict_says_where_play_stopped(printed, name, remark):
    assert remark in json.loads(printed("check", name, "--json"))["reason"]
