"""One `forces` claim on one board of a family, and with it on all the boards where the same strategy wins.

The search plays plain values, and only a few of many numbers. What it finds is then played again with variables, which
either bears it out or shows a number that the loser has yet to try. The search is then begun again, and knows that one.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, cast

from apnap.game.setting import RunsShort
from apnap.model.errors import Undecided
from apnap.model.objects import Player
from apnap.model.terms import BoolTerm, IntTerm, Term, Truth, all_of, and_, eq, iff, substitute, variables
from apnap.notation.scenario import Forces
from apnap.verify.exploration.lines import Halted
from apnap.verify.exploration.paths import Path
from apnap.verify.forcing import defences
from apnap.verify.forcing.deepening import Deepening
from apnap.verify.forcing.families import replays
from apnap.verify.forcing.families.guesses import Guesses, Guessing
from apnap.verify.forcing.families.numbers import Grounds, Numbers, Region
from apnap.verify.forcing.families.shadow import Following, Proposals, Shadow
from apnap.verify.forcing.graph import Graph
from apnap.verify.forcing.growth.attempt import deciding_contest
from apnap.verify.forcing.growth.wider_game import WiderPieces
from apnap.verify.forcing.one_board import Contest
from apnap.verify.forcing.restraint import restraints
from apnap.verify.forcing.telling.lines import main_line_first
from apnap.verify.forcing.values import Value
from apnap.verify.inquiry import Inquiry
from apnap.verify.results import Branch, Strategy
from apnap.verify.scenario.families import Family
from apnap.verify.scenario.setup import empty_table
from apnap.verify.smt.solver import Model, value_in

_UNSETTLED = "a number is chosen among too many to play each, and no answer was found that serves for all of them"


class Won(NamedTuple):
    strategy: Strategy
    boards: Truth  # of the family, for each of which it has been replayed


class Lost(NamedTuple):
    defence: Strategy
    has_no_line: bool  # at best, every line is dropped


def _with_values(family: Family, values: Model) -> Family:
    return family._replace(
        values={name: substitute(value, values) for name, value in family.values.items()},
        seats={player: substitute(seat, values) for player, seat in family.seats.items()},
        player_count=substitute(family.player_count, values),
    )


def _values_of(model: Model, terms: Iterable[object]) -> Model:
    return {name: value_in(model, variable) for name, variable in variables(*terms).items()}


def _variables(family: Family) -> dict[str, Term]:
    return variables(*family.values.values(), *family.seats.values(), family.player_count)


def _is_plain(family: Family) -> bool:
    return not _variables(family)


def just(family: Family, model: Model) -> Truth:
    """The condition for a board of a family to be this one."""
    return all_of(
        eq(term, value_in(model, term))
        if isinstance(term, IntTerm)
        else iff(cast("BoolTerm", term), value_in(model, term))
        for term in _variables(family).values()
    )


class Board:
    def __init__(self, inquiry: Inquiry, family: Family, domain: Path, claim: Forces, model: Model) -> None:
        # Priority goes to each player by name, so in free play no strategy serves for two seatings.
        table = (family.player_count, *family.seats.values()) if inquiry.scenario.has_free_play else ()
        self._inquiry, self._domain = inquiry, domain
        self._family = _with_values(family, _values_of(model, table))
        self._known = _values_of(model, family.values.values())
        self._model = model | self._known
        self._plain = _with_values(self._family, self._known)
        claimant, if_it_is_theirs = self._claimant(claim)
        self._claim = claim._replace(by=claimant)
        self._setting = and_(if_it_is_theirs, *(eq(each, value_in(model, each)) for each in table))
        self._guesses = Guesses()
        self._in_a_win = Numbers(inquiry.solver, domain, self._model, lambda chooser: chooser == claimant)

    def _claimant(self, claim: Forces) -> tuple[Player, Truth]:
        if isinstance(claim.by, str):
            return claim.by, True
        explorer = Following(self._inquiry.budget, self._domain, self._model)
        script = self._inquiry.timely_script(self._family, reduce=False)
        player = script.reader(empty_table(self._family, script.setting, explorer)).player(claim.by)
        return player, all_of(explorer.grounds().conditions)

    def settle(self) -> Won | Lost | Halted:
        """First against opponents who pay each bill in one way: see `ample_mana`."""
        inquiry = self._inquiry
        inquiry.pays_in_one_way = inquiry.options.reduce and _is_plain(self._family)
        try:
            with suppress(RunsShort):
                return self._settled()
        finally:
            inquiry.pays_in_one_way = False
        return self._settled()

    def _settled(self) -> Won | Lost | Halted:
        inquiry, guesses = self._inquiry, self._guesses
        root = Path(inquiry.solver) if _is_plain(self._plain) else self._domain
        in_a_defence = Numbers(inquiry.solver, root, self._model, lambda chooser: chooser != self._claim.by)
        explorer = partial(Guessing, inquiry.budget, root, self._model, guesses)
        contest: Contest | None = None
        while True:
            if contest is None or guesses.were_needed:
                contest = deciding_contest(inquiry, self._plain, root, self._claim, explorer)
            if isinstance(value := contest.value(), Halted):
                return value
            if result := self._won(contest) if value is Value.WIN else self._lost(contest, in_a_defence):
                return result

    def _won(self, contest: Contest) -> Won | None:
        """None if the others have numbers yet to try."""
        if isinstance(contest.reference, WiderPieces):  # whose numbers that stand for many are of another kind
            return Won(contest.strategy(), and_(self._setting, just(self._family, self._model)))
        if _is_plain(self._family) and not self._guesses.were_needed:
            strategy = contest.strategy()
            if not self._guesses.were_needed:  # by the replay either
                return Won(strategy, self._setting)
        numbers = self._in_a_win
        shadow = partial(self._shadow, self._family, numbers, reduce=False)
        advice = replays.PlainAdvice(contest, shadow, numbers, self._known, self._guesses)
        points = replays.of_a_win(contest, checked := shadow(advice.offer), advice)
        if not (region := self._region(numbers, checked, checked.grounds.values())):
            return None
        return Won(self._strategy(contest, points, region), and_(self._setting, region.boards))

    def _lost(self, contest: Contest, numbers: Numbers) -> Lost | None:
        """None if the claimant has a number that may win, which the search did not know."""
        if not self._guesses.were_needed:
            held_back = restraints(contest.graph, contest.root)
            is_sure = not self._guesses.were_needed  # in finding those either
            return Lost(contest.defence(held_back if is_sure else ()), contest.value() is Value.EMPTY)
        has_learnt, reduce = False, self._inquiry.options.reduce
        while True:
            played = self._shadow(self._plain, numbers, lambda _, *choice: self._guesses.among(*choice), reduce=reduce)
            graph = Graph(played, contest.claimant)
            Deepening(graph).solve(root := graph.spot(played.start(numbers.domain)))
            if root.value not in (Value.LOSS, Value.EMPTY):
                if has_learnt:
                    return None
                raise Undecided(_UNSETTLED)
            if region := self._region(numbers, played, replays.of_a_defence(root, played)):
                defence = main_line_first(self._strategy(contest, defences.points(root), region), is_a_defence=True)
                return Lost(defence, root.value is Value.EMPTY)
            has_learnt = True

    def _shadow(self, family: Family, numbers: Numbers, offer: Proposals, *, reduce: bool) -> Shadow:
        script = self._inquiry.timely_script(family, reduce=reduce)
        return Shadow(script, self._claim.that, self._inquiry.budget, numbers, offer)

    def _region(self, numbers: Numbers, shadow: Shadow, grounds: Iterable[Grounds]) -> Region | None:
        """None if it has gaps, each of which is a case from now on."""
        region = Region(numbers, [*grounds, shadow.onlooker.grounds()], self._inquiry.budget.limits.values)
        for choice, value in region.gaps:
            numbers.number(choice, value)
            self._guesses.learn(choice.chooser, choice.name, value)
        return None if region.gaps else region

    def _strategy(self, contest: Contest, points: Sequence[Sequence[Branch]], region: Region) -> Strategy:
        def worded(branch: Branch) -> Branch:
            return branch._replace(story=tuple(note._replace(text=region.worded(note.text)) for note in branch.story))

        told = tuple(tuple(map(worded, branches)) for branches in points)
        return Strategy(contest.claimant, self._claim.that.text, told, has_variables=True)
