"""The API from several threads, and under each way of starting a process. A crash must not take pytest with it."""

import multiprocessing
import subprocess
import sys

import pytest

THREADS = """
import gc, sys, threading
from concurrent.futures import ThreadPoolExecutor
import apnap, z3

def judge(n):
    (family,) = apnap.loads(f"{{for_all: {{k: 1..}}, board: {{A: {{life: k}}}}, never: 2 * A.life == {2 * n}}}")
    assert apnap.outcomes(family).verdict is None
    return apnap.check(family).counterexample.bindings["k"]

def own_work():
    while not done.is_set():
        solver = z3.Solver()
        solver.add(z3.Int("x") > 1)
        solver.check()
        gc.collect(0)

sys.setswitchinterval(1e-5)
done = threading.Event()
with ThreadPoolExecutor(5) as threads:
    own = threads.submit(own_work)
    try:
        print(list(threads.map(judge, range(1, 41))) == list(range(1, 41)))
    finally:
        done.set()
    own.result()
"""
SWEEP = """
import multiprocessing
import apnap

multiprocessing.set_start_method("{method}", force=True)
taps = dict(board=dict(A=dict(battlefield=["Forest"])), play=[dict(activate="Forest")], always='A.pool == "G"')
if {guard}:
    print(apnap.sweep(taps, out="found", pool=["Contamination"], jobs=1).kinds)
"""
METHODS = [method for method in multiprocessing.get_all_start_methods() if method != "fork"]


def run_script(folder, text):
    (folder / "script.py").write_text(text)
    return subprocess.run([sys.executable, "script.py"], cwd=folder, capture_output=True, text=True, timeout=300)


def test_threads_get_their_own_answers_even_beside_one_that_uses_z3(tmp_path):
    done = run_script(tmp_path, THREADS)
    assert (done.returncode, done.stdout) == (0, "True\n"), done.stderr


@pytest.mark.parametrize("method", METHODS)
def test_a_sweep_in_an_unguarded_script_says_why_it_cannot_run(tmp_path, method):
    done = run_script(tmp_path, SWEEP.format(method=method, guard="True"))
    assert (done.returncode, done.stdout) == (1, "")
    assert 'if __name__ == "__main__":' in done.stderr.splitlines()[-1]
    assert not (tmp_path / "found").exists()


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.conformance
def test_a_sweep_in_a_guarded_script_works(tmp_path, method):
    done = run_script(tmp_path, SWEEP.format(method=method, guard='__name__ == "__main__"'))
    assert done.stdout == "{'exception': 1}\n", done.stderr
