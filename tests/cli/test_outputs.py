"""No option deletes or overwrites what apnap did not write, and a failed run leaves the earlier output whole."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from apnap.verify.saving import save

TAPS = 'board: {A: {battlefield: [Forest]}}\nplay: [activate: Forest]\nalways: A.pool == "G"\n'
SWEEP = ("sweep", "--pool", "pool.txt", "--jobs", 1, "--out")
FILES = [
    (("check", "--html"), "out.html"),
    (("check", "--junit"), "out.xml"),
    (("outcomes", "--html"), "out.html"),
    (("outcomes", "--graph"), "out.dot"),
    (("outcomes", "--graph"), "out.mmd"),
    (("outcomes", "--graph"), "out.md"),
    (("export", "--out"), "out.jsonl"),
    ((*SWEEP, "found", "--html"), "out.html"),
]
CERTIFICATE = (("check", "--certificate"), "proof")


@pytest.fixture(autouse=True)
def scenarios(run):
    Path("taps.yaml").write_text(TAPS)
    Path("other.yaml").write_text(f"title: Another\n{TAPS}")
    Path("misspelt.yaml").write_text(TAPS.replace("Forest", "Forrest"))
    Path("false.yaml").write_text(TAPS.replace('"G"', '"R"'))
    Path("pool.txt").write_text("4 Grizzly Bears\n")


def snapshot(name="."):
    paths = [Path(name), *Path(name).rglob("*")]
    return {path: path.is_file() and path.read_bytes() for path in paths}


@pytest.mark.parametrize(("command", "name"), [*FILES, CERTIFICATE, (SWEEP, "found")])
def test_a_file_of_the_users_is_left_alone(run, command, name):
    Path(name).write_text("4 Grizzly Bears\n")
    before = snapshot()
    refused = run(*command, name, "taps.yaml")
    assert (refused.status, refused.out) == (2, "")
    assert name in refused.err
    assert snapshot() == before


@pytest.mark.parametrize(("command", "name"), FILES)
def test_an_output_is_replaced_until_the_user_adds_to_it(run, command, name):
    Path(name).touch()
    assert run(*command, name, "taps.yaml").status == 0
    first = Path(name).read_bytes()
    Path(name).write_bytes(first.replace(b"\n", b"\r\n"))
    shutil.rmtree("found", ignore_errors=True)
    assert run(*command, name, "other.yaml").status == 0
    assert b"\r" not in Path(name).read_bytes()
    Path(name).write_bytes(first + b"My notes\n")
    assert run(*command, name, "other.yaml").status == 2
    assert Path(name).read_bytes() == first + b"My notes\n"


@pytest.mark.parametrize(
    "slip",
    [["tasp.yaml"], ["taps.yaml", "ohter.yaml"], ["misspelt.yaml"], ["taps.yaml", "-k", "nothing"]],
    ids=" ".join,
)
@pytest.mark.parametrize(("command", "name"), [*FILES, CERTIFICATE])
def test_a_mistyped_run_leaves_the_earlier_output(run, command, name, slip):
    run(*command, name, "other.yaml")
    shutil.rmtree("found", ignore_errors=True)
    before = snapshot(name)
    assert run(*command, name, *slip).status == 2
    assert snapshot(name) == before
    assert not list(Path().glob(".*"))


def test_a_report_tells_of_a_run_with_some_faults(run):
    run("check", "taps.yaml", "--junit", "out.xml")
    run("check", "false.yaml", "misspelt.yaml", "--junit", "out.xml")
    assert 'failures="1" errors="1"' in Path("out.xml").read_text()


def test_one_kind_of_output_does_not_replace_another(run):
    assert run("check", "taps.yaml", "--junit", "out", "--html", "./out").status == 2
    assert not Path("out").exists()
    run("check", "taps.yaml", "--junit", "out")
    assert "no page" in run("check", "taps.yaml", "--html", "out").err


@pytest.mark.skipif(os.name != "posix", reason="links and devices")
def test_links_and_devices_stay_what_they_are(run):
    Path("link.html").symlink_to("page.html")
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    assert run("check", "taps.yaml", "--html", "link.html", "--junit", "pipe").status == 0
    assert Path("link.html").is_symlink() and Path("page.html").stat().st_size
    assert Path("pipe").is_fifo() and os.read(reader, 5) == b"<?xml"
    os.close(reader)


def test_a_write_that_fails_leaves_the_old_file():
    def content():
        yield b"half"
        raise OSError("the disk is full")

    before = snapshot()
    with pytest.raises(OSError, match="full"):
        save(Path("pool.txt"), content())
    assert snapshot() == before


def test_new_replaces_nothing(run):
    assert run("new", "taps.yaml").status == 2
    assert Path("taps.yaml").read_text() == TAPS


def test_a_folder_that_only_looks_like_a_certificate_is_left_alone(run):
    Path("mine/2024").mkdir(parents=True)
    Path("mine/2024/scenario.yaml").write_text(TAPS)
    before = snapshot()
    assert run("check", "mine", "--certificate", "mine").status == 2
    assert snapshot() == before


@pytest.mark.parametrize("name", ["0001/scenario.yaml", "0001/9999-claim.smt2", "notes.txt", "manifest.json"])
def test_a_certificate_that_the_user_has_worked_in_is_left_alone(run, name):
    run("check", "taps.yaml", "--certificate", "proof")
    Path("proof", name).write_text("mine")
    before = snapshot()
    assert run("check", "other.yaml", "--certificate", "proof").status == 2
    assert snapshot() == before


def test_a_certificate_is_replaced_whole_and_only_by_one_with_a_proof(run):
    run("check", "taps.yaml", "other.yaml", "--certificate", "proof")
    before = snapshot()
    assert "earlier run" in run("check", "false.yaml", "--certificate", "proof").err
    assert snapshot() == before
    assert run("check", "other.yaml", "--certificate", "proof").status == 0
    assert sorted(os.listdir("proof")) == ["0001", "manifest.json"]
    assert "Another" in Path("proof/0001/scenario.yaml").read_text()


@pytest.mark.parametrize("failing", range(4))
def test_a_certificate_that_cannot_be_moved_in_leaves_the_earlier_one(run, monkeypatch, failing):
    run("check", "taps.yaml", "--certificate", "proof")
    before, turns, move = snapshot(), iter(range(99)), shutil.move

    def unreliable(source, target):
        if next(turns) == failing:
            raise KeyboardInterrupt
        move(source, target)

    monkeypatch.setattr(shutil, "move", unreliable)
    assert run("check", "other.yaml", "--certificate", "proof").status == 130
    assert snapshot() == before


@pytest.mark.parametrize("version", [0, 1])
def test_a_sweep_leaves_a_database_of_the_users_alone(run, version):
    Path("found").mkdir()
    with closing(sqlite3.connect("found/state.sqlite")) as database:
        database.executescript(f"CREATE TABLE decks (name); PRAGMA user_version = {version}")
    before = snapshot()
    assert run(*SWEEP, "found", "taps.yaml").status == 2
    assert snapshot() == before


@pytest.mark.parametrize("name", ["findings.jsonl", "summary.json", "findings.jsonl.part"])
def test_a_sweep_that_resumes_leaves_the_users_files_alone(run, name):
    run(*SWEEP, "found", "taps.yaml")
    Path("found", name).write_text("mine")
    assert run(*SWEEP, "found", "taps.yaml").status == (0 if name.endswith(".part") else 2)
    assert Path("found", name).read_text() == "mine"
