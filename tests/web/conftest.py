"""The workbench's two hosts, and a page of Chromium on either.

A test that takes `page` runs against both. Python takes seconds to start in a browser, so one that shows nothing about
a host takes `server_page`. Either fails if the page logs an error or asks anything of another host.
"""

import gzip
import json
import os
import queue
import re
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple
from urllib.parse import urlsplit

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
    command = [*program, "web", "--port", "0", "--cards-url", "nowhere", *map(str, options)]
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


@contextmanager
def hosting(handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/"
        finally:
            host.shutdown()


class Files(SimpleHTTPRequestHandler):
    """The plainest of static hosts."""

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def site_address(site_folder):
    with hosting(partial(Files, directory=site_folder.parents[1])) as address:
        yield f"{address}some/path/"


@pytest.fixture
def mirror(monkeypatch):
    """Stands in for Scryfall. `cards` has one card and no rulings. `silent` never answers; `next_call`
    says when a call to it `begins`, and when it `ends`, as it does once the process that made it has gone."""
    calls, card = queue.Queue(), {"name": "Mirrored Relic", "mana_cost": "{2}", "type_line": "Artifact"}

    class Mirror(BaseHTTPRequestHandler):
        log_message = Files.log_message

        def do_GET(self):
            bodies = {
                "/oracle-cards": json.dumps({"jsonl_download_uri": f"{address}file"}).encode(),
                "/file": gzip.compress(json.dumps(card).encode()),
            }
            if self.path == "/silent":
                calls.put("begins")
                with suppress(ConnectionError):
                    self.rfile.read()
                calls.put("ends")
            else:
                self.send_response(200 if self.path in bodies else 404)
                self.end_headers()
                self.wfile.write(bodies.get(self.path, b""))

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with hosting(Mirror) as address:
        next_call = partial(calls.get, timeout=PATIENCE / 1000)
        yield SimpleNamespace(cards=f"{address}oracle-cards", silent=f"{address}silent", next_call=next_call)


@pytest.fixture(scope="session")
def endless():
    """A request that reports progress for as long as it is let: a million boards, no two of them alike."""
    mites = [{"name": f"Mite {name}", "type": "Creature", "pt": f"{n}/1"} for n, name in enumerate("ABCDEFGHIJ")]
    scenario = {
        "players": ["Ann", "Bob"],
        "cards": mites,
        "for_all": {name: [mite["name"] for mite in mites] for name in "abcdef"},
        "board": {"Ann": {"battlefield": [{"card": name, "as": f"mite_{name}"} for name in "abcdef"]}},
        "always": [" + ".join(f"mite_{name}.power" for name in "abcdef") + " < 60"],
    }
    return {"kind": "explain", "text": json.dumps(scenario)}


@pytest.fixture(scope="session")
def call():
    """Sends a request just as it is written, and gives the response once its headers have come."""

    def send(address, path="/", body=None, **headers):
        connection = HTTPConnection(urlsplit(address).netloc, timeout=PATIENCE / 1000)
        headers = {"Connection": "close", **({} if body is None else {"Content_Type": "application/json"}), **headers}
        named = {name.replace("_", "-"): value for name, value in headers.items() if value is not None}
        connection.request("GET" if body is None else "POST", path, body, named)
        return connection.getresponse()

    return send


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
