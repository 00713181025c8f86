"""The turn's spells in their order."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_YOU
from apnap.cards.grammar.parser import rule, same
from apnap.cards.grammar.phrases.history.players import casting
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t


def was_nth(place: int, noun: Noun, player: t.Filter | None) -> t.Filter | None:
    event = casting(noun)
    return t.WasNth(place, t.Happened(event.but(player=player))) if event else None


@rule("nth_spell", "the <ordinal> <past_noun> [<=you>] cast this turn")
def nth_spell(place: int, noun: Noun, yours: str | None) -> t.Filter | None:
    return was_nth(place, noun, IS_YOU if yours else None)


same("qualifier", "that's <nth_spell>")
rule("fact", "<object> (was|is|'s) <nth_spell>")(t.Fits)
