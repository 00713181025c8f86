"""Who sees hidden cards: "play with their hands revealed", "searches the top four cards instead", "searches"."""

from __future__ import annotations

from apnap.cards.grammar.build import OPPONENT
from apnap.cards.grammar.parser import phrases, rule
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.tree.hidden_cards import HandsRevealed, SearchesTopOnly


@rule("statement", "<player_group> play(s) with their hand(s) revealed")
def hands_revealed(players: t.Filter) -> tuple[t.Continuous, ...]:
    return (HandsRevealed(players),)


@rule(
    "statement",
    "if <=an opponent|a player> would search a library , that player searches <top_cards> of that library instead",
)
def searches_the_top(who: str, count: int) -> tuple[t.Continuous, ...]:
    return (SearchesTopOnly(OPPONENT if who == "an opponent" else t.IsPlayer(), count),)


@rule("top_cards", "the top <number> cards")
def top_cards(count: t.Amount) -> int | None:
    return count if isinstance(count, int) else None


phrases("doing", {"(search|searches) (their|your) library": t.When(EventKind.SEARCH, without=("another's library",))})
