"""A condition that holds for every value of a variable, said without that variable."""

from __future__ import annotations

import operator
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any

from apnap.model import terms
from apnap.model.errors import Undecided
from apnap.model.terms import IntTerm, Term, Truth, and_, not_, variables
from apnap.verify.smt.solver import Query, Solver, nonlinear

_BUILDERS: Mapping[str, Callable[..., Any]] = {
    **{sign: terms.COMPARISONS[sign] for sign in ("<", "<=", ">=", ">")},
    "=": lambda left, right: (terms.iff if _is_a_truth(left) else terms.eq)(left, right),
    "if": lambda test, then, otherwise: (terms.either if _is_a_truth(then) else terms.ite)(test, then, otherwise),
    "true": lambda: True,
    "false": lambda: False,
    "and": terms.and_,
    "or": terms.or_,
    "not": not_,
    "+": lambda *parts: terms.total(parts),
    "-": lambda first, *rest: first - terms.total(rest) if rest else -first,
    "*": lambda *parts: reduce(operator.mul, parts),
    "div": terms.floor_div,
    "mod": terms.modulo,
}


def for_every(solver: Solver, variable: IntTerm, condition: Truth) -> Truth:
    """Z3's answer is checked by a plain query, so it is true only where the condition is, whatever the variable."""
    named = variables(condition)
    if variable.args[0] not in named:
        return condition
    if len(named) == 1:
        return solver.model(Query(not_(condition))) is None
    if nonlinear(condition):
        raise _too_hard()
    found: Truth = not_(_read(solver.without(variable, not_(condition)), named, {}))
    if variable.args[0] in variables(found) or solver.model(Query(and_(found, not_(condition)))) is not None:
        raise _too_hard()
    return found


def _is_a_truth(value: object) -> bool:
    return isinstance(value, bool | terms.BoolTerm)


def _too_hard() -> Undecided:
    return Undecided("Z3 could not say for which boards a condition holds whatever number is chosen")


def _read(formula: Any, named: Mapping[str, Term], done: dict[int, Any]) -> Any:
    import z3

    if z3.is_int_value(formula):
        return formula.as_long()
    if not z3.is_app(formula):
        raise _too_hard()
    if formula.get_id() not in done:
        name = formula.decl().name()
        if formula.decl().kind() == z3.Z3_OP_UNINTERPRETED and name in named:
            return named[name]
        if name not in _BUILDERS:
            raise _too_hard()
        done[formula.get_id()] = _BUILDERS[name](*(_read(part, named, done) for part in formula.children()))
    return done[formula.get_id()]
