"""Checks the laws of `laws`, and says which constraints are to blame when one fails."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any, NamedTuple

from apnap.constraints.registry import Guard, Rule
from apnap.model.terms import Truth, and_, not_
from apnap.verify.budget import Budget
from apnap.verify.results import Options
from apnap.verify.rules.laws import STATE, Law
from apnap.verify.smt.solver import Model, Query, Solver


class Finding(NamedTuple):
    """`state` is None if the law holds, and `rules` are then all that it speaks of. Otherwise they are a minimal
    conflicting set: the law fails with just these in force, and holds in that state if any one more is dropped."""

    statement: str
    rules: tuple[Rule[...], ...]
    state: Model | None


def _breach(law: Law, dropped: Collection[Rule[...]], used: dict[Rule[...], None]) -> tuple[Truth, Truth]:
    def judge(guard: Guard, view: Any = STATE) -> Truth:
        used[guard.rule] = None
        return guard.rule in dropped or guard.rule.formula(view, *guard.args)

    claim = law.claim(judge)
    return claim.given, and_(claim.given, not_(claim.holds))


def examine(law: Law, dropped: frozenset[Rule[...]] = frozenset()) -> Finding:
    solver = Solver(Budget(Options()))
    used: dict[Rule[...], None] = {}
    given, breach = _breach(law, dropped, used)
    if solver.model(Query(given)) is None:
        raise AssertionError(f"the law assumes what no state satisfies: {law.statement}")
    state = solver.model(Query(breach))
    if state is None:
        return Finding(law.statement, tuple(used), None)
    blamed = [rule for rule in used if rule not in dropped]
    for rule in blamed.copy():
        rest = [other for other in blamed if other is not rule]
        smaller = solver.model(Query(_breach(law, used.keys() - rest, {})[1]))
        if smaller is not None:
            blamed, state = rest, smaller
    return Finding(law.statement, tuple(blamed), state)
