"""Leave to use an exhaust ability again (702.177b)."""

from __future__ import annotations

from apnap.cards.grammar.parser import phrases
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.model import tree as t
from apnap.model.tree.keywords import RenewsExhaust

_WHILE = "you haven't activated an exhaust ability this turn"
_LEAVE = "you may activate exhaust abilities as though they haven't been activated"
phrases("ability", {f"during your turn , as long as {_WHILE} , {_LEAVE}": (t.Static(RenewsExhaust(), YOUR_TURN),)})
