"""When to look for a win in the wider game: once the search has met what looks like another player's loop."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial

from apnap.game.game import Game
from apnap.model.enums import Zone
from apnap.model.objects import Player
from apnap.notation.expressions import Expression
from apnap.notation.scenario import Forces
from apnap.verify.budget import Budget, Exhausted
from apnap.verify.exploration.lines import Reached
from apnap.verify.exploration.paths import Path
from apnap.verify.forcing.growth import large_numbers
from apnap.verify.forcing.growth.large_numbers import Sizes
from apnap.verify.forcing.growth.wider_game import WiderPieces
from apnap.verify.forcing.one_board import Contest
from apnap.verify.forcing.pieces import Asking, Pieces, must_stop
from apnap.verify.forcing.values import Value
from apnap.verify.inquiry import Inquiry
from apnap.verify.scenario.families import Family
from apnap.verify.scenario.script import Checkpoint, Script

ANY_NUMBER_OF_TIMES = "another player who can repeat an action does so any number of times, and then stops"
_LIKE_ABILITIES, _GROWN = 7, 9  # so many are seldom seen without a loop


class _Grows(Exhausted):
    def __init__(self, start: Sizes) -> None:
        self.start = start


class _Watchful(Pieces):
    """It interrupts the search at the first sign."""

    def __init__(self, claimant: Player, script: Script, that: Expression, explorer: Asking, budget: Budget) -> None:
        super().__init__(script, that, explorer, budget)
        self._claimant = claimant
        self._start: Sizes = {}
        self.is_watching = False

    def _work(self, at: Checkpoint) -> Checkpoint | Reached:
        end = super()._work(at)
        if self.is_watching and isinstance(end, Checkpoint) and (g := end.live):
            if at.state is None:
                self._start = large_numbers.sizes(g, self._claimant)
            elif must_stop(at, self.explorer.questions, self.explorer.answers(), self._claimant) and self._has_grown(g):
                self.is_watching = False
                raise _Grows(self._start)
        return end

    def _has_grown(self, g: Game) -> bool:
        theirs = [obj for obj in map(g.obj, g.zone(Zone.STACK)) if obj.ability and obj.controller != self._claimant]
        if max(Counter(obj.ability for obj in theirs).values(), default=0) >= _LIKE_ABILITIES:
            return True
        now = large_numbers.sizes(g, self._claimant)
        return any(size >= self._start.get(kind, 0) + _GROWN for kind, size in now.items())


def deciding_contest(
    inquiry: Inquiry, family: Family, domain: Path, claim: Forces, asking: Callable[[], Asking]
) -> Contest:
    """That of the wider game if the claimant wins it, and otherwise that of the real one, for which
    `asking` makes the explorers."""
    assert isinstance(claim.by, str)
    watchful = partial(_Watchful, claim.by)
    contest = Contest(
        inquiry, family, domain, claim, lambda script, that, _, budget: watchful(script, that, asking(), budget)
    )
    assert isinstance(contest.graph.pieces, _Watchful)
    contest.graph.pieces.is_watching = True
    try:
        contest.value()
    except _Grows as sign:
        wider = Contest(inquiry, family, domain, claim, partial(WiderPieces, claim.by, sign.start))
        if wider.value() is Value.WIN:
            wider.reference.script.setting.conventions[ANY_NUMBER_OF_TIMES] = None
            return wider
    contest.graph.pieces.is_watching = False
    return contest
