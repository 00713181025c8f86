"""Puts what a file holds into the store: cards, rulings or both."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from apnap.cards import rulings, store
from apnap.cards.entry import Entry, Ruling


class Stocked(NamedTuple):
    cards: store.Imported | None  # None if the file had none
    rulings: int


def stock(
    folder: Path, contents: Iterable[Entry | Ruling], notes: dict[str, str] | None = None, *, replace: bool = False
) -> Stocked:
    """Nothing is stored unless all of the contents can be read. The notes go with the cards, if there are any."""
    found: dict[Ruling, None] = {}  # each printing of a card repeats them

    def cards() -> Iterator[Entry]:
        for each in contents:
            if isinstance(each, Entry):
                yield each
            else:
                found[each] = None

    entries = cards()
    first = next(entries, None)
    imported = None if first is None else store.add(folder, chain([first], entries), notes, replace=replace)
    if found:
        rulings.add(folder, found, None if imported else notes)
    return Stocked(imported, len(found))
