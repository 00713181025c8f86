"""The pieces of work of the wider game."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from apnap.game.game import Game
from apnap.game.query import history
from apnap.model.enums import TurnStep, Zone
from apnap.model.errors import Undecided, Unsupported
from apnap.model.explorer import Chooser, Rules
from apnap.model.objects import Player
from apnap.model.terms import IntTerm, Num, Truth
from apnap.notation.expressions import Expression
from apnap.verify.abstraction.piling_tokens import forget_the_unreachable
from apnap.verify.budget import Budget
from apnap.verify.exploration.lines import Line, Reached
from apnap.verify.forcing.growth import heaps, large_numbers, like_effects
from apnap.verify.forcing.growth.large_numbers import Sizes
from apnap.verify.forcing.pieces import Asking, Pieces, must_stop
from apnap.verify.scenario.script import LULL, Checkpoint, Script, Stage

_MOST_ADDED = 10  # effects and objects of the others', beyond which they are taken to grow in a way that has no end


class _Unsure(Asking):
    """No player's choice may settle what a large number is, or the claimant could wish it small."""

    could_have_passed: Callable[[Chooser], bool]

    def pick(self, chooser: Chooser | Rules, guards: Sequence[Truth]) -> int:
        return super().pick(chooser, list(map(self.branch, guards)))

    def fresh(self, chooser: Chooser, name: str, allowed: Callable[[IntTerm], Truth]) -> Num:
        before = self.path
        chosen = super().fresh(chooser, name, allowed)
        if self.path is not before and not self.could_have_passed(chooser):
            raise Undecided("a choice depends on a number that another player can make as large as they like")
        return chosen


class WiderPieces(Pieces):
    """A line that cannot be followed counts as lost here, which spares the search its siblings."""

    explorer: _Unsure

    def __init__(
        self, claimant: Player, start: Sizes, script: Script, that: Expression, explorer: Asking, budget: Budget
    ) -> None:
        super().__init__(script, that, _Unsure(budget, explorer.path), budget)
        self._claimant, self._start = claimant, start

    def _game(self, at: Checkpoint) -> Game:
        g = super()._game(at)
        large_numbers.unfold(g, self.explorer)
        if at.position.stage in (Stage.PASSED, Stage.RESOLVE, Stage.MOVE):
            if not at.position.lull:
                raise Undecided("there may be a mandatory loop, while another player's loop is under way")
            heaps.draw_the_top(g)
        self._last_known = dict(g.state.last_known) if heaps.is_there(g) else {}
        return g

    def _work(self, at: Checkpoint) -> Checkpoint | Reached:
        self.explorer.could_have_passed = lambda chooser: chooser != self._claimant and self._another_acts(at)
        try:
            end = super()._work(at)
            if isinstance(end, Checkpoint):
                return self._widened(at, end)
            return Reached(at.line, end.index, self.explorer.branch(end.value))
        except (Undecided, Unsupported):
            return Reached(at.line, self.script.end, False)

    def _widened(self, at: Checkpoint, end: Checkpoint) -> Checkpoint:
        g = end.live
        assert g is not None
        state = g.state
        if any(state.last_known.get(oid, known) is not known for oid, known in self._last_known.items()):
            raise Undecided("an object that is gone has changed, while abilities wait any number of times")
        was_idle = at.state is not None and not at.state.zones[Zone.STACK] and at.position.stage is Stage.PASSED
        like_effects.refuse_a_used_shield(g, may_have_ended=was_idle and state.step is TurnStep.CLEANUP)
        state.history = tuple(each for each in state.history if history.can_be_asked_about(g, each.event))
        like_effects.merge(g, self._claimant)
        forget_the_unreachable(g)
        large_numbers.fold(g, self._claimant, self._start)
        if self._another_acts(at):
            heaps.pile_up(g, self._claimant)
            forget_the_unreachable(g)
        if large_numbers.belongings(g, self._claimant) > self._start[large_numbers.BELONGINGS] + _MOST_ADDED:
            raise Undecided("another player can make any number of objects or effects")
        # A heap may be of any length, so the time that it takes is no lull. A mandatory loop above one is no win.
        position = end.position._replace(lull=LULL) if heaps.is_there(g) else end.position
        return Checkpoint(g.state, position, Line(at.line.path, chose=True), live=g)

    def _another_acts(self, at: Checkpoint) -> bool:
        is_their_priority = at.position.stage is Stage.PRIORITY
        return is_their_priority and must_stop(at, self.explorer.questions, self.explorer.answers(), self._claimant)
