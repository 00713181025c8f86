"""A round of play that repeats until a number runs out is played once, for any number of repeats.

Playing ahead suggests rounds: ways from a state to one that differs only by plain amounts in some numbers. Each is
played again from that state after an unknown number of rounds of each kind, which gives the condition under which it
can be played. That is a conjunction of linear bounds, so it holds for every round of a run if it holds for the first
and the last. Hence every state after such runs, one kind after another, is really reached, and play goes on from all of
them at once.

Nothing else rests on the guess. A line from there is left out only if it comes to the state after one more round, and
Z3 shows that this is among them too: that is the inductive step. Each round must also use up a bound that no round
restores, so no line that is left out goes on for ever (104.4b).
"""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from apnap.game.core import herds
from apnap.game.query.state_key import state_key
from apnap.game.shortcuts.triggers.many_triggers import RECURS
from apnap.game.stack.announcing import OPEN_TARGET
from apnap.model.enums import Zone
from apnap.model.errors import Undecided
from apnap.model.explorer import Note
from apnap.model.state import State
from apnap.model.terms import (
    IntTerm,
    Num,
    Term,
    Truth,
    all_of,
    and_,
    ge,
    implies,
    int_var,
    le,
    linear_parts,
    or_,
    same,
    substitute,
    variables,
)
from apnap.verify.abstraction.piling_tokens import forget_the_unreachable
from apnap.verify.exploration.lines import Halted, Line, Report
from apnap.verify.exploration.paths import conjuncts
from apnap.verify.exploration.replay import Replayer, Trail, choice_name
from apnap.verify.loops import numbers
from apnap.verify.loops.induction import Moves
from apnap.verify.loops.numbers import REPEATS, Growth
from apnap.verify.scenario.script import Checkpoint, Position, Script
from apnap.verify.search.obligations import Step

Earlier = Callable[[], list[Checkpoint]]

_LONGEST_ROUND = 8
_WIDEST_ROUND = 40
_MOST_KINDS = 4
_MOST_RUNS = 12  # within a step of play
_PATIENCE = 12  # so many of a herd of triggers may resolve before they fall into a round
LOOKS = {True: (4, 24, 96), False: (1000,)}  # after how many pieces of work, by whether there are variables
_FEW_STATES = 200  # are sooner played through than solved
_PHASES = 4  # for so many more, a look waits for a state in which nothing has a target: other rounds may have others
_REPEATED = Note("This goes on in the same way for some number of rounds", "117.4")


class Run(NamedTuple):
    """For each kind of round: the state after one more, and the condition for it to be among those played on from."""

    name: str
    position: Position
    streak: int
    further: tuple[tuple[Hashable, Truth], ...]
    is_closed: Truth  # each round that was found keeps to those states


class _Round(NamedTuple):
    growth: Growth
    guard: Truth  # of the trial variables


def _state(at: Checkpoint) -> State:
    assert at.state is not None
    return at.state


def _has_a_herd_on_top(state: State) -> bool:
    stack = [state.objects[oid] for oid in state.zones[Zone.STACK]]
    return any(herds.is_herd(obj) for obj in stack if obj.batch == stack[-1].batch)


def _has_targets(state: State) -> bool:
    return any((context := state.objects[oid].context) and context.targets for oid in state.zones[Zone.STACK])


def _forks_each_round(at: Checkpoint) -> bool:
    """Lines multiply with each such round, so this is no time to wait for a sign."""
    return any(RECURS.of(_state(at).objects[oid]) for oid in _state(at).zones[Zone.STACK][-1:])


def _has_far_to_go(state: State) -> bool:
    targets = OPEN_TARGET.of(state.objects[state.zones[Zone.STACK][-1]])
    lives = [state.sides[each].life for each in targets if isinstance(each, str)]
    return not all(isinstance(life, int) for life in lives) or math.prod(lives) > _FEW_STATES


def _players(state: State) -> int:
    return sum(side.in_game for side in state.sides.values())


def _after(state: State, growths: Sequence[Growth], counts: Sequence[Num]) -> State:
    for growth, rounds in zip(growths, counts, strict=True):
        state = numbers.grown(state, growth, rounds)
    return state


def _one_more(counts: Sequence[Num], kind: int) -> list[Num]:
    return [rounds + int(place == kind) for place, rounds in enumerate(counts)]


def _trial(kind: int) -> str:
    return f"round {kind}#0"


def _slopes(condition: Term, kinds: int) -> list[int] | None:
    """How a round of each kind eats into a linear bound. None for any other condition that rounds bear on."""
    names = [_trial(kind) for kind in range(kinds)]
    if variables(condition).keys().isdisjoint(names):
        return [0] * kinds
    atom, sign = (condition.args[0], -1) if condition.op == "not" else (condition, 1)
    if atom.op != "le":
        return None
    parts = linear_parts(atom.args[0])[1]
    if any(part.op != "int" and not variables(part).keys().isdisjoint(names) for _, part in parts):
        return None
    factors = {part.args[0]: factor for factor, part in parts if part.op == "int"}
    return [sign * factors.get(name, 0) for name in names]


def _runs_out(guard: Truth, kind: int, kinds: int) -> bool:
    slopes = [_slopes(each, kinds) for each in conjuncts(guard)] if isinstance(guard, Term) else []
    return None not in slopes and any(each and each[kind] > 0 and min(each) >= 0 for each in slopes)


def _holds_after(guard: Truth, counts: Sequence[Num]) -> Truth:
    value: Truth = substitute(guard, {_trial(kind): rounds for kind, rounds in enumerate(counts)})
    return value


def _can_be_played(rounds: Sequence[_Round], order: Sequence[int], counts: Sequence[Num]) -> Truth:
    """So many rounds of each kind, the kinds in this order."""
    done: list[Num] = [0] * len(rounds)
    parts = []
    for kind in order:
        first = _holds_after(rounds[kind].guard, done)
        done[kind] = counts[kind] - 1
        parts += [ge(counts[kind], 0), or_(le(counts[kind], 0), and_(first, _holds_after(rounds[kind].guard, done)))]
        done[kind] = counts[kind]
    return all_of(parts)


class Rounds:
    def __init__(self, explorer: Replayer, script: Script, names: Iterator[int]) -> None:
        """`names` numbers the runs of a whole proof."""
        self._explorer = explorer
        self._script = script
        self._names = names

    def shortened(self, at: Checkpoint, earlier: Earlier, moves: Moves) -> Checkpoint | Report | None:
        """What to go on from in place of a state, which is nothing if it is among those that are being gone on from."""
        is_herding, runs = _has_a_herd_on_top(_state(at)), [run for run in at.runs if run.position == at.position]
        if runs and self._is_covered(at, runs):
            return None
        if at.position.left is not None or not (is_herding or self._looks_like_a_loop(at, earlier, runs)):
            return at
        if is_herding and (len(runs) >= _MOST_RUNS or self._is_hopeless(at, earlier, runs)):
            why = herds.Scatter("any number of triggers do not resolve in rounds that are alike")
            return Halted(at.line, at.position.step, why)
        listener, self._explorer.listener = self._explorer.listener, None
        try:
            further = self._after_any_rounds(at._replace(live=None), moves)
        except Undecided:
            further = None
        finally:
            self._explorer.listener = listener
        if further and listener:
            listener("obligation", Step(further.runs[-1].name, further.line.path, further.runs[-1].is_closed))
        return further or at

    def _is_hopeless(self, at: Checkpoint, earlier: Earlier, runs: list[Run]) -> bool:
        since = [each for each in earlier() if not runs or each.streak > runs[-1].streak]
        return sum(_has_a_herd_on_top(_state(each)) for each in since) >= _PATIENCE

    def _looks_like_a_loop(self, at: Checkpoint, earlier: Earlier, runs: list[Run]) -> bool:
        if _forks_each_round(at) and len(runs) < _MOST_RUNS and (runs or _has_far_to_go(_state(at))):
            return not any(_forks_each_round(each) for each in earlier() if not runs or each.streak > runs[-1].streak)
        late = [at.streak - look for look in LOOKS[bool(at.line.path.conditions)] if 0 <= at.streak - look <= _PHASES]
        if not late or not _state(at).zones[Zone.STACK]:
            return False
        if len(runs) >= _MOST_RUNS or (late[0] < _PHASES and _has_targets(_state(at))):
            return False
        sizes = [len(_state(each).objects) for each in earlier()[-_LONGEST_ROUND:]]
        return len(_state(at).objects) in sizes and not (runs and at.streak - runs[-1].streak <= _LONGEST_ROUND)

    def _is_covered(self, at: Checkpoint, runs: list[Run]) -> bool:
        key = self._key(_state(at), at.line)
        for run in runs:
            for further, condition in run.further:
                if key is not None and same(key, further) and at.line.path.implies(condition):
                    if self._explorer.listener:
                        self._explorer.listener("obligation", Step(run.name, at.line.path, condition))
                    return True
        return False

    def _key(self, state: State, line: Line) -> Hashable:
        """None if it is not the same for all the boards."""
        self._explorer.begin(trail := Trail(), line.path, line.choices)
        g = self._script.resume(state, self._explorer)
        forget_the_unreachable(g)
        key = state_key(g)
        return None if trail.taken else key

    def _returns(self, start: Checkpoint, moves: Moves) -> Iterator[tuple[Growth, Checkpoint]]:
        """The lines that soon come back to the state, but for some numbers."""
        state, frontier = _state(start), [start]
        before, is_herding = numbers.numbers(state), _has_a_herd_on_top(state)
        for _ in range(_LONGEST_ROUND):
            following = [move for at in frontier[:_WIDEST_ROUND] for move in moves(at)]
            frontier = []
            for at in following:
                if not isinstance(at, Checkpoint) or at.position != start.position:
                    continue
                if _players(_state(at)) < _players(state):  # nobody comes back
                    continue
                growth = numbers.growth_between(before, _state(at))
                key = self._key(_state(at), at.line) if growth and at.line.choices == start.line.choices else None
                if key is not None and same(key, self._key(numbers.grown(state, growth, 1), at.line)):
                    yield growth, at
                elif not (is_herding and _has_a_herd_on_top(_state(at))):
                    frontier.append(at._replace(live=None))

    def _guards(self, start: Checkpoint, growths: list[Growth], moves: Moves) -> list[Truth | None]:
        """For each kind of round, a condition under which it can be played after any others, and which ends it."""
        counts = [int_var(_trial(kind)) for kind in range(len(growths))]
        state = _after(_state(start), growths, counts)
        values, changed = numbers.numbers(state), dict.fromkeys(where for growth in growths for where in growth)
        floors = [ge(values[where], floor) for where in changed if (floor := numbers.floor(where)) is not None]
        begun = start.line.path.assuming(all_of(ge(each, 0) for each in counts))
        trial = start._replace(state=state, line=start.line._replace(path=begun.assuming(all_of(floors))))
        guards: list[Truth | None] = [None] * len(growths)
        for growth, end in self._returns(trial, moves):
            kind, guard = growths.index(growth) if growth in growths else None, end.line.path.formula(begun)
            if kind is not None and guards[kind] is None and _runs_out(guard, kind, len(growths)):
                guards[kind] = guard if start.line.path.allows(_holds_after(guard, [0] * len(growths))) else None
        return guards

    def _after_any_rounds(self, start: Checkpoint, moves: Moves) -> Checkpoint | None:
        growths: list[Growth] = []
        for growth, _ in self._returns(start, moves):
            growths += [] if growth in growths else [growth]
        guards = self._guards(start, growths, moves) if 0 < len(growths) <= _MOST_KINDS else [None]
        if any(guard is None for guard in guards):
            return None
        rounds = [_Round(growth, guard) for growth, guard in zip(growths, guards, strict=True) if guard is not None]
        line, name, kinds = start.line, f"{REPEATS} {next(self._names)}", range(len(rounds))
        counts: list[IntTerm] = [int_var(choice_name(name, line.choices + kind + 1)) for kind in kinds]
        for order in permutations(kinds):
            path = line.path.assuming(_can_be_played(rounds, order, counts))
            further = [_can_be_played(rounds, order, _one_more(counts, kind)) for kind in kinds]
            is_closed = all_of(implies(_holds_after(rounds[kind].guard, counts), further[kind]) for kind in kinds)
            if path.implies(is_closed):
                line = Line(path, line.choices + len(rounds), True, (_REPEATED,), line)
                keys = [self._key(_after(_state(start), growths, _one_more(counts, kind)), line) for kind in kinds]
                run = Run(name, start.position, start.streak, tuple(zip(keys, further, strict=True)), is_closed)
                state = _after(_state(start), growths, counts)
                return Checkpoint(state, start.position, line, start.streak, runs=(*start.runs, run))
        return None
