"""A folder that other code made, or that rests on other card text, keeps its findings and trusts none of its work."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import apnap
from apnap.verify.sweep.records.inputs import renumbering
from apnap.verify.sweep.records.release import code_digest
from apnap.verify.sweep.running import sweep

TAPS = """
id: taps
board: {A: {battlefield: [{card: Forest, as: forest}]}}
play: [activate: forest]
always: A.pool == "G"
"""
POOL = ["Mana Reflection", "Contamination", "Wild Growth", "Grizzly Bears", "Hill Giant"]
FOUND = {
    ("exception", "Mana Reflection"),
    ("exception", "Contamination"),
    ("exception", "Wild Growth"),
    ("choice", "Mana Reflection"),
    ("choice", "Contamination"),
}
DOUBLES = "If you tap a Forest for mana, it produces twice as much of that mana instead."


@pytest.fixture
def old(tmp_path):
    """The folder of the last release, with changes to the text of its dump."""

    def old(*changes):
        dump = Path(__file__).with_name("format-1.sql").read_text()
        for before, after in changes:
            assert before in dump
            dump = dump.replace(before, after)
        with closing(sqlite3.connect(tmp_path / "state.sqlite")) as state:
            state.executescript(dump)
        return tmp_path

    return old


def swept(out, scenario=TAPS, **settings):
    return sweep(apnap.loads(scenario), out, **{"pool": POOL, "jobs": 1, **settings})


def named(folder, file="findings.jsonl", **fields):
    records = map(json.loads, (folder / file).read_text().splitlines())
    wanted = (each for each in records if fields.items() <= each.items())
    return {(each["kind"], card) for each in wanted for card in each["cards"]}


def test_all_is_played_again_and_a_run_that_is_stopped_loses_nothing(old):
    out, told = old(("INSERT INTO \"hits\" VALUES(1,'Contamination','');", "")), []

    def stop(stage, done, total):
        if stage == "tasks":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        swept(out, depth=2, progress=stop, tell=told.append)
    assert named(out, earlier=True) == FOUND - {("exception", "Contamination")}  # as if that release had missed it
    assert "a different release of apnap" in told[0]
    result = swept(out, depth=2)
    assert (named(out, earlier=False), result.earlier, result.withdrawn) == (FOUND, 0, 0)
    assert not (out / "withdrawn.jsonl").exists()


@pytest.mark.parametrize("other", [{"scenario": TAPS.replace("taps", "other")}, {"pool": ["Hill Giant"]}])
def test_findings_that_another_command_does_not_sweep_stay(other, old):
    out = old()
    result = swept(out, **other)
    assert (named(out, source="taps", earlier=True), result.earlier, result.withdrawn) == (FOUND, 3, 0)
    assert sum(result.kinds.values()) == len(list(result.findings()))
    assert swept(out, **other) == result


def test_what_no_longer_holds_is_withdrawn_with_the_reason(old):
    out = old(
        ("VALUES(1,'Contamination','');", "VALUES(1,'Hill Giant','');"),
        ('{"card": "Wild Growth", "attached": "forest"}', '"Grizzly Bears"'),
        ("Wild Growth", "Grizzly Bears"),
    )
    result = swept(out)
    assert named(out) == FOUND  # the pair was not swept again, and stays
    withdrawn = [json.loads(line) for line in (out / "withdrawn.jsonl").read_text().splitlines()]
    reasons = {card: each["withdrawn"] for each in withdrawn for card in each["cards"]}
    assert (reasons.keys(), result.withdrawn) == ({"Grizzly Bears", "Hill Giant"}, 2)
    assert "is now proved" in reasons["Grizzly Bears"] and "swept again" in reasons["Hill Giant"]


@pytest.mark.conformance
def test_a_card_whose_text_has_changed_is_played_again(tmp_path, card_file):
    swept(tmp_path, pool=card_file({"Deep Well": DOUBLES, "Dry Well": ""}))
    swept(tmp_path, pool=card_file({"Deep Well": "", "Dry Well": DOUBLES}))
    assert named(tmp_path) == {("exception", "Dry Well")}
    assert named(tmp_path, "withdrawn.jsonl") == {("exception", "Deep Well")}


def test_only_a_scenario_whose_boards_are_all_the_same_keeps_its_work():
    before = [("kept", "1"), ("kept", "2"), ("grown", "3"), ("gone", "4")]
    now = [("new", "5"), ("grown", "3"), ("grown", "6"), ("kept", "1"), ("kept", "2")]
    assert renumbering(before, now) == {0: 3, 1: 4}


@pytest.mark.conformance
def test_any_change_to_the_code_but_of_line_ends_is_another_release(tmp_path):
    copy = shutil.copytree(apnap.__path__[0], tmp_path / "apnap", ignore=shutil.ignore_patterns("__pycache__", "ui"))
    rule = copy / "game" / "turn" / "state_based.py"
    rule.write_bytes(rule.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    assert code_digest(copy) == code_digest()
    rule.write_bytes(rule.read_bytes() + b"pass")
    assert code_digest(copy) != code_digest()
