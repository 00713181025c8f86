"""Flipping a permanent (710)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Pronoun, is_this
from apnap.cards.grammar.instructions.verbs import verb
from apnap.model import tree as t
from apnap.model.tree.identity import Flip


@verb("flip <object>")
def flip(what: t.Ref) -> t.Effect | None:
    """Only "it" and the object itself: what else is flipped is a coin, or a card from a height."""
    return Flip(what) if is_this(what) or (isinstance(what, Pronoun) and what.noun == "object") else None
