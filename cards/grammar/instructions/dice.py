"""Rolling dice, and tables of results (706)."""

from __future__ import annotations

from apnap.cards.grammar.build import instructions, steps
from apnap.cards.grammar.instructions.sentences import CLOSED, Passage, whole_passage
from apnap.cards.grammar.parser import phrases, rule, terminal
from apnap.model import tree as t

_DICE = {"four-sided die": 4, "six-sided die": 6, **{f"d{sides}": sides for sides in (4, 6, 8, 10, 12, 20, 100)}}
_ANY_RESULT = 1_000
Row = tuple[int, int, t.Effect]

rule("order", f"roll a <={'|'.join(_DICE)}>")(lambda die: t.RollDie(_DICE[die]))
rule("order", f"roll a <={'|'.join(_DICE)}> and add <amount>")(lambda die, more: t.RollDie(_DICE[die], modifier=more))
phrases("amount", {"the result": t.AmountThisWay("roll")})


@rule("results", "<integer> — <integer>", "<integer> <=+>", "<integer>")
def results(low: int, high: int | str | None = None) -> tuple[int, int]:
    return low, low if high is None else _ANY_RESULT if isinstance(high, str) else high


@terminal("bar")
def bar(word: str) -> bool | None:
    return word == "|" or None


@rule("table", "[<table>] [¶|.] <results> <bar> <passage>")
def table(before: tuple[Row, ...] | None, span: tuple[int, int], _: bool, row: Passage) -> tuple[Row, ...] | None:
    effect, follows = whole_passage(row), not before or before[-1][1] + 1 == span[0]
    return (*(before or ()), (*span, effect)) if effect and follows else None


@rule("passage", "<passage> <table>")
def with_table(passage: Passage, rows: tuple[Row, ...]) -> Passage | None:
    """The rows must cover every result (706.3a)."""
    *before, roll = instructions(passage.parts[-1])
    if not isinstance(roll, t.RollDie) or passage.open_branch or rows[0][0] != 1 or rows[-1][1] < roll.sides:
        return None
    if roll.modifier != 0 and rows[-1][1] != _ANY_RESULT:
        return None
    return passage.with_last(steps(*before, roll.but(table=rows)), CLOSED)
