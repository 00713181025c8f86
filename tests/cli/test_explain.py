import json
from pathlib import Path

import pytest

QUESTION = """
board: {A: {hand: [Shock], mana: enough}, B: {battlefield: [{card: Grizzly Bears, as: bear}]}}
play: [{cast: Shock, targets: [bear]}]
"""


@pytest.fixture
def ask(run):
    def ask(command, more="", *options):
        Path("question.yaml").write_text(QUESTION + more, encoding="utf-8")
        return run(command, "question.yaml", *options)

    return ask


def test_outcomes_leads_with_the_answer_of_explain(ask):
    done = ask("explain")
    assert (done.status, done.out.splitlines()[0]) == (0, "Grizzly Bears dies.")
    assert ask("outcomes").out.splitlines()[1] == "  Grizzly Bears dies."


@pytest.mark.parametrize(("zone", "status"), [("graveyard", 0), ("exile", 1)])
def test_check_gives_the_answer_of_explain(ask, zone, status):
    claim = f"always: bear.zone == '{zone}'"
    explained = ask("explain", claim, "--json")
    (told,), (checked,) = explained.records, ask("check", claim, "--json").records
    assert explained.status == status
    assert told["answer"].endswith("Grizzly Bears is in the graveyard.")
    assert "704.5g" in [each["rule"] for each in told["because"]]
    assert (checked["answer"], checked["because"]) == (told["answer"], told["because"])
    assert ask("check", claim).out.splitlines()[1] == f"  {told['answer']}"


def test_the_line_of_play_is_behind_a_flag(ask):
    assert "A casts Shock" not in ask("check", "always: bear.tapped").out
    assert "A casts Shock" in ask("check", "always: bear.tapped", "--log").out


def test_a_long_check_that_goes_as_expected_explains_nothing(ask, monkeypatch):
    monkeypatch.setattr("apnap.cli.run.check._answer", None)
    claim = "always: B.life == 20\n"
    assert ask("check", claim + f"---{QUESTION}{claim}" * 4, "-j", "1").status == 0


def test_rulings_on_the_cards_involved_are_shown(ask, run):
    said = {"Shock": "It is small.\x1b[31m", "Humility": "It is not here."}
    lines = (json.dumps({"object": "ruling", "name": name, "comment": text}) for name, text in said.items())
    Path("rulings.jsonl").write_text("\n".join(lines), encoding="utf-8")
    assert "Official rulings" not in ask("explain").out
    run("cards", "import", "rulings.jsonl")
    out = ask("explain").out
    assert "Official rulings:\n  Shock: It is small." in out and "not here" not in out and "\x1b" not in out


def test_bad_input_is_answered_with_its_place(ask):
    done = ask("explain", "observe: [cub.power]")
    assert done.status == 2 and "question.yaml:4" in done.out
