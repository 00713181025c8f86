"""From what the user asks for to a `Job`: the pool is compiled, and each scenario is judged and given its boards."""

from __future__ import annotations

import gc
import itertools
import math
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from apnap.cards.pool import Pool, read_pool
from apnap.cards.source import open_cards
from apnap.model.card import Card, PrintedCard
from apnap.model.errors import Invalid
from apnap.notation.scenario import CustomCard, Scenario
from apnap.notation.writing import to_mapping
from apnap.verify.exploration.lines import describe_fault
from apnap.verify.results import Options, Verdict
from apnap.verify.sweep.boards import Board, Prepared, prepare
from apnap.verify.sweep.own_play import MOST_CARDS, own_boards
from apnap.verify.sweep.pieces import Stockroom
from apnap.verify.sweep.probes import probes
from apnap.verify.sweep.records.inputs import CODE, SCENARIOS, TEXT, Inputs, board_digests, digest
from apnap.verify.sweep.records.release import code_digest
from apnap.verify.sweep.searching import Pulse
from apnap.verify.sweep.tasks import Job
from apnap.verify.sweep.workers import Crew, Lost, Work

_Task = TypeVar("_Task")
_Answer = TypeVar("_Answer")
PoolSource: TypeAlias = "str | os.PathLike[str] | Iterable[str] | None"
Progress: TypeAlias = Callable[[str, int, int], None]  # the stage, how much of it is done, and how much there is

_CARDS_A_CHUNK = 500
_PATIENCE = 600.0
# With no number given, a scenario is swept on as many boards as keep its boards times the pool's cards to this.
_WORK_A_SCENARIO, _MOST_BOARDS = 15_000, 12


class Plan(NamedTuple):
    job: Job
    stockroom: Stockroom
    inputs: Inputs
    scenarios: int  # that have boards
    unsupported: dict[str, str]  # why, for each such card
    skipped: tuple[str, ...]  # a sentence for each scenario, and each name of the pool, that was left out
    surprises: tuple[Verdict, ...]
    refuted: dict[str, str]  # why, for each scenario that is swept though it is refuted by itself


class _Chunk(NamedTuple):
    names: Sequence[str]
    custom: tuple[PrintedCard, ...]


class _Compiled(NamedTuple):
    cards: list[Card]  # those that are supported
    faults: list[str]
    unsupported: dict[str, str]


def pool_of(source: PoolSource) -> Pool:
    """A path is a list or a card file, and None is every card that is known."""
    if isinstance(source, str | os.PathLike):
        return read_pool(Path(source))
    cards = open_cards()
    if source is None:
        return Pool(tuple(cards.pool_names()))
    found = {name: cards.full_name(name) for name in source}
    skipped = tuple(cards.explain_missing(name) for name, full in found.items() if full is None)
    if len(skipped) == len(found):
        raise Invalid(skipped[0] if skipped else "there are no cards in the pool")
    return Pool(tuple(dict.fromkeys(filter(None, found.values()))), (), skipped)


def plan(
    scenarios: Sequence[Scenario],
    pool: Pool,
    depth: int,
    boards: int | None,
    options: Options,
    jobs: int,
    progress: Progress,
    *,
    is_whole: bool = False,
    longest: float | None = None,
) -> Plan:
    """The pool `is_whole` if it is whatever the store has. Scenarios are judged with the `longest` timeout that the
    sweep has had, so that a shorter one takes away no boards."""
    pool = pool if depth else Pool(())
    cards, faults, unsupported = _supported(pool, jobs, progress)
    source = open_cards(pool.custom)
    work = max(1, len(cards)) ** depth
    most = boards or max(1, min(_MOST_BOARDS, _WORK_A_SCENARIO // work))
    to_play = [] if scenarios or len(cards) < 2 else cards
    scenarios = scenarios or probes()
    thorough = Options(without=options.without, timeout=longest)  # no board depends on the reductions
    asked = [(label, each, most, thorough) for label, each in zip(_labels(scenarios), scenarios, strict=True)]
    held = tuple(cards)
    stockroom = Stockroom(held)
    pool_digest = cache(lambda: digest([source.printed(card.name) or card.name for card in cards]))
    patience = _PATIENCE + 10 * (longest or math.inf)
    answers = _in_order(
        _prepare, asked, jobs, "scenarios", progress, lambda: (pool_digest(), stockroom.stock), patience
    )
    prepared = [Prepared((), Verdict.UNDECIDED, each.reason) if isinstance(each, Lost) else each for each in answers]
    firsts = itertools.accumulate((len(each.boards) for each in prepared), initial=0)
    rulings = {first: each.ruling for first, each in zip(firsts, prepared, strict=False) if each.ruling}
    own, unplayed = _own_boards(to_play, pool, thorough, jobs, progress)
    every_board = (*(board for each in prepared for board in each.boards), *own)
    job = Job(every_board, held, _definitions(pool), depth, options, rulings)
    question = {
        SCENARIOS: digest([(label, to_mapping(each)) for label, each, _, _ in asked]),
        "pool of cards": "all" if is_whole else digest(sorted(pool.names)),
        "depth": str(depth),
        "setting of --boards, --no-reduce or --without": digest([boards, options.reduce, sorted(options.without)]),
    }
    origins, store = {label: each for label, each, _, _ in asked}, open_cards()
    by_source = itertools.groupby(job.boards, lambda board: board.source)
    laid = [each for label, some in by_source for each in board_digests(origins.get(label), some, store)]
    inputs = Inputs(question, {CODE: code_digest(), TEXT: pool_digest()}, laid)
    skipped = [f"{label}: {each.reason}" for (label, *_), each in zip(asked, prepared, strict=True) if not each.boards]
    surprises = tuple(each.surprise for each in prepared if each.surprise)
    return Plan(
        job,
        stockroom,
        inputs,
        len(asked) - len(skipped),
        unsupported,
        (*pool.skipped, *faults, *skipped, *unplayed),
        surprises,
        {each.boards[0].source: each.reason for each in prepared if each.boards and each.reason},
    )


def _own_boards(
    cards: Sequence[Card], pool: Pool, options: Options, jobs: int, progress: Progress
) -> tuple[list[Board], list[str]]:
    """Also gives a sentence for each card that has none."""
    if len(cards) > MOST_CARDS:
        return [], [f"casting and activating the pool's cards: that is done for a pool of up to {MOST_CARDS}"]
    answers = _in_order(partial(_exercise, pool.custom, options), cards, jobs, "boards", progress)
    unplayed = [
        f"playing {card.name}: {answer.reason if isinstance(answer, Lost) else 'no board was found for it'}"
        for card, answer in zip(cards, answers, strict=True)
        if isinstance(answer, Lost) or not answer
    ]
    return [board for answer in answers if not isinstance(answer, Lost) for board in answer], unplayed


def _exercise(custom: tuple[PrintedCard, ...], options: Options, card: Card, pulse: Pulse) -> list[Board]:
    return list(own_boards(card, open_cards(custom), options))


def _labels(scenarios: Sequence[Scenario]) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for number, scenario in enumerate(scenarios, 1):
        label = scenario.id or scenario.title or f"scenario {number}"
        seen[label] += 1
        yield label if seen[label] == 1 else f"{label} ({seen[label]})"


def _in_order(
    work: Work[_Task, _Answer],
    tasks: Sequence[_Task],
    jobs: int,
    stage: str,
    progress: Progress,
    chore: Callable[[], object] | None = None,
    patience: float = _PATIENCE,
) -> list[_Answer | Lost]:
    answers: dict[int, _Answer | Lost] = {}
    with closing(Crew(_Numbered(work, tasks), jobs, patience)) as crew, _collector_paused():
        for number, answer in crew.run(range(len(tasks)), chore):
            answers[number] = answer
            progress(stage, len(answers), len(tasks))
    return [answers[number] for number in range(len(tasks))]


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Reading a whole pool makes a million objects and no garbage, and the collector would walk them many times."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class _Numbered(Generic[_Task, _Answer]):
    def __init__(self, work: Work[_Task, _Answer], tasks: Sequence[_Task]) -> None:
        self._work = work
        self._tasks = tasks

    def __call__(self, number: int, pulse: Pulse) -> _Answer:
        return self._work(self._tasks[number], pulse)


def _supported(pool: Pool, jobs: int, progress: Progress) -> _Compiled:
    """In the order of their names. Only what was never compiled goes to workers: fetching a card from one takes longer
    than reading it from the cache."""
    source = open_cards(pool.custom)
    with _collector_paused():
        known = {name: source.at_hand(name) for name in pool.names}
    chunks = list(_chunks(pool, [name for name, card in known.items() if card is None]))
    cards, faults = [card for card in known.values() if card and not card.blockers], []
    unsupported = {name: _why_not(card) for name, card in known.items() if card and card.blockers}
    for compiled in _in_order(_compile, chunks, jobs, "cards", progress):
        if isinstance(compiled, Lost):
            raise Invalid(f"the pool could not be compiled: {compiled.reason}")
        cards += compiled.cards
        faults += compiled.faults
        unsupported |= compiled.unsupported
    return _Compiled(sorted(cards, key=lambda card: card.name), faults, dict(sorted(unsupported.items())))


def _why_not(card: Card) -> str:
    return f'"{card.blockers[0].clause}": {card.blockers[0].reason}'


def _chunks(pool: Pool, wanted: Iterable[str]) -> Iterator[_Chunk]:
    names, custom = sorted(wanted), {card.name: card for card in pool.custom}
    for start in range(0, len(names), _CARDS_A_CHUNK):
        some = names[start : start + _CARDS_A_CHUNK]
        yield _Chunk(some, tuple(custom[name] for name in some if name in custom))


def _compile(chunk: _Chunk, pulse: Pulse) -> _Compiled:
    source, cards, faults, unsupported = open_cards(chunk.custom), [], [], {}
    for name in chunk.names:
        try:
            card = source.find(name)
        except Invalid:
            raise
        except Exception as error:  # one card that trips the grammar must not stop the rest
            faults.append(f"{name}: {describe_fault(error)}")
            unsupported[name] = describe_fault(error)
            continue
        if card and card.blockers:
            unsupported[name] = _why_not(card)
        elif card:
            cards.append(card)
    return _Compiled(cards, faults, unsupported)


def _prepare(task: tuple[str, Scenario, int, Options], pulse: Pulse) -> Prepared:
    return prepare(*task)


def _definitions(pool: Pool) -> dict[str, CustomCard]:
    """For the cards of a card file that the store lacks, so that a finding replays without the file.

    A scenario can define only cards of one face, so each face stands alone.
    """
    store, defined = open_cards(), {}
    for card in pool.custom:
        if store.printed(card.name) != card:
            for name, face in zip((card.name, *(each.name for each in card.faces[1:])), card.faces, strict=True):
                defined[name] = CustomCard(
                    name,
                    face.mana_cost,
                    face.type_line,
                    face.text.replace(face.name, "~") if name != face.name else face.text,
                    face.power,
                    face.toughness,
                    face.loyalty,
                    glossary=card.glossary,
                )
    return defined
