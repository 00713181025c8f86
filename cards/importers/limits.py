"""How much of a card file may be read without coming to a card. A parser holds all of that in memory."""

from __future__ import annotations

from array import array
from itertools import accumulate

from apnap.cards.importers.scryfall import BadRecord

CARD_CHARACTERS = 1 << 22
SET_CHARACTERS = 1 << 26  # in MTGJSON, of which a whole set is parsed at once
MARKS = 3_000_000  # lines, commas and opening brackets, each of which may be an object
NESTING = 1_000  # the JSON parser's memory grows with the square of the depth

_AS_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # 1 and -1
_NO_BRACKETS = bytes(set(range(256)).difference(b"[{]}"))


class Stretch:
    """Counts what has been read since the last card."""

    def __init__(self) -> None:
        self.most_characters = CARD_CHARACTERS
        self._characters = self._marks = self._depth = 0

    def add(self, piece: str) -> None:
        self._characters += len(piece)
        self._marks += sum(map(piece.count, "\n,[{"))
        if self._characters > self.most_characters:
            raise BadRecord(f"no card ends within the limit of {self.most_characters:,} characters")
        if self._marks > MARKS:
            raise BadRecord(f"no card ends within the limit of {MARKS:,} lines, commas and opening brackets")
        steps = array("b", piece.encode().translate(_AS_STEPS, _NO_BRACKETS))
        if max(accumulate(steps, initial=self._depth)) > NESTING:
            raise BadRecord(f"brackets are nested beyond the limit of {NESTING:,}")
        self._depth += sum(steps)

    def end(self) -> None:
        self._characters = self._marks = self._depth = 0
