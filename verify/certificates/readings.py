"""A claim as a formula over variables for what it reads of an outcome, as a rule is over those for the state."""

from __future__ import annotations

from typing import Any, cast

from apnap.model import terms
from apnap.model.errors import Invalid, Undecided, Unsupported
from apnap.model.terms import IntTerm, Num, Term, Truth
from apnap.notation import expressions as e
from apnap.notation.printing import show
from apnap.verify.claims.evaluation import Evaluator


def unfold_claim(read: Evaluator, claim: e.Expression, prefix: str) -> tuple[list[tuple[Term, Any]], Truth]:
    """Each variable with its value in this outcome, and the formula. A player is given as their seat."""
    try:
        reader = _Reader(read, claim, prefix)
        formula = reader.truth(claim.tree)
    except (Invalid, Undecided, Unsupported):  # from a part that the claim as a whole never gets to
        reader = _Reader(read, claim, prefix)
        formula = reader.fact(claim.tree, read.truth(claim))
    return list(reader.facts.items()), formula


class _Reader:
    def __init__(self, read: Evaluator, claim: e.Expression, prefix: str) -> None:
        self._read = read
        self._claim = claim
        self._prefix = prefix
        self.facts: dict[Term, Num | Truth] = {}

    def _part(self, node: e.Node) -> e.Expression:
        return e.Expression(self._claim.text, node, self._claim.place)

    def fact(self, node: e.Node, value: Num | Truth) -> Any:
        make = terms.bool_var if isinstance(value, bool | terms.BoolTerm) else terms.int_var
        variable = make(f"{self._prefix}{show(node)}" + ("?" if make is terms.bool_var else ""))
        self.facts.setdefault(variable, value)
        return variable

    def truth(self, node: e.Node) -> Truth:
        match node:
            case e.Logic(op, parts):
                return (terms.and_ if op == "and" else terms.or_)(*map(self.truth, parts))
            case e.Unary("not", operand):
                return terms.not_(self.truth(operand))
            case e.Call("implies", (premise, conclusion)):
                return terms.implies(self.truth(premise), self.truth(conclusion))
            case e.If(test, then, otherwise):
                return terms.either(self.truth(test), self.truth(then), self.truth(otherwise))
            case e.Compare(op, left, right) if op in terms.COMPARISONS and self._are_alike(left, right):
                return terms.COMPARISONS[op](self._number(left), self._number(right))
        return cast("Truth", self.fact(node, self._read.truth(self._part(node))))

    def _are_alike(self, *nodes: e.Node) -> bool:
        values = [self._read.value(self._part(node)) for node in nodes]
        numbers = all(isinstance(value, int | IntTerm) and not isinstance(value, bool) for value in values)
        return numbers or all(isinstance(value, e.Player) for value in values)

    def _number(self, node: e.Node) -> Num:
        if isinstance(node, e.Binary) and node.op in ("+", "-") and self._are_alike(node.left, node.right):
            left, right = self._number(node.left), self._number(node.right)
            return left + right if node.op == "+" else left - right
        if isinstance(node, e.If) and self._are_alike(node.then, node.otherwise):
            return terms.ite(self.truth(node.test), self._number(node.then), self._number(node.otherwise))
        is_player = isinstance(self._read.value(self._part(node)), e.Player)
        value = self._read.number(self._part(e.Call("seat", (node,)) if is_player else node))
        return value if isinstance(node, e.Const) else cast("Num", self.fact(node, value))
