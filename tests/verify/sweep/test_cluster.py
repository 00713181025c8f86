"""A sweep on a real Dask scheduler and real workers, each a process of its own on loopback, when things go wrong."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

import apnap
from apnap.verify.results import Options
from apnap.verify.sweep.running import sweep
from apnap.verify.sweep.searching import CRASHED

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.conformance

TAPS = """
id: taps-{number}
board: {{A: {{life: {number}, battlefield: [{{card: Forest, as: forest}}]}}}}
play: [activate: forest]
always: A.pool == "G"
"""
POOL = ["Mana Reflection", "Contamination", "Wild Growth", "Hill Giant"]
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
NO_APNAP = "import sys; sys.modules['apnap'] = None"
# The code stays the same, as it is changed only in the memory of the processes that play boards.
DEADLY = """
import os, sys, time
if sys.orig_argv[-1].endswith("outpost"):
    from apnap.verify import inquiry
    from apnap.verify.sweep import workers

    def begun(self, scenario, *rest, begin=inquiry.Inquiry.__init__, **more):
        cards = {entry.card for side, _, entry in scenario.entries() if side.player == "A"}
        if "Wild Growth" in cards:
            os._exit(1)
        if "Contamination" in cards:
            time.sleep(3600)
        begin(self, scenario, *rest, **more)

    inquiry.Inquiry.__init__, workers.patience_for = begun, lambda timeout: 10
"""


class Dask:
    """The scheduler has no apnap."""

    def __init__(self, folder):
        self.folder, self.processes = folder, []
        file = folder / "scheduler.json"
        self.scheduler = self._start(["scheduler", "--port", "0", "--scheduler-file", file], NO_APNAP)
        self.address = None
        while not self.address:
            assert self.scheduler.poll() is None
            time.sleep(0.1)
            with suppress(OSError, ValueError):
                self.address = json.loads(file.read_text())["address"]

    def _start(self, arguments, prelude):
        self.place().mkdir(exist_ok=True)
        (self.place() / "sitecustomize.py").write_text(prelude)
        environment = os.environ | {"PYTHONPATH": str(self.place())}
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        self.processes.append(subprocess.Popen(command, env=environment, cwd=self.folder))
        return self.processes[-1]

    def place(self):
        """What is here comes first on the path of the next process."""
        return self.folder / f"process-{len(self.processes)}"

    def worker(self, prelude="", *, changed=False):
        if changed:
            copy = shutil.copytree(apnap.__path__[0], self.place() / "apnap")
            with (copy / "game" / "turn" / "state_based.py").open("a") as rule:
                rule.write("CHANGED = True\n")
        name = self.place().name
        options = ["--no-nanny", "--nthreads", "1", "--name", name, "--local-directory", self.folder]
        process = self._start(["worker", self.address, *options], prelude)
        with distributed.Client(self.address, set_as_default=False) as client:
            while name not in [each["name"] for each in client.scheduler_info()["workers"].values()]:
                assert process.poll() is None
                time.sleep(0.1)
        return process

    def sweep(self, scenarios=1, *, midway=lambda: None, **settings):
        """`midway` is called once, when the first task is done."""
        calls = [midway]

        def progress(stage, done, total):
            if stage == "tasks" and done and calls:
                calls.pop()()

        asked = apnap.loads("---".join(TAPS.format(number=number + 1) for number in range(scenarios)))
        settings = {"out": self.folder / "out", "scheduler": self.address, "options": Options(timeout=60), **settings}
        return sweep(asked, pool=POOL, jobs=1, progress=progress, **settings)


@pytest.fixture
def dask(tmp_path):
    dask = Dask(tmp_path)
    yield dask
    for process in dask.processes:
        process.kill()
        process.wait()


def test_a_worker_with_other_code_or_none_is_refused_even_if_it_joins_later(dask):
    good = dask.worker()

    def swap():
        good.kill()
        dask.worker(changed=True)

    with pytest.raises(apnap.Invalid, match="a worker has another release of apnap, or its code was changed"):
        dask.sweep(4, midway=swap)
    with pytest.raises(apnap.Invalid, match=r"the worker at tcp://127.0.0.1:\d+ has another release"):
        dask.sweep(4)
    dask.processes[-1].kill()
    dask.worker(NO_APNAP)
    with pytest.raises(apnap.Invalid, match="has no apnap"):
        dask.sweep(4)


def test_only_the_boards_that_kill_or_hang_are_passed_over_and_their_cards_are_named(dask):
    worker = dask.worker(DEADLY)
    result = dask.sweep()
    assert [(each.reason, each.cards) for each in result.undecided_cards] == [
        (CRASHED, ("Contamination", "Wild Growth"))
    ]
    assert any("Mana Reflection" in each.cards for each in result.findings())
    assert (result.unfinished, worker.poll()) == ({}, None)


@pytest.mark.skipif(sys.platform == "win32", reason="signals")
def test_the_tasks_of_a_worker_that_hangs_go_to_another(dask, monkeypatch):
    monkeypatch.setattr("apnap.verify.sweep.cluster.client.SILENT_SECONDS", 5)
    first = dask.worker()

    def hang():
        first.send_signal(signal.SIGSTOP)
        dask.worker()

    result = dask.sweep(4, midway=hang)
    assert (result.unfinished, result.undecided, len(result.conclusions)) == ({}, {}, 4)
    with distributed.Client(dask.address, set_as_default=False) as client:
        assert len(client.nthreads()) == 2  # so it was not Dask that gave up on the first


def test_no_workers_and_a_lost_scheduler_are_told_of_and_the_folder_resumes(dask, monkeypatch, gist):
    monkeypatch.setattr("apnap.verify.sweep.cluster.client.WAIT_SECONDS", 1)
    with pytest.raises(apnap.Invalid, match="has had no workers"):
        dask.sweep(6)
    with pytest.raises(apnap.Invalid, match="has had no workers"):
        dask.sweep(6, midway=dask.worker().kill)
    dask.worker()
    with pytest.raises(apnap.Invalid, match="was lost"):
        dask.sweep(6, midway=dask.scheduler.kill)
    resumed, whole = dask.sweep(6, scheduler=None), dask.sweep(6, scheduler=None, out=dask.folder / "whole")
    assert (gist(resumed), resumed.boards, resumed.played) == (gist(whole), whole.boards, whole.played)
