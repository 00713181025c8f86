"""The starter set and its notation."""

import subprocess
import sys

import pytest

from apnap.cards.compile import compile_card
from apnap.cards.melding import joined
from apnap.cards.source import open_cards
from apnap.cards.starter import STARTER_FILE, read_tree, starter_cards, write_cards
from apnap.cards.starter_build import BASIC_LANDS, names_in


def test_the_file_reads_back_as_it_was_written():
    assert set(BASIC_LANDS) <= set(starter_cards())
    assert write_cards(starter_cards().values()) == STARTER_FILE.read_text(encoding="utf-8")


def test_the_notation_runs_nothing():
    with pytest.raises(ValueError, match="malformed"):
        read_tree("Draw(len('ab'))")


def test_reading_it_does_not_load_the_grammar():
    code = (
        "import sys, apnap.cards.starter as s; s.starter_cards()['Wastes']; print('apnap.cards.grammar' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "False\n"


def test_only_whole_names_are_found():
    known = {"Odd", "Odd Otter", "Wibble", "Wibble, the Unlikely"}
    assert names_in('[Odd Otter, "Wibble, the Unlikely"]', known) == {"Odd Otter", "Wibble, the Unlikely"}


@pytest.mark.conformance
def test_each_starter_card_is_what_the_grammar_makes_of_its_text(full_store):
    cards = open_cards()
    for name, starter in starter_cards().items():
        real = joined(compile_card(cards.printed(name)), lambda back: compile_card(cards.printed(back)))
        assert (real.blockers, real.layout, real.identity) == ((), starter.layout, starter.identity), name
        assert real.faces == starter.faces, name
