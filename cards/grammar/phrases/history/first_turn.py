"""Who began the game."""

from __future__ import annotations

from apnap.cards.grammar.build import YOU
from apnap.cards.grammar.parser import phrases
from apnap.model import tree as t

_YOU_STARTED = t.Fits(YOU, t.StartedTheGame())
phrases(
    "fact",
    {
        "you (were|are) the starting player": _YOU_STARTED,
        "you (weren't|aren't) the starting player": t.Untrue(_YOU_STARTED),
    },
)
