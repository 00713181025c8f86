"""The answer and the reasons for a `forces` claim, which come from its strategy or from the defence."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from apnap.model.explorer import Note
from apnap.notation.scenario import Scenario
from apnap.verify.explanation import examples
from apnap.verify.explanation.clauses import sentence
from apnap.verify.explanation.naming import proper_names
from apnap.verify.explanation.paraphrases import paraphrase
from apnap.verify.explanation.results import MOST_REASONS, Reason
from apnap.verify.explanation.sentences import Phrasing
from apnap.verify.forcing.telling import accounts
from apnap.verify.results import Result, Story, Strategy

_LONGEST_LINE = 10  # sentences in one reason


def reasons(strategies: Sequence[Strategy]) -> tuple[Reason, ...]:
    """The main line of each, and then the answers to defences."""
    told = [(each, accounts.of_a_proof(each, MOST_REASONS)) for each in strategies[:MOST_REASONS]]
    lines = [_line(f"Where {each.boards}" if each.boards else "The main line", account.line) for each, account in told]
    answers = (reason for _, account in told for reason in _answers(account))
    return tuple(islice([*lines, *answers], MOST_REASONS))


def refutation(scenario: Scenario, result: Result) -> tuple[str, tuple[Reason, ...]]:
    defence, example = result.defence, result.counterexample
    assert defence is not None and example is not None
    board, account = example.scenario, accounts.of_a_defence(defence, MOST_REASONS - 1)
    goal = next(Phrasing(board).statement(each.that.tree) for each in board.forces if each.that.text == defence.that)
    where = f"with {examples.in_words(example.bindings)}, " if example.bindings else ""
    answer = f"no: {where}{defence.by} cannot make sure that {goal}; {account.summary}"
    return sentence(answer, proper_names(scenario)), (_line("The best try", account.line), *_answers(account))


def _answers(account: accounts.Account) -> Iterator[Reason]:
    return (_reason(str(each), each.answer[0]) for each in account.variations if each.answer)


def _line(title: str, line: Story) -> Reason:
    """It goes under the rule by which it ends."""
    if not line:
        return _reason(f"{title}: nobody does anything.", Note("", "117.4"))
    moves = line if len(line) <= _LONGEST_LINE else (*(note for note in line[:-1] if note.chooser), line[-1])
    said = [accounts.capital(note.text) for note in moves]
    if (skipped := len(said) - _LONGEST_LINE) > 0:
        said[_LONGEST_LINE - 1 :] = [f"After {skipped} more move{'s' * (skipped > 1)}, {moves[-1].text}"]
    return _reason(f"{title}: {'. '.join(said)}.", line[-1])


def _reason(text: str, decisive: Note) -> Reason:
    """An action goes under the rule that lets it be taken there."""
    if decisive.rule in ("508.1", "509.1"):
        return Reason(text, f"{decisive.rule}a", paraphrase(f"{decisive.rule}a", "choice"))
    is_an_action = decisive.rule in ("601.2", "602.2") or not paraphrase(decisive.rule)
    rule = "117.7" if decisive.text.startswith("in response") else "117.1" if is_an_action else decisive.rule
    return Reason(text, rule, paraphrase(rule))
