"""Oversize input is refused in seconds of work and under a cap of 1 GB, with a message that names the cause."""

import gzip
import subprocess
import sys

import pytest

resource = pytest.importorskip("resource")

MEGABYTE = 1 << 20
CARD = '{"name": "Cub", "type_line": "Land", "oracle_text": "'
XML = "<cockatrice_carddatabase><cards>"
SLOW = pytest.mark.conformance


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def refusal(*arguments):
    command = [sys.executable, "-m", "apnap", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=capped)
    assert done.returncode == 2, done.stderr
    assert len(done.stdout + done.stderr) < 2000
    return done.stdout + done.stderr


@pytest.mark.parametrize(
    ("name", "opening", "unit", "end"),
    [
        ("list.yaml", "", "- a\n", ""),
        ("inline.yaml", "tags: [", "1, ", "1]"),
        ("long-items.yaml", "tags:\n", f"- {'a' * 40}\n", ""),
        ("documents.yaml", "", f"---\ntitle: {'a' * 40}\n", ""),
        ("objects.json", "[", "{},", "{}]"),
        ("objects.jsonl", "", "{}\n", ""),
        ("spaced.jsonl", "", f"{{}}{' ' * 40}\n", ""),
        pytest.param("spaced.json", "[", f"{{}},{' ' * 40}", "{}]", marks=SLOW),
        pytest.param("maps.yaml", "", f"- {{title: {'a' * 60}}}\n", "", marks=SLOW),
        pytest.param("numbers.jsonl", '{"tags": [', f"{'1' * 20},", "1]}", marks=SLOW),
    ],
    ids=lambda value: value if "." in value else "",
)
def test_fifty_megabytes_of_scenario(tmp_path, name, opening, unit, end):
    (tmp_path / name).write_text(opening + unit * (50 * MEGABYTE // len(unit)) + end)
    assert "limit" in refusal("check", tmp_path / name)
    (tmp_path / name).unlink()


@pytest.mark.parametrize(
    ("opening", "unit", "cause"),
    [
        pytest.param(CARD, "a", "limit", id="text in lines"),
        pytest.param(f"[{CARD}", "a", "limit", id="text in an array"),
        pytest.param('{"data": {"Cub": [{"text": "', "a", "limit", id="text in MTGJSON"),
        pytest.param(f"{XML}<card><name>Cub</name><text>", "a", "limit", id="text in XML"),
        pytest.param(f'{CARD}"}}\n', " " * 63 + "\n", "limit", id="blank lines"),
        pytest.param("[", "{},", "needs a name", id="empty cards"),
        pytest.param('{"data": {"cards": [', "{},", "limit", id="empty cards in MTGJSON"),
        pytest.param(XML, "<card/>", "needs a name", id="empty cards in XML"),
        pytest.param('[{"faces": ', "[", "limit", id="nesting"),
        pytest.param('{"data": {"cards": ', '{"a":', "limit", id="nesting in MTGJSON"),
        pytest.param(XML, "<a>", "limit", id="nesting in XML"),
    ],
)
def test_a_gigabyte_of_card(tmp_path, opening, unit, cause):
    megabyte = gzip.compress(unit.encode() * (MEGABYTE // len(unit)))
    (tmp_path / "cards.gz").write_bytes(gzip.compress(opening.encode()) + megabyte * 1024)
    assert cause in refusal("cards", "import", tmp_path / "cards.gz")
