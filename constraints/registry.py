"""The named constraints: formulas over a `View`, each under its rule number."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec

from apnap.model.errors import Invalid
from apnap.model.explorer import Chooser, Rules
from apnap.model.terms import Truth
from apnap.model.view import View

_P = ParamSpec("_P")


class Rule(Generic[_P]):
    """`restated` are other numbers for the same constraint, and `cited` are rules that merely call on it."""

    def __init__(
        self,
        formula: Callable[Concatenate[View, _P], Truth],
        number: str,
        paraphrase: str,
        restated: tuple[str, ...],
        cited: tuple[str, ...],
    ) -> None:
        self.formula = formula
        self.name = formula.__name__
        self.number = number
        self.paraphrase = paraphrase
        self.numbers = (number, *restated)
        self.cited = cited

    def __call__(self, *args: _P.args, **_: _P.kwargs) -> Guard:
        return tuple.__new__(Guard, (self, args))  # a third of the time that the named tuple's own constructor takes

    def __repr__(self) -> str:
        return f"<Rule {self.number} {self.name}>"


class Guard(NamedTuple):
    """A rule applied to particular objects and players."""

    rule: Rule[...]
    args: tuple[Any, ...]


class Decision(NamedTuple):
    """A choice, or a check with a single option, as `Explorer.observe` reports it when the game is recording.

    `view` is the game at that moment. `allowed` is what the guards of each option came to.
    """

    view: View
    chooser: Chooser | Rules
    question: str
    options: tuple[str, ...]
    guards: tuple[tuple[Guard, ...], ...]
    allowed: tuple[Truth, ...]
    dropped: frozenset[Rule[...]]


RULES: list[Rule[...]] = []


def rule(
    number: str, paraphrase: str, *, restated: tuple[str, ...] = (), cited: tuple[str, ...] = ()
) -> Callable[[Callable[Concatenate[View, _P], Truth]], Rule[_P]]:
    def register(formula: Callable[Concatenate[View, _P], Truth]) -> Rule[_P]:
        named = Rule(formula, number, paraphrase, restated, cited)
        RULES.append(named)
        return named

    return register


def rules_numbered(numbers: Iterable[str]) -> frozenset[Rule[...]]:
    """The constraints that `--without` drops. A constraint's own name picks it alone."""
    found: set[Rule[...]] = set()
    for number in numbers:
        named = [each for each in RULES if number in each.numbers or number == each.name]
        if not named:
            raise Invalid(f"no named constraint has the number {number}; `apnap rules` lists those that do")
        found.update(named)
    return frozenset(found)
