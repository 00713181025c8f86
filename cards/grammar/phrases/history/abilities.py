"""How often this ability has resolved or been activated this turn."""

from __future__ import annotations

from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.comparisons import Comparison
from apnap.model import tree as t


@rule("fact", "this is the <ordinal> time this ability has resolved this turn")
def nth_resolution(place: int) -> t.Condition:
    return t.Compare(t.uses("resolved"), "==", place)


@rule("fact", "this ability has been activated <bound> times this turn")
def activated_so_often(bound: Comparison) -> t.Condition:
    return t.Compare(t.uses("activated"), *bound)


phrases("tally", {"time(s) this ability has resolved this turn": t.uses("resolved")})

phrases("fact", {"this isn't the first time this ability has resolved this turn": t.Untrue(nth_resolution(1))})
