"""Rewrites the starter set from a checkout: `python -m apnap.cards.starter_build ORACLE_FILE [NAME ...]`.

The set keeps its cards, and gains those named on the command line, in the bundled scenarios or in the tests.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Collection
from pathlib import Path

from apnap.cards import melding
from apnap.cards.compile import compile_card
from apnap.cards.importers import read_entries
from apnap.cards.pool import playable
from apnap.cards.starter import STARTER_FILE, starter_cards, write_cards
from apnap.model.errors import Invalid

BASIC_LANDS = ("Plains", "Island", "Swamp", "Mountain", "Forest", "Wastes")
_CHECKOUT = Path(__file__).resolve().parents[1]
_LONGEST_NAME = 8  # words


def names_in(text: str, known: Collection[str]) -> set[str]:
    """Known names that stand as a whole value: after a quote, bracket, colon or comma, or a count such as "3x"."""
    found = set()
    for start in re.finditer(r"""(?:["'\[]|[:,-] |\dx? )(?=([A-Z][^\n]{0,80}))""", text):
        ends = [end.start() for end in re.finditer(r"""["'\]},:]| #| x\d|$""", start[1])][:_LONGEST_NAME]
        found.update([start[1][:end] for end in ends if start[1][:end] in known][-1:])
    return found


def rebuild(oracle_file: Path, more: Collection[str] = ()) -> list[str]:
    """Returns a note on each card that had to be left out."""
    entries = list(playable(read_entries(oracle_file)))
    printed = {entry.name: entry.printed for entry in entries}
    files = [*_CHECKOUT.glob("scenarios/**/*.yaml"), *_CHECKOUT.glob("tests/**/*.py")]
    names = {*BASIC_LANDS, *more, *(starter_cards() if STARTER_FILE.exists() else ())}
    legal = [entry for entry in entries if entry.in_pool]  # a joke card may borrow the name of a real one's face
    whole = {face.name: entry.name for entry in legal for face in entry.printed.faces}
    whole |= {entry.name: entry.name for entry in legal}
    for file in files:
        # YAML doubles an apostrophe between single quotes.
        text = file.read_text(encoding="utf-8").replace("''", "'")
        names |= {whole[name] for name in names_in(text, whole if file.suffix == ".yaml" else printed) if name in whole}
    melds = {name: compile_card(card) for name, card in printed.items() if card.layout == "meld"}
    cards = [melding.joined(compile_card(printed[name]), melds.get) for name in sorted(names) if name in printed]
    STARTER_FILE.write_text(write_cards(card for card in cards if not card.blockers), encoding="utf-8")
    unknown = [f"{name}: not in {oracle_file}" for name in sorted(names - printed.keys())]
    return unknown + [
        f"{card.name}: {card.blockers[0].reason}: {card.blockers[0].clause}" for card in cards if card.blockers
    ]


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    try:
        for note in rebuild(Path(sys.argv[1]), sys.argv[2:]):
            print("left out", note)
    except Invalid as error:
        sys.exit(str(error))
