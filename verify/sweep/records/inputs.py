"""What a sweep's stored work rests on, as digests."""

from __future__ import annotations

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from apnap.cards.source import Cards
from apnap.notation.scenario import Scenario
from apnap.notation.writing import to_mapping
from apnap.verify.sweep.boards import Board

CODE, TEXT, SCENARIOS = "release of apnap", "text of its cards", "set of scenarios"
BOARDS = "board, or text of a card on one"


class Inputs(NamedTuple):
    """The keys are names for the user. Stored work is good only for the same of all three."""

    question: dict[str, str]  # what the user asked: a folder is refused for another
    basis: dict[str, str]  # what it was answered with: after a change, all is played again
    boards: list[tuple[str, str]]  # the source and digest of each: after a change, that source is played again


def digest(value: object) -> str:
    return hashlib.blake2b(json.dumps(value).encode()).hexdigest()


def board_digests(scenario: Scenario | None, boards: Iterable[Board], cards: Cards) -> Iterator[tuple[str, str]]:
    """Each covers the text of the cards on the board, and of all that the `scenario` it came from could name."""
    named = [cards.printed(text) for text in sorted(set(_texts(to_mapping(scenario))))] if scenario else []
    for board in boards:
        texts = [cards.printed(name) for name in sorted(board.cards)]
        yield board.source, digest([to_mapping(board.scenario), texts, named])


def renumbering(before: Sequence[tuple[str, str]], now: Sequence[tuple[str, str]]) -> dict[int, int]:
    """From old number to new, for the boards of each source whose boards are all as they were."""
    old, new = _by_source(before), _by_source(now)
    same = (source for source in old if list(old[source].values()) == list(new[source].values()))
    return {was: number for source in same for was, number in zip(old[source], new[source], strict=True)}


def _by_source(boards: Sequence[tuple[str, str]]) -> defaultdict[str, dict[int, str]]:
    found: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for number, (source, board) in enumerate(boards):
        found[source][number] = board
    return found


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.items() if isinstance(value, dict) else value:
            yield from _texts(part)
