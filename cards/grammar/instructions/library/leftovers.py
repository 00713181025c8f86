"""The cards that an earlier instruction turned up: choosing among them, and what is left of them."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Earlier, Mention, Pool, Pronoun, Subject
from apnap.cards.grammar.build import all_of, instructions, steps
from apnap.cards.grammar.instructions.clauses import you_do
from apnap.cards.grammar.instructions.library.sources import is_loose_card
from apnap.cards.grammar.instructions.piles import among, some_of_them, the_rest
from apnap.cards.grammar.instructions.zone_changes import exile
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.references import Span, chosen
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find

CARD = t.Status("card")
_TURNED_UP = "<=exiled|revealed|milled|discarded>"


def still_there(done: str) -> t.Filter:
    return t.Is(t.Remaining(Earlier(done)))


def _all(at: int, *tests: t.Filter) -> t.Ref:
    return Mention(t.Each(all_of(CARD, *tests)), at, "many", "card")


@rule("turned_up", f"<noun> {_TURNED_UP} this way", "<noun> you <done_by_you> this way")
def turned_up(noun: Noun, done: str) -> Noun | None:
    return noun.that(still_there(done))._replace(zone="anywhere") if is_loose_card(noun) else None


@rule("turned_up", "<noun> put into (a graveyard|graveyards) this way")
def buried(noun: Noun) -> Noun | None:
    return turned_up(noun, t.put_in(Zone.GRAVEYARD))


@rule("some", "<@> any number of (them|those cards)")
def any_of_them(at: int) -> t.Ref:
    return some_of_them(at, (0, None), among(at), None)


@rule("some", "<@> <how_many> <turned_up> [<=at random>]", penalty=2)
def some_turned_up(at: int, span: Span, noun: Noun, at_random: str | None) -> t.Ref | None:
    return chosen(at, span, noun.anywhere(), bool(at_random)) if noun.plural == (span[1] != 1) else None


@rule("those_turned_up", "[the] <turned_up>")
def those_turned_up(noun: Noun) -> t.Filter | None:
    return noun.anywhere() if noun.plural else None


rule("those_turned_up", "(the|those) <=exiled|discarded> cards")(still_there)


@rule("those_turned_up", "<@> those <described>")
def those_of_a_kind(at: int, noun: Noun) -> t.Filter | None:
    if not (is_loose_card(noun) and noun.plural and noun.tests):
        return None
    return all_of(t.Is(Pronoun("card", at, plural=True)), *noun.tests)


same("among", "from among <those_turned_up>", penalty=2)
same("of_them", "of <those_turned_up>", penalty=2)


@rule("those_turned_up", "the other cards exiled this way", penalty=-3)
def those_not_chosen() -> t.Filter:
    return all_of(still_there("exiled"), t.Not(t.Is(Earlier("chosen"))))


@rule(
    "instruction",
    "put <@> any number of <those_turned_up> <arrival> , then put the rest of the revealed cards <destination>",
)
def put_any_of_those_found(at: int, found: t.Filter, here: t.Move, there: t.Move) -> t.Effect | None:
    """Those that were found and not taken are among the rest."""
    rest = t.Each(all_of(CARD, still_there("revealed")))
    return you_do(steps(here.but(what=chosen(at, (0, None), all_of(CARD, found))), there.but(what=rest)))


@rule("objects", "<@> those <described>", penalty=2)
def all_those_of_a_kind(at: int, noun: Noun) -> t.Ref | None:
    test = those_of_a_kind(at, noun)
    return _all(at, test) if test else None


@rule("object", "<@> (that|the) <described>", penalty=3)
def that_card_of_a_kind(at: int, noun: Noun) -> t.Ref | None:
    """The type only tells which card is meant."""
    match noun:
        case Noun(kind="card", plural=False, zone=None, tests=(t.IsType(name=name),)):
            return Pronoun(name, at)
    return None


@rule("objects", "<@> all of them <qualifier>")
def all_of_them(at: int, test: t.Filter) -> t.Ref:
    return _all(at, among(at), test)


# What each player did is remembered as one whole, of which these are the shares.


@rule("objects", "<@> (all cards|each card|the cards) <they> exiled this way")
def exiled_by_them(at: int, who: t.Ref) -> t.Ref:
    return _all(at, t.Is(t.Remaining(t.ThisWay("exiled"))), t.ExiledBy(who))


# What is left

phrases("not_taken", {"(that weren't|not) (cast|put onto the battlefield) [this way]": True})


@rule("objects", "<@> (all|the) <=exiled|revealed> <described> <not_taken>")
def those_not_taken(at: int, done: str, noun: Noun, _: bool) -> t.Ref | None:
    return _all(at, still_there(done), *noun.tests) if is_loose_card(noun) and noun.plural else None


@rule("objects", "<@> (all|the) <described> <=exiled|revealed> this way <not_taken>")
def turned_up_and_not_taken(at: int, noun: Noun, done: str, _: bool) -> t.Ref | None:
    return those_not_taken(at, done, noun, True)


rule("objects", "<@> the rest of (those cards|the cards revealed this way)")(the_rest)
rule("objects", "<@> the other [one|card|cards]", penalty=3)(the_rest)

# "One", for one of them


@verb("exile <@> one [<=face down>]")
def exile_one(at: int, face_down: str | None) -> t.Effect:
    return exile(some_of_them(at, (1, 1), among(at), None), face_down)


@rule("one_of_them", "<@> one")
def one_of_them(at: int) -> t.Ref:
    return some_of_them(at, (1, 1), among(at), None)


@verb("put <one_of_them> <destination>", penalty=1)
def put_one(card: t.Ref, move: t.Move) -> t.Effect:
    return move.but(what=card)


def _is_from_the_pool(cards: t.Ref) -> bool:
    return isinstance(cards, Mention) and isinstance(cards.ref, t.Chosen) and bool(find(cards, Pool))


@verb("put <some> <destination> , <one_of_them> <destination> , and (<one_of_them>|<the_rest>) <destination>")
def put_three_ways(
    first: t.Ref, here: t.Move, second: t.Ref, there: t.Move, third: t.Ref, last: t.Move
) -> t.Effect | None:
    moves = (here.but(what=first), there.but(what=second), last.but(what=third))
    return t.AtOnce(moves) if _is_from_the_pool(first) else None


@verb("put <some> <destination> and <some> <destination>", penalty=1)
def put_some_here_and_some_there(first: t.Ref, here: t.Move, second: t.Ref, there: t.Move) -> t.Effect | None:
    is_plain = _is_from_the_pool(first) and _is_from_the_pool(second)
    return t.AtOnce((here.but(what=first), there.but(what=second))) if is_plain else None


@verb("return <objects> <destination> and <things> <destination>", penalty=1)
def return_here_and_there(first: t.Ref, here: t.Move, second: t.Ref, there: t.Move) -> t.Effect:
    return t.AtOnce((here.but(what=first), there.but(what=second)))


@verb("discard <some>", penalty=2)
def discard_one_of_them(cards: t.Ref) -> t.Effect | None:
    return t.Discard(cards) if _is_from_the_pool(cards) else None


@verb("discard <@> (all|each) <turned_up>")
def discard_those_revealed(at: int, noun: Noun) -> t.Effect:
    return t.Discard(_all(at, *noun.tests, t.OwnedBy(Subject())))


@verb("shuffle <@> the rest into <own> library", penalty=1)
def shuffle_the_rest_in(at: int, owner: t.Ref) -> t.Effect:
    return steps(t.Move(the_rest(at), Zone.LIBRARY, "bottom_random", who=Subject()), t.Shuffle(Subject()))


@rule("instruction", "<clauses> . put <@> both cards <destination> , then shuffle")
def put_both(effect: t.Effect, at: int, move: t.Move) -> t.Effect | None:
    """One was exiled and the other found."""
    match instructions(effect):
        case [t.Move(to=Zone.EXILE), t.Search(count=1, also=(), who=searcher)]:
            both = Mention(t.Together((Earlier("exiled"), Earlier("chosen"))), at, "many", "card")
            who = searcher if move.who is Subject() else move.who
            return steps(effect, move.but(what=both, who=who), t.Shuffle(searcher))
    return None


@rule("order", "may put <some> <destination> and <the_rest> <destination>", penalty=-3)
def may_take_any_number(cards: t.Ref, here: t.Move, rest: t.Ref, there: t.Move) -> t.Effect | None:
    """To take none is to decline, and the rest go all the same."""
    is_any_number = isinstance(cards, Mention) and isinstance(cards.ref, t.Chosen) and cards.ref.least == 0
    return t.AtOnce((here.but(what=cards), there.but(what=rest))) if is_any_number else None
