"""Noun phrases that name objects and players.

`objects` are definite, `some` are chosen as the instruction is followed, and `things` are either. `object` and
`player` name at most one.
"""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import (
    UNNUMBERED,
    Earlier,
    Mention,
    Other,
    Pronoun,
    Subject,
    ThisIn,
    bare,
    is_single,
    with_subject,
)
from apnap.cards.grammar.build import CREATURE, ON_FIELD, OPPONENT, THIS, YOU, all_of, any_of, conjuncts, together
from apnap.cards.grammar.parser import Refusal, phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun, Place, either_noun, in_a_zone
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find
from apnap.model.types import PERMANENT_TYPES

Span = tuple[t.Amount, "t.Amount | None"]  # the least and the most
ANY_TARGET = any_of(all_of(ON_FIELD, any_of(CREATURE, t.IsType("planeswalker"), t.IsType("battle"))), t.IsPlayer())


# How many


@rule("how_many", "<count>")
def exactly(count: t.Amount) -> Span:
    return count, count


@rule("how_many", "up to <count>")
def up_to(count: t.Amount) -> Span:
    return 0, count


phrases("how_many", {"any number of": (0, None), "one or two": (1, 2), "one , two , or three": (1, 3)})


def _agrees(noun: Noun, span: Span) -> bool:
    return noun.plural == (span[1] != 1) and not noun.joined


# Objects


@rule("object", "<@> ~")
def this(at: int) -> t.Ref:
    return Mention(THIS, at)


@rule("object", "~ from your <=graveyard|hand>")
def this_card_elsewhere(zone: str) -> t.Ref:
    return ThisIn(Zone(zone))


@rule("object", "<@> (enchanted|equipped) <=creature|land|artifact|permanent|enchantment|planeswalker>")
def host(at: int, noun: str) -> t.Ref:
    return Mention(t.Host(), at, noun=noun)


@rule("object", "<@> it")
def it(at: int) -> t.Ref:
    return Pronoun("object", at)


@rule(
    "object",
    "<@> (that|the) <=card|permanent|token|spell>",
    "<@> that <type>",
    "<@> the <=creature|artifact|land|wall>",
)
@rule("object", "<@> that (creature|land|nonland|permanent) <=card>")
def that_object(at: int, noun: str) -> t.Ref:
    return Pronoun(noun, at)


@rule("objects", "<@> (them|they|each of them)")
def them(at: int) -> t.Ref:
    return Pronoun("object", at, plural=True)


@rule("objects", "<@> [each of] those <=cards|permanents|tokens|creatures|lands|artifacts>", "<@> the <=tokens>")
def those(at: int, noun: str) -> t.Ref:
    return Pronoun(noun.removesuffix("s"), at, plural=True)


same("thing", "<=card|permanent>", "<type>")


@rule("object", "<@> the <=exiled|discarded|revealed|milled> <type> card")
def the_card_acted_on(at: int, verb: str, name: str) -> t.Ref:
    return Mention(t.Those(Earlier(verb), all_of(t.Status("card"), t.IsType(name))), at, noun="card")


@rule("object", "<@> the <=sacrificed|exiled|discarded|revealed|milled|tapped> <thing>")
def the_one_acted_on(at: int, verb: str, noun: str) -> t.Ref:
    return Mention(Earlier(verb), at, noun=noun)


@rule("objects", "<@> the exiled cards")
def the_exiled_cards(at: int) -> t.Ref:
    return Mention(Earlier("exiled"), at, "many", "card")


@rule("objects", "<@> the <=revealed|chosen|sacrificed|discarded|milled> <=cards|creatures|permanents>")
def those_acted_on(at: int, verb: str, noun: str) -> t.Ref:
    noun = noun.removesuffix("s")
    if verb == "chosen":
        return Pronoun(noun, at, plural=True, chosen=True)
    return Mention(Earlier(verb), at, "many", noun)


@rule("object", "<@> (that card|it) from <own> graveyard")
def that_card_in_the_graveyard(at: int, owner: t.Ref) -> t.Ref:
    return Mention(t.Those(Pronoun("card", at), all_of(t.Status("card"), t.InZone(Zone.GRAVEYARD))), at)


@rule("object", "<@> the chosen <=card|creature|permanent>")
def the_chosen_one(at: int, noun: str) -> t.Ref:
    return Pronoun(noun, at, chosen=True)


def targeted(at: int, test: t.Filter, span: Span = (1, 1)) -> t.Ref:
    return Mention(t.Target(UNNUMBERED, test, *span), at, "one" if span[1] == 1 else "many")


@rule("objects", "<@> [<how_many>] [<=other|another|a second>] target <noun>")
def target_objects(at: int, span: Span | None, another: str | None, noun: Noun) -> t.Ref | None:
    test = (noun.that(Other()) if another else noun).located()
    if test is None or noun.kind == "source" or not _agrees(noun, span or (1, 1)):
        return None
    return targeted(at, test, span or (1, 1))


@rule("object", "<@> target <noun>")
def target_object(at: int, noun: Noun) -> t.Ref | None:
    return target_objects(at, None, None, noun)


@rule("object", "<@> [<=up to one>] target spell or <described> <control>")
@rule("object", "<@> [<=up to one>] target spell or <described> [<qualifier>]")
def target_spell_or_permanent(at: int, optional: str | None, noun: Noun, of_both: t.Filter | None) -> t.Ref | None:
    kinds = [each.located() for each in (Noun("spell", False), noun)]
    if noun.kind != "permanent" or noun.plural:
        return None
    return targeted(at, all_of(any_of(*filter(None, kinds)), of_both), (0 if optional else 1, 1))


@rule("objects", "each of <objects>")
def each_of(objects: t.Ref) -> t.Ref | None:
    return objects if isinstance(objects, Mention) and isinstance(objects.ref, t.Target) else None


@rule("objects", "<@> [all] <noun>")
def all_objects(at: int, noun: Noun) -> t.Ref | None:
    test = noun.located()
    return Mention(t.Each(test), at, "many") if test and noun.plural else None


@rule("objects", "<@> each <noun>")
def each_object(at: int, noun: Noun) -> t.Ref | None:
    test = noun.located()
    return Mention(t.Each(test), at, "each") if test and not noun.plural else None


@rule("objects", "<@> the top [<number>] card(s) of <player's> library")
def top_cards(at: int, count: t.Amount | None, owner: t.Ref) -> t.Ref:
    return Mention(t.TopOfLibrary(owner, 1 if count is None else count), at, "one" if count is None else "many", "card")


@rule("objects", "<@> the top card of each <player_noun> 's library")
def top_card_of_each(at: int, test: t.Filter) -> t.Ref:
    return Mention(t.TopOfLibrary(t.Each(test)), at, "many", "card")


same("objects", "<object>")


@rule("objects", "<objects> and <objects>", penalty=3)
@rule("objects", "<objects> , <objects> , [<objects> ,] and <objects>", penalty=5)
@rule("recipients", "<recipients> and <recipients>", penalty=4)
def listed(*refs: t.Ref | None) -> t.Ref | None:
    """In "artifact creatures and Elves you control", the last words may be about both."""
    joined = together(*filter(None, refs))
    assert isinstance(joined, t.Together)
    groups = [conjuncts(ref.filter) for ref in map(bare, joined.parts) if isinstance(ref, t.Each)]
    firsts = [ref for ref in map(bare, joined.parts[:-1]) if isinstance(ref, t.Each)]
    if any(conjuncts(ref.filter)[-1] is t.Not(t.Is(t.This())) for ref in firsts):
        raise Refusal('what follows "other than ~ and" could be left out or be included')
    whose = [any(find(test, t.ControlledBy) for test in tests) for tests in groups if ON_FIELD in tests]
    return None if whose and whose[-1] and not all(whose) else joined


@rule("counted_noun", "<how_many> <noun>")
def counted_noun(span: Span, noun: Noun) -> tuple[Span, Noun] | None:
    return (span, noun) if _agrees(noun, span) else None


@rule("counted_noun", "another <noun>")
def another(noun: Noun) -> tuple[Span, Noun] | None:
    return counted_noun((1, 1), noun.that(Other()))


@rule("counted_noun", "another <described> or (a|an) <described>")
def another_or_any(one: Noun, other: Noun) -> tuple[Span, Noun] | None:
    """The source itself will do if it is of the second kind."""
    either = either_noun(one.that(Other()), other)
    return either and counted_noun((1, 1), either)


def chosen(at: int, span: Span, test: t.Filter, at_random: bool = False) -> t.Ref:
    """What the verb's subject chooses."""
    return Mention(t.Chosen(test, *span, by=Subject(), at_random=at_random), at, "one" if span[1] == 1 else "many")


@rule("some", "<@> <counted_noun> [<=at random>]")
def some(at: int, counted: tuple[Span, Noun], at_random: str | None) -> t.Ref | None:
    test = counted[1].located()
    return chosen(at, counted[0], test, bool(at_random)) if test else None


@rule("some", "<@> <counted_noun> at random from <place>")
def some_at_random(at: int, counted: tuple[Span, Noun], place: Place) -> t.Ref | None:
    noun = in_a_zone(counted[1], place)
    return noun and some(at, (counted[0], noun), "at random")


same("things", "<objects>", "<some>")
same("object's", "<object> 's")
rule("object's", "<@> its")(it)


@rule("group", "<noun>")
def group(noun: Noun) -> t.Ref | None:
    test = noun.located()
    return t.Each(test) if test and noun.plural else None


@rule("any_one", "(a|an) <noun>")
def any_one(noun: Noun) -> t.Ref | None:
    test = noun.located()
    return t.Each(test) if test and not noun.plural else None


same("any_one", "<object>")


@rule("permanent_group", "<noun>")
def permanent_group(noun: Noun) -> t.Filter | None:
    return noun.located() if noun.plural and noun.kind == "permanent" else None


@rule("object", "<@> enchanted <type>")
def host_of_a_subtype(at: int, name: str) -> t.Ref | None:
    """The word only says what the Aura can enchant (303.4m)."""
    return None if name in PERMANENT_TYPES else Mention(t.Host(), at, noun=name)


@rule("objects", "<@> <=enchanted|equipped> <noun>", penalty=1)
def with_attachments(at: int, status: str, noun: Noun) -> t.Ref | None:
    """In the plural the word describes, and no longer means this object's own host."""
    is_group = noun.plural and noun.kind == "permanent" and t.IsType("equipment") not in noun.tests
    return Mention(t.Each(all_of(noun.located(), t.Status(status))), at, "many") if is_group else None


@rule("objects", "<@> all <types> and all <types>", penalty=1)
def all_of_two_types(at: int, one: str, other: str) -> t.Ref:
    return Mention(t.Each(all_of(ON_FIELD, any_of(t.IsType(one), t.IsType(other)))), at, "many")


# How `words` writes a card's own name inside quotation marks.
rule("object", "<@> «»")(lambda at: Mention(t.Giver(), at))


@rule("object", "<@> that creature or planeswalker")
def that_creature_or_planeswalker(at: int) -> t.Ref:
    return Pronoun("planeswalker", at)


@rule("object", "the last [<type>] card exiled with ~")
def last_exiled(kind: str | None) -> t.Ref:
    return t.LastExiled(all_of(t.Is(t.ExiledWithThis()), t.IsType(kind) if kind else None))


# Players

phrases("player", {"you": YOU})
phrases("player's", {"your": YOU})
phrases("player_noun", {"player": t.IsPlayer(), "opponent": OPPONENT})
rule("player", "<@> target <player_noun>")(targeted)
same("players", "<player>")
same("player's", "<player> 's")


@rule("player", "<@> (that player|that opponent|the player)")
def that_player(at: int) -> t.Ref:
    return Pronoun("player", at)


@rule("player", "<@> they")
@rule("player's", "<@> their")
@rule("they", "<@> they")
def they(at: int) -> t.Ref:
    return Pronoun("player", at, personal=True)


@rule("player", "<@> <=enchanted player|defending player|the chosen player|the active player>")
def designated_player(at: int, words: str) -> t.Ref:
    refs = {"enchanted": t.Host(), "defending": t.DefendingPlayer(), "chosen": t.ChosenPlayer()}
    return Mention(refs.get(words.split()[-2], t.ActivePlayer()), at, noun="player")


@rule("player", "<@> <object's> <=controller|owner>")
def controller_or_owner(at: int, of: t.Ref, word: str) -> t.Ref:
    return Mention(t.ControllerOf(of) if word == "controller" else t.OwnerOf(of), at)


rule("player", "<@> the <=controller|owner> of <objects>")(
    lambda at, word, of: controller_or_owner(at, of, word) if is_single(of) else None
)


@rule("player", "<@> an opponent of your choice")
def some_opponent(at: int) -> t.Ref:
    return Mention(t.Chosen(OPPONENT), at)


@rule("players", "<@> each <player_noun> who <player_fact>")
def each_player_who(at: int, test: t.Filter, fact: t.Condition) -> t.Ref:
    return each_player(at, all_of(test, t.Satisfies(with_subject(fact, t.Candidate()))))


@rule("players", "<@> each of your opponents")
def each_opponent(at: int) -> t.Ref:
    return each_player(at, OPPONENT)


@rule("players", "<@> each <player_noun>")
def each_player(at: int, test: t.Filter) -> t.Ref:
    return Mention(t.Each(test), at, "each")


@rule("players", "<@> each other opponent")
def each_other_opponent(at: int) -> t.Ref:
    return each_player(at, all_of(OPPONENT, t.Not(t.Is(Pronoun("player", at)))))


@rule("players", "<@> each other player")
def each_other_player(at: int) -> t.Ref:
    return Mention(t.Each(all_of(t.IsPlayer(), Other())), at, "each")


@rule("players", "<@> <how_many> target <=players|opponents|player|opponent> [each]")
def target_players(at: int, span: Span, noun: str) -> t.Ref:
    return targeted(at, OPPONENT if noun.startswith("opponent") else t.IsPlayer(), span)
