"""Land tokens that have every basic land type (305.6)."""

from __future__ import annotations

from apnap.cards.grammar.parser import rule
from apnap.model import tree as t
from apnap.model.mana import BASIC_LAND_TYPES


@rule("token", "colorless land token named <name> that is every basic land type")
def of_every_basic_type(name: str) -> t.Face:
    return t.Face(name, types=("land",), subtypes=tuple(BASIC_LAND_TYPES))
