"""Test vectors: a concrete board, a line of play, and every state in which that play can legally end."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from apnap.cards.names import fold
from apnap.cards.source import open_cards
from apnap.game.core.seating import UNLISTED_LIBRARY
from apnap.game.game import Game
from apnap.game.setting import ONE_TYPE_FOR_ALL
from apnap.model.terms import BoolTerm, IntTerm
from apnap.notation.binding import Binding
from apnap.notation.scenario import CardName, Entry, Scenario, Side, Step, Unreadable
from apnap.notation.writing import to_mapping
from apnap.verify.budget import Budget, started
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.claims.values import PoolText, Value
from apnap.verify.claims.wording import plainly
from apnap.verify.exploration.lines import Halted, Reached
from apnap.verify.inquiry import Inquiry, failure_of
from apnap.verify.oracle.boards import Board, sample
from apnap.verify.oracle.needs import needed
from apnap.verify.oracle.reading import not_as_printed, state_of
from apnap.verify.oracle.states import Data, key_of
from apnap.verify.results import Observed, Options, Story, Verdict
from apnap.verify.scenario.families import describe_boards
from apnap.verify.scenario.lookup import FILLER, printed

VERSION = 1
_LIFE = {"normal": 20, "commander": 40}
_NAMING = ("subjects", "targets", "pay", "source", "pairs", "steps")
_NOT_SCRIPTED = "a test vector lists every action, so it cannot have a `free` step"
_NOT_LISTED = "a test vector's board is set by placing cards, and this one takes more, such as `earlier` or `attacking`"


class Ending(NamedTuple):
    state: Data
    observed: dict[str, Observed]
    choices: Story
    needs: tuple[str, ...] = ()  # the optional keys without which a state would hide what has happened


class Vector(NamedTuple):
    """`outcomes` are all the legal ones. There are none if the rules forbid the play."""

    bindings: dict[str, Binding]
    scenario: Data
    outcomes: tuple[Ending, ...]
    attempt: int | None = None  # the `illegal` step, from 1, that this play ends by trying


class Omitted(NamedTuple):
    """A board, or with no `bindings` the whole scenario, whose outcomes are not all known."""

    verdict: Verdict
    reason: str
    bindings: dict[str, Binding] | None = None
    attempt: int | None = None


class Suite(NamedTuple):
    """What one scenario yields."""

    document: Scenario | Unreadable
    vectors: tuple[Vector, ...] = ()
    omitted: tuple[Omitted, ...] = ()
    scope: str = ""
    all_boards: bool = False  # every board of the scenario is among `vectors`


def suite(document: Scenario | Unreadable, options: Options, most: int) -> Suite:
    """Never raises. The boards share the time limit."""
    if isinstance(document, Unreadable):
        return Suite(document, omitted=(Omitted(Verdict.INVALID, str(document)),))
    if document.has_free_play or document.has_a_prologue:
        why = _NOT_SCRIPTED if document.has_free_play else _NOT_LISTED
        return Suite(document, omitted=(Omitted(Verdict.UNSUPPORTED, why),))
    options = started(options)
    try:
        with Budget(options).enforced():
            boards, is_all = sample(document, most)
    except Exception as error:
        return Suite(document, omitted=(Omitted(*failure_of(error)),))
    made = [_vector(board, play, attempt, options) for board in boards for play, attempt in _plays(board.scenario)]
    vectors = tuple(each for each in made if isinstance(each, Vector))
    omitted = tuple(each for each in made if isinstance(each, Omitted))
    if not boards:
        omitted = (Omitted(Verdict.UNDECIDED, "none of the smallest boards satisfies `given`"),)
    scope = describe_boards(document) if is_all else f"only the {len(boards)} smallest of: {describe_boards(document)}"
    return Suite(document, vectors, omitted, scope, is_all and not omitted)


def _plays(board: Scenario) -> Iterator[tuple[tuple[Step, ...], int | None]]:
    """Claims are no part of a vector. An `illegal` step gets a play of its own, which ends by trying it."""
    taken: list[Step] = []
    attempts = []
    for number, step in enumerate(board.play, 1):
        if step.illegal:
            attempts.append(((*taken, step._replace(illegal=False, rule=None, hold=True)), number))
        elif step.kind != "check":
            taken.append(step)
    yield tuple(taken), None
    yield from attempts


def _vector(board: Board, play: tuple[Step, ...], attempt: int | None, options: Options) -> Vector | Omitted:
    observe = () if attempt else board.scenario.observe
    scenario = board.scenario._replace(play=play, claims=(), forces=(), observe=observe, expect="proved")
    try:
        inquiry = Inquiry(scenario, options)
        with inquiry.budget.enforced():
            outcomes = endings(inquiry)
        return Vector(board.bindings, spelt_out(scenario), outcomes, attempt)
    except Exception as error:
        return Omitted(*failure_of(error), board.bindings, attempt)


def endings(inquiry: Inquiry) -> tuple[Ending, ...]:
    """All the legal ones of a concrete board. Raises if any line of play was not followed to its end."""
    scenario, options = inquiry.scenario, inquiry.options
    found = _played(inquiry)
    if any(map(_may_show_a_chosen_type, found)) and ONE_TYPE_FOR_ALL in inquiry.summary()["scope"]:
        found = _played(Inquiry(scenario, options._replace(reduce=False)))
    bare = scenario._replace(play=(), observe=())
    starts = cache(lambda: [each.state for each in _played(Inquiry(bare, options))])
    return tuple(each._replace(needs=(*each.needs, *needed(each.state, scenario, starts))) for each in found)


def _played(inquiry: Inquiry) -> list[Ending]:
    def read(g: Game, evaluator: Evaluator, _: int) -> Ending:
        observed = {each.text: plainly(g, _plain(g, evaluator.value(each))) for each in inquiry.scenario.observe}
        return Ending(state_of(g), observed, (), tuple(sorted(not_as_printed(g))))

    found: dict[tuple[str, str], Ending] = {}
    for boards in inquiry.boards(read):
        for report in inquiry.reports(boards):
            if isinstance(report, Halted):
                raise report.error
            if isinstance(report, Reached):
                choices = tuple(note for note in report.line.story() if note.chooser is not None)
                ending = report.value._replace(choices=choices)
                found.setdefault((key_of(ending.state), repr(ending.observed)), ending)
    return [found[key] for key in sorted(found)]


def _may_show_a_chosen_type(ending: Ending) -> bool:
    """A short cut lets one creature type stand for many, which is sound only while no state names it."""
    return "subtypes" in ending.needs or any("token" in obj for obj in ending.state["objects"])


def _plain(g: Game, value: Value) -> Value:
    """Forks on whatever a player's choice left open."""
    if isinstance(value, tuple):
        return type(value)(_plain(g, item) for item in value)
    if isinstance(value, PoolText):
        return value.spelt(g.concrete)
    return (
        g.branch(value) if isinstance(value, BoolTerm) else g.concrete(value) if isinstance(value, IntTerm) else value
    )


def spelt_out(board: Scenario) -> Data:
    """A concrete scenario in the file format, but with no shorthand or default that a reader would have to know."""
    cards = open_cards(tuple(map(printed, board.cards)))
    players = [player for player in board.players if isinstance(player, str)]
    listed = {side.player: side for side in board.board}

    def proper(name: object) -> str:
        """Either face of a card stays that face."""
        card = cards.find(str(name))
        known = [] if card is None else [card.name, *(face.name for face in card.faces)]
        return next((each for each in known if fold(each) == fold(str(name))), known[0] if known else str(name))

    def side(player: str) -> Side:
        given = listed.get(player, Side(player))
        zones = {"library": (Entry(FILLER, copies=UNLISTED_LIBRARY),), **dict(given.zones)}
        return given._replace(
            life=_LIFE[board.format] if given.life is None else given.life,
            zones=tuple(
                (zone, tuple(entry(each, zone) for each in entries if each.copies or each.alias))
                for zone, entries in zones.items()
            ),
        )

    def entry(given: Entry, zone: str) -> Entry:
        stamp = (given.order if given.timestamp is None else given.timestamp) if zone == "battlefield" else None
        links = {"attached": named(given.attached), "exiled_with": named(given.exiled_with)}
        return given._replace(card=given.card if given.description else proper(given.card), timestamp=stamp, **links)

    def named(value: Any) -> Any:
        """A reference, a step or a tuple of them, with each card's name as it is printed."""
        if isinstance(value, Step):
            return value._replace(**{field: named(getattr(value, field)) for field in _NAMING})
        if isinstance(value, tuple):
            return tuple(map(named, value))
        return CardName(proper(value.name)) if isinstance(value, CardName) else value

    sides = tuple(map(side, players))
    written = to_mapping(board._replace(board=sides, play=named(board.play)))
    for each in sides:
        zones = written["board"][each.player]
        for zone, entries in each.zones:
            zones[zone] = [
                item if isinstance(item, dict) else {"card": given.card, "count": given.copies}
                for given, item in zip(entries, zones[zone], strict=True)
            ]
        if each.mana:
            zones["mana"] = dict(each.mana)
    table = {"players": players, "format": board.format, "active": board.active or players[0]}
    rest: Data = {key: written[key] for key in ("keywords", "cards", "board", "play", "observe") if key in written}
    return {**table, "turn": board.turn, "step": board.step, **rest, "play": written.get("play", [])}
