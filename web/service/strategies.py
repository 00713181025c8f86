"""A strategy or a defence in words, and a game against a strategy."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from apnap.game.setting import RunsShort
from apnap.model.errors import Invalid
from apnap.notation.scenario import Scenario
from apnap.notation.writing import to_yaml
from apnap.verify.explanation import examples
from apnap.verify.forcing import replaying
from apnap.verify.forcing.one_board import Contest
from apnap.verify.forcing.telling import accounts
from apnap.verify.forcing.telling.sentences import told
from apnap.verify.forcing.telling.sparring import Bout, Move, Partner
from apnap.verify.inquiry import Inquiry
from apnap.verify.results import Options, Result, Story, Strategy
from apnap.web.service import lines
from apnap.web.service.boards import board_of
from apnap.web.service.drafts import scenario_in
from apnap.web.service.requests import Json, Request
from apnap.web.service.verdicts import SECONDS, verdict_on

_MOST_VARIATIONS = 100
_partner = lru_cache(maxsize=1)(Partner)


def in_words(scenario: Scenario, result: Result | None, options: Options) -> Json:
    """`example` is one board of a family, since only one board can be played on."""
    proofs, defeat = (result.strategies, result.defence) if result else ((), None)
    found = [_account(each, accounts.of_a_proof(each, _MOST_VARIATIONS)) for each in proofs]
    defence = defeat and _account(defeat, accounts.of_a_defence(defeat, _MOST_VARIATIONS))
    is_a_family = bool(found) and scenario.is_a_family
    example = to_yaml(examples.example(scenario, options._replace(began=None))[0]) if is_a_family else None
    return {"strategies": found, "defence": defence, "example": example}


def _account(strategy: Strategy, account: accounts.Account) -> Json:
    return {
        "by": strategy.by,
        "that": strategy.that,
        "boards": strategy.boards,
        "line": _notes(account.line),
        "variations": [
            {"condition": each.condition, "answer": _notes(each.answer), "ways": each.ways}
            for each in account.variations
        ],
        "untold": account.untold,
    }


def _notes(story: Story) -> list[Json]:
    return [lines.told(note._replace(text=accounts.capital(note.text))) for note in story]


def spar(request: Request) -> Json:
    """The game after the opponent's `moves` against the strategy of that number."""
    scenario, options = scenario_in(text := request.text("text")), request.options(SECONDS)
    moves = list(map(_move, request.items("moves")))
    if scenario.is_a_family:
        raise Invalid("a strategy can be played against on one board only, and this scenario has many")
    result = verdict_on(text, scenario, options)
    if request.count("strategy") >= len(result.strategies):
        raise Invalid(f"there is no strategy to play against: {result.reason}")
    strategy = result.strategies[request.count("strategy")]
    if strategy.has_variables:
        raise Invalid(
            "this strategy answers any number that a player might choose, so it cannot be played move by move"
        )
    game = _partner(strategy).bout(moves, stops_for_mana=request.flag("stops_for_mana"))
    before, board = _boards(scenario, options._replace(began=None), strategy, game)
    earlier = told(branch.story for branch in game.played[: game.answered])
    story = told([*(branch.story for branch in game.played), game.story])
    question = game.question and {
        "number": game.question.number,
        "text": game.question.text,
        "options": [{"label": each, "mana": each in game.question.for_mana} for each in game.question.options],
    }
    return {
        "by": strategy.by,
        "that": strategy.that,
        "story": _notes(story),
        "known": sum(one == other for one, other in zip(earlier, story, strict=False)),
        "question": question,
        "dropped": game.is_dropped,
        "board": board,
        "before": before,
    }


def _move(item: object) -> Move:
    match item:
        case {"number": int(number), "option": str(option)}:
            return Move(number, option)
    raise Invalid("each of `moves` must have the `number` of a question and an `option`")


def _boards(scenario: Scenario, options: Options, strategy: Strategy, game: Bout) -> Sequence[Json | None]:
    """Before the last move, and now."""
    inquiry = Inquiry(scenario, options)
    ((family, domain),) = inquiry.domains()
    claim = next(each for each in scenario.forces if (each.by, each.that.text) == (strategy.by, strategy.that))
    line = [branch for branch in game.played if branch.to is not None]
    contest = Contest(inquiry, family, domain, claim)
    reached = replaying.checkpoints(contest.reference, contest.start, line)
    if len(reached) <= len(line) and options.reduce:  # the line may have a payment that stands for all
        inquiry.pays_in_one_way = True
        with suppress(RunsShort):
            other = Contest(inquiry, family, domain, claim)
            if len(further := replaying.checkpoints(other.reference, other.start, line)) > len(reached):
                contest, reached = other, further
    shown = (reached[place] if place < len(reached) else None for place in (game.answered, len(line)))
    return [board_of(contest.reference.look(at)) if at and at.state else None for at in shown]
