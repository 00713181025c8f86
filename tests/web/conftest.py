"""The workbench's two hosts, and a page of Chromium on either.

A test that takes `page` runs against both. Python takes seconds to start in a browser, so one that shows nothing about
a host takes `server_page`. Either fails if the page logs an error or asks anything of another host.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]
PATIENCE = 90_000  # milliseconds; only a failure waits so long
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


class Server(NamedTuple):
    address: str
    process: subprocess.Popen


@contextmanager
def running_server(*options, program=(sys.executable, "-m", "apnap"), **how):
    command = [*program, "web", "--port", "0", *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **how) as process:
        try:
            yield Server(re.search(r"http://\S+", process.stdout.readline())[0], process)
        finally:
            process.terminate()


@pytest.fixture
def start_server():
    """Starts `apnap web` with these options, on this test's APNAP_HOME."""
    with ExitStack() as started:
        yield lambda *options, **how: started.enter_context(running_server(*options, **how))


@pytest.fixture(scope="module")
def server_address(tmp_path_factory):
    """A server with the starter set, which its tests share. One that adds cards takes `start_server`."""
    with running_server(env=os.environ | {"APNAP_HOME": str(tmp_path_factory.mktemp("home"))}) as server:
        yield server.address


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The site, built once for the run and all its workers, with a store of one card beside the starter set."""
    from filelock import FileLock

    from apnap.cards import store
    from apnap.cards.importers import read_entries
    from apnap.web.site.build import build

    base = tmp_path_factory.getbasetemp()
    run = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder, card = run / "host/some/path", {"name": "Shipped Relic", "mana_cost": "{1}", "type_line": "Artifact"}
    with FileLock(run / "site.lock"):
        if not folder.exists():
            (run / "shipped.json").write_text(json.dumps([card]))
            store.add(run / "shipped", read_entries(run / "shipped.json"))
            build(folder, CHECKOUT / "node_modules/pyodide", run / "shipped")
    return folder


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def serve_files():
    """Serves a folder as the plainest static host would, and gives its address."""

    def serve(folder):
        host = started.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)))
        threading.Thread(target=host.serve_forever, args=[0.01], daemon=True).start()
        started.callback(host.shutdown)
        return f"http://127.0.0.1:{host.server_port}/"

    with ExitStack() as started:
        yield serve


@pytest.fixture
def site_address(site_folder, serve_files):
    return f"{serve_files(site_folder.parents[1])}some/path/"


@pytest.fixture(scope="module")
def browser():
    """For a module only: while Playwright runs it holds the thread's event loop, which other tests need."""
    from playwright.sync_api import expect, sync_playwright

    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    assert program, "this test needs Chromium on PATH"
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def faults():
    """What went wrong in the test's pages. A test that provokes a fault takes it out of this list."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def visit(browser, faults):
    """Opens an address as a new visitor would. Keywords are those of `new_context`, as in `viewport=`."""

    def open_page(address, **traits):
        own = re.match(r"http://[^/]+/", address)[0]

        def note_request(request):
            if not request.url.startswith((own, f"blob:{own}", "data:")):
                faults.append(f"a request to {request.url}")

        context = opened.enter_context(browser.new_context(**traits))
        context.set_default_timeout(PATIENCE)
        context.on("request", note_request)
        context.on("weberror", lambda failure: faults.append(f"uncaught: {failure.error}"))
        context.on("console", lambda said: said.type == "error" and faults.append(f"{said.text} {said.location}"))
        page = context.new_page()
        page.goto(address)
        return page

    with ExitStack() as opened:
        yield open_page


@pytest.fixture(params=["server", "site"])
def address(request):
    return request.getfixturevalue(f"{request.param}_address")


@pytest.fixture
def page(address, visit):
    return visit(address)


@pytest.fixture
def server_page(server_address, visit):
    return visit(server_address)
