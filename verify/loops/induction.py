"""Mandatory loops in which numbers grow or tokens pile up, so that no state ever repeats.

Playing ahead only suggests a loop: a round after which the state is the same but for some numbers. The proof is by
induction. With those numbers as they would be after any number of rounds, every way to play one more round must end
with them as they would be after that one. A loop that some life total would end fails this, however far off the end is.
For tokens, see `piling_tokens`.

The stack may grow too. With `burying`, all but its top batch of abilities is taken away after each piece of work. If
what is left still never runs out, then play never gets down to what was taken, which no text at work can see.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from typing import TypeAlias, TypeVar

from apnap.game.game import Game
from apnap.game.query.state_key import state_key
from apnap.model.errors import Undecided, Unsupported
from apnap.model.state import State
from apnap.model.terms import ge, int_var, same
from apnap.verify.abstraction import piling_tokens
from apnap.verify.exploration.lines import Line, Report
from apnap.verify.exploration.replay import Replayer, Trail, choice_name
from apnap.verify.loops.numbers import Where, grown, growth_between, numbers
from apnap.verify.scenario.script import Checkpoint, Script

Moves: TypeAlias = Callable[[Checkpoint], Iterable[Checkpoint | Report]]
_T = TypeVar("_T")

_LONGEST_ROUND = 48
_WIDEST_ROUND = 32


class Induction:
    def __init__(self, moves: Moves, explorer: Replayer, script: Script, *, burying: bool = False) -> None:
        self._burying = burying
        self._moves = moves
        self._explorer = explorer
        self._script = script

    def loop_from(self, start: Checkpoint, earlier: Sequence[Checkpoint]) -> list[Checkpoint] | None:
        """The states of one round, after any number of rounds, if play from here is proved never to leave them.

        `earlier` is how play got here. The rounds that it has already been through count too.
        """
        try:
            start = self._trimmed(start)
            guess = self._guess_round(start)
            if guess is None:
                return None
            past = self._rounds_past(start, earlier, *guess)
            return self._prove(start, *guess, past) or (self._prove(start, *guess, 0) if past else None)
        except (_Unfit, Undecided, Unsupported):
            return None

    def _trimmed(self, at: Checkpoint) -> Checkpoint:
        at = at._replace(live=None)
        if not self._burying:
            return at
        state = self._look(_state(at), at.line, piling_tokens.without_buried)
        if state is None:
            raise _Unfit
        return at._replace(state=state, key=self._look(state, at.line, state_key))

    def _rounds_past(
        self, start: Checkpoint, earlier: Sequence[Checkpoint], length: int, growth: dict[Where, int]
    ) -> int:
        rounds = 0
        with suppress(_Unfit):
            for at in earlier[-length::-length] if growth and length <= len(earlier) else ():
                then = grown(_state(start), growth, -rounds - 1)
                if at.position != start.position or not self._alike(then, self._trimmed(at._replace(line=start.line))):
                    break
                rounds += 1
        return rounds

    def _guess_round(self, start: Checkpoint) -> tuple[int, dict[Where, int]] | None:
        """The length of a round, and how much each number grows in one."""
        state, at = _state(start), start
        before = numbers(state)
        for length in range(1, _LONGEST_ROUND + 1):
            move = next(iter(self._moves(at)), None)
            if not isinstance(move, Checkpoint) or move.position != at.position:
                return None
            at = self._trimmed(move)
            growth = growth_between(before, _state(at))
            if self._alike(grown(state, growth, 1), at):
                # A state that repeats exactly is for the search to find, with every way out of it.
                return (
                    (length, growth)
                    if growth or self._burying or len(_state(at).objects) > len(state.objects)
                    else None
                )
        return None

    def _prove(self, start: Checkpoint, length: int, growth: dict[Where, int], past: int) -> list[Checkpoint] | None:
        state, line = _state(start), start.line
        rounds = int_var(choice_name("rounds", line.choices + 1))
        if growth:
            line = Line(line.path.assuming(ge(rounds, -past)), line.choices + 1, True, (), line)
        first = start._replace(state=grown(state, growth, rounds), line=line)
        frontier: list[Checkpoint] | None = [first]
        members: list[Checkpoint] = []
        for _ in range(length):
            members += frontier or ()
            frontier = frontier and self._following(frontier)
        expected = grown(state, growth, rounds + 1)
        if not frontier or not all(self._alike(expected, each) for each in frontier):
            return None
        if not self._burying and all(self._alike(expected, each, exactly=True) for each in frontier):
            return members
        crowded = [oid for group in self._look(_state(first), line, piling_tokens.crowds) for oid in group]
        untouched = all(
            same(_state(each).objects.get(oid), _state(first).objects[oid]) for each in frontier for oid in crowded
        )
        # Each kind that piles up must have been there from the start, for one of them to have shown that it stays put.
        ends = [group for each in frontier for group in self._look(_state(each), each.line, piling_tokens.crowds)]
        untouched = untouched and not any(set(group).isdisjoint(crowded) for group in ends)
        if not untouched or not all(
            self._look(_state(at), at.line, piling_tokens.ignores_bystanders) for at in members
        ):
            return None
        for member in members:
            piling_tokens.PILING_UP.write(_state(member), tuple(crowded))
            piling_tokens.BURIED.write(_state(member), bool(self._burying))
        return members

    def _following(self, frontier: list[Checkpoint]) -> list[Checkpoint] | None:
        """Where one more piece of work can lead, or None if that may be out of the loop."""
        found: dict[Hashable, Checkpoint] = {}
        for at in frontier:
            for move in self._moves(at):
                if not isinstance(move, Checkpoint) or move.position != at.position or len(found) >= _WIDEST_ROUND:
                    return None
                kept = self._trimmed(move)
                found.setdefault(len(found) if kept.key is None else (kept.key, kept.line.path.key), kept)
        return list(found.values()) or None

    def _alike(self, state: State, at: Checkpoint, *, exactly: bool = False) -> bool:
        """Unless `exactly`, the number of each kind of bystander is left out of account."""
        states = [state, _state(at)]
        if not exactly:
            states = [self._look(each, at.line, piling_tokens.without_doubles) for each in states]
        return same(*(self._look(each, at.line, state_key) for each in states))

    def _look(self, state: State, line: Line, read: Callable[[Game], _T]) -> _T:
        self._explorer.begin(trail := Trail(), line.path, line.choices)
        found = read(self._script.resume(state, self._explorer))
        if trail.taken:
            raise _Unfit
        return found


class _Unfit(Exception):
    """What was read holds for only some of the boards, or the stack is not one that can be cut down."""


def _state(at: Checkpoint) -> State:
    assert at.state is not None
    return at.state
