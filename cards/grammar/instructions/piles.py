"""Searching, and looking through a group of cards to pick some out and deal with the rest."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Pool, Pronoun, Subject
from apnap.cards.grammar.build import all_of, any_of
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.references import Span, chosen
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.enums import Zone

Counted = tuple[Span, Noun]


# The pool


@rule("among", "<@> from among (them|those cards|the [milled|revealed] cards|the cards (milled|revealed) this way)")
@rule("among", "<@> from (it|those cards)")
@rule("of_them", "<@> of (them|those cards)")
def among(at: int) -> t.Filter:
    return t.Is(Pool(Pronoun("object", at, plural=True)))


@rule("noun", "<noun> <among>")
def from_the_pool(noun: Noun, test: t.Filter) -> Noun | None:
    return noun.that(test)._replace(zone="anywhere") if noun.kind == "card" and not noun.zone else None


@rule("some", "<@> <how_many> <of_them> [<=at random>]")
def some_of_them(at: int, span: Span, test: t.Filter, at_random: str | None) -> t.Ref:
    return chosen(at, span, all_of(test, t.Status("card")), bool(at_random))


@rule("the_rest", "<@> the (rest [of the [revealed] cards]|other [cards]|other card)")
def the_rest(at: int) -> t.Ref:
    return Mention(t.Rest(), at, "many", "card")


@rule("objects", "<@> (the rest [of the [revealed] cards]|all other cards revealed this way)", penalty=-1)
def the_rest_of_them(at: int) -> t.Ref:
    return the_rest(at)


@verb("put <things> <destination> and (<the_rest>|<objects>) <destination>")
def put_here_and_there(first: t.Ref, here: t.Move, second: t.Ref, there: t.Move) -> t.Effect | None:
    return t.AtOnce((here.but(what=first), there.but(what=second)))


@verb("put <@> one <destination> and <the_rest> <destination>")
def put_one_and_the_other(at: int, here: t.Move, rest: t.Ref, there: t.Move) -> t.Effect | None:
    return put_here_and_there(some_of_them(at, (1, 1), among(at), None), here, rest, there)


@verb("put <@> (a|an) <noun> and/or <@> (a|an) <noun> <among> <destination>")
def put_one_of_each(at: int, one: Noun, later: int, other: Noun, test: t.Filter, move: t.Move) -> t.Effect | None:
    if move.to != Zone.HAND or not all(map(_is_loose_card, (one, other))):
        return None
    picks = (chosen(place, (0, 1), all_of(noun.anywhere(), test)) for place, noun in ((at, one), (later, other)))
    return t.AtOnce(tuple(move.but(what=pick) for pick in picks))


def _is_loose_card(noun: Noun) -> bool:
    return noun.kind == "card" and not noun.zone


@verb("reveal cards from the top of <own> library until (you reveal|they reveal) <counted_noun>")
def reveal_until(owner: t.Ref, counted: Counted) -> t.DigUntil | None:
    (least, most), noun = counted
    return t.DigUntil(noun.anywhere(), least, Subject()) if _is_loose_card(noun) and least == most else None


@verb("exile cards from the top of <own> library until (you exile|they exile) <counted_noun>")
def exile_until(owner: t.Ref, counted: Counted) -> t.Effect | None:
    dig = reveal_until(owner, counted)
    return dig and dig.but(exile=True)


# Searching (701.23)

phrases(
    "searched",
    {
        "library": ((Zone.LIBRARY,), False),
        "graveyard": ((Zone.GRAVEYARD,), False),
        "library and graveyard": ((Zone.LIBRARY, Zone.GRAVEYARD), False),
        "graveyard , hand , and library": ((Zone.LIBRARY, Zone.GRAVEYARD, Zone.HAND), False),
        "library and/or graveyard": ((Zone.LIBRARY, Zone.GRAVEYARD), True),
        "graveyard , hand [,] and/or library": ((Zone.LIBRARY, Zone.GRAVEYARD, Zone.HAND), True),
        "hand and/or library": ((Zone.LIBRARY, Zone.HAND), True),
    },
)
Searched = tuple[tuple[Zone, ...], bool]  # the zones, and whether the player chooses among them


@rule("searched_by", "<own>")
@rule("searched_by", "<player> 's")
def whose_zones(owner: t.Ref) -> t.Ref:
    return owner


def _cards(owner: t.Ref, where: Searched, noun: Noun) -> t.Filter:
    return all_of(any_of(*map(t.InZone, where[0])), t.Status("card"), t.OwnedBy(owner), *noun.tests)


@verb("search <searched_by> <searched> for <counted_noun>")
def search(owner: t.Ref, where: Searched, counted: Counted) -> t.Search | None:
    (least, most), noun = counted
    if not _is_loose_card(noun):
        return None
    return t.Search(_cards(owner, where, noun), most, Subject(), least != most, any_zones=where[1])


@verb("search <searched_by> <searched> for all <noun>")
def search_for_all(owner: t.Ref, where: Searched, noun: Noun) -> t.Effect | None:
    found = search(owner, where, ((0, None), noun))
    return found and found.but(up_to=False)


@rule("one_of_each", "[<one_of_each>] (a|an) <noun> [,]")
def listed_cards(before: tuple[Noun, ...] | None, noun: Noun) -> tuple[Noun, ...] | None:
    return (*(before or ()), noun) if _is_loose_card(noun) and noun.tests and not noun.plural else None


@verb("search <searched_by> <searched> for <one_of_each> <=and|and/or> (a|an) <noun>")
def search_for_each(owner: t.Ref, where: Searched, first: tuple[Noun, ...], joint: str, last: Noun) -> t.Effect | None:
    nouns = listed_cards(first, last)
    if nouns is None:
        return None
    one, *others = (_cards(owner, where, noun) for noun in nouns)
    return t.Search(one, 1, Subject(), joint == "and/or", tuple(others), where[1])


phrases(
    "fact", {"you (search|searched) your library this way": t.Compare(t.AmountThisWay("libraries_searched"), ">=", 1)}
)
