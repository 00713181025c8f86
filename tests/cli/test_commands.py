"""The commands, end to end, on the starter set."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import apnap
from apnap import scenarios

BOARD = {"A": {"battlefield": [{"card": "Grizzly Bears", "as": "bear"}]}}
ORDER = {
    "board": {"A": {"battlefield": ["Forest", "Contamination", "Ritual of Subdual"]}},
    "play": [{"activate": "Forest"}],
    "observe": ["A.pool"],
}
KINDS = {
    "true": {"board": BOARD, "always": "bear.power == 2", "tags": ["easy"]},
    "false": {"board": BOARD, "always": "bear.power == 3"},
    "known false": {"board": BOARD, "always": "bear.power == 3", "expect": "refuted"},
    "not false": {"board": BOARD, "always": "bear.power == 2", "expect": "refuted"},
    "illegal": {"board": BOARD, "play": {"land": "bear"}, "always": "bear.power == 3", "expect": "refuted"},
    "bad": {"board": BOARD, "always": "bear.powr == 2"},
    "no claim": {"board": BOARD},
    "unmodelled": {
        "cards": {"name": "Riddle", "type": "Artifact", "text": "Juggle the moon."},
        "board": {"A": {"battlefield": "Riddle"}},
        "always": "A.life == 20",
    },
}


def write(*scenarios):
    lines = [KINDS[scenario] | {"id": scenario} if isinstance(scenario, str) else scenario for scenario in scenarios]
    Path("s.jsonl").write_text("\n".join(map(json.dumps, lines)))
    return "s.jsonl"


@pytest.mark.parametrize(
    ("kinds", "status"),
    [
        (["true", "known false"], 0),
        (["true", "false"], 1),
        (["not false"], 1),
        (["illegal"], 1),
        (["false", "bad", "unmodelled"], 2),
        (["no claim"], 2),
        (["unmodelled", "false"], 1),
        (["true", "unmodelled"], 3),
    ],
)
def test_exit_status(kinds, status, run):
    assert run("check", write(*kinds)).status == status


def test_json_has_one_object_a_scenario_in_order_with_any_number_of_jobs(run):
    alone, shared = run("check", write(*KINDS), "--json"), run("check", "s.jsonl", "--json", "--jobs", 2)
    assert alone == shared
    assert alone.err == ""
    assert [(record["id"], record["verdict"], record.get("refuted_by")) for record in alone.records] == [
        ("true", "proved", None),
        ("false", "refuted", "claim"),
        ("known false", "refuted", "claim"),
        ("not false", "proved", None),
        ("illegal", "refuted", "step"),
        ("bad", "invalid", None),
        ("no claim", "invalid", None),
        ("unmodelled", "unsupported", None),
    ]
    assert all({"version", "title", "reason", "rules"} <= record.keys() for record in alone.records)
    assert alone.records[5]["reason"].startswith("s.jsonl:6: ")


def test_a_counterexample_is_a_scenario_that_is_itself_refuted(run):
    family = {"players": "2..4", "for_all": {"p": "player", "k": "1.."}, "board": {"p": {"life": "k"}}}
    (record,) = run("check", write(family | {"never": "p.life == 77"}), "--json").records
    example = record["counterexample"]
    assert example["bindings"]["k"] == 77
    assert "for_all" not in example["scenario"]
    assert run("check", write(example["scenario"]), "--json").records[0]["verdict"] == "refuted"


def test_selecting(run):
    assert [record["id"] for record in run("check", write(*KINDS), "--json", "-k", "EASY", "-k", "known").records] == [
        "true",
        "known false",
    ]
    assert run("check", "s.jsonl", "-k", "absent")[:2] == (2, "")


def bundled(name):
    return str(Path(scenarios.__file__).with_name(name))


def test_without_a_rule_its_proof_fails(run):
    assert run("check", bundled("undefined-mana.yaml"), "-k", "undefined-type-gives-nothing").status == 0
    assert (
        run("check", bundled("undefined-mana.yaml"), "-k", "undefined-type-gives-nothing", "--without", "106.5").status
        == 1
    )
    assert run("check", write("true"), "--without", "999.9").status == 2


def test_a_timeout_is_undecided(run):
    (record,) = run(
        "check",
        bundled("unholy-indenture.yaml"),
        "-k",
        "indenture-last-in-turn-order-wins",
        "--timeout",
        "0.000001",
        "--json",
    ).records
    assert record["verdict"] == "undecided"


def test_standard_input(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"always: A.life == 20")))
    assert run("check", "-", "--no-reduce").out.startswith("proved  <stdin>:1")


def test_reports_are_written_beside_the_verdicts(run):
    assert run("check", write(*KINDS), "--junit", "out/r.xml", "--html", "out/r.html").status == 2
    assert ElementTree.parse("out/r.xml").getroot().get("tests") == str(len(KINDS))
    assert Path("out/r.html").read_text(encoding="utf-8").count('class="row"') == len(KINDS)


def test_a_report_never_replaces_a_scenario(run):
    before = Path(write("true")).read_text()
    for command, option in [("check", "--html"), ("check", "--junit"), ("outcomes", "--graph")]:
        assert run(command, "s.jsonl", option, "s.jsonl").status == 2
    assert Path("s.jsonl").read_text() == before


def test_outcomes_with_choices_and_graphs(run):
    listed = run("outcomes", write(ORDER), "--json", "--graph", "g.dot", "--html", "o.html")
    assert listed.status == 0
    assert sorted(record["observed"] for record in listed.records) == [["B"], ["C"]]
    assert all(record["choices"][0]["chooser"] == "A" for record in listed.records)
    dot = Path("g.dot").read_text(encoding="utf-8")
    assert "A chooses (616.1" in dot
    assert "g1n0 -> g1n1" in dot or "g1n1 -> g1n0" in dot
    assert Path("o.html").read_text(encoding="utf-8").count("<svg") >= 2
    assert "2 outcomes" in run("outcomes", "s.jsonl", "--graph", "g.mmd").out
    assert Path("g.mmd").read_text(encoding="utf-8").startswith("flowchart")


@pytest.mark.parametrize(("kind", "status"), [("bad", 2), ("unmodelled", 3), ("illegal", 1)])
def test_outcomes_that_cannot_be_listed(kind, status, run):
    listed = run("outcomes", write(kind), "--json")
    assert listed[:2] == (status, "")
    assert kind in listed.err


def test_encode_prints_smt_lib_whatever_the_title(run):
    import z3

    title = 'a\n(assert false) |x| "'
    encoded = run(
        "encode",
        write(
            {
                "title": title,
                "board": {"A": {"battlefield": ["Reflecting Pool", "Forest"]}},
                "play": {"activate": "Reflecting Pool"},
            }
        ),
    )
    assert encoded.status == 0
    assert "(assert" in encoded.out
    assert "\n(assert false)" not in encoded.out
    z3.Solver().from_string(encoded.out.replace("(check-sat)", ""))
    assert run("encode", write("bad")).status == 2


def test_a_new_scenario_is_proved_and_never_overwrites(run):
    assert run("new", "first.yaml").status == 0
    assert run("new").out == Path("first.yaml").read_text()
    assert run("check", "first.yaml").status == 0
    assert run("new", "first.yaml").status == 2


def test_help_version_and_schema(run):
    assert all(
        f"\n  {name} " in run("--help").out for name in ("check", "outcomes", "encode", "schema", "new", "cards")
    )
    assert run("--version").out == f"apnap {apnap.__version__}\n"
    assert "board" in json.loads(run("schema").out)["properties"]
    for mistake in (["chekc"], ["terminal"], ["check", "--jobs", "0"], ["check", "--timeout", "nan"], ["outcomes"]):
        assert run(*mistake)[:2] == (2, "")


def test_a_fault_is_one_line(run, monkeypatch):
    monkeypatch.delenv("APNAP_DEBUG", raising=False)
    monkeypatch.setattr("apnap.cli.run.check.gather", lambda *_: 1 // 0)
    failed = run("check")
    assert (failed.status, failed.err.count("\n")) == (3, 1)


def process(*arguments, **environment):
    command = [sys.executable, *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment, check=False)


def test_a_concrete_check_loads_no_heavy_library_and_survives_an_ascii_terminal(run):
    done = process(
        "-X", "importtime", "-m", "apnap", "check", write(KINDS["true"] | {"title": "Æ"}), PYTHONIOENCODING="ascii"
    )
    assert done.stdout.startswith("proved  \\xc6")
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "yaml" in loaded
    assert not loaded & {"z3", "networkx", "rich", "pydantic", "rapidfuzz"}


def test_a_closed_pipe_is_no_verdict_and_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [sys.executable, "-m", "apnap", "schema"], stdout=writing, stderr=subprocess.PIPE, check=False
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


def test_shell_completion():
    done = process("-m", "apnap", _APNAP_COMPLETE="complete_bash", COMP_WORDS="apnap outcomes --gr", COMP_CWORD="2")
    assert done.stdout.split() == ["--graph"]


def test_the_pytest_plugin_collects_scenarios(tmp_path):
    documents = [KINDS[kind] | {"id": kind} for kind in ("true", "true", "known false", "false", "bad")]
    (tmp_path / "rulings.apnap.yaml").write_text("\n---\n".join(map(json.dumps, documents)))
    (tmp_path / "other.yaml").write_text("not: a scenario")
    done = process("-m", "pytest", "-p", "apnap.pytest_plugin", "-v", str(tmp_path), PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    assert "2 failed, 3 passed" in done.stdout
    assert "::true-2 PASSED" in done.stdout
    assert "did you mean `power`" in done.stdout


def test_the_api():
    assert apnap.check(KINDS["true"]).verdict is apnap.Verdict.PROVED
    assert isinstance(apnap.check(KINDS["false"], reduce=False, timeout=None).counterexample, apnap.Counterexample)
    assert {outcome.observed["A.pool"] for outcome in apnap.outcomes(ORDER).outcomes} == {"B", "C"}
    assert all(hasattr(apnap, name) for name in apnap.__all__)
    with pytest.raises(apnap.Invalid, match="<text>:2: unknown key"):
        apnap.loads("id: a\nbaord: {}")
    with pytest.raises(TypeError, match=r"apnap\.load"):
        apnap.check("file.yaml")


@pytest.mark.conformance
def test_files_as_people_type_them(shared, full_store, run):
    expected = json.loads((shared / "inputs" / "expected.json").read_text())
    assert len(expected) > 30
    wrong = {}
    for name, right in expected.items():
        done = run("check", shared / "inputs" / name)
        said = (done.out + done.err).replace(str(shared / "inputs" / name), "").casefold()
        if done.status not in right["exit"] or not any(word.casefold() in said for word in right["mentions"] or [""]):
            wrong[name] = done
    assert wrong == {}
