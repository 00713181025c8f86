"""What is modelled, by rule number, and what rests on each named constraint."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, cast

from apnap import game
from apnap.constraints.registry import RULES, Decision, Rule
from apnap.constraints.unfolding import unfold
from apnap.game.game import Game
from apnap.model.terms import Term, Truth
from apnap.notation.scenario import Scenario
from apnap.verify.check import check
from apnap.verify.exploration.replay import Trail
from apnap.verify.inquiry import Inquiry
from apnap.verify.results import Options, Verdict

RULE_NUMBER = re.compile(r"[1-9]\d\d\.\d+[a-z]{0,2}")
_SAMPLED_LINES = 32  # of each family, since one with any number of objects has no last line


def in_book_order(number: str) -> tuple[int, int, int, str]:
    section, _, rest = number.partition(".")
    digits = rest.rstrip("abcdefghijklmnopqrstuvwxyz")
    return int(section), int(digits), len(rest), rest[len(digits) :]


def constraints() -> list[Rule[...]]:
    return sorted(RULES, key=lambda rule: in_book_order(rule.number))


def procedures() -> list[str]:
    """The numbers that the engine can give as the reason for a step, other than those of named constraints.

    They are read from its source, so that the list cannot fall behind it.
    """
    found = {
        node.value
        for file in Path(game.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and RULE_NUMBER.fullmatch(node.value)
    }
    return sorted(found - {number for rule in RULES for number in rule.numbers}, key=in_book_order)


def rests_on(scenario: Scenario, rule: Rule[...]) -> bool:
    """Whether a scenario that is proved with the constraint is refuted without it."""
    return check(scenario, Options(without=frozenset({rule.name}))).verdict is Verdict.REFUTED


def resting_on(rule: Rule[...], scenarios: Iterable[Scenario]) -> Iterator[Scenario]:
    for scenario in scenarios:
        result = check(scenario)
        if result.verdict is Verdict.PROVED and rule.number in result.rules and rests_on(scenario, rule):
            yield scenario


def sample_formula(rule: Rule[...], scenario: Scenario) -> Truth | None:
    """The constraint over state variables, as it is applied in some decision of the scenario."""
    met: list[tuple[Decision, Any, int]] = []

    def hear(kind: str, detail: Any) -> None:
        if kind == "decision" and any(guard.rule is rule for guards in detail.guards for guard in guards):
            met.append((detail, inquiry.explorer.path, inquiry.explorer.choices))

    inquiry = Inquiry(scenario, Options(), hear, recording=True)
    for boards in inquiry.boards(lambda g, read, index: None, asks=True):
        for _ in islice(inquiry.reports(boards), _SAMPLED_LINES):
            pass
        for decision, path, choices in met.copy():
            inquiry.explorer.begin(Trail(), path, choices)
            view = cast("Game", decision.view).fork()
            for formulas in unfold(decision._replace(view=view), view.name_of).formulas:
                for named, formula in formulas:
                    if named is rule and isinstance(formula, Term):
                        return formula
        met.clear()
    return None
