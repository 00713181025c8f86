"""The package as a user gets it: installed outside the checkout, and run in a folder with a model.py of its own."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]

pytestmark = pytest.mark.conformance


def call(*command, folder):
    done = subprocess.run([str(part) for part in command], cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """A copy of the files that git would hold, so that a build leaves nothing in the checkout."""
    copy = tmp_path / "source"
    for name in call("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", folder=CHECKOUT).split(
        "\0"
    ):
        if (CHECKOUT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, copy / name)
    return copy


def wheel(source):
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", "../dist", ".", folder=source)
    return next((source.parent / "dist").glob("apnap-*.whl"))


def git_url(source):
    call("git", "init", folder=source)
    call("git", "add", ".", folder=source)
    call("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "Copy", folder=source)
    return f"git+{source.as_uri()}"


def assert_it_serves_the_workbench(program, folder):
    front_end, fetch = CHECKOUT / "web/ui", build_opener(ProxyHandler({})).open
    with subprocess.Popen([program, "web", "--port", "0"], cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            for file in filter(Path.is_file, front_end.rglob("*.*")):
                assert fetch(address + file.relative_to(front_end).as_posix()).read() == file.read_bytes()
            asking = Request(f"{address}jobs/quick", b'{"kind": "examples"}', {"Content-Type": "application/json"})
            assert json.load(fetch(asking))["answer"]["examples"]
        finally:
            server.terminate()


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_copy_does_its_main_job(package, source, tmp_path):
    call(sys.executable, "-m", "venv", "--without-pip", "venv", folder=tmp_path)
    python, program = tmp_path / "venv/bin/python", tmp_path / "venv/bin/apnap"
    call(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-compile",
        package(source),
        "pytest",
        folder=tmp_path,
    )
    shutil.rmtree(source)
    work = tmp_path / "work"
    work.mkdir()
    for name in ("model", "cards", "game", "cli", "scenarios"):
        (work / f"{name}.py").write_text("raise SystemExit('a module of the user was imported')")

    call(program, "new", "first.apnap.yaml", folder=work)
    assert call(program, "check", "first.apnap.yaml", "--html", "page.html", folder=work).startswith("proved")
    assert "Outcome 1" in call(python, "-m", "apnap", "outcomes", "first.apnap.yaml", folder=work)
    assert "all as expected" in call(program, "check", "-k", "indenture", folder=work)
    assert "1 passed" in call(python, "-m", "pytest", "-q", folder=work)
    assert_it_serves_the_workbench(program, work)
    (packages,) = tmp_path.glob("venv/lib/*/site-packages")
    assert (packages / "apnap/py.typed").exists()
    assert not (packages / "model").exists()
