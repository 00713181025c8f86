"""One `forces` claim on every board of a scenario.

The smallest board that no strategy covers yet is solved. If it is lost, no smaller one can be. If it is won, the boards
for which its strategy was replayed are taken away. The claim is proved when Z3 finds no board left.
"""

from __future__ import annotations

import heapq
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from apnap.game.core.seating import MOST_NAMED_OF_ANY_NUMBER
from apnap.model.errors import Undecided, Unsupported
from apnap.model.terms import Truth, all_of, and_, any_of, not_, variables
from apnap.notation import expressions as e
from apnap.notation.scenario import Forces, PlayerCount
from apnap.verify.budget import Exhausted
from apnap.verify.exploration.lines import Halted, Line
from apnap.verify.exploration.paths import Path
from apnap.verify.forcing.families.board import Board, Lost, Won, just
from apnap.verify.forcing.families.fitting import in_words, tidied
from apnap.verify.inquiry import Inquiry
from apnap.verify.proof.shrinking import Failure, Found, smallest
from apnap.verify.results import Strategy
from apnap.verify.scenario.families import Family
from apnap.verify.smt.solver import Query, value_in

_MOST_OBSTACLES = 8  # boards of one family that are left unsettled, before the look for a lost one is given up
_MANY_VALUES = 10
_ONE_BY_ONE = (
    "; each value of {} seems to need a strategy of its own, as when it counts objects or rounds: give it a bound"
)


class Defeat(NamedTuple):
    board: Found
    lost: Lost


@dataclass
class _Part:
    """A family, as far as it has been gone through."""

    family: Family
    domain: Path
    won: list[Won] = field(default_factory=list)
    unsettled: list[Truth] = field(default_factory=list)
    tried: defaultdict[str, set[int]] = field(default_factory=lambda: defaultdict(set))  # for each number with no bound


class Covering:
    """After `run`, the claim is proved if that gave no defeat and there is no `obstacle`."""

    def __init__(self, inquiry: Inquiry, claim: Forces) -> None:
        if any(variable.kind == "any" for variable in inquiry.scenario.variables):
            raise Undecided("`forces` is not decided for an `any` card; give the variable a list of cards")
        self.obstacle: Halted | None = None
        self._inquiry = inquiry
        self._claim = claim
        self._parts = [_Part(family, domain) for family, domain in inquiry.domains()]
        self._waiting: list[tuple[tuple[int, ...], int, _Part, Found]] = []
        self._order = count()

    def run(self) -> Defeat | None:
        for part in self._parts:
            self._queue(part)
        while self._waiting:
            *_, part, board = heapq.heappop(self._waiting)
            try:
                if lost := self._settle(part, board):
                    return Defeat(board, lost)
            except Exhausted as error:
                if self.obstacle and isinstance(self.obstacle.error, Unsupported):
                    return None
                raise Exhausted(f"{error}{self._how_far(part, board)}") from None
        return None

    def _queue(self, part: _Part) -> None:
        inquiry, done = self._inquiry, any_of([*(each.boards for each in part.won), *part.unsettled])
        left = Failure("claim", Query(and_(part.domain.formula(), not_(done))), "", None)
        if board := smallest(inquiry.solver, inquiry.scenario, part.family, left, None):
            heapq.heappush(self._waiting, (board.size, next(self._order), part, board))

    def _settle(self, part: _Part, board: Found) -> Lost | None:
        if limit := self._limit_passed(part, board):
            self._obstruct(Halted(Line(part.domain), 0, Undecided(limit + self._how_far(part, board))))
            return None
        try:
            result = Board(self._inquiry, part.family, part.domain, self._claim, board.model).settle()
        except (Undecided, Unsupported) as error:
            result = Halted(Line(part.domain), 0, error)
        if isinstance(result, Lost):
            return result
        if isinstance(result, Won):
            part.won.append(result)
        else:
            self._obstruct(result, self._on(board))
            part.unsettled.append(just(part.family, board.model))
        if len(part.unsettled) < _MOST_OBSTACLES:
            self._queue(part)
        return None

    def _limit_passed(self, part: _Part, board: Found) -> str:
        """Where a variable has no bound, boards could be solved one by one for ever."""
        scenario, most = self._inquiry.scenario, self._inquiry.budget.limits.values
        for variable in scenario.variables:
            if variable.kind == "int" and variable.high is None:
                part.tried[variable.name].add(value_in(board.model, part.family.values[variable.name]))
                if len(part.tried[variable.name]) > most:
                    return f"{variable.name} passed the limit of {most:,} values"
        is_open = isinstance(scenario.players, PlayerCount) and scenario.players.high is None
        is_crowded = value_in(board.model, part.family.player_count) > MOST_NAMED_OF_ANY_NUMBER
        if is_open and is_crowded and scenario.has_free_play and part.won:
            return f"free play names each player, and the limit for that is {MOST_NAMED_OF_ANY_NUMBER} of any number"
        return ""

    def _obstruct(self, halt: Halted, where: str = "") -> None:
        """What is not modelled is the more useful thing to be told."""
        if halt.is_fault:
            self._inquiry.faults[halt.reason] = None
        elif where and isinstance(halt.error, Undecided):
            halt = Halted(halt.line, halt.index, Undecided(f"{halt.reason}, where {where}"))
        if self.obstacle is None or (halt.verdict == "unsupported" != self.obstacle.verdict):
            self.obstacle = halt

    def _how_far(self, part: _Part, board: Found) -> str:
        where, found = self._on(board), sum(len(each.won) for each in self._parts)
        if not where or not found:
            return where and f"; that was on the board where {where}"
        strategies = "one strategy wins" if found == 1 else f"{found:,} strategies win"
        many = min(_MANY_VALUES, self._inquiry.budget.limits.values)
        causes = (_ONE_BY_ONE.format(name) for name, values in part.tried.items() if len(values) > many)
        return f"; {strategies} on smaller boards, and the next is the one where {where}{next(causes, '')}"

    def _on(self, board: Found) -> str:
        family = board.family
        terms = variables(family.player_count, *family.seats.values(), *family.values.values())
        values = [f"{name} is {str(value_in(board.model, terms[name])).lower()}" for name in sorted(terms)]
        return " and ".join([*self._fixed(family), *values])

    def strategies(self) -> list[Strategy]:
        """Without those whose boards the others cover, as the one for the smallest often are."""
        found = []
        for part in self._parts:
            kept = list(part.won)
            for each in part.won if len(kept) > 1 else ():
                others = [other for other in kept if other is not each]
                if not part.domain.allows(and_(each.boards, not_(any_of(other.boards for other in others)))):
                    kept = others
            found += [each.strategy._replace(boards=self._boards_in_words(part, each.boards)) for each in kept]
        return found

    def _boards_in_words(self, part: _Part, boards: Truth) -> str:
        family, known = part.family, part.domain
        if sum(other.family is family for other in self._parts) > 1:  # `given` has split the family
            boards, known = and_(boards, known.formula()), Path(self._inquiry.solver).assuming(all_of(family.ranges))
        condition = tidied(boards, known)
        return " and ".join([*self._fixed(family), *([] if condition is True else [in_words(condition)])])

    def _fixed(self, family: Family) -> list[str]:
        """The players and cards that tell a family from the others."""
        names = {name: value.name if isinstance(value, e.Player) else value for name, value in family.values.items()}
        found = [f"{name} is {value}" for name, value in names.items() if isinstance(value, str) and name != value]
        if any(part.family.first != family.first for part in self._parts):
            is_named = family.first in names or not isinstance(self._inquiry.scenario.players, PlayerCount)
            found.append(f"{family.first if is_named else 'another player'} is active")
        return found
