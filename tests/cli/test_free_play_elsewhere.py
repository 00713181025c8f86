"""What the commands other than `check` and `solve` do with `free` steps and `forces` claims."""

import json
from pathlib import Path

import pytest

import apnap
from apnap.verify.check import check
from apnap.verify.results import Limits, Options, Verdict
from apnap.verify.sweep.boards import prepare

BOARD = """
cards:
  - {name: Dart, cost: "{0}", type: Sorcery, text: "Dart deals 2 damage to target opponent."}
  - {name: Veto, cost: "{0}", type: Instant, text: "Counter target spell."}
board: {A: {hand: [Dart]}, B: {life: 2, hand: [Veto]}}
"""
FREE = "play: [{free: all, until: begin_combat}]\n"
SCRIPTED = "play: [{cast: Dart}]\n"
WIN = "forces: [{by: A, that: A.won}]\n"


def saved(*parts):
    Path("case.yaml").write_text(BOARD + "".join(parts), encoding="utf-8")
    return "case.yaml"


def test_outcomes_tell_actions_and_no_passes(run):
    done = run("outcomes", saved(FREE, "observe: [B.life]"))
    assert "2 outcomes" in done.out
    assert "A casts Dart, targeting B" in done.out
    assert "pass" not in done.out


@pytest.mark.parametrize(
    ("play", "answer", "reason"),
    [
        (SCRIPTED, "A can make sure that A wins the game.", "The main line: A casts Dart"),
        (FREE, "No: A cannot make sure that A wins the game;", "In response, B casts Veto, targeting Dart"),
    ],
)
def test_a_forced_result_is_explained(run, play, answer, reason):
    told = json.loads(run("explain", saved(play, WIN), "--json").out)
    assert told["answer"].startswith(answer)
    assert reason in told["because"][0]["text"]
    assert all(each["rule"] for each in told["because"])


def test_a_certificate_does_not_seem_to_cover_a_strategy(run):
    done = run("check", saved(SCRIPTED, WIN, "always: [A.life == 20]"), "--certificate", "proof")
    assert done.status == 3
    assert "a certificate cannot hold" in done.out
    assert json.loads(Path("proof/manifest.json").read_text(encoding="utf-8"))["count"] == 0


def test_a_vector_has_no_free_play(run):
    done = run("export", saved(FREE, WIN))
    assert (done.status, json.loads(done.out)["vectors"]) == (3, [])
    assert "cannot have a `free` step" in done.err


@pytest.mark.parametrize("rest", [FREE + "always: [A.life == 20]", SCRIPTED + WIN])
def test_a_sweep_refuses(rest):
    (scenario,) = apnap.loads(BOARD + rest)
    prepared = prepare("case", scenario, 1, Options())
    assert (prepared.boards, prepared.surprise) == ((), Verdict.UNSUPPORTED)


@pytest.mark.parametrize(
    ("claim", "limits"),
    [(WIN, Limits(states=6)), (WIN, Limits(positions=5)), ("always: [A.life == 20]", Limits(states=6))],
)
def test_a_limit_comes_with_advice_on_free_play(claim, limits):
    (scenario,) = apnap.loads(BOARD + FREE + claim)
    assert "give `free` an earlier `until`" in check(scenario, Options(limits=limits)).reason
