"""Reports, made from results whose every string would be markup if it were not escaped."""

import os
import re
import shutil
import signal
import subprocess
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from apnap.cli.reports import diagrams, pages, text
from apnap.cli.reports.junit import junit_report
from apnap.cli.terminal import say, with_progress
from apnap.model.explorer import Note
from apnap.notation.loading import from_mapping
from apnap.verify.processes import in_order
from apnap.verify.results import Counterexample, Graph, Listing, Outcome, Result, SideView, Verdict

ODD = 'Æ "<b>x</b></script>&lt;]]> --> |\\N\\'
MAPPING = {"title": ODD, "players": [ODD, "B"], "board": {ODD: {"hand": [ODD]}}, "play": [{"cast": "Elf"}]}
SCENARIO = from_mapping(MAPPING)


def outcome(*choices):
    story = (Note(ODD, "601.2"), *(Note(choice, "616.1", "B") for choice in choices))
    return Outcome({ODD: ODD}, story, (SideView(ODD, 20, (("hand", (ODD,)),)),))


LISTING = Listing(
    (outcome("first", "left"), outcome("first", ODD), outcome("second")),
    title=ODD,
    graphs=(Graph(ODD, (ODD, "Doubler", "Idle"), ((0, 1, ODD), (1, 0, "it can enable the other"))),),
)
REFUTED = Result(
    Verdict.REFUTED,
    f"{ODD}\x1b[2J\n",
    title=ODD,
    refuted_by="claim",
    counterexample=Counterexample({"c": ODD}, SCENARIO, LISTING.outcomes[0].story),
)
FINDINGS = [
    {"kind": "exception", "cards": ["Anthem"], "cause": "power is raised", "scenario": MAPPING},
    {"kind": "exception", "cards": ["Banner"], "cause": "power is raised", "scenario": MAPPING},
    {"kind": "exception", "cards": ["Cage"], "cause": "it cannot enter", "scenario": MAPPING},
    {"kind": "loop", "cards": ["Ring", ODD], "cause": ODD, "scenario": MAPPING},
]
PAGES = {
    "check": lambda: pages.check_page([(SCENARIO, REFUTED, LISTING)]),
    "outcomes": lambda: pages.outcomes_page([(SCENARIO, LISTING)]),
    "sweep": lambda: pages.findings_page(FINDINGS, listings={3: LISTING}),
}


class Parsed(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.text += data


def test_lines_of_play_share_nodes_while_their_choices_agree():
    tree = diagrams.tree_of_choices(LISTING.outcomes, "tree")
    edges = [(tree.nodes[tail][:9], tree.nodes[head][:9], reason) for tail, head, reason in tree.edges]
    assert [edge for edge in edges if edge[0] == "start"] == [
        ("start", "first", "B chooses (616.1)"),
        ("start", "second", "B chooses (616.1)"),
    ]
    assert [edge[:2] for edge in edges if edge[2] == "play ends"] == [
        ("left", "Outcome 1"),
        (ODD[:9], "Outcome 2"),
        ("second", "Outcome 3"),
    ]


def test_dot_labels_read_back_as_their_text():
    edge = next(line for line in diagrams.as_dot(diagrams.of(LISTING)).splitlines() if "g1n0 -> g1n1" in line)
    label = re.fullmatch(r' *g1n0 -> g1n1 \[label="((?:[^"\\]|\\["\\])*)"\];', edge)[1]
    assert re.sub(r"\\(.)", r"\1", label).replace("&amp;", "&") == ODD


def test_mermaid_labels_read_back_as_their_text():
    edge = next(line for line in diagrams.as_mermaid(diagrams.of(LISTING)).splitlines() if "g1n0 -->" in line)
    label = re.fullmatch(r' *g1n0 -->\|"([^"<>&|`\\]*)"\| g1n1', edge)[1]
    assert re.sub(r"#(\d+);", lambda code: chr(int(code[1])), label) == ODD


def test_junit_tells_failures_from_errors():
    results = [Result(Verdict.PROVED, "", id="ok"), REFUTED, Result(Verdict.UNDECIDED, "limit", id="slow")]
    root = ElementTree.fromstring(junit_report([(result, 0.5) for result in results]))
    assert [root.get(key) for key in ("tests", "failures", "errors", "time")] == ["3", "1", "1", "1.500"]
    cases = [(case.get("name"), [child.tag for child in case]) for case in root.iter("testcase")]
    assert cases == [("ok", []), (ODD, ["failure"]), ("slow", ["error"])]


@pytest.mark.parametrize("name", PAGES)
def test_a_page_keeps_text_as_text_and_loads_nothing(name):
    page = Parsed(PAGES[name]())
    assert ODD in page.text
    assert (page.tags.count("b"), page.tags.count("script"), page.tags.count("svg")) == (0, 1, 2)
    assert not page.attributes & {"src", "href"}
    assert "616.1" in page.text
    assert "it can enable the other" in page.text


def test_the_terminal_gets_no_control_character_from_a_file(capsys):
    for line in text.of_result(REFUTED):
        say(*line)
    printed = capsys.readouterr().out
    assert f"{ODD}\\x1b[2J" in printed
    assert printed.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("terminal", "no_color", "coloured"), [(True, "", True), (True, "1", False), (False, "", False)]
)
def test_colour_and_progress_are_for_terminals(terminal, no_color, coloured, capsys, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    for stream in ("stdout", "stderr"):
        monkeypatch.setattr(f"sys.{stream}.isatty", lambda: terminal)
    for word in with_progress(["a", "b"], 2):
        say((word, "good"))
    out, err = capsys.readouterr()
    assert (out != "a\nb\n", "1/2" in err) == (coloured, terminal)


def die_at_three(number):
    if number == 3:
        os.kill(os.getpid(), signal.SIGKILL)
    return -number


def test_a_worker_that_dies_loses_only_its_own_task():
    assert list(in_order(die_at_three, range(6), 2, lambda task: "lost")) == [0, -1, -2, "lost", -4, -5]


DRIVER = """<iframe id="page" src="page.html" width="1000" height="800"></iframe><pre id="seen"></pre><script>
document.getElementById("page").onload = event => {
  const page = event.target.contentDocument, seen = [];
  for (const [id, value] of [["search", ""], ["search", "BANNER"], ["search", ""], ["kind", "exception"]]) {
    page.getElementById(id).value = value;
    page.getElementById(id).dispatchEvent(new Event("input"));
    seen.push([...page.querySelectorAll(".row")].filter(row => row.offsetHeight).length);
  }
  page.getElementById("kind").value = "";
  page.getElementById("kind").dispatchEvent(new Event("input"));
  page.querySelectorAll("details").forEach(details => details.open = true);
  const fits = label => label.getBBox().width < label.parentNode.querySelector("rect").getBBox().width;
  const labels = [...page.querySelectorAll(".node text")];
  seen.push(labels.length > 0 && labels.every(label => label.getBBox().width > 0 && fits(label)));
  seen.push(page.querySelectorAll("b").length, page.defaultView.performance.getEntriesByType("resource").length);
  document.getElementById("seen").textContent = "seen " + seen.join(" ");
};
</script>"""


@pytest.mark.conformance
@pytest.mark.parametrize(("name", "rows"), [("sweep", "3 1 3 2"), ("check", "1 0 1 1"), ("outcomes", "1 0 1 1")])
def test_a_page_draws_and_filters_in_chromium(name, rows, tmp_path):
    browser = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    assert browser, "this test needs Chromium on PATH"
    (tmp_path / "page.html").write_text(PAGES[name](), encoding="utf-8")
    (tmp_path / "driver.html").write_text(DRIVER, encoding="utf-8")
    command = [
        *(browser, "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"),
        *(
            "--host-resolver-rules=MAP * ~NOTFOUND",
            "--allow-file-access-from-files",
            f"--user-data-dir={tmp_path}/data",
        ),
        *("--dump-dom", (tmp_path / "driver.html").as_uri()),
    ]
    dom = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout
    assert f">seen {rows} true 0 0<" in dom
