"""Where in a file something stands, and errors that say so."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from apnap.model.errors import Invalid


class Place(NamedTuple):
    """Lines count from 1; 0 means that there is none, as in a scenario that a program made."""

    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class Misread(Invalid):
    """Bad input, with its place."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(place, cause)
        self.place = place
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" if self.place.file else self.cause


def quoted(text: str, most: int = 80) -> str:
    """The user's text, cut to a length that suits a message."""
    return f"`{text}`" if len(text) <= most else f"`{text[:most]}...`"


def suggestion(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """The end of a message about an unknown word: what may have been meant, if anything is close."""
    from rapidfuzz import fuzz, process

    close = process.extractOne(word[:100], list(known), scorer=fuzz.ratio, processor=str.casefold, score_cutoff=70)
    if close:
        return f"; did you mean {quoted(close[0])}?"
    return f"; {otherwise}" if otherwise else ""
