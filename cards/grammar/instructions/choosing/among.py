"""Picking among permanents that the text has named before, and picking the foremost of a kind."""

from __future__ import annotations

from collections.abc import Callable

from apnap.cards.grammar.binding.placeholders import (
    UNNUMBERED,
    Earlier,
    Mention,
    Other,
    Placeholder,
    Pronoun,
    Subject,
    is_single,
    substitute,
)
from apnap.cards.grammar.build import ON_FIELD, OPPONENT, YOU, all_of, instructions, steps
from apnap.cards.grammar.instructions.clauses import players_do
from apnap.cards.grammar.instructions.counters import Counters, put_counters
from apnap.cards.grammar.instructions.objects import sacrifice
from apnap.cards.grammar.instructions.sentences import CLOSED, Passage, Sentence, link
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.extremes import with_the_most
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.references import Span, chosen
from apnap.cards.grammar.phrases.this_way import acted_on
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.node import find

_CHOSEN = t.ThisWay("chosen")
_EXTREME = "the <=greatest|highest|least|lowest> <stat>"

# Some of those that were named


@rule("those_permanents", "<@> those <types>")
def those_permanents(at: int, noun: str = "permanent") -> t.Filter:
    return all_of(ON_FIELD, t.Is(Pronoun(noun, at, plural=True)))


rule("those_permanents", "<@> those permanents")(those_permanents)
rule("those_permanents", "<@> those <=tokens>")(lambda at, _: those_permanents(at, "token"))
rule("permanents_as_them", "<@> them")(those_permanents)
same("how_many_of", "<how_many>")
phrases("how_many_of", {"either": (1, 1)})


@rule("some", "<@> <how_many_of> of <those_permanents> [<=at random|chosen at random>]", penalty=1)
@rule("some_of_them", "<@> <how_many_of> of <permanents_as_them> [<=at random|chosen at random>]")
def some_of_those(at: int, span: Span, test: t.Filter, at_random: str | None) -> t.Ref:
    return chosen(at, span, test, bool(at_random))


# After these verbs "them" are permanents, and not cards.
verb("destroy <some_of_them>", penalty=-1)(t.Destroy)
verb("sacrifice <some_of_them> [of their choice]", penalty=-1)(sacrifice)
rule("deed", "chooses and sacrifices (<some>|<some_of_them>)")(sacrifice)
rule("order", "attach <some_of_them> to <things>", penalty=-1)(t.Attach)


@rule("order", "put <counters> on <some_of_them>", penalty=-1)
def counters_on_some(counters: Counters, on: t.Ref) -> t.Effect | None:
    return put_counters(counters, on) if counters[0] != "time" else None  # those go on cards in exile too


@rule("objects", "<@> each of <those_permanents> (<control>|<qualifier>)", penalty=2)
def those_that(at: int, them: t.Filter, test: t.Filter) -> t.Ref | None:
    return None if find(test, t.Happened) else Mention(t.Each(all_of(them, test)), at, "each")


@rule("acted_on", "<noun> chosen this way", penalty=2)
def chosen_this_way(noun: Noun) -> t.Ref | None:
    return acted_on(noun, "chosen") if noun.kind == "permanent" else None


@rule("acted_on", "<noun> that had (counters|a <counter_kind> counter) put on (it|them) this way")
def given_counters(noun: Noun, _: str | None = None) -> t.Ref | None:
    return t.Those(t.GivenCounters(), noun.anywhere()) if noun.kind == "permanent" else None


@rule("qualifier", "that (wasn't|weren't) chosen this way")
def not_chosen() -> t.Filter:
    return t.Not(t.Is(Earlier("chosen")))


# One of two targets, and the other


def _pair(what: t.Ref) -> t.Target | None:
    target = what.ref if isinstance(what, Mention) else None
    return target if isinstance(target, t.Target) and (target.least, target.most) == (2, 2) else None


def _with_the_other(pair: t.Ref, passage: Passage) -> Passage | None:
    """ "The other" has been read as the rest of some cards."""
    effect = steps(*passage.parts)
    if len(set(find(effect, t.Chosen))) != 1:
        return None
    for mention in find(effect, Mention):
        if mention.ref is t.Rest():
            other = t.Each(all_of(ON_FIELD, t.Is(pair), t.Not(t.Is(_CHOSEN))))
            effect = substitute(effect, mention, other)
    return Passage((t.Select(pair), effect), CLOSED)


@rule("passage", "choose <objects> . <passage>", penalty=-4)
def one_and_the_other(pair: t.Ref, passage: Passage) -> Passage | None:
    return _with_the_other(pair, passage) if _pair(pair) and find(steps(*passage.parts), t.Rest) else None


@rule("passage", "choose <objects> . <@> (their controller|that player) <deed> [. <passage>]", penalty=-6)
def their_controller_picks(pair: t.Ref, at: int, deed: t.Effect, rest: Passage | None) -> Passage | None:
    target = _pair(pair)
    done = players_do(Mention(t.ControllerOf(pair), at), deed) if target and find(target, t.Alike) else None
    if done is None or t.Alike("controller") not in find(pair, t.Alike):
        return None
    return _with_the_other(pair, Passage((done, *(rest.parts if rest else ()))))


# The greatest and the least


class Foremost(Placeholder, t.Filter):
    """In a choice that a later sentence must say how to settle."""

    stat: str


def _foremost(among: t.Filter, how: str, stat: str) -> t.Filter:
    return all_of(among, with_the_most(how, stat, t.Each(among)))


@rule("recipients", f"<@> the <noun> with {_EXTREME}", penalty=2)
@rule("some", f"<@> the <noun> with {_EXTREME}", penalty=2)
def the_foremost(at: int, noun: Noun, how: str, stat: str) -> t.Ref | None:
    test = noun.located() if noun.kind == "permanent" and not noun.plural and not find(noun.anywhere(), t.Ref) else None
    return Mention(t.Chosen(all_of(_foremost(test, how, stat), Foremost(stat))), at) if test else None


@rule("sentence", "if two or more <types> are tied for (greatest|highest|least|lowest) <stat> , you choose one of them")
def you_break_a_tie(_: str, stat: str) -> Sentence:
    return Sentence("tie", Foremost(stat))


@link("tie")
def _tie(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    for test in find(last, t.AllOf):
        if sentence.effect in test.parts:
            return passage.with_last(substitute(last, test, all_of(*test.parts[:-1])))
    return None


@rule("object", f"<@> target <noun> with {_EXTREME}", penalty=2)
def foremost_target(at: int, noun: Noun, how: str, stat: str) -> t.Ref | None:
    test = noun.located() if noun.kind == "permanent" and not noun.plural and Other() not in noun.tests else None
    return Mention(t.Target(UNNUMBERED, _foremost(test, how, stat)), at) if test else None


# How many, by what is left


def _sacrifice_so_many(at: int, noun: Noun, part_of: Callable[[t.Amount], t.Amount]) -> t.Effect | None:
    if noun.kind != "permanent" or not noun.plural or find(noun.anywhere(), t.Ref):
        return None
    theirs = t.Count(t.Each(all_of(noun.located(), t.ControlledBy(t.Role("chooser")))))
    count = part_of(theirs)
    return sacrifice(chosen(at, (count, count), all_of(noun.located())))


@rule("deed", "sacrifices <@> all <described> they control except for <integer>", penalty=-1)
def sacrifice_all_but(at: int, noun: Noun, kept: int) -> t.Effect | None:
    return _sacrifice_so_many(at, noun, lambda whole: t.NotNegative(t.Plus((whole, -kept))))


@rule("deed", "sacrifices <@> a <ordinal> of the <described> they control of their choice , rounded <=up|down>")
def sacrifice_a_part(at: int, parts: int, noun: Noun, rounding: str) -> t.Effect | None:
    return _sacrifice_so_many(at, noun, lambda whole: t.Fraction(whole, parts, rounding == "up"))


@rule("order", "sacrifice <@> (a|an) <described> of an opponent's choice")
def sacrifice_what_they_pick(at: int, noun: Noun) -> t.Effect | None:
    test = noun.located() if noun.kind == "permanent" and not noun.plural else None
    what = t.Chosen(all_of(test, t.ControlledBy(YOU)), by=t.Chosen(OPPONENT))
    return t.Sacrifice(Mention(what, at), YOU) if test else None


# Players


@rule("order", "choose <@> <leader>")
@rule("order", "choose <@> (a|an) <player_noun> who <player_fact>", penalty=1)
def choose_such_a_player(at: int, test: t.Filter, fact: t.Condition | None = None) -> t.Effect:
    such = all_of(test, t.Satisfies(substitute(fact, Subject(), t.Candidate())) if fact else None)
    return t.Select(Mention(t.Chosen(such), at, noun="player"))


@rule("player", "<@> another target <player_noun>", penalty=1)
def another_target_player(at: int, test: t.Filter) -> t.Ref:
    return Mention(t.Target(UNNUMBERED, all_of(test, Other())), at)


@rule("effect", "choose <player> . <effect>", penalty=-1)
def the_chosen_target(who: t.Ref, effect: t.Effect) -> t.Effect | None:
    """ "The chosen player" is then the target, and no player who was chosen for the source."""
    uses = [each for each in find(effect, Mention) if each.ref is t.ChosenPlayer()]
    if not uses or not find(who, t.Target) or not is_single(who) or find(effect, t.Choose):
        return None
    for use in uses:
        effect = substitute(effect, use, who)
    return steps(t.Select(who), effect)


@rule("sentence", "[then] choose <@> a <ordinal> player to <order>")
def further_player(at: int, place: int, effect: t.Effect) -> Sentence:
    return Sentence("further player", (at, place, effect))


@link("further player")
def _further_player(passage: Passage, sentence: Sentence) -> Passage | None:
    at, place, effect = sentence.effect
    so_far = instructions(steps(*passage.parts))
    earlier = [t.Role(each.label) for each in find(steps(*so_far), t.Labelled)]
    if passage.open_branch or so_far[0] is not t.Choose("player") or len(earlier) != place - 2:
        return None
    new = all_of(t.IsPlayer(), *(t.Not(t.Is(each)) for each in (t.ChosenPlayer(), *earlier)))
    pick = t.Labelled(f"player {place}", t.Chosen(new))
    done = players_do(Mention(t.Role(pick.label), at, noun="player"), effect)
    return Passage((*passage.parts, t.Select(pick), done)) if done else None


# A creature type for each player

rule("deed", "chooses a creature type", penalty=2)(lambda: t.EachChoosesType(Subject()))
phrases("qualifier", {"of a type chosen this way": t.OfAChosenType()})
phrases("qualifier", {"that (aren't|isn't) of a type chosen this way": t.Not(t.OfAChosenType())})
