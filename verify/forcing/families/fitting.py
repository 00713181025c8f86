"""A term for a number, such as k - 3, that serves on as many boards as can be."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

from apnap.model.terms import (
    BoolTerm,
    IntTerm,
    Num,
    Term,
    Truth,
    all_of,
    any_of,
    floor_div,
    linear_parts,
    not_,
    show,
    substitute,
    total,
    variables,
)
from apnap.verify.exploration.paths import Interval, Path, as_bound, conjuncts, narrowed
from apnap.verify.smt.solver import Model, subterms, value_in


def tidied(condition: Truth, domain: Path) -> Truth:
    """The same within the domain, without the parts that others imply. It must be able to hold there."""
    bounds = [part for part in _parts(condition) if isinstance(part, BoolTerm) and as_bound(part)]
    others = (part for part in _parts(condition) if not any(part is bound for bound in bounds))
    parts = _parts(all_of([*bounds, *(_simpler(part, domain.assuming(all_of(bounds))) for part in others)]))
    for _ in range(2):  # from each end, so that a later part also does away with an earlier one
        path, kept = domain, []
        for part in reversed(parts):
            if not path.implies(part):
                path = path.assuming(part)
                kept.append(part)
        parts = kept
    return all_of(parts)


def fitted(variable: IntTerm, condition: Truth, model: Model, domain: Path) -> tuple[Num, Truth]:
    """A term to put for the variable, and what the condition then comes to. That is true in the model, as it was.

    Any term would be sound. Those at which a comparison changes are the likely ones, and being few they let few
    regions cover a family.
    """
    name = variable.args[0]
    compared = (term.args[0] for term in subterms(condition) if term.op in ("le", "eq"))
    likely = dict.fromkeys(root for value in compared for root in _roots(_as_in(model, value), variable))
    fits = [(term, then) for term in likely if value_in(model, then := substitute(condition, {name: term}))]
    fits = fits or [(model[name], substitute(condition, {name: model[name]}))]
    return min(
        ((term, tidied(then, domain)) for term, then in fits),
        key=lambda fit: (len(_parts(fit[1])), -len(variables(fit[0])), len(show(fit[0])), show(fit[0])),
    )


def in_words(value: Num | Truth) -> str:
    """In the syntax of claims, with the bounds of each variable together."""
    if not isinstance(value, BoolTerm):
        return show(value)
    ranges: dict[str, Interval] = {}
    others = []
    for part in conjuncts(value):
        if bound := as_bound(part):
            ranges[show(bound[0])] = narrowed(ranges.get(show(bound[0]), bound[1]), bound[1])
        else:
            others.append(show(part))
    return " and ".join([*(_bounded(name, *ranges[name]) for name in sorted(ranges)), *sorted(others)])


def _bounded(name: str, low: float, high: float) -> str:
    if low == high:
        return f"{name} == {low}"
    if math.isinf(low) or math.isinf(high):
        return f"{name} <= {high}" if math.isinf(low) else f"{name} >= {low}"
    return f"{low} <= {name} <= {high}"


def _parts(condition: Truth) -> list[Truth]:
    return [*conjuncts(condition)] if isinstance(condition, Term) else [] if condition else [False]


def _simpler(condition: Truth, domain: Path) -> Truth:
    """With each `not` taken inwards, and without the comparisons that the domain settles."""
    if isinstance(condition, bool):
        return condition
    inner = condition.args[0] if (is_negated := condition.op == "not") else condition
    if inner.op not in ("and", "or"):
        return domain.implies(condition) or (domain.allows(condition) and condition)
    parts = (_simpler(not_(part) if is_negated else part, domain) for part in inner.args)
    return all_of(parts) if (inner.op == "and") != is_negated else any_of(parts)


def _as_in(model: Model, value: Any) -> Num:
    """With each if-then-else going the way that it does in the model."""

    def atom_as_in(atom: IntTerm) -> Num:
        if atom.op == "ite":
            return _as_in(model, atom.args[1 if value_in(model, atom.args[0]) else 2])
        return floor_div(_as_in(model, atom.args[0]), atom.args[1]) if atom.op == "div" else atom

    constant, parts = linear_parts(value)
    return constant + total(factor * atom_as_in(atom) for factor, atom in parts)


def _roots(value: Num, variable: IntTerm) -> Iterator[Num]:
    """Values of the variable at which a number is 0, or nearly."""
    name = variable.args[0]
    for factor, atom in linear_parts(value)[1]:
        rest = value - factor * atom
        if name in variables(atom) and name not in variables(rest):
            for wanted in (floor_div(-rest, factor) + step for step in (0, 1, -1)):
                if atom is variable:
                    yield wanted
                elif atom.op == "div":
                    yield from _roots(atom.args[0] - wanted * atom.args[1], variable)
