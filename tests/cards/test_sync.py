import gzip
import json
import sqlite3
import threading
import time
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from typer.testing import CliRunner

from apnap.cards import sync
from apnap.cards.source import open_cards
from apnap.cli.commands.cards import app
from apnap.model.errors import Invalid


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        replies = self.server.replies[self.path]
        status, body, headers = replies.pop(0) if len(replies) > 1 else replies[0]
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(record, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        root = f"http://127.0.0.1:{server.server_port}"

        def publish(edition, name):
            index = {"updated_at": edition, "jsonl_download_uri": f"{root}/cards"}
            server.replies = {
                "/index": [(200, json.dumps(index).encode(), {})],
                "/cards": [(200, gzip.compress(json.dumps(record(name)).encode()), {})],
            }

        server.address, server.requests, server.publish = f"{root}/index", [], publish
        publish("first", "Cub")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_cards_are_fetched_once_a_day_and_only_if_they_changed(server, empty_home, monkeypatch):
    assert sync.sync(empty_home, server.address).stored == 1
    assert all(headers["User-Agent"].startswith("apnap/") and headers["Accept"] for _, headers in server.requests)
    assert sync.sync(empty_home, server.address) is None
    assert len(server.requests) == 2
    monkeypatch.setattr(sync, "DAY", 0)
    assert sync.sync(empty_home, server.address) is None
    assert [path for path, _ in server.requests] == ["/index", "/cards", "/index"]
    server.publish("second", "Sow")
    sync.sync(empty_home, server.address)
    assert open_cards().pool_names() == ["Cub", "Sow"]


def test_it_backs_off_when_told_to(server, empty_home, monkeypatch):
    waits = []
    monkeypatch.setattr(sync.time, "sleep", waits.append)
    server.replies["/index"][:0] = [(429, b"", {"Retry-After": 7}), (429, b"", {})]
    server.replies["/cards"][:0] = [(429, b"", {"Retry-After": formatdate(time.time() + 300, usegmt=True)})]
    told = []
    assert sync.sync(empty_home, server.address, waiting=told.append).stored == 1
    assert waits == told == [7, 60, pytest.approx(300, abs=30)]


def test_the_store_is_closed_before_it_is_replaced(server, empty_home, stock, record, monkeypatch):
    stock(record("Sow"))
    opened, connect, replace = [], sqlite3.connect, Path.replace

    def noting(address, **options):
        connection = connect(address, **options)
        opened.extend([connection] if "cards.sqlite" in str(address) else [])
        return connection

    def as_on_windows(draft, path):
        for connection in opened:
            with pytest.raises(sqlite3.ProgrammingError, match="closed"):
                connection.cursor()
        return replace(draft, path)

    monkeypatch.setattr(sqlite3, "connect", noting)
    monkeypatch.setattr(Path, "replace", as_on_windows)
    assert sync.sync(empty_home, server.address).pool == 2
    assert len(opened) == 2


@pytest.mark.parametrize(
    ("path", "reply", "message"),
    [
        ("/index", (429, b"", {"Retry-After": 0}), "answered 429"),
        ("/index", (429, b"", {"Retry-After": 7200}), "try again in 7,200 seconds"),
        ("/index", (200, b"<html>", {}), "not JSON"),
        ("/index", (200, b"[]", {}), "no `jsonl_download_uri`"),
        ("/index", (200, b'{"jsonl_download_uri": "cards.jsonl"}', {}), "not a web address"),
        ("/cards", (404, b"", {}), "answered 404"),
        ("/cards", (200, b"{}", {"Content-Length": 99}), "closed after 2 of 99"),
        ("/cards", (200, gzip.compress(b"{}")[:-3], {}), "/cards: the compressed data is damaged"),
    ],
    ids=range(8),
)
def test_a_failed_download_leaves_no_store_and_can_be_retried(server, empty_home, path, reply, message):
    server.replies[path] = [reply]
    with pytest.raises(Invalid, match=message):
        sync.sync(empty_home, server.address)
    assert not open_cards().has_store
    server.publish("first", "Cub")
    assert sync.sync(empty_home, server.address).stored == 1


def test_rulings_are_fetched_from_beside_the_cards_and_their_failure_is_only_a_warning(server):
    root = server.address.removesuffix("/index")
    server.replies |= {"/oracle-cards": server.replies["/index"], "/rulings": [(404, b"", {})]}

    def command():
        result = CliRunner().invoke(app, ["sync", "--url", f"{root}/oracle-cards"], catch_exceptions=False)
        assert result.exit_code == 0
        return result.output

    assert "could not download the rulings" in command()
    assert open_cards().pool_names() == ["Cub"]
    ruling = {"object": "ruling", "name": "Cub", "published_at": "2020-01-02", "comment": "It is small."}
    server.replies["/rulings"] = [(200, json.dumps({"jsonl_download_uri": f"{root}/said"}).encode(), {})]
    server.replies["/said"] = [(200, gzip.compress(json.dumps(ruling).encode()), {})]
    assert "Official rulings imported: 1." in command()
    assert [each.text for each in open_cards().rulings("Cub")] == ["It is small."]
    asked = len(server.requests)
    assert "Nothing to fetch" in command()
    assert len(server.requests) == asked
