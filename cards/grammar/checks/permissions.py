"""A card's own leave to be cast must be one that the card can use."""

from __future__ import annotations

from apnap.cards.grammar.parser import Refusal
from apnap.model import tree as t


def lands_are_not_cast(ability: t.Ability, face: t.Face) -> None:
    if isinstance(ability, t.CastFrom) and "land" in face.types:
        raise Refusal("a land's own leave to be played from another zone is not modelled")
