"""A `comparison` follows what it measures ("3 or less"); a `bound` stands before a noun ("at least two")."""

from __future__ import annotations

from apnap.cards.grammar.parser import phrases, rule, same
from apnap.model import tree as t

Comparison = tuple[str, t.Amount]

SOME: Comparison = (">=", 1)

_RELATIONS = {
    "less than": "<",
    "less than or equal to": "<=",
    "equal to": "==",
    "greater than": ">",
    "greater than or equal to": ">=",
}


@rule("comparison", f"<={'|'.join(_RELATIONS)}> <amount>")
def compared_with(relation: str, amount: t.Amount) -> Comparison:
    return _RELATIONS[relation], amount


@rule("comparison", "<number>")
@rule("bound", "exactly <number>")
def equal_to(number: t.Amount) -> Comparison:
    return "==", number


@rule("bound", "<number> or (more|greater)", "at least <number>")
def at_least(number: t.Amount) -> Comparison:
    return ">=", number


@rule("bound", "<number> or (less|fewer)")
def at_most(number: t.Amount) -> Comparison:
    return "<=", number


@rule("bound", "<=more|fewer|less> than <number>")
def beyond(direction: str, number: t.Amount) -> Comparison:
    return ">" if direction == "more" else "<", number


same("comparison", "<number_bound>")
rule("number_bound", "<number> or (more|greater)")(at_least)
rule("number_bound", "<number> or less")(at_most)
phrases("bound", {"no": ("==", 0)})
