"""A `comparison` follows what it measures ("3 or less"); a `bound` stands before a noun ("at least two")."""

from __future__ import annotations

from apnap.cards.grammar.parser import phrases, rule, same
from apnap.model import tree as t

Comparison = tuple[str, t.Amount]

SOME: Comparison = (">=", 1)

RELATIONS = {
    "less than": "<",
    "less than or equal to": "<=",
    "equal to": "==",
    "greater than": ">",
    "greater than or equal to": ">=",
    "equal to or greater than": ">=",
    "equal to or less than": "<=",
    "different from": "!=",
}


@rule("comparison", f"<={'|'.join(RELATIONS)}> <amount>")
def compared_with(relation: str, amount: t.Amount) -> Comparison:
    return RELATIONS[relation], amount


@rule("comparison", "[exactly] <number>")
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


@rule("comparison", "at least <integer> greater than <amount>")
def greater_by(margin: int, amount: t.Amount) -> Comparison:
    return ">=", t.Plus((amount, margin))


@rule("comparison", "<=less than|less than or equal to> half <amount>", penalty=-1)
def under_half(relation: str, whole: t.Amount) -> Comparison:
    """With no rounding. A whole number is under a half just when it is under that half rounded up."""
    return RELATIONS[relation], t.Half(whole, round_up=relation == "less than")
