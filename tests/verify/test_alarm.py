"""The time limit holds in code that never looks at the clock. Each test would hang, and not fail, if it did not."""

import itertools
import os
import signal
import sys
import threading

import pytest
from tabletop import board, options, result, scenario

from apnap.game.turn import flow
from apnap.verify import alarm
from apnap.verify.certificates.scripts import certify
from apnap.verify.encode import encode
from apnap.verify.oracle.vectors import suite
from apnap.verify.outcomes import outcomes
from apnap.verify.smt import solver
from apnap.verify.sweep.trial import Trial

PLAIN = "play: [gain_life: A]\nalways: A.life == 21"
NAMES = "abcdefghijklmnop"
PIGEONS = board(
    for_all={f"{name}1": f"2..{len(NAMES)}" for name in NAMES},
    always=" or ".join(f"{one}1 == {other}1" for one, other in itertools.combinations(NAMES, 2)),
)
ENDLESS = """
def spin(*_):
    begun.append(True)
    while True:
        pass
"""


def function_of(module, source, **names):
    """The function `spin`, as if that module had it."""
    scope = {"__name__": module, **names}
    exec(source, scope)
    return scope["spin"]


@pytest.fixture
def begun(monkeypatch):
    """The clock stands until something is put in this list, and then is past any limit."""
    signs = []
    monkeypatch.setattr("apnap.verify.budget.monotonic", lambda: 1000.0 * len(signs))
    return signs


@pytest.fixture
def stuck(monkeypatch, begun):
    monkeypatch.setattr(flow, "settle", function_of("apnap.game.costs.stuck", ENDLESS, begun=begun))


WAYS_IN = {
    "check": lambda text: result(text).reason,
    "outcomes": lambda text: outcomes(scenario(text)).reason,
    "encode": lambda text: encode(scenario(text)).reason,
    "certificate": lambda text: certify(scenario(text))[0].reason,
    "export": lambda text: suite(scenario(text), options(), 1).omitted[0].reason,
    "sweep": lambda text: Trial(scenario(text), options()).obstacle,
}


@pytest.mark.parametrize("way", WAYS_IN)
def test_a_loop_that_never_looks_at_the_clock_is_stopped(stuck, way):
    reason = WAYS_IN[way](PLAIN)
    assert "time limit of 60 seconds" in reason and "the ways to pay" in reason


def test_a_thread_stands_in_for_the_timer_that_windows_lacks(stuck, monkeypatch):
    monkeypatch.delattr(signal, "setitimer")
    assert "time limit" in result(PLAIN).reason


def test_work_that_swallows_the_alarm_proves_nothing(monkeypatch, begun):
    spin = function_of("apnap.game.stuck", ENDLESS, begun=begun)

    def careless(_):
        try:
            spin()
        except Exception:
            begun.clear()  # so that no later look at the clock makes up for it
        monkeypatch.setattr(flow, "settle", usual)

    usual = flow.settle
    monkeypatch.setattr(flow, "settle", careless)
    assert result(PLAIN).verdict == "undecided"


@pytest.mark.parametrize(
    ("outer", "inner", "may"),
    [
        ("apnap.verify.check", "apnap.game.game", True),
        ("apnap.verify.check", "apnap.cards.grammar.parser", True),
        ("apnap.game.game", "apnap.model.terms", False),
        ("apnap.game.game", "apnap.cards.cache", False),
        ("apnap.game.game", "networkx.classes", False),
        ("apnap.verify.smt.solver", "apnap.verify.exploration.paths", False),
        ("importlib._bootstrap", "apnap.game.rulebook", False),
    ],
)
def test_nothing_is_interrupted_that_could_be_left_half_made(outer, inner, may):
    here = function_of(inner, "def spin(): return may_raise(frame())", may_raise=alarm._may_raise, frame=sys._getframe)
    assert function_of(outer, "def spin(): return here()", here=here)() is may


def test_another_thread_keeps_to_the_limit_without_the_alarm(monkeypatch):
    ticks, found = itertools.count(), []
    monkeypatch.setattr("apnap.verify.budget.monotonic", lambda: next(ticks))
    thread = threading.Thread(target=lambda: found.extend(result(PLAIN, timeout=each).verdict for each in (3, 1000)))
    thread.start()
    thread.join()
    assert found == ["undecided", "proved"]


def test_it_leaves_no_timer_and_no_handler_for_ctrl_c():
    before = signal.getsignal(signal.SIGINT)
    assert result(PLAIN).verdict == "proved"
    assert signal.getitimer(signal.ITIMER_VIRTUAL) == (0, 0) and signal.getsignal(signal.SIGINT) is before


@pytest.fixture
def usual_interrupts():
    """A test runner may ignore Ctrl-C."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_ctrl_c_is_not_lost_in_a_finalizer_of_z3(usual_interrupts):
    source = "class spin:\n def __del__(self):\n  ring(number)\n  len('')"
    doomed = function_of("z3.z3", source, ring=signal.raise_signal, number=signal.SIGINT)
    with pytest.raises(KeyboardInterrupt), alarm.calling(lambda: None):
        doomed()


@pytest.mark.parametrize("how", ["cancelled", "ctrl-c"])
def test_z3_is_interrupted(monkeypatch, usual_interrupts, how):
    def stop(_):
        if threading.active_count() > threads:  # so Z3 is at work
            return True if how == "cancelled" else os.kill(os.getpid(), signal.SIGINT)
        return None

    threads = threading.active_count()
    monkeypatch.setattr(solver, "_QUERY_SECONDS", 10**6)
    if how == "cancelled":
        assert result(PIGEONS, timeout=None, progress=stop).reason.startswith("the work was cancelled")
    else:
        with pytest.raises(KeyboardInterrupt):
            result(PIGEONS, timeout=None, progress=stop)
    assert threading.active_count() == threads
    assert result("for_all: {x: 1.., y: 1..}\nalways: x + y > 1").verdict == "proved"
