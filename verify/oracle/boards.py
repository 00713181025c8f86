"""The concrete boards of a scenario, smallest first."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from apnap.model.errors import Unsupported
from apnap.notation import expressions as e
from apnap.notation import limits
from apnap.notation.binding import Binding, bind
from apnap.notation.places import Misread
from apnap.notation.scenario import PlayerCount, Scenario, Variable

_CANDIDATES_FOR_A_BOARD = 1000  # so that a `given` which few boards satisfy cannot keep the search going for ever


class Board(NamedTuple):
    bindings: dict[str, Binding]
    scenario: Scenario


class Sample(NamedTuple):
    boards: tuple[Board, ...]
    is_all: bool  # the scenario has no other board


def sample(scenario: Scenario, most: int) -> Sample:
    """Boards that differ only in what unnamed players are called count once."""
    boards: list[Board] = []
    for tried, (bindings, seating) in enumerate(_candidates(scenario)):
        if tried > most * _CANDIDATES_FOR_A_BOARD:
            return Sample(tuple(boards), False)
        if all(_holds(scenario, condition, bindings, seating) for condition in scenario.given):
            if len(boards) == most:
                return Sample(tuple(boards), False)
            boards.append(Board(bindings, bind(scenario, bindings, seating)))
    players = scenario.players
    is_all = not isinstance(players, PlayerCount) or (players.high is not None and players.high <= limits.PLAYERS)
    if is_all and not boards:
        shown = " and ".join(map(str, scenario.given))
        raise Misread(scenario.given[0].place, f"no board satisfies what is given: {shown}")
    return Sample(tuple(boards), is_all)


def _holds(scenario: Scenario, condition: e.Expression, bindings: dict[str, Binding], seating: Sequence[str]) -> bool:
    """Binding computes any plain value of a scenario, so the condition takes the place of one."""
    bare = Scenario(variables=scenario.variables, active=scenario.active, turn=condition)
    return bool(bind(bare, bindings, seating).turn)


def _candidates(scenario: Scenario) -> Iterator[tuple[dict[str, Binding], Sequence[str]]]:
    """By the total distance of all values from their first ones, so that an endless range starves no other."""
    tables = [
        (seating, [_values(variable, scenario, seating) for variable in scenario.variables])
        for seating in _seatings(scenario)
    ]
    names = [variable.name for variable in scenario.variables]
    for distance in itertools.count():
        found = False
        for further, (seating, ranges) in enumerate(tables[: distance + 1]):
            for values in _at_distance(ranges, distance - further):
                found = True
                yield dict(zip(names, values, strict=True)), seating
        if not found:
            return


def _seatings(scenario: Scenario) -> list[Sequence[str]]:
    if not isinstance(scenario.players, PlayerCount):
        return [scenario.players]
    low, high = scenario.players
    taken = {entry.alias.upper() for _, _, entry in scenario.entries() if entry.alias}
    names = [name for number in range(1, limits.PLAYERS + len(taken) + 1) if (name := f"P{number}") not in taken]
    return [names[:count] for count in range(low, min(high or limits.PLAYERS, limits.PLAYERS) + 1)]


def _values(variable: Variable, scenario: Scenario, seating: Sequence[str]) -> Sequence[Binding]:
    match variable.kind:
        case "player":
            active = scenario.active
            is_active = isinstance(active, e.Expression) and active.tree == e.Var(variable.name)
            return seating[:1] if is_active and isinstance(scenario.players, PlayerCount) else seating
        case "bool":
            return (False, True)
        case "card":
            return variable.cards
        case "int":
            furthest = variable.low + 2**31  # no sample gets this far
            return range(variable.low, (furthest if variable.high is None else min(variable.high, furthest)) + 1)
    raise Unsupported(f"`{variable.name}: any {variable.card_type}` stands for no list of boards")


def _at_distance(ranges: Sequence[Sequence[Binding]], distance: int) -> Iterator[tuple[Binding, ...]]:
    if not ranges:
        yield from [()] * (distance == 0)
        return
    first, *rest = ranges
    most_of_rest = sum(len(values) - 1 for values in rest)
    for index in range(max(0, distance - most_of_rest), min(distance + 1, len(first))):
        for others in _at_distance(rest, distance - index):
            yield first[index], *others
