"""What an explanation is made of. Every record here is plain text and numbers, and can be pickled."""

from __future__ import annotations

from typing import NamedTuple

from apnap.notation.places import Place
from apnap.verify.results import Verdict

MOST_REASONS = 6


class Reason(NamedTuple):
    """`text` is what was so on this board, and `paraphrase` is the rule behind it, in our words."""

    text: str
    rule: str
    paraphrase: str

    def __str__(self) -> str:
        return f"{self.text} {self.paraphrase}".strip()


class LayerEffect(NamedTuple):
    """One continuous effect in one layer (613). If it does not apply, `affected` is empty and `remark` says why."""

    layer: str  # 1, 2, ... 6, 7a, ... 7d
    rule: str
    source: str
    does: str  # like "loses all abilities"
    timestamp: int | None  # its place among those of the board's effects, from 1; None for counters
    affected: tuple[str, ...]
    depends_on: tuple[str, ...] = ()  # the sources of the effects that it had to wait for (613.8)
    remark: str = ""


class Ruling(NamedTuple):
    """An official ruling, as the card data gives it."""

    card: str
    date: str
    text: str


class Ending(NamedTuple):
    """One distinct result: what sets it apart from the others, and the choices that lead to it."""

    summary: str
    choices: tuple[str, ...] = ()


class Explanation(NamedTuple):
    """`verdict` is that of the claims. With no claim it is None, unless the question could not be answered."""

    answer: str
    because: tuple[Reason, ...] = ()  # the most decisive first
    verdict: Verdict | None = None
    endings: tuple[Ending, ...] = ()
    layers: tuple[LayerEffect, ...] = ()  # on the last board of the first ending, in the order of their applying
    rulings: tuple[Ruling, ...] = ()  # the most pertinent first
    scope: str = ""
    id: str | None = None
    title: str | None = None
    place: Place = Place()
    faults: tuple[str, ...] = ()  # where the search for reasons failed: our bugs, which leave some reasons out
