"""Instructions that are given again: so many times, for each of several objects, or for other keywords."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, Subject, substitute
from apnap.cards.grammar.build import END_OF_TURN, YOU, all_of, steps
from apnap.cards.grammar.instructions.sentences import CLOSED, Passage, Sentence, link
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep
from apnap.model.node import find

_EACH = t.Role("each")
Keywords = tuple[t.Keyword, ...]


@rule("effect", "repeat the following process <count> times . <effect>")
def so_many_rounds(count: t.Amount, effect: t.Effect) -> t.Effect | None:
    return None if find(effect, t.Target) else t.Repeat(count, effect)


@rule("instruction", "<duration> , double <object's> power <count> times")
def doubled_again(duration: t.Duration, what: t.Ref, count: t.Amount) -> t.Effect:
    """Each doubling sees the power that the last one left (701.10b)."""
    once = t.Apply(t.Modify(what, (t.AddPT(t.Stat("power", what), 0),)), duration)
    return steps(t.Select(what), t.Repeat(count, once))


@rule("instruction", "<clause> , then <clause>", penalty=2)
def two_options(one: t.Effect, other: t.Effect) -> t.Effect | None:
    """The second has a "may" of its own, so it is no part of the first."""
    are_alike = isinstance(one, t.May) and isinstance(other, t.May) and type(one.action) is type(other.action)
    return steps(one, other) if are_alike else None


# For each of several objects


@rule("instruction", "for each of <@> those tokens , you may attach (a|an) <noun> to it")
def equip_each(at: int, noun: Noun) -> t.Effect | None:
    """They are attached at one time, so none can serve for two tokens."""
    if noun.kind != "permanent" or noun.plural:
        return None
    free = all_of(noun.located(), t.Not(t.AttachedTo(t.ThisWay("created"))))
    tokens = Mention(Pronoun("token", at, plural=True), at, "each", "creature")
    return t.ForEach(tokens, t.May(t.Attach(t.Chosen(free), _EACH)))


@rule("passage", "for <objects> , flip a coin . if you win the flip , <statement_of_effect>")
def flip_for_each(group: t.Ref, effect: t.Effect) -> Passage | None:
    if not isinstance(group, Mention) or group.number != "each" or not isinstance(effect, t.Apply):
        return None
    return None if find(effect, t.Target) else Passage((t.ForEach(group, t.FlipCoin(win=effect)),), CLOSED)


@rule("instruction", "for each <integer> <tally> , take an extra turn after this one")
def turn_for_each(size: int, count: t.Amount) -> t.Effect | None:
    return t.ExtraTurn(YOU, t.Fraction(count, size)) if size > 1 else None


# For other keywords


@rule("sentence", "the same is true for <shared_keywords> , and <shared_keyword>", penalty=1)
def the_same_for(others: Keywords, last: Keywords) -> Sentence:
    return Sentence("same keywords", others + last)


@link("same keywords")
def _same_keywords(passage: Passage, sentence: Sentence) -> Passage | None:
    """A keyword is gained in each form that is had, as with hexproof from a colour."""
    match passage.parts[-1]:
        case t.If(
            condition=t.Exists(ref=t.Each() as havers)
            | t.Compare(left=t.Count(of=t.Each() as havers), op=">=", right=1),
            then=t.Apply(effect=t.Modify(changes=(t.Grant(ability=t.Keyword() as first),))) as gain,
            otherwise=None,
        ) if t.HasKeyword(first.name) in find(havers, t.HasKeyword) and not find(gain, t.Target):
            gains = (
                t.ForEachVariant(
                    each,
                    substitute(havers, t.HasKeyword(first.name), t.HasKeyword(each.name)),
                    gain.but(effect=gain.effect.but(changes=(t.Grant(each),))),
                )
                for each in (first, *sentence.effect)
            )
            return passage.with_last(steps(*gains))
    return None


# Turns and phases


@verb("skip (your|their) next <number> turns")
def skip_turns(count: t.Amount) -> t.Effect:
    skip = t.SkipNext(Subject(), "turn")
    return steps(*[skip] * count) if isinstance(count, int) and 0 < count < 10 else t.Repeat(count, skip)


@rule("clause", "<player> skips their next combat phase this turn")
def skip_a_combat(who: t.Ref) -> t.Effect:
    combat = t.When(EventKind.STEP, player=t.Is(who), detail=TurnStep.BEGIN_COMBAT)
    return t.Apply(t.Replace(combat, t.Skip(), once=True), END_OF_TURN)


@rule("instruction", "at the beginning of each combat this turn , <clauses>", penalty=1)
def each_combat(effect: t.Effect) -> t.Effect:
    return t.Delayed(t.Triggered((t.When(EventKind.STEP, detail=TurnStep.BEGIN_COMBAT),), effect), END_OF_TURN, True)


@rule("instruction", "at this turn's next end of combat , <clauses>", penalty=1)
def next_end_of_combat(effect: t.Effect) -> t.Effect:
    return t.Delayed(t.Triggered((t.When(EventKind.STEP, detail=TurnStep.END_COMBAT),), effect), END_OF_TURN)
