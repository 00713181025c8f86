"""A closing "if" that speaks of what its own instruction acts on, which is not known until the choice is made."""

from __future__ import annotations

from collections.abc import Collection

from apnap.cards.grammar.build import all_of
from apnap.cards.grammar.parser import Refusal
from apnap.model import tree as t
from apnap.model.node import Node, descendants


def judged_in_time(node: t.If, own_verbs: Collection[str]) -> t.Effect:
    """A condition is judged before its instruction, so one on that instruction's result must limit the choice."""
    if not _speaks_of(node.condition, own_verbs):
        return node
    match node.condition:
        case t.Fits(ref=t.ThisWay(), filter=test) if not _speaks_of(test, own_verbs):
            if limited := _limited(node.then, test):
                return limited
    raise Refusal("a condition on the result of its own instruction is not modelled")


def _speaks_of(node: Node, verbs: Collection[str]) -> bool:
    return any(isinstance(part, t.ThisWay) and part.verb in verbs for part in descendants(node))


def _limited(effect: t.Effect, test: t.Filter) -> t.Effect | None:
    """Only where the move is optional is choosing a card that fails the test the same as declining."""
    match effect:
        case t.May(action=t.Move(what=t.Chosen() as choice) as move, then=None, otherwise=None):
            if choice == t.Chosen(choice.filter):
                return effect.but(action=move.but(what=t.Chosen(all_of(choice.filter, test))))
    return None
