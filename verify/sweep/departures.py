"""In which way a claim fails, in words that are the same for every board of a family."""

from __future__ import annotations

from contextlib import suppress

from apnap.notation import expressions as e
from apnap.notation.places import Misread
from apnap.notation.printing import show
from apnap.notation.scenario import Claim
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.explanation.sentences import reads_the_game


def parts_of(claim: Claim) -> list[Claim]:
    """Claims that together say just what this one does."""
    parts = _conjuncts(claim.expression.tree) if claim.kind == "always" else []
    if len(parts) < 2:
        return [claim]
    return [Claim("always", e.Expression(show(part), part, claim.place)) for part in parts]


def _conjuncts(node: e.Node) -> list[e.Node]:
    match node:
        case e.Logic("and", operands):
            return [part for each in operands for part in _conjuncts(each)]
        case e.Compare("==", e.Items(lefts), e.Items(rights)) if len(lefts) == len(rights):
            return [e.Compare("==", *pair) for pair in zip(lefts, rights, strict=True)]
    return [node]


def departure(read: Evaluator, claim: Claim) -> str:
    """Like "`life` is higher", for a claim that fails in this outcome. Empty where its failing says it all."""
    with suppress(Misread):
        if claim.kind in ("always", "never"):
            return _departure(read, claim.expression, claim.kind == "always")
    return ""


def _departure(read: Evaluator, whole: e.Expression, wanted: bool) -> str:
    def part(node: e.Node) -> e.Expression:
        return e.Expression(whole.text, node, whole.place)

    match whole.tree:
        case e.Unary("not", operand):
            return _departure(read, part(operand), not wanted)
        case e.Call("implies", (_, consequence)) if wanted:
            return _departure(read, part(consequence), wanted)
        case e.Logic(op, operands) if (op == "and") == wanted:
            amiss = next((each for each in map(part, operands) if read.truth(each) is not wanted), None)
            return _departure(read, amiss, wanted) if amiss else ""
        case e.Compare() if wanted and len(parts := _conjuncts(whole.tree)) > 1:
            return _departure(read, part(e.Logic("and", tuple(parts))), wanted)
        case e.Compare(op, left, right) if op == ("==" if wanted else "!="):
            asked, expected = (left, right) if reads_the_game(left) else (right, left)
            if isinstance(asked, e.Field | e.Method | e.Call):
                return _unlike(asked.name, read.value(part(asked)), read.value(part(expected)))
    return ""


def _unlike(name: str, value: object, expected: object) -> str:
    if type(value) is int and type(expected) is int:
        return f"`{name}` is {'higher' if value > expected else 'lower'}"
    return f"`{name}` is {value}" if name == "zone" or isinstance(value, bool) else f"`{name}` differs"
