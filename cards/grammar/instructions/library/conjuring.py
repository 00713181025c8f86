"""Conjuring a card by name, as digital cards do."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject
from apnap.cards.grammar.build import YOU, steps
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t
from apnap.model.enums import Zone


@rule("conjured", "<count> card(s) named <name>")
def named_cards(count: t.Amount, name: str) -> tuple[t.Amount, str]:
    return count, name


@rule("clause", "[you] conjure <conjured> <destination>")
def conjure(cards: tuple[t.Amount, str], move: t.Move) -> t.Effect | None:
    return t.Conjure(t.Face(cards[1]), move.but(what=t.CONJURED, who=YOU), cards[0]) if move.who is Subject() else None


@rule("instruction", "conjure <conjured> into your library , then shuffle")
def conjure_and_shuffle(cards: tuple[t.Amount, str]) -> t.Effect | None:
    made = conjure(cards, t.Move(t.CONJURED, Zone.LIBRARY, "bottom_random", who=Subject()))
    return made and steps(made, t.Shuffle())


@rule("clause", "conjure <conjured> or <conjured> <destination>")
def conjure_either(one: tuple[t.Amount, str], other: tuple[t.Amount, str], move: t.Move) -> t.Effect | None:
    first, second = conjure(one, move), conjure(other, move)
    return first and second and t.OneOf((first, second), always=True)
