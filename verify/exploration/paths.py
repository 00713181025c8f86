"""Path conditions: what a line of play has assumed about the variables.

A path is always satisfiable. It answers what it can from the form of a condition, asks the solver for the rest, and
remembers every answer, so that replaying a line costs no solver call.
"""

from __future__ import annotations

import math
from typing import TypeAlias

from apnap.model.errors import Undecided
from apnap.model.terms import BoolTerm, IntTerm, Num, Term, Truth, all_of, le, linear_parts, not_, variables
from apnap.verify.smt.solver import Query, Solver, value_in

Interval: TypeAlias = tuple[float, float]  # each end is an int, or infinite

_EVERYTHING: Interval = (-math.inf, math.inf)
_VERY_LOW = -(10**12)


def conjuncts(condition: BoolTerm) -> tuple[BoolTerm, ...]:
    return condition.args if condition.op == "and" else (condition,)


def as_bound(condition: BoolTerm) -> tuple[IntTerm, Interval] | None:
    """The variable and its interval, if the condition says no more than that the one lies in the other."""
    negated = condition.op == "not"
    atom = condition.args[0] if negated else condition
    if atom.op != "le" and (negated or atom.op != "eq"):
        return None
    constant, parts = linear_parts(atom.args[0])
    (factor, variable), *others = parts
    if others or factor != 1 or variable.op != "int":
        return None
    if atom.op == "eq":
        return variable, (-constant, -constant)
    return variable, (1 - constant, math.inf) if negated else (-math.inf, -constant)


def narrowed(one: Interval, other: Interval) -> Interval:
    return max(one[0], other[0]), min(one[1], other[1])


class Path:
    __slots__ = ("_answers", "_bounds", "_children", "_entangled", "_least", "_solver", "conditions", "key")

    def __init__(self, solver: Solver) -> None:
        self.conditions: tuple[BoolTerm, ...] = ()
        self.key: frozenset[Term] = frozenset()  # the conjuncts of the conditions
        self._solver = solver
        self._bounds: dict[Term, Interval] = {}
        self._entangled: frozenset[Term] = frozenset()  # the variables of conjuncts that are not mere bounds
        self._answers: dict[Term, bool] = {}
        self._least: dict[Term, int] = {}
        self._children: dict[Term, Path] = {}

    def formula(self, since: Path | None = None) -> Truth:
        """All that is assumed, or all that was assumed after an earlier path."""
        return all_of(self.conditions[len(since.conditions) if since else 0 :])

    def assuming(self, condition: Truth) -> Path:
        """The path with one more condition, which must be able to hold."""
        if not isinstance(condition, Term) or condition in self.key:
            return self
        child = self._children.get(condition)
        if child is None:
            child = self._children[condition] = Path(self._solver)
            child.conditions = (*self.conditions, condition)
            child.key = self.key.union(conjuncts(condition))
            child._bounds, child._entangled = self._bounds.copy(), self._entangled
            for part in conjuncts(condition):
                if bound := as_bound(part):
                    child._bounds[bound[0]] = narrowed(child._bounds.get(bound[0], _EVERYTHING), bound[1])
                else:
                    child._entangled = child._entangled.union(variables(part).values())
        return child

    def allows(self, condition: Truth) -> bool:
        """Whether the condition holds on some board that gets here."""
        if not isinstance(condition, Term):
            return condition
        answer = self._answers.get(condition)
        if answer is None:
            answer = self._evident(condition)
            if answer is None:
                answer = self._independent(condition) or self._solver.can_hold(self.conditions, condition)
            self._answers[condition] = answer
            if not answer and self._solver.on_ruled_out:
                self._solver.on_ruled_out(self, condition)
        return answer

    def implies(self, condition: Truth) -> bool:
        return not self.allows(not_(condition))

    def least(self, value: IntTerm) -> int:
        """The smallest that a value can be here."""
        if value not in self._least:
            floor = self._interval(value)[0]
            if isinstance(floor, int) and self.allows(le(value, floor)):
                self._least[value] = floor
                return floor
            if not isinstance(floor, int):
                if self.allows(le(value, _VERY_LOW)):
                    raise Undecided(f"{value} has to be a plain number here, and has no lower limit")
                floor = _VERY_LOW if self.allows(le(value, -1)) else 0
            query = Query(self.formula())
            model = self._solver.least(query, value, self._solver.model(query) or {}, floor)
            self._least[value] = value_in(model, value)
        return self._least[value]

    def _interval(self, value: Num) -> Interval:
        """Bounds on a value; they need not be tight."""
        constant, parts = linear_parts(value)
        low: float = constant
        high: float = constant
        for factor, atom in parts:
            ends = [factor * end for end in self._bounds.get(atom, _EVERYTHING)]
            low, high = low + min(ends), high + max(ends)
        return low, high

    def _evident(self, condition: BoolTerm) -> bool | None:
        """The value that a condition has on every board that gets here, if that is plain to see."""
        if condition in self.key:
            return True
        op = condition.op
        if op == "not":
            inner = self._evident(condition.args[0])
            return None if inner is None else not inner
        if not_(condition) in self.key:
            return False
        if op in ("le", "eq"):
            low, high = self._interval(condition.args[0])
            if low > 0 or (op == "eq" and high < 0):
                return False
            return True if high <= 0 and (op == "le" or low == 0) else None
        if op in ("and", "or"):
            values = [self._evident(part) for part in condition.args]
            decisive = op == "or"
            return decisive if decisive in values else None if None in values else not decisive
        return None

    def _independent(self, condition: BoolTerm) -> bool:
        """Whether a condition that is not evident plainly can hold, as it bears on one variable that has only bounds.

        Such a variable takes every value in its interval, whatever the others are.
        """
        atom = condition.args[0] if condition.op == "not" else condition
        if atom.op == "bool":
            return atom not in self._entangled
        bound = as_bound(atom)
        return bound is not None and bound[0] not in self._entangled
