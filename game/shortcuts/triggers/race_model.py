"""The game of numbers behind `life_races`. Players are known by their places.

Two lines look the same if they agree in who lost and in which order, in what is read of the life totals and, where
the game ends with items on the stack, in those of them that could be seen.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from apnap.model.errors import Undecided

MOST_POSITIONS = 1_000_000

Line: TypeAlias = tuple[tuple[int, int], ...]  # in turn, a sort of which one resolves, and its way


class Way(NamedTuple):
    needs: int | None  # the player without whom it does nothing
    gains: tuple[int, ...]


class Sort(NamedTuple):
    batch: int  # counted from the top of the stack
    controller: int
    ways: tuple[Way, ...]
    is_a_spell: bool


class Position(NamedTuple):
    left: tuple[int, ...]  # of each sort
    lives: tuple[int, ...]  # a player with none has lost
    losses: tuple[tuple[int, ...], ...] = ()


class Asked(NamedTuple):
    lives: tuple[bool, ...]
    read: Callable[[tuple[int, ...]], Hashable]  # what is made of them
    stack: bool


def _is_over(position: Position) -> bool:
    return sum(life > 0 for life in position.lives) < 2


class _Rules:
    def __init__(self, sorts: Sequence[Sort], asked: Asked) -> None:
        self._sorts = sorts
        self._asked = asked
        self._threats: dict[tuple[int, ...], list[int]] = {}

    def _at_stake(self, left: tuple[int, ...]) -> list[int]:
        """The most that each player could still lose."""
        if left not in self._threats:
            pairs = list(zip(left, self._sorts, strict=True))
            self._threats[left] = [
                sum(count * max(0, *(-way.gains[player] for way in sort.ways)) for count, sort in pairs)
                for player in range(len(self._asked.lives))
            ]
        return self._threats[left]

    def _after(self, position: Position, left: tuple[int, ...], way: Way) -> Position:
        before, losses = position.lives, position.losses
        lives = list(before)
        if way.needs is None or before[way.needs] > 0:
            lives = [life + gain if life > 0 else life for life, gain in zip(before, way.gains, strict=True)]
        if lost := tuple([player for player, life in enumerate(lives) if life <= 0 < before[player]]):
            losses += (lost,)
            if sum(life > 0 for life in lives) > 1:
                left = tuple([n * (it.controller not in lost) for n, it in zip(left, self._sorts, strict=True)])
        for player, at_stake in enumerate(self._at_stake(left)):
            if not self._asked.lives[player]:  # then all totals that are too high to run out are alike
                lives[player] = min(max(lives[player], 0), at_stake + 1)
        return Position(left, tuple(lives), losses)

    def moves(self, position: Position) -> Iterator[tuple[tuple[int, int], Position]]:
        waiting = [place for place, count in enumerate(position.left) if count]
        for place in waiting:
            if self._sorts[place].batch == self._sorts[waiting[0]].batch:
                left = (*position.left[:place], position.left[place] - 1, *position.left[place + 1 :])
                for number, way in enumerate(self._sorts[place].ways):
                    yield (place, number), self._after(position, left, way)

    def look(self, position: Position) -> Hashable:
        left = [n * (self._asked.stack or it.is_a_spell) for n, it in zip(position.left, self._sorts, strict=True)]
        return self._asked.read(position.lives), tuple(left), position.losses


def lines(sorts: Sequence[Sort], start: Position, asked: Asked, heed: Callable[[], object]) -> Iterator[Line]:
    """One of each look, depth first. `sorts` are in the order of their batches."""
    rules, met, looks = _Rules(sorts, asked), {start}, set[Hashable]()
    line, trail = list[tuple[int, int]](), [rules.moves(start)]
    while trail:
        move, position = next(trail[-1], (None, start))
        if move is None:
            trail.pop()
            del line[-1:]
        elif position not in met:
            met.add(position)
            if not len(met) % 4096:
                heed()
            if len(met) > MOST_POSITIONS:
                raise Undecided(f"the triggers that take life passed the limit of {MOST_POSITIONS:,} positions")
            if any(position.left) and not _is_over(position):
                line.append(move)
                trail.append(rules.moves(position))
            elif (look := rules.look(position)) not in looks:
                looks.add(look)
                yield (*line, move)
