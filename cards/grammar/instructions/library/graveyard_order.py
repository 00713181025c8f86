"""Cards named by their place in a graveyard (404.2)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, ThisIn, is_single
from apnap.cards.grammar.build import all_of, cards_in
from apnap.cards.grammar.instructions.library.sources import is_loose_card
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.references import chosen
from apnap.model import tree as t
from apnap.model.enums import Zone

_BURIED = ThisIn(Zone.GRAVEYARD)


def _how_many(noun: Noun, place: t.LiesAbove) -> t.Amount:
    return t.Count(t.Each(all_of(t.InZone(Zone.GRAVEYARD), t.Status("card"), *noun.tests, place)))


@rule("some", "<@> the <=top|bottom> [<integer>] <described> of <player's> graveyard")
def at_an_end(at: int, end: str, count: int | None, noun: Noun, owner: t.Ref) -> t.Ref | None:
    """It is written as a choice that has no alternative, so that a cost needs all of the cards."""
    if not is_loose_card(noun) or noun.plural != (count is not None) or not is_single(owner):
        return None
    nearer = _how_many(noun, t.LiesAbove(t.Candidate(), upside_down=end == "bottom"))
    cards = all_of(cards_in(Zone.GRAVEYARD, owner), *noun.tests, t.Satisfies(t.Compare(nearer, "<", count or 1)))
    return chosen(at, (count or 1, count or 1), cards)


@rule("fact", "<@> the top card of <player's> graveyard is (a|an) <described>")
def the_top_card_is(at: int, owner: t.Ref, noun: Noun) -> t.Condition | None:
    above = _how_many(Noun("card", False, ()), t.LiesAbove(t.Candidate()))
    top = t.Each(all_of(cards_in(Zone.GRAVEYARD, owner), t.Satisfies(t.Compare(above, "<", 1))))
    return t.Fits(Mention(top, at, noun="card"), all_of(*noun.tests)) if is_loose_card(noun) and noun.tests else None


@rule("fact", "<integer> or more <described> are above ~")
def cards_are_above(least: int, noun: Noun) -> t.Condition | None:
    return t.Compare(_how_many(noun, t.LiesAbove(_BURIED)), ">=", least) if is_loose_card(noun) else None


@rule("fact", "~ is in your graveyard with <integer> or more <described> above it")
def is_under_cards(least: int, noun: Noun) -> t.Condition | None:
    above = cards_are_above(least, noun)
    return above and t.AllTrue((t.Fits(_BURIED, t.InZone(Zone.GRAVEYARD)), above))


@rule("fact", "~ is in your graveyard with (a|an) <described> directly above it")
def is_just_under(noun: Noun) -> t.Condition | None:
    above = t.Compare(_how_many(noun, t.LiesAbove(_BURIED, directly=True)), ">=", 1)
    return t.AllTrue((t.Fits(_BURIED, t.InZone(Zone.GRAVEYARD)), above)) if is_loose_card(noun) else None
