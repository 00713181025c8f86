"""Replacing how many cards are milled or scried, and how many dice or coins decide a result."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_YOU, Effects
from apnap.cards.grammar.parser import phrases, rule
from apnap.model import tree as t

phrases("so_many_cards", {"twice that many cards": t.Times(2, t.EventAmount())})
rule("so_many_cards", "that many cards plus <integer>")(lambda more: t.Plus((t.EventAmount(), more)))


@rule(
    "statement",
    "if <some_player> would <=mill|scry> (one or more|a number of) cards ,"
    " [they|you] <=mill|scry> <so_many_cards> instead",
)
def so_many_instead(player: t.Filter, action: str, again: str, count: t.Amount) -> Effects | None:
    return (t.SoManyInstead(action, player, count),) if action == again else None


phrases(
    "statement",
    {
        "if you would roll one or more dice , instead roll that many dice plus one and ignore the lowest roll": (
            t.ChangesOdds(IS_YOU, "rolls an extra die and ignores the lowest"),
        ),
        "if you would flip a coin , instead flip two coins and ignore one": (
            t.ChangesOdds(IS_YOU, "flips two coins for each and ignores one"),
        ),
    },
)
