"""The numbers that are chosen in a replay, and the boards for which that replay stands.

Each chosen number is a variable, with a value in the model that the replay follows. The side whose strategy it is, the
holder, has one value. The other side has several *cases*, each played as an option of its own, which together must take
in every number that it could choose.

A number lies *within* the last case that the game still shows when it is chosen, and a condition within the last case
that it mentions. So the cases make a tree, and the quantifiers follow it from the leaves: a number of the holder's gets
a term in the board and in the cases around it, all of which came earlier, and never in one that came later.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from apnap.model.errors import Undecided
from apnap.model.explorer import Chooser
from apnap.model.terms import (
    Num,
    Truth,
    all_of,
    and_,
    any_of,
    implies,
    int_var,
    not_,
    substitute,
    variables,
)
from apnap.verify.exploration.paths import Path
from apnap.verify.forcing.families.fitting import fitted, in_words, tidied
from apnap.verify.smt.elimination import for_every
from apnap.verify.smt.solver import Model, Query, Solver, value_in

ANY_NAME = "n@0"  # no name that a scenario can declare has this form
ANY = int_var(ANY_NAME)
CHOSEN = re.compile(r"(: )?(n@\d+)")  # in the words of a story; after a colon, the number is the answer to a question


def on_the_board(model: Model, allowed: Truth) -> Truth:
    """With no variable left but `ANY`."""
    values = {name: value_in(model, each) for name, each in variables(allowed).items() if each is not ANY}
    condition: Truth = substitute(allowed, values)
    return condition


@dataclass(eq=False)
class Choice:
    """Of a number, at one point of the game."""

    chooser: Chooser
    name: str
    allowed: Truth  # of `ANY`
    is_the_holders: bool
    within: Number | None
    numbers: dict[int, Number] = field(default_factory=dict)  # by their values in the model


class Number(NamedTuple):
    name: str
    choice: Choice

    @property
    def case(self) -> Number | None:
        return self.choice.within if self.choice.is_the_holders else self

    def cases(self) -> list[Number]:
        """Those that it lies within or is, the last first."""
        case = self.case
        return [] if case is None else [case, *(case.choice.within.cases() if case.choice.within else ())]


class Grounds(NamedTuple):
    """All that a run took from the model. On any board that meets the conditions, it goes the same way."""

    conditions: tuple[Truth, ...]
    choices: tuple[Choice, ...] = ()


class Numbers:
    """They are kept from one replay of a board to the next, which has more cases."""

    def __init__(self, solver: Solver, domain: Path, board: Model, is_the_holder: Callable[[Chooser], bool]) -> None:
        self.solver = solver
        self.domain = domain
        self.model = dict(board)
        self.named: dict[str, Number] = {}
        self._is_the_holder = is_the_holder
        self._choices: dict[Hashable, Choice] = {}

    def choice(self, point: Hashable, chooser: Chooser, name: str, allowed: Truth, shown: Iterable[str]) -> Choice:
        """`shown` are the variables that the game has at that point."""
        key = point, chooser, name, id(allowed)
        if key not in self._choices:
            choice = Choice(chooser, name, allowed, self._is_the_holder(chooser), self.last_case(shown))
            self._choices[key] = choice
            if not choice.is_the_holders and (least := self.least(allowed)) is not None:
                self.number(choice, least)
        return self._choices[key]

    def number(self, choice: Choice, value: int) -> Number:
        if value not in choice.numbers:
            name = f"n@{len(self.named) + 1}"
            choice.numbers[value] = self.named[name] = Number(name, choice)
            self.model[name] = value
        return choice.numbers[value]

    def last_case(self, names: Iterable[str]) -> Number | None:
        chains = [self.named[name].cases() for name in names if name in self.named]
        longest = max(chains, key=len, default=[])
        if not all(chain[0] in longest for chain in chains if chain):
            raise RuntimeError("numbers of two lines of play have met")
        return longest[0] if longest else None

    def least(self, condition: Truth) -> int | None:
        """The smallest value of `ANY` that meets a condition in the model. No rule lets a player choose below 0."""
        query = Query(on_the_board(self.model, condition))
        found = self.solver.model(query)
        return None if found is None else int(value_in(self.solver.least(query, ANY, found, 0), ANY))


class Region:
    """The boards on which the holder can choose numbers so that a replay goes as it did, whatever the others choose.

    If there are `gaps`, some numbers of the others were not played, and the replay shows nothing yet.
    """

    def __init__(self, numbers: Numbers, grounds: Iterable[Grounds], most_cases: int) -> None:
        self.gaps: list[tuple[Choice, int]] = []
        self._numbers = numbers
        self._most_cases = most_cases
        self._terms: dict[str, Num] = {}  # for the holder's numbers
        self._cases: dict[str, Truth] = {}  # which numbers each case stands for
        self._conditions: defaultdict[Number | None, list[Truth]] = defaultdict(list)
        self._choices: defaultdict[Number | None, list[Choice]] = defaultdict(list)
        grounds = list(grounds)
        for condition in dict.fromkeys(condition for each in grounds for condition in each.conditions):
            self._conditions[numbers.last_case(variables(condition))].append(condition)
        for choice in dict.fromkeys(choice for each in grounds for choice in each.choices):
            if not choice.is_the_holders:
                self._choices[choice.within].append(choice)
        self.boards = self._within(None)

    def _within(self, case: Number | None) -> Truth:
        numbers = self._numbers
        condition = all_of([*self._conditions[case], *map(self._whatever_is_chosen, self._choices[case])])
        if not value_in(numbers.model, condition):
            raise RuntimeError("a replay does not hold on its own board")
        condition = tidied(condition, numbers.domain)
        for name, number in reversed(numbers.named.items()):
            if number.choice.is_the_holders and number.case == case and name in variables(condition):
                self._terms[name], condition = fitted(int_var(name), condition, numbers.model, numbers.domain)
        return condition

    def _whatever_is_chosen(self, choice: Choice) -> Truth:
        """Every number is of some case. And each case has a number, since one may be the only legal option."""
        numbers = self._numbers
        if not all(self._conditions[case] for case in choice.numbers.values()):
            raise RuntimeError("a case was not played")  # each has at least the condition that it is allowed
        cases = {case.name: self._within(case) for case in choice.numbers.values()}
        self._cases.update(cases)
        is_played = implies(choice.allowed, any_of(substitute(holds, {name: ANY}) for name, holds in cases.items()))
        if (gap := numbers.least(not_(is_played))) is not None:
            if len(cases) >= self._most_cases or gap in choice.numbers:
                raise Undecided(
                    f"{choice.name}, which {choice.chooser} chooses, passed the limit of {self._most_cases:,} values "
                    "that have to be played one by one"
                )
            self.gaps.append((choice, gap))
        if self.gaps:
            return True
        exist = (fitted(int_var(name), holds, numbers.model, numbers.domain)[1] for name, holds in cases.items())
        return and_(for_every(numbers.solver, ANY, is_played), *exist)

    def worded(self, text: str) -> str:
        """With the holder's numbers as their terms, and the others' as n', n'' and so on."""

        def word(found: re.Match[str]) -> str:
            is_an_answer, name = found.groups("")
            if name not in self._numbers.named:
                return found[0]
            value = self._in_words(int_var(name))
            if is_an_answer and name in self._cases:
                return f": any {value} for which {self._in_words(self._cases[name])}"
            return f": {value}" if is_an_answer else f"({value})" if " " in value else value

        return CHOSEN.sub(word, text)

    def _in_words(self, value: Num | Truth) -> str:
        named, model = self._numbers.named, self._numbers.model
        while own := [name for name in variables(value) if name in named and named[name].choice.is_the_holders]:
            value = substitute(value, {name: self._terms.get(name, model[name]) for name in own})
        cases = (name for name in variables(value) if name in named)
        return in_words(substitute(value, {name: int_var("n" + "'" * len(named[name].cases())) for name in cases}))
