"""Mandatory loops in which numbers grow, so that no state ever repeats.

Playing ahead only suggests a loop: a round after which the state is the same but for some numbers. The proof is by
induction. With those numbers as they would be after any number of rounds, every way to play one more round must end
with them as they would be after that one. A loop that some life total would end fails this, however far off the end is.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TypeAlias

from apnap.model.state import State
from apnap.model.terms import Num, ge, int_var, same
from apnap.verify.explorer import choice_name
from apnap.verify.lines import Line, Report
from apnap.verify.script import Checkpoint

Where: TypeAlias = tuple[object, str, object]  # a player or an object, a field, and which entry of it
Moves: TypeAlias = Callable[[Checkpoint], Iterable[Checkpoint | Report]]
Keyer: TypeAlias = Callable[[State, Line], Hashable]

_LONGEST_ROUND = 48
_WIDEST_ROUND = 32


def growing_loop(start: Checkpoint, moves: Moves, key: Keyer) -> list[Checkpoint] | None:
    """The states of one round, after any number of rounds, if play from here is proved never to leave them."""
    start = start._replace(live=None)
    state, line = start.state, start.line
    assert state is not None
    guess = _guess_round(start, moves, key)
    if guess is None:
        return None
    length, growth = guess
    rounds = int_var(choice_name("rounds", line.choices + 1))
    line = Line(line.path.assuming(ge(rounds, 0)), line.choices + 1, True, (), line)
    frontier = [start._replace(state=_grown(state, growth, rounds), line=line)]
    members: list[Checkpoint] = []
    for _ in range(length):
        members += frontier
        following = _following(frontier, moves)
        if following is None:
            return None
        frontier = following
    expected = key(_grown(state, growth, rounds + 1), line)
    closed = all(each.state and same(key(each.state, each.line), expected) for each in frontier)
    return members if closed else None


def _following(frontier: list[Checkpoint], moves: Moves) -> list[Checkpoint] | None:
    """Where one more piece of work can lead, or None if that may be out of the loop."""
    found: dict[Hashable, Checkpoint] = {}
    for at in frontier:
        for move in moves(at):
            if not isinstance(move, Checkpoint) or move.position != at.position or len(found) >= _WIDEST_ROUND:
                return None
            found.setdefault(len(found) if move.key is None else move.key, move._replace(live=None))
    return list(found.values()) or None


def _guess_round(start: Checkpoint, moves: Moves, key: Keyer) -> tuple[int, dict[Where, int]] | None:
    """The length of a round, and how much each number grows in one."""
    state, at = start.state, start
    assert state is not None
    before = _numbers(state)
    for length in range(1, _LONGEST_ROUND + 1):
        following = _following([at], moves)
        if following is None:
            return None
        at = following[0]
        assert at.state is not None
        changes = {where: value - before[where] for where, value in _numbers(at.state).items() if where in before}
        growth = {where: change for where, change in changes.items() if isinstance(change, int) and change}
        if same(key(_grown(state, growth, 1), at.line), key(at.state, at.line)):
            return (length, growth) if growth else None
    return None


def _numbers(state: State) -> dict[Where, Num]:
    found: dict[Where, Num] = {}

    def note(where: Where, value: Num) -> Num:
        found[where] = value
        return value

    _with_numbers(state, note)
    return found


def _grown(state: State, growth: Mapping[Where, int], rounds: Num) -> State:
    return _with_numbers(state, lambda where, value: value + rounds * growth.get(where, 0))


def _with_numbers(state: State, change: Callable[[Where, Num], Num]) -> State:
    """A copy, with `change` applied to each number that can grow."""

    def tallies(holder: object, field: str, pairs: tuple[tuple[str, Num], ...]) -> tuple[tuple[str, Num], ...]:
        return tuple((kind, change((holder, field, kind), count)) for kind, count in pairs)

    twin = state.copy()
    twin.trigger_counts = tallies(None, "triggered", state.trigger_counts)
    for player, side in state.sides.items():
        twin.sides[player] = side._replace(
            life=change((player, "life", None), side.life),
            pool=tuple(change((player, "pool", kind), amount) for kind, amount in enumerate(side.pool)),
            counters=tallies(player, "counters", side.counters),
        )
    for oid in state.zones["battlefield"]:
        obj = state.objects[oid]
        damage = change((oid, "damage", None), obj.damage)
        twin.objects[oid] = obj._replace(damage=damage, counters=tallies(oid, "counters", obj.counters))
    return twin
