"""Instructions in which other players choose: "unless they", "who can't", piles (700.3), clashing (701.30)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Subject, bare, is_single
from apnap.cards.grammar.build import YOU, all_of, instructions, steps
from apnap.cards.grammar.instructions.clauses import PAYABLE, players_do
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t
from apnap.model.node import find


@rule("instruction", "<@> an opponent <deeds>")
def an_opponent_does(at: int, effect: t.Effect) -> t.Effect | None:
    """The controller chooses which (608.2d)."""
    done = None if find(effect, t.May) else players_do(Mention(t.ChosenPlayer(), at, noun="player"), effect)
    return done and steps(t.Choose("opponent"), done)


def _those(role: str, at: int) -> t.Ref:
    return Mention(t.Role(role), at, "each", "player")


@rule("guarded", "<@> <players> <deed> unless <@> (they <order>|that player <deed>)", penalty=-1)
def each_unless(at: int, who: t.Ref, penalty: t.Effect, later: int, way_out: t.Effect) -> t.Effect | None:
    if is_single(who) or not isinstance(way_out, PAYABLE) or find(steps(penalty, way_out), t.Target):
        return None
    paid, suffered = players_do(_those("willing", later), way_out), players_do(_those("unwilling", at), penalty)
    return paid and suffered and t.EachMay(who, paid, suffered)


@rule("sentence", "[then] <@> each <player_noun> who <=does|doesn't|can't> <deeds>")
def each_who(at: int, among: t.Filter, link: str, effect: t.Effect) -> Sentence:
    return Sentence("each who", (at, among, link, effect))


@link("each who")
def _each_who(passage: Passage, sentence: Sentence) -> Passage | None:
    at, among, link, effect = sentence.effect
    last = passage.parts[-1]
    if passage.open_branch:
        return None
    if link == "can't":
        who = who_could_not(last, among)
    elif isinstance(last, t.EachMay) and not find(last.action, t.Search):
        who = t.Role("willing" if link == "does" else "unwilling")
        if among is not t.IsPlayer() and bare(last.who) is not t.Each(among):
            return None
    else:
        return None
    done = players_do(Mention(who, at, "each", "player"), effect) if who else None
    return Passage((*passage.parts, done)) if done else None


def who_could_not(effect: t.Effect, among: t.Filter) -> t.Ref | None:
    """Of the players who were each to give up one thing, those who gave up none."""
    if not isinstance(effect, t.Sacrifice | t.Discard):
        return None
    what = bare(effect.what)
    if not isinstance(what, t.Chosen) or not isinstance(what.by, t.Each) or (what.least, what.most) != (1, 1):
        return None
    given_up = t.ThisWay("sacrificed" if isinstance(effect, t.Sacrifice) else "discarded")
    none = t.Untrue(t.Exists(t.Those(given_up, t.ControlledBy(t.Candidate()))))
    return t.Each(all_of(what.by.filter, among, t.Satisfies(none)))


@rule(
    "instruction",
    "<@> an opponent separates those cards into two piles . put one pile <destination> and the other <destination>",
)
def opponent_separates(at: int, here: t.Move, there: t.Move) -> t.Effect | None:
    pile = t.Labelled("first pile", t.Chosen(t.Is(t.Rest()), 0, None, by=t.ChosenPlayer()))
    options = [
        players_do(YOU, t.AtOnce((one.but(what=t.Role(pile.label)), other.but(what=t.Rest()))))
        for one, other in ((here, there), (there, here))
    ]
    either = tuple(option for option in options if option)
    return steps(t.Choose("opponent"), t.Select(pile), t.OneOf(either, always=True)) if len(either) == 2 else None


rule("order", "clash with an opponent")(lambda: t.Clash(Subject()))


@rule("sentence", "if you win , <statement_of_effect>")
def if_you_win(effect: t.Effect) -> Sentence:
    return Sentence("won the clash", effect)


@link("won the clash")
def _won_the_clash(passage: Passage, sentence: Sentence) -> Passage | None:
    if passage.open_branch or not isinstance(instructions(passage.parts[-1])[-1], t.Clash):
        return None
    won = t.Compare(t.AmountThisWay("clashes_won"), ">=", 1)
    return Passage((*passage.parts, t.If(won, sentence.effect)), "then")
