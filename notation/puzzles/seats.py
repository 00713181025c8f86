"""Who is who in a puzzle."""

from __future__ import annotations

import re

from apnap.notation.places import Misread, Place, quoted

SOLVER, OPPONENT = "Human", "AI"
PREFIX = r"human|ai|p\d"


def player_name(seat: int) -> str:
    return (SOLVER, OPPONENT)[seat] if seat < 2 else f"P{seat}"


def seat_of(word: str, place: Place) -> int:
    folded = word.strip().casefold()
    if not re.fullmatch(PREFIX, folded):
        raise Misread(place, f"{quoted(word)} is no player; write `human`, `ai`, or a seat like `p0`")
    return int(folded[1]) if folded[0] == "p" else int(folded == "ai")


def player_named(word: str, place: Place) -> str:
    return player_name(seat_of(word, place))
