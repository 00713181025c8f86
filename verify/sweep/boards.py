"""The concrete boards on which a scenario is swept."""

from __future__ import annotations

import itertools
from collections.abc import Hashable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from apnap.cards.source import Cards, open_cards
from apnap.model.card import Card
from apnap.model.errors import Invalid, Undecided, Unsupported
from apnap.model.terms import Num, Term, and_, eq, gt
from apnap.notation import expressions as e
from apnap.notation.binding import Binding, bind
from apnap.notation.places import Place
from apnap.notation.scenario import Claim, Scenario
from apnap.notation.writing import describe
from apnap.verify.budget import Exhausted
from apnap.verify.check import check
from apnap.verify.claims.values import number
from apnap.verify.exploration.lines import Line, Reached
from apnap.verify.inquiry import Boards, Inquiry
from apnap.verify.proof.shrinking import board_of
from apnap.verify.results import Options, Verdict
from apnap.verify.scenario.families import Family
from apnap.verify.scenario.lookup import printed
from apnap.verify.smt.solver import Model, Query, value_in
from apnap.verify.sweep.pieces import in_file_order, with_entries
from apnap.verify.sweep.placing import keepers
from apnap.verify.sweep.trial import Broken, Trial

_LINES_LOOKED_AT = 150
TRIVIAL_CLAIM = Claim("always", e.Expression("True", e.Const(True), Place()))

# What a sweep leaves out is sound only where a script says who acts, and it compares lines and not strategies.
_NOT_SWEPT = "a sweep takes no `free` step and no `forces` claim; list the steps, or use `check` with a card variable"


class Board(NamedTuple):
    """`scenario` has no variables, unless this is a `Ruling`'s, and its claims hold.
    `cards` are all that it looks up, by the names it uses."""

    source: str
    scenario: Scenario
    cards: dict[str, Card | None]
    wordings: dict[Broken, str]  # of its claims, as they were written
    played: str = ""  # the card of the pool that it was made for, if it is one of `own_play`
    scope: str = ""  # of the proof of the ruling that it is a board of, with all that the proof assumed

    @property
    def is_a_ruling(self) -> bool:
        """Whether its claims are the user's own."""
        return self.scenario.has_claim and not self.played


class Ruling(NamedTuple):
    """A scenario that has variables and is proved, in so many `states`."""

    family: Board
    states: int
    loops: bool = False  # on some board, a mandatory loop draws the game


class Prepared(NamedTuple):
    """`surprise` is the scenario's verdict, if that was not the expected one. With no boards, `reason` says why;
    with some, it says why the scenario is refuted, if it is."""

    boards: tuple[Board, ...] = ()
    surprise: Verdict | None = None
    reason: str = ""
    ruling: Ruling | None = None


class Noting(Cards):
    """Remembers what is looked up."""

    def __init__(self, source: Cards) -> None:
        super().__init__((), None)
        self._source = source
        self.found: dict[str, Card | None] = {}

    def find(self, name: str) -> Card | None:
        return self.found.setdefault(name, self._source.find(name))

    def full_name(self, name: str) -> str | None:
        card = self.find(name)
        return card.name if card else None

    def is_custom(self, name: str) -> bool:
        return self._source.is_custom(name)

    def explain_missing(self, name: str) -> str:
        return self._source.explain_missing(name)


def prepare(source: str, scenario: Scenario, most: int, options: Options) -> Prepared:
    """A scenario that is not proved has no ruling to break, and is swept for all else."""
    if scenario.has_free_play or scenario.forces:
        return Prepared((), Verdict.UNSUPPORTED, _NOT_SWEPT)
    surprise = ruling = None
    scope = refutation = ""
    if scenario.has_claim:
        noting = Noting(open_cards(tuple(map(printed, scenario.cards))))
        result = check(scenario, options._replace(cards=noting))
        surprise = None if result.as_expected else result.verdict
        if result.verdict is Verdict.PROVED:
            scope, family = result.scope, Board(source, scenario, noting.found, wordings(scenario))
            ruling = Ruling(family, result.states, result.mandatory_loop) if scenario.is_a_family else None
        elif result.refuted_by == "claim":
            scenario, refutation = without_claims(scenario), result.reason
        else:
            return Prepared((), result.verdict, result.reason)
    candidates: list[tuple[Board, frozenset[Hashable]]] = []
    reason = "no board has a legal line of play"
    for bindings, bound in _concrete(scenario, options):
        concrete = without_claims(bound) if refutation else bound  # `illegal` may depend on a variable
        noting = Noting(open_cards(tuple(map(printed, concrete.cards))))
        trial = Trial(concrete, options._replace(cards=noting))
        if trial.obstacle or trial.broken() or not trial.endings:
            reason = trial.obstacle or reason
        else:
            board = Board(source, concrete, noting.found, wordings(scenario), scope=scope)
            candidates.append((board, frozenset(_features(trial, bindings))))
    if not candidates:  # with a claim, `check` tells bad input from what is not modelled
        verdict = check(scenario._replace(claims=(TRIVIAL_CLAIM,)), options).verdict
        return Prepared((), Verdict.UNDECIDED if verdict is Verdict.PROVED else verdict, reason)
    return Prepared(tuple(itertools.islice(_most_unlike(candidates), most)), surprise, refutation, ruling)


def without_claims(scenario: Scenario) -> Scenario:
    play = tuple(step for step in scenario.play if not step.checks and step.illegal is not True)
    return scenario._replace(claims=(), expect="proved", play=play)


def wordings(scenario: Scenario) -> dict[Broken, str]:
    claims = {Broken(False, place): str(claim) for place, claim in enumerate(scenario.claims)}
    steps = [(place, step) for place, step in enumerate(scenario.play) if step.checks or step.illegal is not False]
    return claims | {Broken(True, place): describe(step) for place, step in steps}


def _concrete(scenario: Scenario, options: Options) -> Iterator[tuple[Mapping[str, Binding], Scenario]]:
    """For each line of the proof, its smallest board, and the smallest on which no number is at its least."""
    if not scenario.is_a_family:
        yield {}, _tidied(bind(scenario, {}, keepers(scenario)))
        return
    inquiry = Inquiry(scenario, options._replace(reduce=True))
    found = inquiry.with_herds(lambda: list(_boards_of_lines(inquiry)))  # else a family might have no last line
    yield from found or _boards_of_lines(Inquiry(scenario, inquiry.options))


def _boards_of_lines(inquiry: Inquiry) -> Iterator[tuple[Mapping[str, Binding], Scenario]]:
    scenario = inquiry.scenario
    seen = set()
    with suppress(Exhausted, Undecided, Invalid, Unsupported):  # the boards found so far will do
        for boards, line in itertools.islice(inquiry.budget.enforcing(_lines(inquiry)), _LINES_LOOKED_AT):
            for model in _models(inquiry, boards, line):
                bindings, seating = board_of(scenario, boards.family, model)
                if (key := (tuple(bindings.items()), len(seating))) not in seen:
                    seen.add(key)
                    yield bindings, _tidied(bind(scenario, bindings, seating))


def _tidied(scenario: Scenario) -> Scenario:
    absent: dict[int, tuple[()]] = {
        each.order: () for _, _, each in scenario.entries() if each.copies == 0 and not each.alias
    }
    return in_file_order(with_entries(scenario, absent))


def _lines(inquiry: Inquiry) -> Iterator[tuple[Boards, Line]]:
    """Of families that mirror each other, one will do."""
    end, first = len(inquiry.scenario.play), dict[Hashable, Family]()
    for boards in inquiry.boards(lambda *_: None, asks=True):
        if first.setdefault(inquiry.mirror.key(boards.family), boards.family) is not boards.family:
            continue
        reports = inquiry.reports(boards)
        lines = {each.line.path.key: each.line for each in reports if isinstance(each, Reached) and each.index == end}
        yield from ((boards, line) for line in lines.values())


def _models(inquiry: Inquiry, boards: Boards, line: Line) -> Iterator[Model]:
    """Every variable is made least in turn, so that the board does not depend on the solver's whim."""
    family, solver = boards.family, inquiry.solver
    variables = [each for each in inquiry.scenario.variables if each.kind in ("int", "bool")]
    numbers = [(number(family.values[each.name]), each.low) for each in variables]
    measures: list[tuple[Num, int]] = [
        (family.player_count, 2),
        *numbers,
        *((seat, 0) for seat in family.seats.values()),
    ]
    raised = [gt(value, low) for (value, low), each in zip(numbers, variables, strict=True) if each.kind == "int"]
    for extra in [and_(*raised), True] if raised else [True]:
        query = Query(and_(line.path.formula(), extra))
        if (model := solver.model(query)) is None:
            continue
        for value, floor in measures:
            if isinstance(value, Term):
                model = solver.least(query, value, model, floor)
                query = query.also(eq(value, value_in(model, value)))
        yield model


def _features(trial: Trial, bindings: Mapping[str, Binding]) -> Iterator[Hashable]:
    """What happens on a board counts for more than how its variables stand."""
    sights = trial.witness.footprint().happened
    happenings = {
        (each.kind, each.destination, each.subject and each.subject.sort == "object" and each.subject.name)
        for each in sights
    }
    yield from ((happening, weight) for happening in happenings for weight in range(4))
    players = [name for name, value in bindings.items() if value in trial.scenario.players]
    yield from ((one, other, bindings[one] == bindings[other]) for one, other in itertools.combinations(players, 2))
    yield from bindings.items()
    yield len(trial.scenario.players)


def _most_unlike(candidates: list[tuple[Board, frozenset[Hashable]]]) -> Iterator[Board]:
    """Next comes the board that shows most that is new, for its number of players."""
    shown: set[Hashable] = set()
    while candidates:
        gains = [len(features - shown) / (len(board.scenario.players) + 2) for board, features in candidates]
        board, features = candidates.pop(gains.index(max(gains)))
        shown |= features
        yield board
