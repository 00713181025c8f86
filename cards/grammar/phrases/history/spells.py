"""The turn's spells in their order."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import substitute
from apnap.cards.grammar.build import IS_YOU, THIS, any_of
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


@rule("first_of_a_kind", "the first <past_noun>")
def first_of_a_kind(noun: Noun) -> t.Filter | None:
    """This object was another while it was a spell (400.7)."""
    tests = substitute(noun.tests, t.Is(THIS), t.SpellOf(THIS))
    return was_nth(1, noun._replace(tests=tests), IS_YOU)


@rule("fact", "<object> (is|'s) <first_of_a_kind> , <first_of_a_kind> , or <first_of_a_kind> you've cast this turn")
def is_a_first(spell: t.Ref, *tests: t.Filter) -> t.Condition:
    return t.Fits(spell, any_of(*tests))
