"""The server's work is bounded, and ends with whoever asked for it.

The work that never ends is a download from a mirror that never answers, so no gain in speed can undo these tests.
"""

import json
import os
import signal
import subprocess
import sys
from urllib.parse import urlsplit

import psutil
import pytest

pytestmark = pytest.mark.conformance

WITH_LIMITS = """
import json, sys
from apnap.web.server.limits import Limits
from apnap.web.server.serving import serve
serve(0, Limits(**json.loads(sys.argv[1])), sys.argv[-1], lambda address: print(address, flush=True))
"""
AS_A_FILE = {"Content_Type": "application/octet-stream"}


@pytest.fixture
def limited(start_server, mirror):
    """A server under limits that the command line has no options for."""

    def start(**limits):
        program = sys.executable, "-c", WITH_LIMITS, json.dumps({"workers": 1} | limits)
        return start_server("--cards-url", mirror.silent, program=program)

    return start


def last(reply):
    return json.loads(reply.readlines()[-1])


def assert_long_work_is_done(server, call):
    assert last(call(server.address, "/jobs/long", "[]")) == {"failure": "The request must be a JSON object."}


def test_work_ends_at_the_time_limit(limited, mirror, call):
    server = limited(card_seconds=4)
    assert_long_work_is_done(server, call)
    assert "time limit of 4 seconds" in last(call(server.address, "/jobs/sync", "{}"))["failure"]
    assert [mirror.next_call(), mirror.next_call()] == ["begins", "ends"]
    assert_long_work_is_done(server, call)


def test_work_ends_at_the_memory_limit(limited, call):
    server = limited(memory=256 << 20, size=64 << 20)
    swelling = b"[" + b"[]," * 15_000_000 + b"0]"  # about 1 GB once it is read
    assert "memory limit of 256 MB" in last(call(server.address, "/jobs/long", swelling))["failure"]
    assert_long_work_is_done(server, call)


def test_long_work_queues_within_a_bound_holds_up_no_quick_work_and_ends_with_its_connection(limited, mirror, call):
    server = limited(waiting=1)
    running = call(server.address, "/jobs/sync", "{}")
    assert mirror.next_call() == "begins"
    queued = call(server.address, "/jobs/long", "[]")
    assert "too many requests" in last(call(server.address, "/jobs/long", "[]"))["failure"]
    assert last(call(server.address, "/jobs/cards", "{}"))["answer"]["starter"]
    running.close()
    assert mirror.next_call() == "ends"
    assert "JSON object" in last(queued)["failure"]


def workers_of(server):
    return {worker for helper in psutil.Process(server.process.pid).children() for worker in helper.children()}


def test_work_that_reports_progress_is_cancelled_without_the_loss_of_its_worker(limited, call, endless):
    server = limited()
    running = call(server.address, "/jobs/long", json.dumps(endless))
    assert "progress" in json.loads(running.readline())
    workers = workers_of(server)
    running.close()
    assert_long_work_is_done(server, call)
    assert workers_of(server) == workers


def test_a_worker_that_dies_is_reported_and_replaced(limited, mirror, call):
    server = limited()
    running = call(server.address, "/jobs/sync", "{}")
    assert mirror.next_call() == "begins"
    for worker in workers_of(server):
        worker.kill()
    assert "ended without an answer" in last(running)["failure"]
    assert_long_work_is_done(server, call)
    assert "answer" in last(call(server.address, "/jobs/cards", "{}"))


def test_what_is_sent_is_bounded_in_time_and_size(limited, call):
    server = limited(sending_seconds=0.1, card_file_size=1 << 20)
    assert call(server.address, "/jobs/quick", "{", Content_Length="2").status == 408
    for body, headers in ((b"[", {"Content_Length": str(1 << 40)}), (iter([b" " * (1 << 20), b" "]), {})):
        reply = call(server.address, "/jobs/import", body, **AS_A_FILE, **headers)
        assert (reply.status, reply.read()) == (413, b"The file is larger than 1 MB.")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda each: each.name)
def test_it_listens_on_loopback_alone_and_nothing_outlives_it(start_server, mirror, call, ending):
    server = start_server("--cards-url", mirror.silent, stderr=subprocess.PIPE, start_new_session=True)
    running, process = call(server.address, "/jobs/sync", "{}"), psutil.Process(server.process.pid)
    assert mirror.next_call() == "begins"
    listening = [each.laddr for each in process.net_connections() if each.status == psutil.CONN_LISTEN]
    assert listening == [("127.0.0.1", urlsplit(server.address).port)]

    (os.killpg if ending == signal.SIGINT else os.kill)(process.pid, ending)  # a terminal interrupts the whole group
    assert server.process.communicate(timeout=60) == ("", "")  # the pipes close once no process holds them
    assert mirror.next_call() == "ends"
    running.close()
