"""Whom the server answers, and what it will not read."""

import json
import subprocess
import sys
from urllib.parse import quote, urlsplit

import pytest

from apnap.web import UI
from apnap.web.server.limits import Limits

JOBS = ["/jobs/quick", "/jobs/long", "/jobs/cards", "/jobs/sync", "/jobs/import"]


def test_its_own_page_is_answered(server_address, call):
    port = urlsplit(server_address).port
    for host in (f"127.0.0.1:{port}", f"localhost:{port}", "localhost:9000"):
        own = {"Host": host, "Origin": f"http://{host}", "Sec_Fetch_Site": "same-origin"}
        assert json.load(call(server_address, "/jobs/cards", "{}", **own))["answer"]["starter"] is True


def test_a_link_from_another_site_opens_the_page_but_no_frame_holds_it(server_address, call):
    page = call(server_address, Sec_Fetch_Site="cross-site", Sec_Fetch_Mode="navigate")
    assert page.read() == (UI / "index.html").read_bytes()
    assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]


def test_other_hosts_are_refused(server_address, call):
    port = urlsplit(server_address).port
    for host in ("other.example", "localhost.other.example", "127.0.0.1.other.example", "other.example@localhost", ""):
        assert call(server_address, Host=f"{host}:{port}").status == 403
        assert call(server_address, "/jobs/cards", "{}", Host=host, Origin=f"http://{host}").status == 403


def test_other_origins_are_refused(server_address, call):
    own = server_address.rstrip("/")
    for origin in ("http://other.example", "null", "", "http://127.0.0.1", f"{own}0", own.replace("http", "https")):
        assert {call(server_address, job, "{}", Origin=origin).status for job in JOBS} == {403}
    for site in ("cross-site", "same-site"):
        assert call(server_address, "/transport/index.js", Sec_Fetch_Site=site, Sec_Fetch_Mode="no-cors").status == 403


def test_no_job_takes_what_a_form_or_a_link_can_send(server_address, call):
    for kind in ("text/plain", "application/x-www-form-urlencoded", "multipart/form-data; boundary=x", None):
        assert {call(server_address, job, "{}", Content_Type=kind).status for job in JOBS} == {415}
    assert {call(server_address, job).status for job in JOBS} == {405}


def test_only_the_front_end_is_served(server_address, call, tmp_path):
    (private := tmp_path / "private.txt").write_text("private")
    assert call(server_address, "/transport/index.js").read() == (UI / "transport/index.js").read_bytes()
    climbs = ("/../", "/%2e%2e/", "/..%2f", "/transport/../../", "/..%5c", "/..\\")
    absolute = (f"/{private}", f"/{quote(str(private), safe='')}", "/.." * 20 + str(private))
    for path in (*(f"{climb}jobs.py" for climb in climbs), *absolute, "/transport/", "/index.html%00", "/" + "a" * 999):
        assert call(server_address, path).status == 404, path


def test_the_page_cannot_name_a_file_or_an_address_for_cards(server_address, call, tmp_path, mirror):
    (file := tmp_path / "cards.json").write_text('[{"name": "Private Relic", "type_line": "Artifact"}]')
    order = json.dumps({"path": str(file), "address": mirror.cards})
    assert "'nowhere' is not a web address" in json.load(call(server_address, "/jobs/sync", order))["failure"]
    query = f"name={quote(str(file))}&path={quote(str(file))}"
    reply = call(server_address, f"/jobs/import?{query}", "words", Content_Type="application/octet-stream")
    assert "this is not card data" in json.loads(reply.readlines()[-1])["failure"]


def test_a_large_request_is_refused_whether_or_not_it_says_so(server_address, call):
    body = b" " * (Limits.size + 1)
    for sent in (body, iter([body])):
        reply = call(server_address, "/jobs/quick", sent)
        assert (reply.status, reply.read()) == (413, b"The request is larger than 1 MB.")


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff\xfe\xfd", b"[" * 100_000, b"1" * 10_000], ids=len)
def test_a_malformed_request_is_told_so(server_address, call, body):
    assert json.load(call(server_address, "/jobs/quick", body))["failure"].startswith("The request ")


def test_a_busy_port_is_named(server_address):
    port = urlsplit(server_address).port
    done = subprocess.run([sys.executable, "-m", "apnap", "web", "--port", str(port)], capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.startswith(f"apnap: port {port} is in use")


def test_no_other_command_loads_the_server():
    script = "import sys; from apnap.cli.main import build_app; build_app(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "apnap.cli.commands.web" in loaded
    assert not {"aiohttp", "asyncio", "psutil", "apnap.web"} & set(loaded)
