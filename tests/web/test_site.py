"""What `make site` refuses, and what the engine must do differently under WebAssembly."""

import sys
from importlib.metadata import packages_distributions

import grimp
import pytest

import apnap
from apnap.model.errors import Invalid
from apnap.verify.smt import solver
from apnap.web.site.build import build
from apnap.web.site.packages import LIBRARIES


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


def test_the_site_ships_every_library_that_a_job_can_import():
    """Most are imported only when they are needed, so that a visitor could be the first to miss one."""
    graph = grimp.build_graph(
        "apnap", include_external_packages=True, exclude_type_checking_imports=True, cache_dir=None
    )
    reached = {name.partition(".")[0] for name in graph.find_upstream_modules("apnap.web.jobs")}
    owners = packages_distributions()
    needed = {owners[name][0].lower() for name in reached - sys.stdlib_module_names - {"apnap"}}
    for_the_server_alone = {"platformdirs", "tenacity"}  # a site names its store's folder, and downloads nothing
    assert needed - for_the_server_alone == {*LIBRARIES, "z3-solver"}


def test_z3_is_bounded_by_its_steps_where_it_has_no_timer(monkeypatch):
    import z3

    settings, set_one = set(), z3.Solver.set
    monkeypatch.setattr(z3.Solver, "set", lambda self, name, value: settings.add(name) or set_one(self, name, value))
    monkeypatch.setattr(solver, "_IN_A_BROWSER", True)
    monkeypatch.setattr(solver, "_STEPS_A_SECOND", 1000)
    numbers = {"players": 2, "for_all": {"i": "1..", "j": "1..", "k": "1.."}}
    assert apnap.check(numbers | {"always": ["j > 3 or k > 3 or j + k < 7"]}).verdict == "proved"
    assert settings & {"rlimit", "timeout"} == {"rlimit"}
    result = apnap.check(numbers | {"always": ["i * i * i + j * j * j != k * k * k"]})
    assert result.verdict == "undecided"
    assert "Z3 reached its limit" in result.reason
