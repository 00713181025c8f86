"""`apnap sweep` as a process: its output, its folder, being stopped and resumed, and a cluster."""

import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress

import pytest

import apnap
from apnap.cli.main import main
from apnap.verify.sweep.folder import Folder

SCENARIO = """
id: taps-{number}
board: {{A: {{life: {number}, battlefield: [{{card: Forest, as: forest}}]}}}}
play: [activate: forest]
always: A.pool == "G"
"""
POOL = ["Mana Reflection", "Contamination", "Wild Growth", "Grizzly Bears", "Hill Giant"]
COMMAND = ["sweep", "taps.yaml", "--pool", "pool.txt", "--out", "out"]


@pytest.fixture
def here(tmp_path, monkeypatch):
    def here(scenarios=1):
        (tmp_path / "taps.yaml").write_text("---".join(SCENARIO.format(number=n + 1) for n in range(scenarios)))
        (tmp_path / "pool.txt").write_text("\n".join(f"4 {name}" for name in POOL))
        return tmp_path

    monkeypatch.chdir(tmp_path)
    return here


@pytest.fixture
def run(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(list(arguments))
        return ended.value.code or 0, *capsys.readouterr()

    return run


def contents(folder):
    return [(folder / name).read_text() for name in ("findings.jsonl", "summary.json")]


def test_the_report_the_records_and_the_page(here, run):
    folder = here()
    status, out, err = run(*COMMAND, "--html", "page.html")
    assert (status, err) == (0, "")
    assert "exception  Mana Reflection; Contamination\n" in out
    assert "5 cards added to 1 board of 1 scenario" in out
    assert "Wild Growth" in (folder / "page.html").read_text()
    status, out, _ = run(*COMMAND, "--json")
    assert out == (folder / "out" / "findings.jsonl").read_text()
    for record in map(json.loads, out.splitlines()):
        assert (record["version"], record["kind"]) == (1, "exception")
        assert apnap.check(record["scenario"]).verdict == "refuted"


def test_bad_input_is_named_and_the_rest_is_swept(here, run):
    folder = here()
    (folder / "bad.yaml").write_text("bored: {}")
    (folder / "pool.txt").write_text("Contamination\nContamnation")
    status, out, err = run(*COMMAND, "bad.yaml")
    assert status == 2
    assert "bad.yaml:1" in err and 'line 2: the starter set has no card called "Contamnation"' in err
    assert "exception  Contamination" in out


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda folder: ["--depth", "2"], "depth"),
        (lambda folder: ["--no-reduce"], "--no-reduce"),
        (lambda folder: (folder / "pool.txt").write_text("Forest") and [], "pool"),
        (lambda folder: (folder / "taps.yaml").write_text(SCENARIO.format(number=7)) and [], "scenarios"),
    ],
)
def test_a_folder_is_not_resumed_with_other_inputs(change, named, here, run):
    folder = here()
    run(*COMMAND)
    before = contents(folder / "out")
    status, _, err = run(*COMMAND, *change(folder))
    assert (status, "holds a sweep with a different" in err, named in err) == (2, True, True)
    assert contents(folder / "out") == before


def test_a_folder_that_is_newer_damaged_in_use_or_not_ours_is_refused(here, run):
    out = here() / "out"
    with closing(Folder(out)):
        assert "another sweep is running" in run(*COMMAND)[2]
    with closing(sqlite3.connect(out / "state.sqlite")) as state:
        state.execute("PRAGMA user_version = 3")
    assert "in format 3" in run(*COMMAND)[2]
    (out / "state.sqlite").write_text("something else " * 100)
    assert "not a database" in run(*COMMAND)[2]
    (out / "state.sqlite").rename(out / "findings.jsonl")
    assert "no sweep to resume" in run(*COMMAND)[2]


def counts(shown):
    """The numbers of finished tasks that a terminal was shown."""
    return set(re.findall(rb"sweeping[^\r]*?(\d+)/", shown))


@pytest.mark.skipif(sys.platform == "win32", reason="signals and terminals")
@pytest.mark.conformance
def test_a_sweep_that_is_stopped_again_and_again_loses_and_doubles_nothing(here, run):
    import pty

    folder = here(scenarios=30)
    run(*COMMAND[:-1], "whole")
    for stop, status in ((signal.SIGKILL, -9), (signal.SIGINT, 130)):
        screen, terminal = pty.openpty()
        command = [sys.executable, "-m", "apnap", *COMMAND, "--jobs", "2"]
        process = subprocess.Popen(
            command,
            stderr=terminal,
            env=os.environ | {"TERM": "xterm"},
            start_new_session=True,
            # A test run that was itself started in the background ignores Ctrl-C, and would pass that on.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        os.close(terminal)
        shown = b""
        while len(counts(shown)) < 4:  # progress, which a terminal alone is shown
            shown += os.read(screen, 4096)
        (os.kill if stop == signal.SIGKILL else os.killpg)(process.pid, stop)
        assert process.wait() == status
        with suppress(OSError):  # reading ends once no worker has the terminal open
            while more := os.read(screen, 4096):
                shown += more
        os.close(screen)
        assert b"Traceback" not in shown
        assert "Contamination" in (folder / "out" / "findings.jsonl").read_text()
        assert not (folder / "out" / "summary.json").exists()
    assert b"0" not in counts(shown)
    assert run(*COMMAND)[0] == 0
    assert contents(folder / "out") == contents(folder / "whole")


@pytest.mark.conformance
def test_a_cluster_whose_worker_has_no_cards_gives_the_same_findings(here, card_file, monkeypatch):
    distributed = pytest.importorskip("distributed")
    from apnap.cards.importers import read_entries
    from apnap.cards.store import add

    folder = here(scenarios=2)
    scenarios = apnap.load("taps.yaml")
    doubles = "If you tap a Forest for mana, it produces twice as much of that mana instead."
    add(folder / "home", read_entries(card_file({"Deep Well": doubles, "Dry Well": ""})))
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with distributed.LocalCluster(n_workers=1, threads_per_worker=2, local_directory=folder, **local) as cluster:
        monkeypatch.setenv("APNAP_HOME", str(folder / "home"))  # after the worker has started
        pool = ["Deep Well", "Dry Well", "Contamination"]
        apnap.sweep(scenarios, out="far", pool=pool, depth=2, scheduler=cluster.scheduler_address)
    near = apnap.sweep(scenarios, out="near", pool=pool, depth=2)
    assert contents(folder / "far") == contents(folder / "near")
    assert any("Deep Well" in each.cards for each in near.findings())


def test_the_api_checks_its_arguments(tmp_path):
    for wrong in ({"depth": 3}, {"jobs": 0}, {"timeout": 0}):
        with pytest.raises(ValueError):
            apnap.sweep(out=tmp_path, **wrong)
    with pytest.raises(apnap.Invalid, match="Nothing Much"):
        apnap.sweep(out=tmp_path, pool=["Nothing Much"])
    assert not list(tmp_path.iterdir())
