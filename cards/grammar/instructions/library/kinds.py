"""Which cards are meant: lists that mix types with other qualities, and objects of several zones in one phrase."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention, Other, Pronoun
from apnap.cards.grammar.build import ON_FIELD, YOU, all_of, any_of, cards_in, together
from apnap.cards.grammar.instructions.library.sources import is_loose_card
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun, Place, in_a_zone, typed
from apnap.cards.grammar.phrases.references import Span, target_objects
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.types import SUPERTYPES

Qualities = tuple[t.Filter, ...]
_SPELL = all_of(t.InZone(Zone.STACK), t.Status("spell"))

# Mixed lists


def _is_a_type(test: t.Filter) -> bool:
    return isinstance(test, t.IsType) and test.name not in SUPERTYPES


rule("one_word", "<type>", "<supertype>")(t.IsType)
rule("one_word", "<color>")(t.IsColor)
rule("word_list", "[<word_list>] <one_word> ,")(lambda before, last: (*(before or ()), last))
rule("first_words", "<one_word>")(lambda only: (only,))
rule("first_words", "<word_list>")(lambda words: words if len(words) > 1 else None)


@rule("described", "<first_words> (or|and/or) <one_word> <general_noun>", penalty=3)
def of_a_type_or_a_quality(first: Qualities, last: t.Filter, noun: Noun) -> Noun | None:
    is_mixed = len({_is_a_type(test) for test in (*first, last)}) == 2
    return typed(any_of(*first, last), noun) if is_mixed and noun.kind == "card" else None


@rule("described", "<first_words> (or|and/or) <adjective> <type> <general_noun>", penalty=3)
def of_a_type_or_a_narrower_one(first: Qualities, quality: t.Filter, name: str, noun: Noun) -> Noun | None:
    """Were the first a quality, it could be said of the last type too."""
    if noun.kind != "card" or not all(map(_is_a_type, first)):
        return None
    return typed(any_of(*first, all_of(quality, t.IsType(name))), noun)


@rule("objects", "<@> all <color> and all <color> <noun>")
def all_of_two_colors(at: int, one: str, other: str, noun: Noun) -> t.Ref | None:
    test = noun.that(any_of(t.IsColor(one), t.IsColor(other))).located()
    return Mention(t.Each(test), at, "many") if test and noun.plural else None


@rule("qualifier", "with mana value <integer> or <integer>", penalty=1)
def of_either_value(*values: int) -> t.Filter:
    return any_of(*(t.Measures("mana_value", "==", value) for value in values))


def _total_size(of: t.Ref) -> t.Amount:
    return t.Plus((t.Stat("power", of), t.Stat("toughness", of)))


@rule("qualifier", "with the same <@> total power and toughness")
def of_the_same_total(at: int) -> t.Filter:
    return t.Satisfies(t.Compare(_total_size(t.Candidate()), "==", _total_size(Pronoun("creature", at))))


@rule("noun", "<noun> that (was|were) put there from anywhere other than the battlefield this turn")
def put_there_without_dying(noun: Noun) -> Noun | None:
    origins = (Zone.STACK, Zone.HAND, Zone.LIBRARY, Zone.EXILE, Zone.COMMAND)
    return _arrived(noun, *(t.When(EventKind.MOVE, origin=origin, destination=Zone.GRAVEYARD) for origin in origins))


@rule("noun", "<noun> that was discarded or put there from a library this turn")
def discarded_or_buried(noun: Noun) -> Noun | None:
    buried = t.When(EventKind.MOVE, origin=Zone.LIBRARY, destination=Zone.GRAVEYARD)
    return _arrived(noun, t.When(EventKind.MOVE, tags=("discard",)), buried)


def _arrived(noun: Noun, *ways: t.When) -> Noun | None:
    return noun.that(any_of(*(t.ResultOf(t.Happened(way)) for way in ways))) if noun.zone == Zone.GRAVEYARD else None


# One target, in any of several zones


def _target(at: int, span: Span | None, *tests: t.Filter | None) -> t.Ref:
    least, most = span or (1, 1)
    return Mention(t.Target(UNNUMBERED, any_of(*filter(None, tests)), least, most), at, "one" if most == 1 else "many")


@rule("object", "<@> target spell , <described> , or card in a graveyard")
def spell_permanent_or_card(at: int, noun: Noun) -> t.Ref | None:
    is_one = noun.kind == "permanent" and not noun.plural
    return _target(at, None, _SPELL, noun.located(), Place(Zone.GRAVEYARD).cards()) if is_one else None


@rule("objects", "<@> target <noun> or <noun>", penalty=5)
def in_this_zone_or_that(at: int, one: Noun, other: Noun) -> t.Ref | None:
    """Each says for itself where it is."""
    if one.plural or other.plural or not one.zone or not other.zone or one.zone == other.zone:
        return None
    return _target(at, None, one.located(), other.located())


@rule("objects", "<@> <how_many> [<=other>] target <described> from the battlefield and/or <noun>")
def here_or_elsewhere(at: int, span: Span, other: str | None, here: Noun, there: Noun) -> t.Ref | None:
    if here.kind != "permanent" or not there.zone or not (here.plural and there.plural):
        return None
    return _target(at, span, (here.that(Other()) if other else here).located(), there.located())


@rule("objects", "<@> target <described> and <@> all other cards with the same name as that card from your graveyard")
def with_its_namesakes(at: int, noun: Noun, later: int) -> t.Ref | None:
    cards = in_a_zone(noun, Place(Zone.GRAVEYARD, YOU)) if is_loose_card(noun) else None
    first = cards and target_objects(at, None, None, cards)
    if first is None:
        return None
    others = all_of(cards_in(Zone.GRAVEYARD, YOU), t.Shares("name", first), t.Not(t.Is(first)))
    return together(first, Mention(t.Each(others), later, "many"))


# All that a player has

phrases(
    "with_permanents",
    {
        "hand , graveyard , and all permanents they own": (Zone.HAND, Zone.GRAVEYARD),
        "hand and all permanents they own": (Zone.HAND,),
    },
)


@rule("zones", "<@> their <with_permanents>")
def cards_and_permanents(at: int, zones: tuple[Zone, ...]) -> t.Ref:
    places = any_of(ON_FIELD, *map(t.InZone, zones))
    return Mention(t.Each(all_of(places, t.OwnedBy(Pronoun("player", at, personal=True)))), at, "many")
