"""The lines of play that go with a verdict: strategies, the defence, and a line for each `possible` claim."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from apnap.notation.places import quoted
from apnap.verify.results import Result, Story, Strategy

if TYPE_CHECKING:
    from apnap.verify.forcing.telling.accounts import Account

MOST_STRATEGIES = 4  # that are told, unless all are asked for: a family can need dozens
_LONGEST_CLAIM = 200


class Solution(NamedTuple):
    """`tree` is every branch, where that was asked for."""

    heading: str
    label: str  # of the line
    line: Story
    variations: tuple[str, ...] = ()
    remark: str = ""  # on what is left out
    tree: tuple[str, ...] = ()


def accounts(result: Result, *, everything: bool = False) -> Iterator[tuple[Strategy, Account]]:
    """Of the defence, or of the strategies."""
    if result.defence or result.strategies:
        from apnap.verify.forcing.telling.accounts import MOST_VARIATIONS, of_a_defence, of_a_proof

        most = None if everything else MOST_VARIATIONS
        if result.defence:
            yield result.defence, of_a_defence(result.defence, most)
        for strategy in result.strategies[: None if everything else MOST_STRATEGIES]:
            yield strategy, of_a_proof(strategy, most)


def in_brief(story: Story) -> Story:
    """Free play is mostly passes, which are left out."""
    from apnap.verify.forcing.telling.sentences import is_of_free_play, told

    return told([story]) if is_of_free_play(story) else story


def solutions(result: Result, *, everything: bool = False, log: bool = False) -> Iterator[Solution]:
    """With `log`, a main line is told event by event."""
    for strategy, account in accounts(result, everything=everything):
        where = f"where {strategy.boards}, " * bool(strategy.boards)
        is_a_defence = strategy is result.defence
        claim = quoted(strategy.that, _LONGEST_CLAIM)
        remark = f"and {account.untold:,} more, which --all shows" if account.untold else ""
        yield Solution(
            f"the defence: {account.summary}" if is_a_defence else f"{where}{claim}: {account.summary}",
            "best try" if is_a_defence else "main line",
            strategy.main_line() if log else account.line,
            tuple(map(str, account.variations)),
            remark,
            _tree(strategy) if everything else (),
        )
    if not everything and (untold := len(result.strategies[MOST_STRATEGIES:])):
        yield Solution(f"and {untold:,} more, which --all shows", "", ())
    for claim, story, is_for_all in result.examples:
        heading = f"{quoted(claim, _LONGEST_CLAIM)} is possible"
        yield Solution(
            heading, "line" if is_for_all else "line, on some of the boards", story if log else in_brief(story)
        )


def _tree(strategy: Strategy) -> tuple[str, ...]:
    from apnap.verify.forcing.telling.accounts import in_full

    return tuple(in_full(strategy))
