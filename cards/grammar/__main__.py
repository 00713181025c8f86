"""Shows what the grammar makes of cards in the card store, or of typed text.

python -m apnap.cards.grammar "CARD NAME" ...
python -m apnap.cards.grammar --type Instant "Draw a card."
python -m apnap.cards.grammar --as objects "target creature you control"
"""

from __future__ import annotations

import argparse

from apnap.cards.compile import compile_card
from apnap.cards.grammar.lines import read_phrase
from apnap.cards.grammar.words import normalise
from apnap.cards.source import open_cards
from apnap.model.card import PrintedCard, PrintedFace


def show(printed: PrintedCard) -> None:
    card = compile_card(printed)
    for source, face in zip(printed.faces, card.faces, strict=True):
        print(f"{face.name}: {source.text}")
        for ability in face.abilities:
            print(f"  {ability!r}")
    for blocker in card.blockers:
        print(f"  BLOCKED, {blocker.reason}: {blocker.clause}")


def main() -> None:
    command = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    command.add_argument("texts", nargs="+", help="a card's name, or else rules text")
    command.add_argument("--type", default="Enchantment — Aura", help="the type line for rules text")
    command.add_argument("--as", dest="category", help="print the unresolved readings as a phrase of this category")
    arguments = command.parse_args()
    cards = open_cards()
    for text in arguments.texts:
        if arguments.category:
            print(*read_phrase(arguments.category, normalise(text, ("~",))) or ["no reading"], sep="\n")
        else:
            typed = PrintedFace("~", "{X}", arguments.type, text.replace("\\n", "\n"), "1", "1")
            show(cards.printed(text) or PrintedCard("~", (typed,)))


if __name__ == "__main__":
    main()
