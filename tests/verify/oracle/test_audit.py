"""The audit's search and its verdicts, on toy engines."""

import pytest

from apnap.verify.oracle import isolation
from apnap.verify.oracle.audit import survey

TAP = """
    cards: [{name: Shore, type: Land, text: "{T}: Add {W} or {U}."}]
    board: {A: {battlefield: [Shore]}}
    play:
      - activate: Shore
"""
TAP_TWICE = TAP + "      - {activate: Shore, illegal: true}\n"


def audit(command, engine, text=TAP, *options):
    return command("audit", text, "--engine", f"toy_engines:{engine}", "--json", *options)


def pools(found):
    return sorted(each["state"]["players"][0]["pool"] for each in found)


@pytest.mark.parametrize("engine", ["Right", "instance", "Noisy"])
def test_a_right_engine_agrees(command, engine):
    run = audit(command, engine, TAP_TWICE)
    assert [(each["status"], each["attempt"]) for each in run.records] == [("agrees", None), ("agrees", 2)]
    assert run.status == 0


def test_an_illegal_result_comes_with_its_choices(command):
    run = audit(command, "Generous")
    (record,) = run.records
    assert (run.status, record["status"], record["unreachable"]) == (1, "differs", [])
    assert pools(record["illegal"]) == ["B"]
    assert record["illegal"][0]["choices"] == ["which color: B"]


@pytest.mark.parametrize(("engine", "missed"), [("Narrow", ["U"]), ("Strict", ["U", "W"])])
def test_an_outcome_that_cannot_be_reached(command, engine, missed):
    (record,) = audit(command, engine).records
    assert (record["status"], record["illegal"], pools(record["unreachable"])) == ("differs", [], missed)


def test_allowing_an_illegal_step_differs(command):
    assert [each["status"] for each in audit(command, "Lax", TAP_TWICE).records] == ["agrees", "differs"]


@pytest.mark.parametrize("engine", ["Modest", "HalfAble", "Fickle"])
def test_nothing_is_unreachable_unless_every_line_was_tried(command, engine):
    run = audit(command, engine)
    (record,) = run.records
    assert (run.status, record["status"], record["unreachable"]) == (0, "partial", [])


def test_an_illegal_result_counts_even_if_lines_were_left_out(command):
    (record,) = audit(command, "ModestAndWrong").records
    assert (record["status"], pools(record["illegal"]), record["unreachable"]) == ("differs", ["B"], [])


@pytest.mark.parametrize(
    ("engine", "reason"),
    [("Unable", "no costs yet"), ("Failing", "KeyError"), ("Misspelling", "`taped`"), ("Crashing", "process died")],
)
def test_what_the_adapter_cannot_do_is_no_fault_of_the_engine(command, engine, reason):
    run = audit(command, engine)
    (record,) = run.records
    assert (run.status, record["status"]) == (3, "skipped")
    assert reason in record["reason"]


def test_an_engine_that_hangs_is_stopped(command, monkeypatch):
    monkeypatch.setattr(isolation, "_GRACE", 0.5)
    (record,) = audit(command, "Hanging", TAP, "--timeout", 1).records
    assert record["status"] == "skipped"
    assert "time limit" in record["reason"]


def test_a_board_whose_outcomes_are_unknown_is_skipped(command):
    (record,) = audit(command, "Generous", TAP.replace("Add {W}", "Frobnicate {W}")).records
    assert (record["status"], record["illegal"]) == ("skipped", [])
    assert record["reason"].startswith("unsupported in apnap")


def test_the_report_shows_only_what_differs(command):
    out = command("audit", TAP, "--engine", "toy_engines:Generous").out
    assert "engine: A: life 20, pool B" in out
    assert "Wastes" not in out


@pytest.mark.parametrize("name", ["forge", "toy_engines:", "toy_engines:Nothing", "no_such_module:x", "builtins:dict"])
def test_a_bad_engine_is_bad_input(command, name):
    run = command("audit", TAP, "--engine", name)
    assert (run.status, run.out) == (2, "")
    assert name in run.err


def test_the_search_takes_every_line_once():
    class Dice:
        def play(self, scenario, line):
            first = line.choose("first", "abc")
            life = 10 * first + line.choose("second", "xyz"[: first + 1])
            return {"players": [{"name": "A", "life": life}], "objects": []}

    found = survey(Dice(), {})
    assert [each.state["players"][0]["life"] for each in found.results.values()] == [0, 10, 11, 20, 21, 22]
    assert (found.lines, found.gaps) == (6, ())
