"""Claims as statements about one outcome, which must hold in every outcome or in some."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from apnap.game.game import Game
from apnap.model.terms import Truth, any_of, not_
from apnap.notation import expressions as e
from apnap.notation.places import Misread, quoted
from apnap.notation.printing import show
from apnap.notation.scenario import Claim, Scenario
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.claims.values import equal
from apnap.verify.claims.wording import in_words
from apnap.verify.scenario.lookup import read_expressions

_LONG = 300


class Statement(NamedTuple):
    """What a claim comes to in one outcome. `failure` is the sentence for a board on which it does not hold."""

    in_every: bool
    holds: Truth
    failure: str
    source: tuple[Evaluator, e.Expression] | None = None  # for a certificate: where and what `holds` is the truth of
    possible: str = ""  # the text of the claim, if it is a `possible` one


def statements(g: Game, read: Evaluator, claims: Sequence[Claim]) -> list[Statement]:
    """Always as many, and in the same order, whatever the outcome."""
    found = [statement for claim in claims for statement in _statements(g, read, claim)]
    if not g.setting.recording:
        return found
    frozen, asked = read.frozen(), (each for claim in claims for each in _as_conditions(claim))
    return [statement._replace(source=(frozen, each)) for statement, each in zip(found, asked, strict=True)]


def _as_conditions(claim: Claim) -> list[e.Expression]:
    whole = claim.expression
    trees: list[e.Node] = [e.Unary("not", whole.tree) if claim.kind == "never" else whole.tree]
    if claim.kind == "exactly":
        matches = tuple(e.Compare("==", whole.tree, value.tree) for value in claim.values)
        trees = [e.Logic("or", matches), *matches]
    return [e.Expression(whole.text, tree, whole.place) for tree in trees]


def as_first_written(reason: str, family: Scenario, board: Scenario) -> str:
    """A reason from one board of a family, quoting the claims with their variables and not with the values."""
    for bound, written in zip(read_expressions(board), read_expressions(family), strict=True):
        reason = reason.replace(quoted(bound.text, _LONG), quoted(written.text, _LONG))
    return reason


def _statements(g: Game, read: Evaluator, claim: Claim) -> list[Statement]:
    expression, text = claim.expression, quoted(claim.expression.text, _LONG)
    if claim.kind == "exactly":
        listed = [read.value(each) for each in claim.values]
        value, matches = read.read(expression, lambda found: (found, [equal(found, each) for each in listed]))
        shown = in_words(g, value) if all(match is False for match in matches) else "something else"
        return [
            Statement(True, any_of(matches), f"{text} can be {shown}, which is not among the values listed"),
            *(
                Statement(False, match, f"{text} is {quoted(each.text, _LONG)} in no outcome")
                for each, match in zip(claim.values, matches, strict=True)
            ),
        ]
    truth = read.truth(expression)
    if claim.kind == "possible":
        return [Statement(False, truth, f"{text} is true in no outcome", possible=expression.text)]
    holds = not_(truth) if claim.kind == "never" else truth
    facts = _facts(g, read, expression) if holds is False else ""
    return [Statement(True, holds, f"{text} can be {'true' if claim.kind == 'never' else 'false'}{facts}")]


def _facts(g: Game, read: Evaluator, expression: e.Expression) -> str:
    """The values of what an expression compares."""
    facts = {}
    for node in _compared(expression.tree):
        try:
            facts[show(node)] = in_words(g, read.value(e.Expression(expression.text, node, expression.place)))
        except Misread:
            continue  # the expression itself never got as far as this part
    return ": " + ", ".join(f"{part} is {value}" for part, value in facts.items()) if facts else ""


def _compared(node: e.Node) -> list[e.Node]:
    match node:
        case e.Compare(_, left, right):
            reads_game = e.Field | e.Method | e.Call
            return [side for side in (left, right) if any(isinstance(part, reads_game) for part in e.walk(side))]
        case e.Logic(_, parts) | e.Call("implies", parts):
            return [side for part in parts for side in _compared(part)]
        case e.Unary("not", operand):
            return _compared(operand)
    return []
