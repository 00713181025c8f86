"""Control that passes to an owner, or to an opponent who is chosen then."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention
from apnap.cards.grammar.build import OPPONENT, all_of, steps
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t


@rule("clause", "each player gains control of all <noun> they own", penalty=-1)
def back_to_their_owners(noun: Noun) -> t.Effect | None:
    each = t.Role("each")
    theirs = t.Modify(t.Each(all_of(noun.located(), t.OwnedBy(each))), (t.SetController(each),))
    return t.ForEach(t.Each(t.IsPlayer()), t.Apply(theirs)) if noun.kind == "permanent" else None


@rule("clause", "an opponent gains control of <objects>", penalty=1)
def to_an_opponent(what: t.Ref) -> t.Effect:
    """You choose which, as the instruction is followed."""
    taker = t.Labelled("new controller", t.Chosen(OPPONENT))
    return steps(t.Select(taker), t.Apply(t.Modify(what, (t.SetController(t.Role(taker.label)),))))


@rule("clause", "you may have an opponent gain control of <objects>", penalty=1)
def may_give_away(what: t.Ref) -> t.Effect:
    return t.May(to_an_opponent(what))


@rule("player", "<@> target <player_noun> chosen at random", penalty=2)
def player_aimed_at_random(at: int, test: t.Filter) -> t.Ref:
    return Mention(t.Target(UNNUMBERED, all_of(test, t.AimedAtRandom())), at)


@rule("order", "untap and goad <object>")
def untap_and_goad(what: t.Ref) -> t.Effect:
    return steps(t.Untap(what), t.Goad(what))
