"""What a search looks for and through, who has searched, and turning cards over until one fits."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Earlier, Mention, Pronoun, Subject
from apnap.cards.grammar.build import all_of, any_of, cards_in, instructions, steps
from apnap.cards.grammar.instructions.clauses import players_do
from apnap.cards.grammar.instructions.library.sources import Counted, is_loose_card
from apnap.cards.grammar.instructions.piles import reveal_until
from apnap.cards.grammar.instructions.sentences import Sentence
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


@rule("sentence", "for each <player_noun> who searches (a|their) library this way , <clauses>")
def for_each_searcher(players: t.Filter, effect: t.Effect) -> Sentence | None:
    if any(pronoun.noun == "player" for pronoun in find(effect, Pronoun)) or find(effect, t.Target):
        return None
    return Sentence("plain", t.Repeat(t.Count(t.Those(Earlier("searching"), players)), effect))


@rule("clause", "<@> each of them <deed> , then shuffles and puts that card on top")
def each_leaves_it_on_top(at: int, search: t.Effect) -> t.Effect | None:
    them = Pronoun("player", at, plural=True)
    found = players_do(them, search) if isinstance(search, t.Search) else None
    return found and steps(found, t.Shuffle(them, keep_on_top=Earlier("chosen")))


@rule("deeds", "<deed> , then <deed_list> then <deed>", penalty=2)
def and_then_a_search(first: t.Effect, middle: t.Effect, last: t.Effect) -> t.Effect | None:
    is_plain = isinstance(instructions(middle)[0], t.Search) and not isinstance(first, t.May | t.MayPay)
    return steps(first, middle, last) if is_plain else None


@rule(
    "until_exiled",
    "(you exile|they have exiled|that player has exiled) cards with total mana value <integer> or greater",
)
def so_much_in_all(total: int) -> t.Effect:
    return t.DigUntil(t.Status("card"), total, Subject(), exile=True, by_mana_value=True)


verb("exile cards from the top of <own> library until <until_exiled> [this way]")(lambda owner, dig: dig)


@rule("near_the_top", "from among the top <number> cards of your library")
def near_the_top(depth: t.Amount) -> t.Filter:
    return t.Is(t.TopOfLibrary(t.You(), depth))


@rule("order", "seek <@> <counted_noun> <near_the_top>")
def seek_near_the_top(at: int, counted: Counted, there: t.Filter) -> t.Effect | None:
    return seek(at, (counted[0], counted[1].that(there)))


@rule("some", "<some> or the top card of your library")
def that_or_the_top_card(card: t.Ref) -> t.Ref | None:
    if not isinstance(card, Mention) or not isinstance(pick := card.ref, t.Chosen) or card.number != "one":
        return None
    on_top = all_of(t.Status("card"), t.Is(t.TopOfLibrary(t.You())))
    return None if pick.at_random else card.but(ref=pick.but(filter=any_of(pick.filter, on_top)))
