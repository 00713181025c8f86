"""A sweep as a list of tasks. A task is a few numbers, and with the `Job` it is all that a worker needs."""

from __future__ import annotations

import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from apnap.cards.own_words.definitions import as_keywords
from apnap.model.card import Card
from apnap.notation.loading import from_mapping
from apnap.notation.scenario import CustomCard, Scenario
from apnap.notation.writing import to_mapping
from apnap.verify.results import Options
from apnap.verify.sweep.answers import explained
from apnap.verify.sweep.boards import Board, Ruling
from apnap.verify.sweep.conflicts import conflicts, partners
from apnap.verify.sweep.examples import example
from apnap.verify.sweep.findings import Rank, Symptom
from apnap.verify.sweep.own_play import HOLDER, fitting, meddles, source_of
from apnap.verify.sweep.pairs import Pairs
from apnap.verify.sweep.pieces import Dealt, Piece, Placed, Spot, Stockroom, cards_of
from apnap.verify.sweep.placing import Group, keepers
from apnap.verify.sweep.proving import Proofs, board_in
from apnap.verify.sweep.searching import CRASHED, Pulse, Table, Verdicts
from apnap.verify.sweep.trial import Broken
from apnap.verify.sweep.undecided import Unsettled, merged

# How many cards make a task of a second or so. The last task leaves the other workers idle.
_CARDS_A_TASK, _CARDS_A_TASK_UNREDUCED, _FIRST_CARDS_A_TASK = 2000, 300, 12
_CARDS_A_TASK_OF_PROOFS = 200
_MOST_PARTS = 2000
_BOARDS_MERGED = 2  # of each scenario, in looking for conflicts


class Job(NamedTuple):
    boards: tuple[Board, ...]
    cards: tuple[Card, ...]
    custom: dict[str, CustomCard]  # by name: those that a finding's scenario must define for itself
    depth: int
    options: Options
    rulings: Mapping[int, Ruling] = {}  # those that have variables, each by the number of its first board


class Task(NamedTuple):
    """One of `parts` shares of the `singles` or `pairs` on one side of a board, or of the `proofs` for its family; or
    a board's `conflicts`."""

    what: str
    board: int
    player: str = ""
    part: int = 0
    parts: int = 1
    only: tuple[frozenset[str], ...] = ()  # when it is done again: for each added card, the names left undecided
    known: frozenset[str] = frozenset()  # cards that need no proof, as some board has shown them to be exceptions

    def wanted(self, pieces: Sequence[Piece], place: int = 0) -> Sequence[Piece]:
        """Those of the pieces that are to be tried as the first added card, or as the second."""
        return [piece for piece in pieces if piece.name in self.only[place]] if self.only else pieces


class Cause(NamedTuple):
    kind: str
    source: str
    text: str
    rank: int
    cards: int  # how many it takes: 1 or 2, or 0 for a conflict
    prevails: str = ""


class Recipe(NamedTuple):
    """How to show a finding, in values that JSON can hold. The least is the simplest."""

    size: list[int]
    board: int
    placed: Sequence[tuple[int, str | None, Sequence[Any]]]  # the number of each piece, its choice, and its spot
    how: str
    claim: Sequence[Any] | None
    start: dict[str, Any] | None = None  # in the board's place: another of its family, which a proof came upon


class Shrink(NamedTuple):
    """The task of making the scenario of a finding small."""

    cause: Cause
    recipe: Recipe


class Hits(NamedTuple):
    """Each of `names` has, for each card that it takes, the names that can stand in that place."""

    names: list[tuple[list[str], ...]]
    recipe: Recipe
    added: list[str]
    scenario: dict[str, Any]
    details: Mapping[str, Any] = {}  # further fields of the `Finding`, which go with `scenario`


class Answer(NamedTuple):
    hits: dict[Cause, Hits]
    boards: int = 0  # that are accounted for
    played: int = 0
    undecided: tuple[Unsettled, ...] = ()


def tasks_of(job: Job) -> Iterator[Task]:
    """Single boards come first, since they find most exceptions soonest, and pairs last."""
    size = _CARDS_A_TASK if job.options.reduce else _CARDS_A_TASK_UNREDUCED
    yield from _shares(job, "singles", size)
    yield from (Task("conflicts", number) for number in _partners(job))
    parts = math.ceil(len(job.cards) / _CARDS_A_TASK_OF_PROOFS)
    for number, ruling in job.rulings.items():
        for player, part in itertools.product(keepers(ruling.family.scenario), range(parts)):
            yield Task("proofs", number, player, part, parts)
    if job.depth > 1:
        yield from _shares(job, "pairs", _FIRST_CARDS_A_TASK)


def kin_of(task: Task | Shrink) -> Hashable:
    """The shares of one side of a board all begin by sorting the pool into classes."""
    return (task.what, task.board, task.player) if isinstance(task, Task) else task.cause


def _shares(job: Job, what: str, size: int) -> Iterator[Task]:
    parts = min(math.ceil(len(job.cards) / size), _MOST_PARTS)
    for number, board in enumerate(job.boards):
        players = [HOLDER] * (what == "singles") if board.played else map(str, board.scenario.players)
        yield from (Task(what, number, player, part, parts) for player in players for part in range(parts))


def _partners(job: Job) -> dict[int, list[int]]:
    rulings = ((number, board) for number, board in enumerate(job.boards) if board.is_a_ruling)
    by_source = itertools.groupby(rulings, key=lambda each: each[1].source)
    return partners(dict(each for _, boards in by_source for each in itertools.islice(boards, _BOARDS_MERGED)))


class Bench:
    """Does the tasks of one job, and keeps what the next may need."""

    def __init__(self, job: Job, stockroom: Stockroom | None = None) -> None:
        self._job = job
        self._stockroom = stockroom or Stockroom(job.cards)
        self._table: tuple[int, Table] | None = None
        self._proofs: tuple[int, Proofs] | None = None
        self._pairing: Pairs  # on that table
        self._guesses: tuple[Hashable, list[Group]] | None = None

    def __call__(self, task: Task | Shrink, pulse: Pulse) -> Answer:
        if isinstance(task, Shrink):
            return Answer({task.cause: self._shown(task.cause, task.recipe, [], pulse)})
        if task.what == "conflicts":
            return self._conflicts(task.board, pulse)
        if self._table is None or self._table[0] != task.board:
            self._table = task.board, Table(self._job.boards[task.board], self._job.options, shared=True)
            self._pairing = Pairs(self._table[1], self._stockroom.stock)
        if task.what == "proofs":  # which are of families, and so add nothing to the count of boards
            return self._answer(task.board, self._prove(self._table[1], task, pulse))._replace(boards=0, played=0)
        search = self._singles if task.what == "singles" else self._pairs
        return self._answer(task.board, search(self._table[1], task, pulse))

    def _share(self, table: Table, task: Task, proofs: Proofs | None = None) -> list[Group]:
        """The shares are cut before any board is played, so that every worker cuts them alike."""
        key, stock = kin_of(task), self._stockroom.stock
        if self._guesses is None or self._guesses[0] != key:
            if proofs:
                self._guesses = key, list(proofs.first_guesses(table, stock, task.player))
            else:
                groups = fitting(table.board, table.layout.spots(stock, task.player))
                guesses = [guess for each in groups for guess in table.first_guess(each)]
                self._guesses = key, self._pairing.shares(guesses) if task.what == "pairs" else guesses
        share = self._guesses[1][task.part :: task.parts]
        return [guess._replace(pieces=pieces) for guess in share if (pieces := task.wanted(guess.pieces))]

    def _singles(self, table: Table, task: Task, pulse: Pulse) -> Iterator[Verdicts]:
        for guess in self._share(table, task):
            yield from table.settle((guess,), pulse)

    def _prove(self, table: Table, task: Task, pulse: Pulse) -> Iterator[Verdicts]:
        if self._proofs is None or self._proofs[0] != task.board:
            self._proofs = task.board, Proofs(self._job.rulings[task.board], self._job.options)
        proofs = self._proofs[1]
        for guess in self._share(table, task, proofs):
            if pieces := [piece for piece in guess.pieces if piece.name not in task.known]:
                yield from proofs.settle(guess._replace(pieces=pieces), pulse)

    def _pairs(self, table: Table, task: Task, pulse: Pulse) -> Iterator[Verdicts]:
        stock = {need: some for need, pieces in self._stockroom.stock.items() if (some := task.wanted(pieces, 1))}
        pairing = Pairs(table, stock) if task.only else self._pairing
        for guess in self._share(table, task):
            yield from pairing.of(guess, pulse)

    def _answer(self, number: int, verdicts: Iterable[Verdicts]) -> Answer:
        board = self._job.boards[number]
        names: defaultdict[Cause, list[tuple[list[str], ...]]] = defaultdict(list)
        recipes: dict[Cause, Recipe] = {}
        undecided: list[Unsettled] = []
        boards = played = 0
        for each in verdicts:
            count = _ways(each.groups)
            boards, played = boards + count, played + each.is_played
            is_settled = board.played and any(symptom.rank is Rank.LOOP for symptom in each.symptoms)
            if each.obstacle and not (each.misplaced or is_settled):
                left = tuple(tuple(piece.name for piece in group.pieces) for group in each.groups)
                undecided.append(Unsettled(each.obstacle, left, count))
            for cause, who, recipe in _credits(number, board, each):
                names[cause].append(who)
                recipes[cause] = min(recipe, recipes.get(cause, recipe), key=lambda recipe: recipe.size)
        hits = {cause: self._shown(cause, recipe, names[cause]) for cause, recipe in recipes.items()}
        return Answer(hits, boards, played, merged(undecided))

    def _shown(
        self, cause: Cause, recipe: Recipe, names: list[tuple[list[str], ...]], pulse: Pulse | None = None
    ) -> Hits:
        job, pieces = self._job, self._stockroom.pieces
        placed = [Placed(pieces[piece]._replace(chosen=chosen), Spot(*spot)) for piece, chosen, spot in recipe.placed]
        symptom = Symptom(cause.kind, Rank(cause.rank), recipe.how, Broken(*recipe.claim) if recipe.claim else None)
        board = job.boards[recipe.board]
        if recipe.start:
            board = board_in(job.rulings[recipe.board].family, from_mapping(recipe.start))
        scenario = example(board, placed, symptom, job.options, pulse)
        added = [piece.name for piece, _ in placed]
        own = scenario.get("cards", [])
        listed = [*(piece.listed_as for piece, _ in placed), *(board.cards if board.played else ())]
        custom = [job.custom[name] for name in dict.fromkeys(listed) if name in job.custom]
        custom = [card for card in custom if all(card.name != each["name"] for each in own)]
        defined = own + to_mapping(Scenario(cards=tuple(custom))).get("cards", [])
        keywords = as_keywords(each for card in custom for each in card.glossary)
        keywords |= scenario.get("keywords", {})
        labels = {
            "title": f"{' with '.join(added)} in {board.source}: {cause.text}",
            **({"keywords": keywords} if keywords else {}),
            **({"cards": defined} if defined else {}),
        }
        scenario = labels | scenario | labels
        named = [*added, *filter(None, [board.played])]
        dealt = Dealt(board.cards, cards_of(placed))
        told = explained(scenario, named, cause.text, job.options._replace(cards=dealt)) if pulse and pulse(0) else {}
        return Hits(names, recipe, added, scenario, told)

    @cached_property
    def _partners(self) -> dict[int, list[int]]:
        return _partners(self._job)

    def _conflicts(self, number: int, pulse: Pulse) -> Answer:
        job = self._job
        one, hits, undecided = job.boards[number], dict[Cause, Hits](), list[Unsettled]()
        for later in self._partners[number]:
            other = job.boards[later]
            for found in conflicts(one, other, job.options) if pulse(later + 1) else [CRASHED]:
                if isinstance(found, str):
                    undecided.append(Unsettled(found, (), 1))
                    continue
                cause = Cause("conflict", found.source, found.cause, found.rank, 0, found.prevails)
                recipe = Recipe([len(str(found.scenario)), number, later], number, (), "", None)
                scenario = {"title": f"{cause.source}: {cause.text}", **found.scenario}
                if cause not in hits:
                    options = job.options._replace(cards=Dealt(one.cards, other.cards))
                    told = explained(scenario, found.cards, cause.text, options)
                    hits[cause] = Hits([], recipe, list(found.cards), scenario, told)
        return Answer(hits, undecided=merged(undecided))


def _ways(groups: Sequence[Group]) -> int:
    """To take one piece from each, of different cards."""
    if len(groups) == 1:
        return len(groups[0].pieces)
    first, second = (Counter(piece.name for piece in group.pieces) for group in groups)
    return first.total() * second.total() - sum(count * second[name] for name, count in first.items())


def _credits(number: int, board: Board, verdicts: Verdicts) -> Iterator[tuple[Cause, tuple[list[str], ...], Recipe]]:
    """Each cause, with the names of the cards that it takes. Where the pool's own cards are played, it takes the one
    that is played and the one that is added."""
    for symptom in verdicts.symptoms:
        if not board.played:
            names = tuple([piece.name for piece in group.pieces] for group in verdicts.groups)
            yield _cause(board, symptom, len(names)), names, _recipe(number, board, verdicts, symptom)
        elif meddles(board, symptom):
            (group,) = verdicts.groups
            for piece in group.pieces:
                cause = Cause(symptom.kind, source_of(board, piece.name, symptom), symptom.how, symptom.rank, 2)
                recipe = _recipe(number, board, verdicts._replace(placed=(Placed(piece, group.spot),)), symptom)
                yield cause, ([board.played], [piece.name]), recipe


def _cause(board: Board, symptom: Symptom, cards: int) -> Cause:
    text = f"{symptom.how}, against `{board.wordings[symptom.claim]}`" if symptom.claim else symptom.how
    return Cause(symptom.kind, board.source, text, symptom.rank, cards)


def _recipe(number: int, board: Board, verdicts: Verdicts, symptom: Symptom) -> Recipe:
    """Its size is a total order, so that the example does not depend on which task ends first."""
    placed, start = verdicts.placed, verdicts.start and to_mapping(verdicts.start)
    spots = [spot for _, spot in placed]
    size = [
        len((verdicts.start or board.scenario).players),
        sum((spot.host is not None) + (spot.before is not None) for spot in spots),
    ]
    size += [
        *(piece.number for piece, _ in placed),
        number,
        *repr([start, *((piece.chosen, spot) for piece, spot in placed)]).encode(),
    ]
    pieces = [(piece.number, piece.chosen, spot) for piece, spot in placed]
    return Recipe(size, number, pieces, symptom.how, symptom.claim, start)
