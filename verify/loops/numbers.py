"""The numbers of a state that a round of a loop can change."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TypeAlias

from apnap.game.core import aside, herds
from apnap.model.enums import Zone
from apnap.model.state import State
from apnap.model.terms import IntTerm, Num, eq, linear_parts, show, substitute, variables
from apnap.verify.exploration.paths import Path

Where: TypeAlias = tuple[object, str, object]  # a player or an object, a field, and which entry of it
Growth: TypeAlias = Mapping[Where, int]
REPEATS = "repeats"  # how the name of a number of rounds begins
_FLOORS = {"size": 1, "life": None}


def numbers(state: State) -> dict[Where, Num]:
    found: dict[Where, Num] = {}

    def note(where: Where, value: Num) -> Num:
        found[where] = value
        return value

    with_numbers(state, note)
    return found


def floor(where: Where) -> int | None:
    """The least that a number can be in any game."""
    return _FLOORS.get(where[1], 0)


def growth_between(before: Mapping[Where, Num], state: State) -> dict[Where, int]:
    """Each change by a plain amount."""
    changes = {where: value - before[where] for where, value in numbers(state).items() if where in before}
    return {where: change for where, change in changes.items() if isinstance(change, int) and change}


def grown(state: State, growth: Growth, rounds: Num) -> State:
    return with_numbers(state, lambda where, value: value + rounds * growth.get(where, 0))


def solved_rounds(path: Path) -> dict[str, Num]:
    """Each number of rounds that the line has come to fix, in terms of its other variables."""
    solved: dict[str, Num] = {}
    for name, rounds in variables(path.formula()).items():
        if name.startswith(REPEATS) and isinstance(rounds, IntTerm):
            atoms = [part.args[0] if part.op == "not" else part for part in path.key]
            bounds = [substitute(atom.args[0], solved) for atom in atoms if atom.op == "le"]
            terms = [(factor, part, each) for each in bounds for factor, part in linear_parts(each)[1]]
            slopes = [(factor, each) for factor, part, each in terms if part is rounds and abs(factor) == 1]
            values = [rounds - slope * (each - slack) for slope, each in slopes for slack in (0, 1)]
            fixed = next((value for value in sorted(values, key=show) if path.implies(eq(rounds, value))), None)
            if fixed is not None:
                solved = {other: substitute(value, {name: fixed}) for other, value in solved.items()} | {name: fixed}
    return solved


def with_values(state: State, values: Mapping[str, Num]) -> State:
    return with_numbers(state, lambda _, number: substitute(number, values))


def with_numbers(state: State, change: Callable[[Where, Num], Num]) -> State:
    """A copy, with `change` applied to each number that can grow."""

    def tallies(holder: object, field: str, pairs: tuple[tuple[str, Num], ...]) -> tuple[tuple[str, Num], ...]:
        return tuple((kind, change((holder, field, kind), count)) for kind, count in pairs)

    twin = state.copy()
    twin.trigger_counts = tallies(None, "triggered", state.trigger_counts)
    twin.times = tallies(None, "times", state.times)
    for player, side in state.sides.items():
        twin.sides[player] = side._replace(
            life=change((player, "life", None), side.life),
            pool=tuple(change((player, "pool", kind), amount) for kind, amount in enumerate(side.pool)),
            counters=tallies(player, "counters", side.counters),
        )
    for oid in aside.zones(state)[Zone.BATTLEFIELD]:
        obj = state.objects[oid]
        damage = change((oid, "damage", None), obj.damage)
        twin.objects[oid] = obj._replace(damage=damage, counters=tallies(oid, "counters", obj.counters))
    for oid, obj in twin.objects.items():
        if (obj.marks or obj.card is None) and herds.is_herd(obj):
            twin.objects[oid] = herds.resized(obj, change((oid, "size", None), herds.size(obj)))
    return twin
