"""A designer is told where reading stopped, and whether that looks like a typo."""

import json

import pytest
from typer.testing import CliRunner

from apnap.cli.commands.cards import app


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


@pytest.mark.parametrize(
    ("text", "word", "nearest", "is_typo"),
    [
        ("{T}: Tap target creture.", "creture", "Tap target creature", True),
        ("Flyign", "Flyign", "Flying", True),
        ("{T}: Exile target card form a graveyard.", "form", "Exile target card from a graveyard", True),
        ("Whenever a Goblni dies, draw a card.", "Goblni", "Whenever a Goblin dies", True),
        ("Sacrifise an Elf: Draw a card.", "Sacrifise", "Sacrifice an Elf", True),
        ("When ~ dies, if you contrl an Elf, draw a card.", "contrl", "if you control an Elf", True),
        ("Other Glimlngs you control have reach.", "Glimlngs", "Other Glimlings you control have reach", True),
        ("{T}: Tap target Glimling very gently.", "very", "Tap target Glimling", False),
        ("{T}: Put a zorp counter target Elf.", "target", "Put a zorp counter on target Elf", False),
        ("{T}: Juggle the moon.", "Juggle", None, False),
    ],
)
def test_the_word_and_the_nearest_wording(card_file, record, text, word, nearest, is_typo):
    cards = card_file(record("Cub", legal=None, type_line="Creature — Glimling", oracle_text=text))
    (stop,) = json.loads(run("coverage", cards, "--json"))["stops"]
    assert (stop["word"], stop["nearest"], stop["is_typo"]) == (word, nearest, is_typo)


def test_a_known_wording_is_also_sought_among_the_stored_cards(stock, record):
    known, unknown = (
        "Return target Elf card from your graveyard to your hand",
        "Bring back target Elf card from your graveyard into your hand",
    )
    stock(record("Cub", oracle_text=f"{{T}}: {known}."), record("Sow", oracle_text=f"{{T}}: {unknown}."))
    assert run("show", "Sow").splitlines()[2:4] == [
        '  Reading stopped at "Bring".',
        f'  The nearest known wording, which may mean something else: "{known}"',
    ]


def test_the_report_on_a_list_names_each_unsupported_card_and_counts_legends(stock, record, tmp_path):
    legend = {"type_line": "Legendary Creature — Bear"}
    stock(record("Cub", **legend), record("Sow", oracle_text="{T}: Draw a crad.", **legend), record("Boar"))
    (tmp_path / "deck").write_text("1 Cub\n1 Sow")
    lines = [" ".join(line.split()) for line in run("coverage", tmp_path / "deck").splitlines()]
    assert lines[0] == "Sow:"
    assert lines[2:4] == ['Reading stopped at "crad", after "Draw a".', 'A typo? This is understood: "Draw a card"']
    assert "legendary creatures 1 of 2 50.0%" in lines
