"""What `make site` refuses, and what the engine must do differently under WebAssembly."""

import sys

import pytest

import apnap
from apnap.model.errors import Invalid
from apnap.verify.smt import solver
from apnap.web.site.build import build


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(Invalid, match="holds other files"):
        build(tmp_path, tmp_path / "pyodide", None)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(("name", "cause"), [("cards.json", "not a card store"), ("cards.sqlite", "cannot be read")])
def test_what_is_no_store_is_refused(tmp_path, name, cause):
    (tmp_path / name).write_text("[]")
    with pytest.raises(Invalid, match=cause):
        build(tmp_path / "site", tmp_path / "pyodide", tmp_path / name)
    assert not (tmp_path / "site").exists()


def test_missing_tools_are_named(tmp_path):
    with pytest.raises(Invalid, match="npm install"):
        build(tmp_path / "site", tmp_path / "pyodide", None)


def test_z3_is_bounded_by_its_steps_where_it_has_no_timer(monkeypatch):
    numbers = {"players": 2, "for_all": {"i": "1..", "j": "1..", "k": "1.."}}
    needs_z3 = numbers | {"always": ["j > 3 or k > 3 or j + k < 7"]}
    assert apnap.check(needs_z3).verdict == "proved"
    monkeypatch.setattr(sys, "platform", "emscripten")
    monkeypatch.setattr(solver, "_STEPS_A_SECOND", 1000)
    assert apnap.check(needs_z3).verdict == "proved"
    result = apnap.check(numbers | {"always": ["i * i * i + j * j * j != k * k * k"]})
    assert result.verdict == "undecided"
    assert "timeout" not in result.reason
    assert "Z3 reached its limit" in result.reason
