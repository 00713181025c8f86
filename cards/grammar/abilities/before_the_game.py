"""Abilities that apply to a deck or an opening hand (113.6n, 103.6)."""

from __future__ import annotations

from apnap.cards.grammar.parser import phrases, rule
from apnap.model import tree as t

phrases(
    "ability",
    {
        "if ~ is in your opening hand , you may begin the game with it on the battlefield": (
            t.BeforeTheGame("begins on the battlefield"),
        ),
        "~ can be your commander": (t.BeforeTheGame("can be your commander"),),
    },
)
rule("ability", "a deck can have any number of cards named <name>")(lambda _: (t.BeforeTheGame("any number"),))
