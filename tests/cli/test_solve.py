"""`apnap solve`, and how the reports show a strategy or a defence."""

from pathlib import Path

import pytest

import apnap

PUZZLE = """\
[metadata]
Name:Made up <b>
Goal:Win
Turns:1
Description:Mind the wall.\\nGood luck.
[state]
activeplayer=human
activephase=MAIN1
ailife={life}
humanhand=Shock
humanbattlefield=Mountain;Grizzly Bears;Hill Giant
aibattlefield=Craw Wurm
"""
BOARD = "board: {A: {battlefield: [Mountain], hand: [Shock]}, B: {life: 2}}\n"


@pytest.fixture
def puzzles(run):
    """The Wurm stops one attacker, so 2 damage and a Shock can be forced, and no more."""
    Path("set").mkdir()
    Path("set/a.pzl").write_text(PUZZLE.format(life=4))
    Path("set/b.pzl").write_text(PUZZLE.format(life=5))


def test_a_folder_of_puzzles_gives_a_line_and_a_defence(run, puzzles):
    done = run("solve", "set", "--json", "-j", 1)
    won, lost = done.records
    assert (done.status, won["id"], won["verdict"], lost["verdict"]) == (1, "a", "proved", "refuted")
    assert all(note.keys() == {"text", "rule", "chooser"} for note in won["line"])
    assert any("casts Shock" in note["text"] and note["chooser"] == "Human" for note in won["line"])
    assert won["description"] == "Mind the wall.\nGood luck." and won["strategies"][0]["variations"]
    assert lost["line"] == lost["file_line"] == won["file_line"] == 1 and "Craw Wurm" in str(lost["defence"])


@pytest.mark.conformance
def test_every_report_shows_them(run, puzzles):
    done = run("solve", "set", "--junit", "report.xml", "--html", "page.html", "-j", 1)
    for shown in (done.out, Path("report.xml").read_text(), Path("page.html").read_text()):
        assert all(part in shown for part in ("main line", "variations", "the defence", "Mind the wall."))
    assert "Made up <b>" not in Path("page.html").read_text()
    assert "Position 1" not in done.out and "Position 1" in run("check", "set/a.pzl", "--all").out


@pytest.mark.conformance
def test_a_puzzle_is_shown_as_yaml_that_gets_the_same_verdict(run, puzzles):
    Path("both.yaml").write_text(run("solve", "set", "--yaml").out)
    assert [record["verdict"] for record in run("check", "both.yaml", "--json", "-j", 1).records] == [
        "proved",
        "refuted",
    ]


def test_a_bare_board_asks_for_a_forced_win(run):
    Path("board.yaml").write_text(f"{BOARD}---\nactive: B\n{BOARD}---\nplayers: 2..3")
    assert [each["verdict"] for each in run("solve", "board.yaml", "--json", "-j", 1).records] == [
        "proved",
        "refuted",
        "invalid",
    ]
    solution = apnap.solve(apnap.loads(BOARD)[0])
    assert solution.verdict == "proved" and "A casts Shock, targeting B" in solution.line[0].text


def test_a_possible_claim_has_a_line_that_bears_it_out(run):
    Path("it.yaml").write_text(f"{BOARD}play: [{{cast: Shock}}]\npossible: [A.life == 18, A.won]")
    (record,) = run("check", "it.yaml", "--json").records
    first, second = ([note["text"] for note in each["line"]] for each in record["examples"])
    assert record["line"] == record["examples"][0]["line"]
    assert "Shock deals 2 damage to A" in first and "Shock deals 2 damage to B" in second
