"""How many different kinds of thing there were among this turn's events."""

from __future__ import annotations

from collections.abc import Callable

from apnap.cards.grammar.build import IS_YOU, all_of, times
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.mana import COLORS
from apnap.model.types import CARD_TYPES

_KINDS = {"card type": tuple(map(t.IsType, sorted(CARD_TYPES))), "color": tuple(map(t.IsColor, COLORS))}


def how_many_are_met(counts: list[t.Amount]) -> t.Amount:
    """How many of the counts are not 0."""
    missing = tuple(times(-1, t.NotNegative(t.Plus((1, times(-1, count))))) for count in counts)
    return t.Plus((len(counts), *missing))


@rule("tally", "<trait> among [<group> and] <past_noun> you've <past_verb> this turn")
def kinds_among(
    what: str, present: t.Each | None, noun: Noun, verb: Callable[[Noun], t.When | None]
) -> t.Amount | None:
    counts: list[t.Amount] = []
    for kind in _KINDS.get(what, ()):
        event = verb(noun.that(kind))
        if event is None:
            return None
        past = t.Happened(event.but(player=IS_YOU))
        counts.append(t.Plus((past, t.Count(t.Each(all_of(present.filter, kind))))) if present else past)
    return how_many_are_met(counts) if counts else None
