"""Abilities that apply to a deck or an opening hand (113.6n, 103.6)."""

from __future__ import annotations

from apnap.cards.grammar.parser import phrases, rule, terminal
from apnap.model import tree as t
from apnap.model.enums import Zone

phrases("ability", {"~ can be your commander": (t.BeforeTheGame("can be your commander"),)})
rule("ability", "a deck can have any number of cards named <name>")(lambda _: (t.BeforeTheGame("any number"),))
rule("by_seat", "and you're [<=not>] the starting player")(lambda negated: not negated)


@rule(
    "ability",
    "if ~ is in your opening hand [<by_seat>] , you may begin the game with (it|~) on the battlefield"
    " [with <counters> on it] [. if you do , <order>]",
)
def begins_on_the_battlefield(*_: object) -> tuple[t.Ability, ...]:
    return (t.BeforeTheGame("begins on the battlefield"),)


rule("ability", "any time you could mulligan and ~ is in your hand , <clause>")(
    lambda _: (t.BeforeTheGame("takes the place of a mulligan"),)
)


# A custom set may make up a zone in which some of a deck begins. No board has that zone and no instruction can name it,
# so wherever the card is on a board, these say nothing more of it.


@terminal("made_up_zone")
def made_up_zone(word: str) -> str | None:
    return word if word.isalpha() and word not in (*Zone, "deck", "sideboard") else None


@rule("ability", "~ can (start|begin) [the game] in your <made_up_zone>")
@rule("ability", "(a|an|your) <made_up_zone> 's starting (value|size) can't exceed <integer>")
def in_a_made_up_zone(*_: object) -> tuple[t.Ability, ...]:
    return (t.BeforeTheGame("may begin in a zone that no board has"),)


@rule("ability", "a deck can have up to <integer> cards named <name>")
def up_to_so_many(most: int, _: str) -> tuple[t.Ability, ...]:
    return (t.BeforeTheGame(f"up to {most}"),)
