"""Our terms as plain SMT-LIB 2, with nothing that is peculiar to one solver."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import cast

from apnap.model.terms import IntTerm, Num, Term, Truth, linear_parts, variables
from apnap.verify.smt.solver import nonlinear, subterms

_UNFIT = re.compile(r"[|\\%\x00-\x1f\x7f-\U0010ffff]")
_LONE_WORD = re.compile(r"[^ (#]*")


def symbol(name: str) -> str:
    """A quoted symbol, different for different names. What may not stand between bars is escaped as in a URL."""
    escaped = _UNFIT.sub(lambda found: "".join(f"%{byte:02X}" for byte in found[0].encode(errors="replace")), name)
    # Bars do not tell a symbol from the operator of the same spelling, and a variable may be called `div` or `abs`.
    return f"|${escaped}|" if _LONE_WORD.fullmatch(name) or name[0] in "$@." else f"|{escaped}|"


def comment(text: str) -> str:
    """One line, whatever the text holds."""
    return "; " + "".join(char if char.isprintable() else " " for char in text)


def _number(value: int) -> str:
    return str(value) if value >= 0 else f"(- {-value})"


def _sort(term: Term) -> str:
    return "Int" if isinstance(term, IntTerm) else "Bool"


class _Printer:
    def __init__(self) -> None:
        self.names: dict[Term, str] = {}

    def show(self, value: int | Term) -> str:
        if not isinstance(value, Term):
            return str(value).lower() if isinstance(value, bool) else _number(value)
        if value in self.names:
            return self.names[value]
        if value.op in ("int", "bool"):
            return symbol(value.args[0])
        if isinstance(value, IntTerm) and value.op == "sum":
            return self._sum(*linear_parts(value))
        if value.op in ("le", "eq"):
            return self._comparison("<=" if value.op == "le" else "=", value.args[0])
        if value.op == "not" and value.args[0].op == "le":
            return self._comparison(">", value.args[0].args[0])
        return f"({'*' if value.op == 'mul' else value.op} {' '.join(map(self.show, value.args))})"

    def _comparison(self, sign: str, difference: IntTerm) -> str:
        constant, parts = linear_parts(difference)
        if constant == 1 and sign != "=":
            constant, sign = 0, "<" if sign == "<=" else ">="
        left = self._sum(0, [part for part in parts if part[0] > 0])
        right = self._sum(-constant, [(-factor, atom) for factor, atom in parts if factor < 0])
        return f"({sign} {left} {right})"

    def _sum(self, constant: int, parts: list[tuple[int, IntTerm]]) -> str:
        words = [
            self.show(atom) if factor == 1 else f"(* {_number(factor)} {self.show(atom)})" for factor, atom in parts
        ]
        if constant or not words:
            words.append(_number(constant))
        return words[0] if len(words) == 1 else f"(+ {' '.join(words)})"


def expression(value: Num | Truth) -> str:
    """A large part that occurs several times is written once, with `let`, so the text grows as the term does."""
    printer, parts = _Printer(), subterms(value)
    uses = Counter(arg for part in parts for arg in part.args if isinstance(arg, Term))
    opened: list[str] = []
    for part in parts:
        if uses[part] > 1 and len(text := printer.show(part)) > 200:
            name = printer.names[part] = f"part{len(opened)}"
            opened.append(f"(let (({name} {text})) ")
    return "".join(opened) + printer.show(value) + ")" * len(opened)


def declarations(*values: object) -> list[str]:
    return [f"(declare-const {symbol(name)} {_sort(term)})" for name, term in sorted(variables(*values).items())]


def assertion(formula: Truth, name: str = "") -> str:
    return f"(assert (! {expression(formula)} :named {symbol(name)}))" if name else f"(assert {expression(formula)})"


def definition(variable: Term, value: Num | Truth, name: str = "") -> str:
    equation = f"(= {expression(cast('Num', variable))} {expression(value)})"
    return f"(assert (! {equation} :named {symbol(name)}))" if name else f"(assert {equation})"


def for_all(bound: Sequence[Term], formula: Truth) -> str:
    names = " ".join(f"({symbol(term.args[0])} {_sort(term)})" for term in bound)
    return f"(forall ({names}) {expression(formula)})" if bound else expression(formula)


def logic(formulas: Iterable[object], *, quantified: bool = False) -> str:
    """SMT-LIB's linear logics have no `div`, not even by a constant."""
    values = list(formulas)
    is_linear = not nonlinear(*values) and not any(term.op == "div" for term in subterms(*values))
    return f"(set-logic {'' if quantified else 'QF_'}{'LIA' if is_linear else 'NIA'})"
