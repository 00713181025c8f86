"""Mandatory loops in play where players could act, and need not (732.5).

A lull is a run of resolutions in which nobody acts. Every so often in a lull we look ahead, with everyone passing. If
that play has no way out, it is given as many more resolutions as it has states, which is enough for each player to
get to any state that they can force, and to act there. If still nobody has, the game is a draw (104.4b).
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from apnap.game.game import Game
from apnap.game.turn import legal_actions
from apnap.model.errors import Undecided
from apnap.model.objects import Player
from apnap.model.terms import Truth, any_of, not_
from apnap.verify.abstraction.piling_tokens import BURIED, PILING_UP
from apnap.verify.budget import Budget
from apnap.verify.exploration.lines import Halted, Line, Looped, Reached, Report
from apnap.verify.exploration.replay import Replayer, choice_variables
from apnap.verify.loops.cycles import Components
from apnap.verify.scenario.script import LULL, Checkpoint, Position, Script, Stage
from apnap.verify.search.depth_first import DRAW, Search
from apnap.verify.smt.solver import Solver

_GROWS = "a mandatory loop grows, and a free player could act after any number of its rounds"
_UNEVEN = "the claim holds in some states of a mandatory loop, and not in others"


class _Outlook(NamedTuple):
    is_endless: Truth
    states: int  # of the loop or, where there is a way out, on the way to it


class Lulls:
    def __init__(self, script: Script, solver: Solver, budget: Budget) -> None:
        self._script = script
        self._solver = solver
        self._budget = budget

    def looked_ahead(self, g: Game, at: Position) -> Position:
        """With the time until the next look, or until the draw."""
        is_endless, states = g.explorer.recall(lambda: self._outlook(g, at.step))
        # A round number, so that engines that count states differently mostly agree.
        return at._replace(lull=max(LULL, 1 << states.bit_length()), is_caught=g.branch(is_endless))

    def holds_in_the_draw(self, g: Game, step: int, truth: Callable[[Game], Truth]) -> bool:
        """Of a game that is caught in a loop, each of whose states is an outcome."""
        here, loops, found = _line(g), 0, set[bool]()
        for report in self._passing(g, step, truth):
            if isinstance(report, Halted):
                raise report.error
            loops += isinstance(report, Looped)
            if isinstance(report, Reached):
                path = report.line.path
                found.update(
                    value for value in (True, False) if path.allows(report.value if value else not_(report.value))
                )
        # Which of several loops it is may be up to a player, or to the board.
        if len(found) != 1 and (loops != 1 or here.path.conditions):
            raise Undecided(_UNEVEN)
        g.explorer.note(DRAW)
        g.setting.rules_used.add(DRAW.rule)
        return all(found)

    def _passing(self, g: Game, step: int, read: Callable[[Game], Any]) -> Iterator[Report]:
        """Play with everyone passing, until the stack is empty."""
        line = _line(g)
        explorer, script = Replayer(self._budget, line.path), self._script.ending_with(step)
        search = Search(script, lambda game, _: read(game), explorer, self._solver, self._budget, Components)
        return search.explore(Checkpoint(g.state.copy(), Position(step, Stage.RESOLVE), line))

    def _outlook(self, g: Game, step: int) -> _Outlook:
        here, before, exits, is_open_ended = _line(g), self._budget.states, list[Truth](), False
        for report in self._passing(g, step, lambda game: (_piles_up(game), _anyone_may_act(game, g.free))):
            if isinstance(report, Reached) and DRAW in report.line.story():
                piles_up, may_act = report.value
                is_open_ended |= may_act and (piles_up or report.line.choices > here.choices)
            elif not isinstance(report, Looped):
                exits.append(report.line.path.formula(here.path))
                if exits[-1] is True:
                    break
        is_endless = not_(any_of(exits))
        if choice_variables(is_endless, here.choices):
            raise Undecided("the way out of a loop depends on a number that is chosen within it")
        if is_open_ended and here.path.allows(is_endless):
            raise Undecided(_GROWS)
        return _Outlook(is_endless, self._budget.states - before)


def _line(g: Game) -> Line:
    assert isinstance(g.explorer, Replayer)
    return Line(g.explorer.path, g.explorer.choices, chose=True)


def _piles_up(g: Game) -> bool:
    return bool(PILING_UP.of(g.state)) or BURIED.of(g.state)


def _anyone_may_act(g: Game, free: frozenset[Player]) -> bool:
    """In a state of a loop. More tokens might pay for what these cannot, so nothing is ruled out by its cost."""
    if not (free and g.state.drawn):
        return False
    game = g.fork()
    game.state.over = game.state.drawn = False
    game.free = free
    return any(legal_actions.all_of(game, player) for player in game.players() if game.is_free(player))
