"""The faults of phase.rs that the manual lists: each ruling is proved, and the engine still gets it wrong."""

import re
from pathlib import Path

import pytest

import apnap

pytestmark = [pytest.mark.conformance, pytest.mark.usefixtures("full_store")]

DOCS = Path(__file__).parents[3] / "docs"
PAGE = (DOCS / "phase-faults.md").read_text(encoding="utf-8")
FILES = sorted((DOCS / "phase-faults").glob("*.yaml"))


def rows(heading):
    """The scenario and the rules of each row of the table under the heading that has this text."""
    (section,) = [each for each in PAGE.split("\n#") if heading in each.partition("\n")[0]]
    return [
        (name, tuple(rules.split(", "))) for name, rules in re.findall(r"^\| `(.+?)` \| (.+?) \| .+ \|$", section, re.M)
    ]


def differing(scenarios, **options):
    return {record["id"] for record in apnap.audit("phase", scenarios, **options) if record["status"] == "differs"}


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_each_ruling_is_listed_and_proved_and_the_engine_differs(file):
    scenarios = apnap.load(file)
    assert rows(f"(phase-faults/{file.name})") == [(each.id, each.rules) for each in scenarios]
    assert [each.id for each in scenarios if apnap.check(each).verdict != "proved"] == []
    assert differing(scenarios) == {each.id for each in scenarios}


def test_the_page_counts_them_and_an_id_selects_just_one():
    names = [each.id for file in FILES for each in apnap.load(file)]
    assert f"found the {len(names)} faults" in PAGE
    assert len(re.findall(r"^### ", PAGE, re.M)) == len(FILES)
    assert [name for name in names if sum(name in other for other in names) > 1] == []


def test_the_engine_differs_on_the_bundled_scenarios_that_are_listed():
    names = {name for name, _ in rows("bundled scenarios")}
    bundled = [each for each in apnap.load(DOCS.parent / "scenarios") if each.id in names]
    assert len(names) > 0
    assert differing(bundled, boards=4) == names
