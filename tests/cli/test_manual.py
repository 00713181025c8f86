"""The manual's examples, run in order, page by page.

A `yaml` block is a scenario that must load; if it opens with a comment that names a file, it is saved as that file.
In a `console` block, each `$ apnap` line must print what follows it, where `...` stands for any text. A `python`
block is a doctest.
"""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import apnap
from apnap.notation import expressions, limits, loading, steps
from apnap.notation.boards import ENTRY_KEYS, SIDE_KEYS
from apnap.verify.results import Limits, Options

CHECKOUT = Path(__file__).resolve().parents[2]
ROW_OF_LIMIT = {
    "FILE_BYTES": "A file",
    "FILE_MARKS": "Lines, commas",
    "SCENARIOS": "Scenarios in a file",
    "LIST_VALUES": "Values in one list",
    "NESTING": "Lists and maps",
    "VALUES": "Values in a scenario",
    "TEXT_LENGTH": "Characters in a value",
    "EXPRESSION_LENGTH": "Characters in an expression",
    "EXPRESSION_DEPTH": "Depth of an expression",
    "DIGITS": "Digits",
    "OBJECTS": "Objects on a board",
    "PLAYERS": "Players",
    "VARIABLES": "Variables",
    "STEPS": "Steps",
    "timeout": "Seconds",
    "states": "States",
    "objects": "Objects in a state",
    "resolutions": "Resolutions",
    "turns": "Turns",
    "values": "Values tried",
    "conditions": "Conditions",
    "positions": "Positions",
}
PAGES = [
    "README.md",
    "docs/tutorial.md",
    "docs/explain.md",
    "docs/scenarios.md",
    "docs/free-play.md",
    "docs/custom-sets.md",
    "docs/commands.md",
    "docs/api.md",
    "docs/proofs.md",
    "docs/rules.md",
    "docs/puzzles.md",
]


def read(page):
    return (CHECKOUT / page).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES)
def test_examples(page, run):
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", read(page), re.MULTILINE | re.DOTALL):
        if language in ("yaml", "ini"):
            assert apnap.loads(block)
            if name := re.match(r"# (\S+\.yaml)\n", block):
                Path(name[1]).write_text(block, encoding="utf-8")
        elif language == "console":
            for command, shown in re.findall(r"^\$ (?:\S*/)?apnap (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
                done = run(*shlex.split(command, comments=True))
                pattern = ".*".join(map(re.escape, re.split(r"^ *\.\.\.\n|\.\.\.", shown, flags=re.MULTILINE)))
                assert re.fullmatch(pattern, done.out + done.err, re.DOTALL), f"apnap {command}\n{done.out}{done.err}"
        elif language == "python":
            test = doctest.DocTestParser().get_doctest(block, {"apnap": apnap}, page, page, 0)
            report = []
            assert not doctest.DocTestRunner().run(test, out=report.append).failed, "".join(report)


def test_the_reference_has_every_word_of_the_format():
    quoted = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", read("docs/scenarios.md")))))
    options = [option for kind in steps.OPTIONS for option in (kind, *steps.options_of(kind))]
    fields = [*expressions.OBJECT_FIELDS, *expressions.OBJECT_METHODS, *expressions.PLAYER_FIELDS, *expressions.GLOBALS]
    assert {*loading.KEYS, *SIDE_KEYS, *ENTRY_KEYS, *options, *fields, *expressions.FUNCTIONS} <= quoted


def test_the_stated_limits_are_the_real_ones():
    rows = re.findall(r"^\| (.+) \| ([\d,]+)(?: MB)? \|$", read("docs/scenarios.md"), re.MULTILINE)
    inputs = {name: value for name, value in vars(limits).items() if name.isupper()}
    real = inputs | Limits()._asdict() | {"FILE_BYTES": limits.FILE_BYTES >> 20, "timeout": Options().timeout}
    assert ROW_OF_LIMIT.keys() == real.keys()
    for name, opening in ROW_OF_LIMIT.items():
        assert [int(number.replace(",", "")) for row, number in rows if row.startswith(opening)] == [real[name]], name


def test_the_api_page_has_every_public_name():
    assert [name for name in apnap.__all__ if f"`{name}" not in read("docs/api.md")] == []
