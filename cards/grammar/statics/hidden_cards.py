"""Who sees hidden cards: hands, the top of a library, and what a search may look through."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_YOU, OPPONENT
from apnap.cards.grammar.parser import phrases, rule
from apnap.model import tree as t


@rule("statement", "<player_group> play(s) with their hand(s) revealed")
def hands_revealed(players: t.Filter) -> tuple[t.Continuous, ...]:
    return (t.HandsRevealed(players),)


@rule(
    "statement",
    "if <=an opponent|a player> would search a library , that player searches <top_cards> of that library instead",
)
def searches_the_top(who: str, count: int) -> tuple[t.Continuous, ...]:
    return (t.SearchesTopOnly(OPPONENT if who == "an opponent" else t.IsPlayer(), count),)


@rule("top_cards", "the top <number> cards")
def top_cards(count: t.Amount) -> int | None:
    return count if isinstance(count, int) else None


phrases(
    "statement",
    {
        "you may look at the top card of your library any time": (t.SeesTop(IS_YOU),),
        "play with the top card of your library revealed": (t.SeesTop(IS_YOU, revealed=True),),
        "players play with the top card of their libraries revealed": (t.SeesTop(t.IsPlayer(), revealed=True),),
    },
)
