"""Sets of truth assignments, as ordered binary decision diagrams.

They hold the ways in which a choice among very many may have gone. Equal sets are the same object, so a state that has
one can be compared with another, which a formula for Z3 could not. The libraries for this want a manager with all its
variables declared, and take longer to load than most scenarios take to prove.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from functools import cache, reduce
from typing import TypeAlias
from weakref import WeakValueDictionary

Variable: TypeAlias = tuple[int, int]  # they are tested in their natural order
_LAST: Variable = (2**62, 0)


class Diagram:
    """The assignments of `no` with the variable false, and those of `yes` with it true."""

    __slots__ = ("__weakref__", "no", "variable", "yes")

    def __init__(self, variable: Variable, no: Diagram | None = None, yes: Diagram | None = None) -> None:
        self.variable, self.no, self.yes = variable, no or self, yes or self

    def __and__(self, other: Diagram) -> Diagram:
        return _combined(self, other, NONE, {})

    def __or__(self, other: Diagram) -> Diagram:
        return _combined(self, other, ALL, {})

    def __invert__(self) -> Diagram:
        return _rebuilt(self, _node, {ALL: NONE, NONE: ALL})

    def forgetting(self, variables: Collection[Variable]) -> Diagram:
        """The assignments that some values of these variables would put in the set."""
        join = lambda variable, no, yes: no | yes if variable in variables else _node(variable, no, yes)  # noqa: E731
        return _rebuilt(self, join, {ALL: ALL, NONE: NONE})

    def variables(self) -> list[Variable]:
        """Those that it depends on."""
        return sorted({each.variable for each in self._inner()})

    def forced(self) -> dict[Variable, bool]:
        """The variables that have one value throughout the set, which must not be empty."""
        inner, order = self._inner(), self.variables()
        places = {variable: place for place, variable in enumerate([*order, _LAST])}
        values: dict[Variable, set[bool]] = {variable: set() for variable in order}
        for each in inner:
            for value, below in ((False, each.no), (True, each.yes)):
                if below is not NONE:
                    values[each.variable].add(value)
                    for skipped in order[places[each.variable] + 1 : places[below.variable]]:
                        values[skipped] = {False, True}
        return {variable: seen.pop() for variable, seen in values.items() if len(seen) == 1}

    def _inner(self) -> set[Diagram]:
        found, waiting = {ALL, NONE}, [self]
        while waiting:
            if (each := waiting.pop()) not in found:
                found.add(each)
                waiting += (each.no, each.yes)
        return found - {ALL, NONE}


ALL, NONE = Diagram(_LAST), Diagram(_LAST)
_NODES = WeakValueDictionary[tuple[Variable, Diagram, Diagram], Diagram]()


def _node(variable: Variable, no: Diagram, yes: Diagram) -> Diagram:
    if no is yes:
        return no
    found = _NODES.get((variable, no, yes))
    if found is None:
        found = _NODES[variable, no, yes] = Diagram(variable, no, yes)
    return found


def _combined(
    one: Diagram, other: Diagram, decisive: Diagram, known: dict[tuple[Diagram, Diagram], Diagram]
) -> Diagram:
    if one is decisive or other is decisive:
        return decisive
    if one is other or other.variable is _LAST:
        return one
    if one.variable is _LAST:
        return other
    found = known.get((one, other))
    if found is None:
        first = min(one.variable, other.variable)
        left = (one.no, one.yes) if one.variable == first else (one, one)
        right = (other.no, other.yes) if other.variable == first else (other, other)
        no, yes = _combined(left[0], right[0], decisive, known), _combined(left[1], right[1], decisive, known)
        found = known[one, other] = _node(first, no, yes)
    return found


def _rebuilt(
    diagram: Diagram, join: Callable[[Variable, Diagram, Diagram], Diagram], known: dict[Diagram, Diagram]
) -> Diagram:
    if diagram not in known:
        known[diagram] = join(diagram.variable, _rebuilt(diagram.no, join, known), _rebuilt(diagram.yes, join, known))
    return known[diagram]


def where(variable: Variable, value: bool = True) -> Diagram:
    return _node(variable, NONE, ALL) if value else _node(variable, ALL, NONE)


def depending_on(variable: Variable, no: Diagram, yes: Diagram) -> Diagram:
    if variable < no.variable and variable < yes.variable:
        return _node(variable, no, yes)
    return where(variable, False) & no | where(variable) & yes


def union(diagrams: Iterable[Diagram]) -> Diagram:
    return reduce(Diagram.__or__, diagrams, NONE)


def by_count(variables: Iterable[Variable]) -> list[Diagram]:
    """For each number from 0 up, the assignments in which just so many of the variables are true."""
    order = sorted(variables)

    @cache
    def exactly(count: int, place: int) -> Diagram:
        if not 0 <= count <= len(order) - place:
            return NONE
        if place == len(order):
            return ALL
        return _node(order[place], exactly(count, place + 1), exactly(count - 1, place + 1))

    return [exactly(count, 0) for count in range(len(order) + 1)]
