"""Of the many totals that replacement effects can make of one amount, a listing plays those that show something new.

Before the first is played, a *scout* plays the rest of the scenario once, with the total as a variable between the
least and the greatest. The rules are the same for plain and symbolic values, so each of its lines says what is
observed for every total in some range. A total is then passed over if all that it leads to has been listed, or will be
for an earlier total. The others are played as ever, so every outcome keeps its story and its board.

The scout is believed only if all its lines get to the end of play, soon and with no solver. It gives up before it
enters a range with no real total, so the caveats that it notes are those of real lines. It gives up at a second such
choice too, so a total that is passed over is never the way out of a loop through this one.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Mapping, Sequence
from typing import Any, NamedTuple, NoReturn, TypeAlias

from apnap.game.game import Game
from apnap.model.terms import BoolTerm, IntTerm, Num, Term, Truth, and_, ge, int_var, le, substitute
from apnap.verify.budget import Budget, Exhausted
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.exploration.lines import Line, Reached
from apnap.verify.exploration.paths import Path, as_bound, conjuncts
from apnap.verify.exploration.replay import Replayer, Trail, range_of
from apnap.verify.loops.cycles import Components
from apnap.verify.scenario.script import Checkpoint, Script
from apnap.verify.search.depth_first import Search
from apnap.verify.smt.solver import Query, Solver

FEWEST = 32  # totals; fewer are quicker played
_MOST_RUNS = 48
_TOTAL = "the total"  # no scenario can declare this name

Seen: TypeAlias = Mapping[str, Any]


class Listed(NamedTuple):
    """What a listing tells its scouts."""

    observe: Callable[[Game, Evaluator], Seen]  # which leaves a number open if it is all of a value
    known: Container[object]  # the `repr` of all that has been observed so far


class _GivenUp(Exhausted):
    pass


class _NoSolver(Solver):
    def can_hold(self, assumed: Sequence[BoolTerm], condition: BoolTerm) -> NoReturn:
        raise _GivenUp

    def model(self, query: Query) -> NoReturn:
        raise _GivenUp


class _Scouting(Replayer):
    """Forks on the total only to compare it with a number."""

    def __init__(self, budget: Budget, root: Path, totals: Sequence[int]) -> None:
        self.totals = totals
        self.has_taken_the_total = False  # in this run
        self._runs = 0
        super().__init__(budget, root)

    def totals_on(self, path: Path) -> list[int]:
        low, high = range_of(path.formula())
        return [total for total in self.totals if low <= total <= high]

    def begin(self, trail: Trail, path: Path, choices: int) -> None:
        self._runs += 1
        if self._runs > _MOST_RUNS or choices:
            raise _GivenUp
        self.has_taken_the_total = False
        super().begin(trail, path, choices)

    def _assume(self, condition: Truth) -> None:
        if self.choices or (isinstance(condition, Term) and not all(map(as_bound, conjuncts(condition)))):
            raise _GivenUp
        super()._assume(condition)
        if not self.totals_on(self.path):
            raise _GivenUp

    def concrete(self, value: Num) -> int:
        if isinstance(value, Term):
            raise _GivenUp
        return value


class Scout:
    def __init__(self, listed: Listed, search: Search, script: Script, explorer: Replayer, budget: Budget) -> None:
        self._listed = listed
        self._search = search
        self._script = script
        self._explorer = explorer
        self._budget = budget
        self._out: tuple[Checkpoint, Search, _Scouting] | None = None  # where it has set out from, while it is away

    def totals(self, g: Game, totals: Sequence[int]) -> Sequence[int] | IntTerm:
        """Those that must be played; or, to the scout itself, the variable that stands for them."""
        if len(totals) < FEWEST or g.is_a_trial:
            return totals
        if self._out is None:
            return self._explorer.recall(lambda: self._worth_playing(totals))
        start, search, explorer = self._out
        if search.in_hand is not start or explorer.has_taken_the_total or explorer.has_forked:
            raise _GivenUp
        explorer.has_taken_the_total = True
        return int_var(_TOTAL)

    def _worth_playing(self, totals: Sequence[int]) -> Sequence[int]:
        """The scout plays the piece of work from its start, so nothing may have been chosen in it yet."""
        at, moment = self._search.in_hand, self._budget.tally.moment
        if at is None or at.position.trial or at.line.path.conditions or at.line.choices or self._explorer.has_forked:
            return totals
        setting = self._script.setting
        rules_used = set(setting.rules_used)  # a rule that is asked about a variable counts as used, even if it holds
        try:
            shown = self._shown_by(at, totals)
        except _GivenUp:
            return totals
        finally:
            self._out, self._budget.tally.moment, setting.rules_used = None, moment, rules_used
        kept, coming = [], set[str]()
        for total in totals:
            if new := [each for each in shown[total] if each not in coming and each not in self._listed.known]:
                kept.append(total)
                coming.update(new)
        # Two at least, so that it is still a choice in the story, and a later one is not taken for the first.
        return [*kept, *(total for total in totals[:2] if total not in kept)][: max(len(kept), 2)]

    def _shown_by(self, at: Checkpoint, totals: Sequence[int]) -> dict[int, list[str]]:
        solver, variable = _NoSolver(self._budget), int_var(_TOTAL)
        path = Path(solver).assuming(and_(ge(variable, min(totals)), le(variable, max(totals))))
        explorer = _Scouting(self._budget, path, totals)
        search = Search(self._script, self._read, explorer, solver, self._budget, Components)
        start = at._replace(line=Line(path), live=None)
        self._out = start, search, explorer
        shown: dict[int, list[str]] = {total: [] for total in totals}
        for report in search.explore(start):
            if not isinstance(report, Reached) or report.line.choices:
                raise _GivenUp
            for total in explorer.totals_on(report.line.path) if report.value is not None else ():
                shown[total].append(repr({text: _for(value, total) for text, value in report.value.items()}))
        if not all(shown.values()):
            raise _GivenUp
        return shown

    def _read(self, g: Game, index: int) -> Seen | None:
        if index < self._script.end:
            return None
        self._script.play_ends(g)
        return self._listed.observe(g, self._script.reader(g))


def _for(value: object, total: int) -> object:
    return substitute(value, {_TOTAL: total}) if isinstance(value, Term) else value
