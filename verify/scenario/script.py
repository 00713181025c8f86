"""The steps of a scenario, cut into pieces of work: one action, one resolution, or one step of a turn."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from contextlib import nullcontext
from copy import copy
from enum import IntEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from apnap.game.combat.declaring import Listed
from apnap.game.core import seating
from apnap.game.core.horizon import Horizon
from apnap.game.events import times
from apnap.game.game import Game
from apnap.game.layers.system import Layered
from apnap.game.setting import Setting
from apnap.game.turn import extra_turns, flow, priority
from apnap.model.enums import TurnStep, Zone
from apnap.model.errors import Absent, Undecided
from apnap.model.explorer import Explorer
from apnap.model.objects import Player
from apnap.model.state import STEPS, State
from apnap.model.terms import eq, gt
from apnap.notation.scenario import Flag, Scenario, Step
from apnap.verify.budget import Budget
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.exploration.lines import Line
from apnap.verify.scenario import acts, free_play
from apnap.verify.scenario.caveats import Caveats
from apnap.verify.scenario.families import Family
from apnap.verify.scenario.lookup import Lookup
from apnap.verify.scenario.setup import Setter, empty_table

if TYPE_CHECKING:
    from apnap.verify.search.lulls import Lulls

LULL = 16  # so many resolutions in a row, with nobody acting, may be a mandatory loop
_DECLARED_IN = {"attack": TurnStep.ATTACKERS, "block": TurnStep.BLOCKERS}
_NEED_ATTACKERS = (TurnStep.BLOCKERS, TurnStep.FIRST_STRIKE_DAMAGE, TurnStep.COMBAT_DAMAGE)
_NO_PRIORITY = (TurnStep.UNTAP, TurnStep.CLEANUP)


class Stage(IntEnum):
    SET_UP = 0
    START = 1  # of a step of play
    MOVE = 2  # time passes, on the way to a step of the turn
    DECLARE = 3  # attackers or blockers
    SETTLE = 4  # state-based actions and triggers, once a step has been taken
    RESOLVE = 5
    READ = 6  # claims are judged: at a `check` step, or at the end of play
    TRY = 7  # a step that is claimed to be illegal
    TAKEN = 8  # such a step, after all
    PRIORITY = 9  # in free play, one player acts or passes
    PASSED = 10  # all have passed, so an object resolves or a step of the turn ends


_ANNOUNCED = (Stage.START, Stage.DECLARE)
_UNPROMPTED = (Stage.RESOLVE, Stage.SETTLE, Stage.MOVE)


class Position(NamedTuple):
    """Where a line is in the scenario. The board is step -1, and the end of play follows the last step."""

    step: int
    stage: Stage
    left: int | None = None  # how many objects are still to resolve; None for all
    trial: bool = False  # within the attempt at an `illegal` step
    holder: Player | None = None  # of priority, at PRIORITY
    passes: int = 0  # in succession so far, there
    lull: int = LULL  # resolutions to go until a look for a mandatory loop, unless someone acts: see `lulls`
    is_caught: bool = False  # one was found, and `lull` counts down to the draw


class Checkpoint(NamedTuple):
    """Where one piece of work begins. Nobody changes `state`; there is none before the board is set."""

    state: State | None
    position: Position
    line: Line
    streak: int = 0  # the pieces of work so far in this step of play and this turn
    key: Hashable = None
    live: Game | None = None  # the game that got here, which the first run may play on in
    layered: tuple[State, Layered | None, Layered | None] | None = None  # of that very state: see `Game.former`
    runs: tuple[Any, ...] = ()  # of rounds, which this line has played any number of times


class Script:
    lulls: Lulls  # given by whoever has a solver

    def __init__(
        self, scenario: Scenario, family: Family, lookup: Lookup, setting: Setting, budget: Budget, caveats: Caveats
    ) -> None:
        self._caveats = caveats
        self.setting = setting
        self.end = len(scenario.play)
        self._last_act = max((n for n, step in enumerate(scenario.play) if step.kind != "check"), default=-1)
        self._scenario = scenario
        self._family = family
        self._lookup = lookup
        self._budget = budget

    def reader(self, g: Game) -> Evaluator:
        return Evaluator(g, self._family.values, self._budget)

    def resume(self, state: State, explorer: Explorer) -> Game:
        return self._family.game(state.copy(), explorer, self.setting)

    def set_up(self, explorer: Explorer) -> Game:
        g = empty_table(self._family, self.setting, explorer)
        g.step_of_play = times.BEFORE_PLAY
        Setter(g, self._scenario, self._family, self._lookup, self._budget).set_board()
        g.explorer.observe("position", (g, -1))
        return g

    def play_ends(self, g: Game) -> None:
        self._caveats.play_ends(g)

    def after(self, index: int) -> Position:
        following = index + 1
        reads = following == self.end or self._scenario.play[following].kind == "check"
        return Position(following, Stage.READ if reads else Stage.START)

    def ending_with(self, index: int) -> Script:
        """For a look ahead, which leaves no caveat."""
        shorter = copy(self)
        shorter.end, shorter._caveats = index + 1, Caveats(self._scenario)
        return shorter

    def step(self, index: int) -> Step:
        return self._scenario.play[index]

    def may_be_illegal(self, position: Position) -> bool:
        return position.stage in _ANNOUNCED

    def work(self, g: Game, at: Position) -> Position:
        """Does one piece of work, and says what comes next. A watcher is shown the game and the step after it."""
        self._caveats.begin(at.step)
        g.step_of_play = None if at.trial else at.step
        g.horizon, g.free = self._horizon(at), frozenset()
        following = self._work(g, at)
        g.engine.regroup(g)
        g.explorer.observe("position", (g, at.step))
        if not g.state.over or following.stage is Stage.TAKEN:
            return following
        # An attempt at an illegal step never counts as the end of play.
        if at.trial:
            return at._replace(stage=Stage.DECLARE)
        self._caveats.game_ends(at.step)
        return Position(self.end, Stage.READ)

    def _horizon(self, at: Position) -> Horizon:
        """For the stack as it is in this piece of work, and all that goes onto it."""
        if at.stage not in _UNPROMPTED or at.trial or at.left is not None:
            return Horizon.NONE
        if self._hold(at.step) is not False and at.stage is not Stage.RESOLVE:
            return Horizon.NONE
        is_last = at.stage is not Stage.MOVE and at.step >= self._last_act
        return Horizon.END_OF_PLAY if is_last else Horizon.EMPTY_STACK

    def _work(self, g: Game, at: Position) -> Position:
        match at.stage:
            case Stage.START:
                return self._start(g, at, self._scenario.play[at.step])
            case Stage.MOVE:
                return self._move(g, at, self._scenario.play[at.step])
            case Stage.DECLARE:
                return self._declare(g, at, self._scenario.play[at.step])
            case Stage.PRIORITY | Stage.PASSED:
                return self._play_freely(g, at, self._scenario.play[at.step])
            case Stage.READ:
                return self.after(at.step)
            case Stage.RESOLVE:
                flow.resolve_top(g)
                flow.settle(g)
                return self._resolving(g, at.step, None if at.left is None else at.left - 1)
        flow.settle(g)
        return self._finish(g, at.step)

    def _hold(self, index: int) -> Flag:
        """A spell that begins on the stack waits for the first step."""
        scenario = self._scenario
        return scenario.play[index].hold if index >= 0 else any(item.on_stack for item in scenario.earlier)

    def _finish(self, g: Game, index: int) -> Position:
        hold = self._hold(index)
        return self._resolving(g, index, 0 if hold is not False and self.reader(g).flag(hold) else None)

    def _resolving(self, g: Game, index: int, left: int | None) -> Position:
        return Position(index, Stage.RESOLVE, left) if g.zone(Zone.STACK) and left != 0 else self.after(index)

    def _start(self, g: Game, at: Position, step: Step) -> Position:
        read = self.reader(g)
        if not at.trial and step.illegal is not False and read.flag(step.illegal):
            return at._replace(stage=Stage.TRY)
        if step.kind == "resolve":
            return self._resolving(g, at.step, None if step.resolve is None else g.concrete(read.amount(step.resolve)))
        if step.kind == "advance":
            return self._finish(g, at.step) if self._is_there(g, at.step, step) else at._replace(stage=Stage.MOVE)
        if step.kind in _DECLARED_IN:
            return self._toward_declaration(g, at, step)
        if step.kind == "free":
            free_play.begin(g, read, self._scenario.play[: at.step], step)
            return self._onward(g, Position(at.step, Stage.PASSED), step)
        acts.perform(g, read, step)
        return at._replace(stage=Stage.TAKEN if at.trial else Stage.SETTLE)

    def _play_freely(self, g: Game, at: Position, step: Step) -> Position:
        self._budget.tally.free_steps.add(at.step)
        g.free = free_play.players(g, self.reader(g), step)
        if at.holder is not None:
            if free_play.acts(g, at.holder):
                return self._onward(g, Position(at.step, Stage.PASSED), step)
            return self._next_to_act(g, at, at.passes + 1)
        if not at.lull and at.is_caught:
            return at._replace(stage=Stage.RESOLVE)
        at = at if at.lull else self.lulls.looked_ahead(g, at)
        was_resolving = bool(g.zone(Zone.STACK))
        free_play.go_on(g)
        self._keep_to_the_limit_of_turns(g)
        is_a_lull = was_resolving and g.zone(Zone.STACK)
        return self._onward(g, at._replace(lull=at.lull - 1) if is_a_lull else Position(at.step, at.stage), step)

    def passing(self, g: Game, at: Position) -> Position:
        """For a guess at free play: where it stands if the holder passes, with no look at what else they could do."""
        assert at.holder is not None
        g.free = free_play.players(g, self.reader(g), self.step(at.step))
        priority.give(g, seating.next_player(g, at.holder))
        return self._next_to_act(g, at, at.passes + 1)

    def blocking(self, g: Game, at: Position, blocks: Callable[[Game], Listed]) -> Position:
        """Likewise, once all have passed in the declare attackers step: with no list of the other blocks."""
        g.free = free_play.players(g, self.reader(g), step := self.step(at.step))
        flow.next_step(g, blocks=blocks(g))
        flow.settle(g)
        return self._onward(g, Position(at.step, at.stage), step)

    def _onward(self, g: Game, at: Position, step: Step) -> Position:
        """Something has happened, and a player is about to get priority."""
        if g.state.over or free_play.has_ended(g, self.reader(g), step):
            return self.after(at.step)
        return self._next_to_act(g, at, 0)

    def _next_to_act(self, g: Game, at: Position, passes: int) -> Position:
        if turn := free_play.next_to_act(g, passes):
            return at._replace(stage=Stage.PRIORITY, holder=turn[0], passes=turn[1])
        return at._replace(stage=Stage.PASSED, holder=None, passes=0)

    def _keep_to_the_limit_of_turns(self, g: Game) -> None:
        limit = self._budget.limits.turns
        if g.branch(gt(g.state.turn - self.reader(g).number(self._scenario.turn), limit)):
            raise Undecided(f"a line of play passed the limit of {limit:,} turns")

    def _is_there(self, g: Game, index: int, step: Step) -> bool:
        """Whether an `advance` needs no move."""
        state, wanted = g.state, step.step or TurnStep.MAIN1
        if wanted == TurnStep.FIRST_STRIKE_DAMAGE and state.step == TurnStep.COMBAT_DAMAGE:
            wanted = wanted if state.combat.struck_first else state.step
        there = state.step == wanted or (wanted in _NEED_ATTACKERS and self._skipped_combat(g, index))
        if step.turn is None:
            return there
        turn = self.reader(g).number(step.turn)
        this_turn = g.branch(eq(state.turn, turn))
        if g.branch(gt(state.turn, turn)) or (
            this_turn and not there and STEPS.index(state.step) > STEPS.index(wanted)
        ):
            raise Absent(f"the {wanted} step of turn {turn} is already past", "500.1")
        return this_turn and there

    def _skipped_combat(self, g: Game, index: int) -> bool:
        """Whether the last `advance` was to a step that did not happen, since nothing attacked (508.8)."""
        earlier = [step.step for step in self._scenario.play[:index] if step.kind == "advance"]
        was_skipped = earlier[-1:] in ([TurnStep.BLOCKERS], [TurnStep.FIRST_STRIKE_DAMAGE])
        return g.state.step == TurnStep.END_COMBAT and not g.state.combat.declared and was_skipped

    def _move(self, g: Game, at: Position, step: Step) -> Position:
        state = g.state
        turn, place, waiting = state.turn, STEPS.index(state.step), bool(g.zone(Zone.STACK))
        if extra_turns.is_an_added_upkeep(g):
            place = STEPS.index(TurnStep.END_COMBAT)  # no main phase or draw step is skipped on the way from it
        to_cleanup = step.step == TurnStep.CLEANUP
        with flow.stopping_in_cleanup(g) if to_cleanup else nullcontext():
            if waiting:
                flow.resolve_top(g)
            else:
                flow.next_step(g)
            flow.settle(g)
        if state.over:
            return at
        if step.kind in _DECLARED_IN:
            return self._toward_declaration(g, at, step)
        self._keep_to_the_limit_of_turns(g)
        # What resolves can end the turn, and so bring on its cleanup step (724.1d).
        if (waiting or state.step in _NO_PRIORITY) and not (to_cleanup and state.step == TurnStep.CLEANUP):
            return at
        if extra_turns.is_an_added_upkeep(g) and (step.step != TurnStep.UPKEEP or step.turn is not None):
            return at
        came_from = place if g.branch(eq(state.turn, turn)) else -1
        return self._finish(g, at.step) if self._has_arrived(g, step, came_from) else at

    def _has_arrived(self, g: Game, step: Step, came_from: int) -> bool:
        """Where the step that is wanted is skipped, play stops in the one that comes in its place."""
        wanted, now = STEPS.index(step.step or TurnStep.MAIN1), STEPS.index(g.state.step)
        if step.turn is None:
            return now == wanted or came_from < wanted < now
        turn = self.reader(g).number(step.turn)
        return g.branch(gt(g.state.turn, turn)) or (now >= wanted and g.branch(eq(g.state.turn, turn)))

    def _toward_declaration(self, g: Game, at: Position, step: Step) -> Position:
        if g.zone(Zone.STACK):
            return at._replace(stage=Stage.MOVE)
        upcoming = flow.upcoming_step(g)
        no_blocks = step.kind == "block" and g.state.step == TurnStep.ATTACKERS
        ready = upcoming == _DECLARED_IN[step.kind] or no_blocks or g.state.step in (TurnStep.END, TurnStep.CLEANUP)
        return at._replace(stage=Stage.DECLARE if ready else Stage.MOVE)

    def _declare(self, g: Game, at: Position, step: Step) -> Position:
        if g.state.over:
            raise Absent("the game is over before this step can be taken", "104.1")
        if flow.upcoming_step(g) == _DECLARED_IN[step.kind]:
            acts.declare(g, self.reader(g), step)
        elif step.kind == "attack" or g.state.step != TurnStep.ATTACKERS:
            rule = "508.1" if step.kind == "attack" else "509.1"
            raise Absent(f"this turn has no further declare {_DECLARED_IN[step.kind]} step", rule)
        elif step.pairs:
            raise Absent("no creature attacks, so there is no declare blockers step", "508.8")
        return at._replace(stage=Stage.TAKEN if at.trial else Stage.SETTLE)
