"""Exports and audits of a pool of cards."""

import json
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import apnap
from apnap.cli.main import main
from apnap.cli.run import pool_audit

TEXTS = {
    "Tonic": "You gain 2 life.",
    "Elixir": "You gain 3 life. Draw a card.",
    "Study": "Draw two cards.",
    "Feed": "Put a +1/+1 counter on target creature.",
    "Oddity": "Frobnicate twice.",
}


@pytest.fixture
def run(capfd, tmp_path, monkeypatch):
    """Runs a command in a folder that has a custom set, `set.json`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path, str(Path(__file__).parent)])
    card = {"object": "card", "layout": "normal", "mana_cost": "{G}", "type_line": "Sorcery"}
    Path("set.json").write_text(json.dumps([{**card, "name": name, "oracle_text": TEXTS[name]} for name in TEXTS]))

    def run(line):
        with pytest.raises(SystemExit) as ended:
            main(line.split())
        out, err = capfd.readouterr()
        records = [json.loads(each) for each in out.splitlines() if each.startswith("{")]
        return SimpleNamespace(status=ended.value.code or 0, out=out, err=err, records=records)

    return run


def stored(name):
    return [json.loads(line) for line in Path(name).read_text().splitlines()]


def test_the_vectors_of_a_custom_set_need_no_other_file(run):
    done = run("export --pool set.json")
    assert (done.status, {each["card"] for each in done.records if each["vectors"]}) == (3, TEXTS.keys() - {"Oddity"})
    assert "Oddity: unsupported" in done.err
    for record in done.records:
        for vector in record["vectors"]:
            (again,) = apnap.export(vector["scenario"])
            assert again["vectors"][0]["outcomes"] == vector["outcomes"]
            assert "608.2" in vector["rules"] and record["card"] in vector["source"]


def test_a_right_engine_agrees_and_what_is_left_out_is_named(run):
    done = run("audit --engine mimic_engine:Mimic --pool set.json")
    assert (done.status, "differs" in done.out) == (0, False)
    assert "left out Oddity: unsupported" in done.out


def test_an_engine_that_plays_nothing_differs_unless_nothing_is_played(run):
    done = run("audit --engine idle_engine:Idle --pool set.json --json")
    assert {each["status"] for each in done.records if each["card"] in ("Tonic", "Study")} == {"differs"}
    unplayed = {"board": {"A": {"hand": ["Forest"], "mana": "G"}}}
    assert [each["status"] for each in apnap.audit("idle_engine:Idle", unplayed)] == ["agrees"]


def test_each_fault_is_one_group_and_can_be_replayed(run):
    done = run("audit --engine mimic_engine:TwoFaults --pool set.json --out audit.jsonl")
    found = apnap.groups(stored("audit.jsonl"))
    assert [(group.name, group.cards) for group in found[:1]] == [("GainLife: wrong: life", ("Tonic", "Elixir"))]
    assert [group.cards for group in found[1:]] == [("Feed",)]
    assert found == apnap.groups(reversed(stored("audit.jsonl")))
    assert {each["id"] for each in stored("audit.jsonl") if each["group"] == found[0].name} == set(found[0].ids)
    assert run("audit --records audit.jsonl").out == done.out.replace("--pool set.json", "--pool FILE")
    replay = next(line for line in done.out.splitlines() if "replay:" in line).partition("apnap ")[2]
    again = run(f"{replay} --json")
    assert (done.status, again.status, [each["id"] for each in again.records]) == (1, 1, [found[0].smallest["id"]])


def test_the_engine_is_started_again_only_when_it_has_died(run):
    done = run("audit --engine mimic_engine:Fragile --pool set.json --json")
    assert {each["card"] for each in done.records if each["status"] == "agrees"} == {"Elixir", "Study", "Feed"}
    assert len(set(Path("processes").read_text().split())) == 2


def test_a_run_that_was_stopped_goes_on(run, monkeypatch):
    command, whole, asked = "audit --engine idle_engine:Idle --pool set.json --out ", pool_audit.audit_cards, []

    def stopping(engine, subjects, *rest):
        asked.append([each.name for each in subjects])
        yield from whole(engine, subjects[:3], *rest)
        if len(asked) == 1:
            raise KeyboardInterrupt

    run(command + "whole.jsonl")
    monkeypatch.setattr(pool_audit, "audit_cards", stopping)
    assert "audit.jsonl.part" in run(command + "audit.jsonl").err
    with Path("audit.jsonl.part").open("a") as stream:
        stream.write('{"version": 1, "id": "cut sho')
    assert run(command.replace("idle_engine:Idle", "mimic_engine:Mimic") + "audit.jsonl").status == 2
    assert run(command + "audit.jsonl").status == 1
    assert asked[1] == ["Study", "Feed", "Oddity"]
    assert stored("audit.jsonl") == stored("whole.jsonl")
    assert sorted(file.name for file in Path().glob("*audit*")) == ["audit.jsonl"]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("export --pool none.txt", "none.txt"),
        ("export set.json --pool set.json", "either"),
        ("export --pool set.json --out set.json", "left as it is"),
        ("export --pool set.json -k Zebra", "Zebra"),
        ("export --pool set.json -k tonic-9", "tonic-9"),
        ("audit --pool set.json", "--engine"),
        ("audit --records set.json", "set.json:1"),
    ],
)
def test_bad_input(run, line, complaint):
    done = run(line)
    assert (done.status, done.out, complaint in done.err) == (2, "", True)
    assert [file.name for file in Path().iterdir()] == ["set.json"]


@pytest.mark.conformance
def test_an_engine_that_plays_nothing_differs_on_the_most_played_cards(run, full_store):
    from idle_engine import Idle

    from apnap.cards.source import open_cards

    ranked = sorted((each.edhrec_rank, each.name) for each in open_cards().pool() if each.edhrec_rank)
    records = [each for each in apnap.audit(Idle(), pool=[name for _, name in ranked[:60]]) if each["scenario"]]
    assert {each["status"] for each in records} == {"differs"}
    assert len({each["card"] for each in records}) >= 57
    unplayed = [each["status"] for each in apnap.audit(Idle(), [each["scenario"] | {"play": []} for each in records])]
    assert unplayed.count("agrees") > 0.8 * len(unplayed), "it must not differ for some reason of its own"
