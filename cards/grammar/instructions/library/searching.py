"""What a search looks for and through, who has searched, and turning cards over until one fits."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Earlier, Subject
from apnap.cards.grammar.build import all_of, any_of, cards_in
from apnap.cards.grammar.instructions.library.sources import Counted, is_loose_card
from apnap.cards.grammar.instructions.piles import reveal_until
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.references import chosen
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find

phrases(
    "searched",
    {
        "graveyard and library": ((Zone.LIBRARY, Zone.GRAVEYARD), False),
        "hand and library": ((Zone.LIBRARY, Zone.HAND), False),
        "graveyard and/or library": ((Zone.LIBRARY, Zone.GRAVEYARD), True),
        "(library , hand|hand , graveyard|library , graveyard) , and/or (graveyard|library|hand)": (
            (Zone.LIBRARY, Zone.GRAVEYARD, Zone.HAND),
            True,
        ),
    },
)

phrases("qualifier", {"with that name": t.HasChosen("name")})
rule("qualifier", "with mana cost <symbols>")(t.ManaCostIs)
rule("qualifier", "with mana cost <symbols> or <symbols>")(lambda *costs: any_of(*map(t.ManaCostIs, costs)))


@rule("player_fact", "(search|searches|searched) (their|a) library this way")
def has_searched() -> t.Condition:
    return t.Fits(Subject(), t.Is(Earlier("searching")))


@verb("reveal cards from the top of <own> library until <counted_noun> (is|are) revealed")
def reveal_until_revealed(owner: t.Ref, counted: Counted) -> t.Effect | None:
    return reveal_until(owner, counted)


@rule("qualifier", "that could enchant <object>")
def could_enchant(host: t.Ref) -> t.Filter | None:
    return None if find(host, t.Target) else t.Satisfies(t.Fits(host, t.NewHostFor(t.Candidate())))


@verb("seek <@> <counted_noun>")
def seek(at: int, counted: Counted) -> t.Effect | None:
    """A word of digital cards: cards that fit go to the hand at random, with no search and no shuffle."""
    (least, most), noun = counted
    if not is_loose_card(noun) or least != most:
        return None
    cards = all_of(cards_in(Zone.LIBRARY, Subject()), *noun.tests)
    return t.Move(chosen(at, (least, most), cards, at_random=True), Zone.HAND, who=Subject())
