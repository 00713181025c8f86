"""What happens as a permanent is turned face up (708.11)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import (
    Pronoun,
    substitute,
)
from apnap.cards.grammar.build import (
    THIS,
    Abilities,
)
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t
from apnap.model.node import find


@rule("ability", "as ~ is turned face up , <clause>")
def as_turned_up(effect: t.Effect) -> Abilities | None:
    pronouns = set(find(effect, Pronoun))
    if find(effect, t.Target) or [(each.noun, each.plural) for each in pronouns] != [("object", False)]:
        return None
    return (t.AsTurnedUp(substitute(effect, pronouns.pop(), THIS)),)
