"""The smallest board on which a scenario fails: the fewest players, then the smallest numbers, in the file's order."""

from __future__ import annotations

import string
from collections.abc import Sequence
from typing import NamedTuple, cast

from apnap.model.errors import Undecided
from apnap.model.terms import Num, Truth, and_, eq, greatest, lt, or_
from apnap.notation import limits
from apnap.notation.expressions import Player
from apnap.notation.scenario import PlayerCount, Scenario
from apnap.verify.abstraction.any_card import Unknown
from apnap.verify.claims.values import Value, number
from apnap.verify.exploration.lines import Line
from apnap.verify.results import Binding
from apnap.verify.scenario.families import Family
from apnap.verify.smt.solver import Model, Query, Solver, value_in


class Failure(NamedTuple):
    """A scenario fails on the boards that answer `query`. `by` is `claim` or `step`.

    `shown` is a line of play to tell of. If it is a `witness`, then that line alone shows the failure; otherwise it
    takes all of them.
    """

    by: str
    query: Query
    reason: str
    shown: Line | None
    witness: bool = False


class Found(NamedTuple):
    failure: Failure
    family: Family
    model: Model
    size: tuple[int, ...]


def _measures(scenario: Scenario, family: Family) -> list[tuple[Num, int]]:
    """What makes a board large, most important first, each with a value that it cannot be below."""
    measures: list[tuple[Num, int]] = [(family.player_count, len(family.seats))]
    for kind in ("int", "bool"):
        for variable in scenario.variables:
            if variable.kind == kind:
                value = number(family.values[variable.name])
                measures.append((value, variable.low) if variable.low >= 0 else (greatest(value, -value), 0))
    return measures + [each for it in family.values.values() if isinstance(it, Unknown) for each in it.measures()]


def smaller(scenario: Scenario, family: Family, than: Found | None) -> Truth:
    """The condition for a board of this family to be smaller than one that was found."""
    if than is None:
        return True
    condition: Truth = False
    for (value, _), known in reversed(list(zip(_measures(scenario, family), than.size, strict=True))):
        condition = or_(lt(value, known), and_(eq(value, known), condition))
    return condition


def smallest(solver: Solver, scenario: Scenario, family: Family, failure: Failure, best: Found | None) -> Found | None:
    """The smallest board of a failure, if it has one that is smaller than the best so far."""
    query = failure.query.also(smaller(scenario, family, best))
    model = solver.model(query)
    if model is None:
        return None
    size = []
    for value, floor in _measures(scenario, family):
        if not isinstance(value, int):
            model = solver.least(query, value, model, floor)
        size.append(value_in(model, value))
        query = query.also(eq(value, size[-1]))
    return Found(failure, family, model, tuple(size))


def board_of(scenario: Scenario, family: Family, model: Model) -> tuple[dict[str, Binding], Sequence[str]]:
    """The value of each variable, and the names of all players in turn order."""
    if isinstance(scenario.players, PlayerCount):
        seating = _names(scenario, value_in(model, family.player_count))
        names = {player: seating[value_in(model, seat)] for player, seat in family.seats.items()}
    else:
        seating, names = scenario.players, {player: player for player in scenario.players}
    values = ((variable.name, family.values[variable.name]) for variable in scenario.variables)

    def bound(value: Value) -> Binding:
        if isinstance(value, Unknown):
            return value.example(model)
        return names[value.name] if isinstance(value, Player) else cast("Binding", value_in(model, value))

    return {name: bound(value) for name, value in values}, seating


def _names(scenario: Scenario, count: int) -> Sequence[str]:
    if count > limits.PLAYERS:
        raise Undecided(f"the smallest board that fails has {count:,} players, past the limit of {limits.PLAYERS}")
    taken = {entry.alias.upper() for _, _, entry in scenario.entries() if entry.alias}
    letters = tuple(string.ascii_uppercase[:count])
    if len(letters) == count and taken.isdisjoint(letters):
        return letters
    return [name for number in range(1, count + len(taken) + 1) if (name := f"P{number}") not in taken][:count]
