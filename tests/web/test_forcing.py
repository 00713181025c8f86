"""Asking what can be forced, and playing against the strategy, in Chromium."""

import re

import pytest
from judge import Judge
from playwright.sync_api import expect

import apnap

pytestmark = pytest.mark.conformance

BOARD = """
players: [A, <b>B</b>]
board:
  A: {battlefield: [{card: Grizzly Bears, as: one}, {card: Grizzly Bears, as: two}, Forest], hand: [Giant Growth]}
  <b>B</b>: {life: 5, mana: enough, battlefield: [Wall of Wood]}
"""
PUZZLE = """[metadata]
Name:One Bolt
Goal:Win
Turns:1
[state]
humanlife=20
ailife=3
turn=1
activeplayer=human
activephase=MAIN1
humanhand=Lightning Bolt
humanbattlefield=Mountain
"""


def test_a_win_is_asked_for_and_played_against(page):
    judge = Judge(page)
    judge.write(BOARD)
    expect(judge.zone("A", "hand")).to_contain_text("Giant Growth")
    judge.begin("Can I force this?", "Can I force this?")
    judge.press("Find out")
    judge.expect_verdict("Proved")
    expect(judge.results.get_by_role("list", name="The answer to each defence")).to_contain_text(
        "If <b>B</b> does not block"
    )

    judge.press("Play the opponent")
    happened = judge.results.get_by_role("status", name="What has happened")
    for blocked, pumped in (("one", "two"), ("two", "one")):
        expect(judge.results.get_by_role("group", name="A’s battlefield")).to_contain_text("attacking <b>B</b>")
        judge.answer(f"Grizzly Bears ({blocked})")
        expect(happened).to_contain_text(f"A casts Giant Growth, targeting Grizzly Bears ({pumped})")
        expect(judge.results).to_contain_text("Play has ended")
        expect(judge.results.get_by_role("region", name="<b>B</b>’s side")).to_contain_text("0 life")
        judge.press("Take back")

    with page.expect_download() as saved:
        judge.press("Download")
    (scenario,) = apnap.load(saved.value.path())
    assert [step.kind for step in scenario.play] == ["free"]
    assert list(map(str, scenario.forces)) == ["A forces A.won"]
    assert "enough" not in saved.value.path().read_text()


def test_a_puzzle_is_opened_and_its_question_changed(server_page):
    judge = Judge(server_page)
    file = {"name": "bolt.pzl", "mimeType": "text/plain", "buffer": PUZZLE.encode()}
    server_page.locator("input[type=file]").set_input_files(file)
    judge.expect_verdict("Proved")
    judge.press("YAML")
    expect(judge.yaml).to_have_value(re.compile(r"forces:"))

    judge.begin("Edit step 1", "Change step 1")
    judge.choose("Until", "The stack is empty")
    judge.press("Save step")
    expect(judge.steps).to_have_text(re.compile("until the stack is empty"))
    judge.expect_verdict("Refuted")
    expect(judge.results).to_contain_text("no defence is needed")
