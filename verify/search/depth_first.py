"""Every line of play of one family of boards, depth first and only as far as the reader goes on asking."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from operator import is_
from typing import Any, NamedTuple, TypeAlias

from apnap.game.core import aside
from apnap.game.core.open_status import Findings
from apnap.game.game import Game
from apnap.game.query.state_key import state_key
from apnap.model.diagrams import ALL, NONE, Diagram, union
from apnap.model.enums import Zone
from apnap.model.errors import DeadEnd, Forgotten, Illegal, Invalid, Stuck, Undecided, Unsupported
from apnap.model.explorer import Note
from apnap.model.node import find
from apnap.model.state import State
from apnap.model.terms import Num, Truth, all_of, not_, same
from apnap.model.tree import MayPay
from apnap.verify.abstraction.piling_tokens import forget_the_unreachable
from apnap.verify.blame import Moment
from apnap.verify.budget import Budget, Exhausted
from apnap.verify.exploration.lines import Halted, Line, Looped, Reached, Refused, Report, Taken, Tried
from apnap.verify.exploration.paths import Path
from apnap.verify.exploration.replay import Replayer, Trail, choice_variables
from apnap.verify.loops.cycles import Components, Cycle, Visit
from apnap.verify.loops.induction import Induction, Moves
from apnap.verify.scenario.script import Checkpoint, Position, Script, Stage
from apnap.verify.search.obligations import Case, Gap
from apnap.verify.smt.solver import Solver

_SHORT = 24  # so many pieces of work in one step and turn are no sign of a loop, and not worth a key each
_SUSPICIOUS = (32, 256, 2048)  # after so many, it is worth trying to prove that they never end
_LOOKS = frozenset({5, 9, 16, *_SUSPICIOUS})  # sooner where the stack grows, since its orders multiply
_MANY_OBJECTS = 512  # a table of fewer is not worth comparing with the last
_RESOLVING = (Stage.RESOLVE, Stage.MOVE)
_UNLESS = 'a loop that a player could end by paying for an "unless" is not modelled (732.6)'
DRAW = Note("These events repeat for ever and no player can stop them, so the game is a draw", "104.4b")

Shorten: TypeAlias = Callable[[Checkpoint, Callable[[], list[Checkpoint]], Moves], Checkpoint | Report | None]


class _Frame(NamedTuple):
    path: Path
    moves: Iterator[Checkpoint | Report]
    visit: Visit[Checkpoint] | None
    at: Checkpoint


class Search:
    def __init__(
        self,
        script: Script,
        read: Callable[[Game, int], Any],
        explorer: Replayer,
        solver: Solver,
        budget: Budget,
        components: Callable[[], Components[Checkpoint]],
        shorten: Shorten | None = None,
    ) -> None:
        """`read` is called, as part of a run, at each `check` step and at the end of play, with the step's index.

        `shorten` gives what to go on from in place of a state in which the stack is resolving, if anything.
        """
        self._shorten = shorten
        self._script = script
        self._read = read
        self._explorer = explorer
        self._solver = solver
        self._budget = budget
        self._components = components
        self._game: Game | None = None  # of the run in hand
        self.in_hand: Checkpoint | None = None  # where that run began
        self._uneven: set[Hashable] = set()  # keys of states with a way on that only some open payments allow
        self.focus: Truth = True  # the reader may narrow this: lines on which it cannot hold are left unexplored

    def reports(self, domain: Path) -> Iterator[Report]:
        return self.explore(Checkpoint(None, Position(-1, Stage.SET_UP), Line(domain)))

    def explore(self, start: Checkpoint) -> Iterator[Report]:
        components = self._components()
        frames = [_Frame(start.line.path, self._moves(start), None, start)]
        while frames:
            path, moves, visit, _ = frames[-1]
            move = next(moves, None)
            if self._shorten and isinstance(move, Checkpoint) and move.position.stage in _RESOLVING:
                ended, move = move.line.path, self._shorten(move, partial(_earlier, frames, move), self._moves)
                if move is None:
                    if visit:
                        visit.exits.append(ended)
                    continue
            if move is None:
                frames.pop()
                if visit and (cycle := components.leave(visit, path, frames[-1].visit)):
                    yield from self._draws(cycle)
            elif isinstance(move, Checkpoint) and not move.line.path.allows(self.focus):
                if visit:
                    visit.exits.append(move.line.path)
            elif isinstance(move, Checkpoint) and (loop := self._growing_loop(move, frames)):
                if visit:
                    visit.exits.append(move.line.path)
                yield from self._draws(Cycle(loop, []))
            elif isinstance(move, Checkpoint) and move.key is not None:
                if entered := components.enter(move.key, move._replace(live=None), move.line.path, visit):
                    frames.append(_Frame(move.line.path, self._moves(move), entered, move))
            else:
                if visit:
                    visit.exits.append(move.line.path)
                if isinstance(move, Checkpoint):
                    frames.append(_Frame(move.line.path, self._moves(move), None, move))
                else:
                    yield move

    def _moves(self, at: Checkpoint) -> Iterator[Checkpoint | Report]:
        self._budget.spend_state(self._moment(at.position))
        stage = at.position.stage
        if stage is Stage.TAKEN:
            return iter([Taken(at.line, at.position.step)])
        return self._trial(at) if stage is Stage.TRY else self._runs(at)

    def _moment(self, position: Position) -> Moment:
        return Moment(min(position.step, self._script.end - 1), self._script.may_be_illegal(position))

    def _trial(self, at: Checkpoint) -> Iterator[Checkpoint | Report]:
        """Tries an `illegal` step in a search of its own, and then goes on as if it were not listed."""
        index = at.position.step
        tried = Tried(at.line, index, [], [])
        for report in self.explore(Checkpoint(at.state, Position(index, Stage.START, trial=True), at.line)):
            if isinstance(report, Refused):
                tried.refusals.append(report)
            elif isinstance(report, Halted):
                tried.halts.append(report)
            elif isinstance(report, Taken):
                yield report
        yield tried
        yield at._replace(position=self._script.after(index), key=None)

    def _runs(self, at: Checkpoint) -> Iterator[Checkpoint | Report]:
        """Does one piece of work in every way that it can go."""
        explorer, index, trail, live = self._explorer, at.position.step, Trail(), at.live
        lived: list[Path] = []
        refusals: list[tuple[Refused, Diagram]] = []
        kept: list[Diagram] = []  # of the ways to pay that are open, by each run that lived
        more, gaps, moment = True, False, self._moment(at.position)
        while more:
            self._budget.tally.moment = moment  # the search has been further on since the last run
            explorer.begin(trail, at.line.path, at.line.choices)
            moves: list[Checkpoint | Report] = []
            try:
                self._run(at, live, moves)
            except DeadEnd:
                gaps = True
            except Illegal as illegal:
                refusals.append((Refused(self._line(at), index, illegal), self._kept()))
            except (Invalid, Exhausted, Forgotten):
                raise
            except Exception as error:
                moves.append(Halted(self._line(at), index, error))
            if moves:
                lived.append(explorer.path)
                kept.append(self._kept())
            gaps = gaps or explorer.choices > at.line.choices
            more, live = trail.turn(), None
            yield from moves
        if at.state and at.state.ways:
            yield from self._uneven_ways(at, at.state.ways.diagram, kept, refusals)
        if gaps or refusals:
            yield from self._losses(at, lived, [refused for refused, _ in refusals])

    def _kept(self) -> Diagram:
        return self._game.findings.kept() if self._game else ALL

    def _uneven_ways(
        self, at: Checkpoint, ways: Diagram, kept: list[Diagram], refusals: list[tuple[Refused, Diagram]]
    ) -> Iterator[Report]:
        """Each open way to pay stands for a line of its own, which its siblings do not make up for."""
        if (narrowed := [each for each in kept if each is not ways]) and at.key and union(narrowed) is not ways:
            self._uneven.add(at.key)
        if kept and self._script.may_be_illegal(at.position):
            lost = ~union(kept)
            yield from (refused for refused, own in refusals if own & lost is not NONE)

    def _run(self, at: Checkpoint, game: Game | None, moves: list[Checkpoint | Report]) -> None:
        script, position, self.in_hand = self._script, at.position, at
        if at.state is None:
            game = script.set_up(self._explorer)
        elif game is None:
            game = script.resume(at.state, self._explorer)
            if at.layered and at.layered[0] is at.state:
                _, game.layered, game.former = at.layered
        # The game played on in must ask just what a new one would.
        game.pinned.clear()
        game.findings, self._game = Findings(self._explorer, game.state.ways), game
        if position.stage is Stage.READ:
            value = self._read(game, position.step)
            self._explorer.observe("position", (game, position.step))  # reading may settle what was left open
            moves.append(Reached(self._line(at), position.step, value))
            if position.step == script.end:
                return
        following = script.work(game, position)
        state, line = game.state, self._line(at)
        streak = at.streak + 1 if following.step == position.step and _same_turn(at.state, state.turn) else 0
        self._keep_within_limits(state, streak)
        if streak and not streak % _SHORT:
            forget_the_unreachable(game)
        # Lines that parted on a condition never meet, so without a choice only a loop makes a key worth its cost.
        keyed = streak >= _SHORT or (line.chose and following.stage not in (Stage.SETTLE, Stage.READ))
        key = (following, line.path.key, line.choices, state_key(game)) if keyed else None
        kept = _to_keep(state, at.state)
        layered = (kept, game.layered, game.former)
        moves.append(Checkpoint(kept, following, line, streak, key, game, layered, at.runs if streak else ()))

    def _line(self, at: Checkpoint) -> Line:
        run, line = self._explorer, at.line
        if not run.notes and run.path is line.path and not run.chose and run.choices == line.choices:
            return line
        return Line(run.path, run.choices, line.chose or run.chose, tuple(run.notes), line)

    def _keep_within_limits(self, state: State, streak: int) -> None:
        limits = self._budget.limits
        if len(state.objects) > limits.objects:
            raise Undecided(f"a line of play passed the limit of {limits.objects:,} objects")
        if streak > limits.resolutions:
            raise Undecided(f"a line of play passed the limit of {limits.resolutions:,} resolutions in a row")

    def _losses(self, at: Checkpoint, lived: list[Path], refusals: list[Refused]) -> Iterator[Report]:
        """Accounts for the runs that came to nothing. One that a sibling makes up for on all its boards is no loss."""
        line, index = at.line, at.position.step
        if line.path in lived:
            return
        if self._script.may_be_illegal(at.position):
            yield from (lost for lost in refusals if not any(path.key <= lost.line.path.key for path in lived))
            if not lived and not refusals:
                yield Refused(line, index, Illegal("there is no legal way to take this step"))
            return
        # The game goes on by itself here, so a line that vanished is our fault, and must not pass for a dropped one.
        gap = Gap("progress", "play has no way to go on", line.path, tuple(map(Case, lived)), line.choices)
        try:
            if self._solver.model(gap.query) is not None:
                why = f" ({refusals[0].why})" if refusals else ""
                yield Halted(line, index, Stuck(f"every way to go on came to nothing{why}"))
            elif self._explorer.listener:
                self._explorer.listener("obligation", gap)
        except Undecided as error:
            yield Halted(line, index, error)

    def _growing_loop(self, at: Checkpoint, frames: list[_Frame]) -> list[Checkpoint] | None:
        if at.streak not in _LOOKS or at.position.stage not in _RESOLVING:
            return None
        earlier = _earlier(frames, at)
        # Many triggers at once fill the stack too, so an early look needs a further sign.
        then = earlier[len(earlier) // 2]
        piles_up = _size(at, Zone.STACK) > _size(then, Zone.STACK)
        piles_up = piles_up and (at.streak >= 16 or _size(at, Zone.BATTLEFIELD) > _size(then, Zone.BATTLEFIELD) + 1)
        for burying in [False] * (at.streak in _SUSPICIOUS) + [True] * piles_up:
            if loop := Induction(self._moves, self._explorer, self._script, burying=burying).loop_from(at, earlier):
                return loop
        return None

    def _draws(self, cycle: Cycle[Checkpoint]) -> Iterator[Report]:
        """No rule says where in a loop the game is drawn, so each of its states is an outcome."""
        first = cycle.members[0]
        path, index = first.line.path, first.position.step
        trapped = all_of(not_(way.formula(path)) for way in cycle.exits)
        try:
            if any(member.key in self._uneven for member in cycle.members):
                raise Undecided("the way out of a loop depends on how an earlier cost was paid; give `pay`")
            if not path.allows(trapped):
                if any(map(has_an_unless, cycle.members)):
                    yield Halted(first.line, index, Unsupported(_UNLESS))
                return
            if choice_variables(trapped, first.line.choices):
                raise Undecided("the way out of a loop depends on a number that is chosen within it")
        except Undecided as error:
            yield Halted(first.line, index, error)
            return
        yield Looped(first.line._replace(path=path.assuming(trapped)), index)
        if first.position.trial:
            return
        for member in cycle.members:
            assert member.state is not None
            state = member.state.copy()
            state.over = state.drawn = True
            line = Line(member.line.path.assuming(trapped), member.line.choices, True, (DRAW,), member.line)
            yield from self.explore(Checkpoint(state, Position(self._script.end, Stage.READ), line))


def _to_keep(state: State, before: State | None) -> State:
    """A copy. Nobody changes a kept state, so it shares the table of objects with the last, if that is the same."""
    kept, now = state.copy(), state.objects
    if before and _MANY_OBJECTS < len(now) == len(then := before.objects):
        is_same = all(map(is_, now.values(), then.values())) and all(map(is_, now, then))
        kept.objects = then if is_same else kept.objects
    return kept


def _earlier(frames: list[_Frame], at: Checkpoint) -> list[Checkpoint]:
    """How play got here, within this step of play and this turn."""
    return [frame.at for frame in frames[max(1, len(frames) - at.streak) :]]


def has_an_unless(at: Checkpoint) -> bool:
    """Whether an ability on the stack does something unless a player pays, which nobody is forced to do (732.6)."""
    abilities = [at.state.objects[oid].ability for oid in at.state.zones[Zone.STACK]] if at.state else []
    return any(offer.otherwise for ability in abilities if ability for offer in find(ability, MayPay))


def _size(at: Checkpoint, zone: Zone) -> int:
    return len(aside.zones(at.state)[zone]) if at.state else 0


def _same_turn(before: State | None, turn: Num) -> bool:
    return before is not None and same(before.turn, turn)
