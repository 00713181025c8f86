"""`ask` in a real browser: answers, progress and cancelling are alike on both hosts."""

import json
import time

import pytest

pytestmark = pytest.mark.conformance

NUMBERS = {"players": 2, "for_all": {"i": "1..", "j": "1..", "k": "1.."}}
NEEDS_Z3 = NUMBERS | {"always": ["j > 3 or k > 3 or j + k < 7"]}
FAILS_ONCE = NUMBERS | {"always": ["j + k != 1001 or j != k + 1"]}

SCRIPT = """async () => {
  const { ask } = await import("./transport/index.js");
  window.settled = (request, options) => ask(request, options).catch(({ name, message }) => ({ name, message }));
  window.begin = (request) => {
    const controller = new AbortController();
    const { promise: news, resolve: onProgress } = Promise.withResolvers();
    return { controller, news, end: settled(request, { signal: controller.signal, onProgress }) };
  };
}"""
# Keeps what each web worker that is given a job from now on says last.
LISTENING = """() => {
  const post = Worker.prototype.postMessage;
  window.lastLines = [];
  Worker.prototype.postMessage = function (order) {
    this.addEventListener("message", ({ data }) => data.last && lastLines.push(JSON.parse(data.last)));
    post.call(this, order);
  };
}"""


def question(scenario):
    return {"kind": "explain", "text": json.dumps(scenario)}


def judged(page, scenario):
    return page.evaluate("(request) => begin(request).end", question(scenario))


def test_work_is_done_reported_and_cancelled(page, endless):
    page.evaluate(SCRIPT)
    assert judged(page, NEEDS_Z3)["verdict"] == "proved"
    assert {"j = 501", "k = 500"} < set(judged(page, FAILS_ONCE)["counterexample"]["values"])
    refusal = page.evaluate("settled({kind: 'no such kind'})")
    assert refusal["name"] == "Failure"
    assert "`kind` must be one of" in refusal["message"]

    assert "state" in page.evaluate("(request) => (window.work = begin(request)).news", endless)["text"]
    first = "Promise.race([work.end, settled({kind: 'search', query: 'grizzly be'})])"
    assert page.evaluate(first)["cards"][0]["name"] == "Grizzly Bears"
    assert page.evaluate("work.controller.abort(), work.end")["name"] == "AbortError"
    assert judged(page, NEEDS_Z3)["verdict"] == "proved"


def test_in_the_browser_cancelled_work_stops_by_itself_or_loses_its_worker(site_address, visit, endless):
    page = visit(site_address)
    page.evaluate(SCRIPT)
    assert judged(page, NEEDS_Z3)["verdict"] == "proved"
    page.evaluate(LISTENING)
    page.clock.pause_at(time.time() + 1)  # so that no worker is ended until the test lets time pass

    page.evaluate("(request) => (window.work = begin(request)).news", endless)
    page.evaluate("work.controller.abort()")
    assert judged(page, NEEDS_Z3)["verdict"] == "proved"
    assert {"failure": "The work was cancelled."} in page.evaluate("lastLines")

    page.evaluate("(request) => (window.work = begin(request)).news", endless)
    page.evaluate("() => { URL.revokeObjectURL = () => {}; }")  # as if the work were in Z3, where it hears nothing
    page.evaluate("work.controller.abort(), work.end")
    with page.expect_worker():
        page.clock.run_for(5000)
    assert judged(page, NEEDS_Z3)["verdict"] == "proved"


def test_a_site_whose_python_does_not_arrive_says_so(site_address, browser):
    with browser.new_context() as context:
        context.route("**/*.wasm", lambda route: route.fulfill(status=404))
        page = context.new_page()
        page.goto(site_address)
        assert "Python could not be started" in page.get_by_role("alert").first.inner_text(timeout=90_000)


def test_a_server_that_has_gone_is_said_to_have(start_server, visit, faults, endless):
    server = start_server()
    page = visit(server.address)
    page.evaluate(SCRIPT)
    page.evaluate("(request) => (window.work = begin(request)).news", endless)
    server.process.kill()
    for asking in ("work.end", "settled({kind: 'examples'})"):
        assert "Is `apnap web` still running?" in page.evaluate(asking)["message"]
    page.close()
    assert all("net::ERR_" in fault for fault in faults)
    faults.clear()


def test_no_string_becomes_markup_and_no_other_origin_is_reached(page, faults, mirror):
    made = "() => { try { document.body.innerHTML = '<b>bold</b>'; } catch (error) { return error.name; } }"
    assert page.evaluate(made) == "TypeError"
    refused = """(address) => new Promise((resolve) => {
      addEventListener("securitypolicyviolation", (event) => {
        if (event.blockedURI === address) resolve(event.effectiveDirective);
      });
      fetch(address, { mode: "no-cors" }).then(() => resolve("nothing"), () => {});
    })"""
    assert page.evaluate(refused, mirror.cards) == "connect-src"
    page.close()
    assert faults, "the fixture must notice what the browser complains of"
    faults.clear()
