"""Votes (701.38) and villainous choices (701.55)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, is_single
from apnap.cards.grammar.build import steps, times
from apnap.cards.grammar.parser import phrases, rule, same, terminal
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.node import find

_NO_BALLOTS = frozenset({"a", "an", "another", "each", "no", "one", "the", "that", "up"})
terminal("ballot")(lambda word: word if word.isalpha() and word not in _NO_BALLOTS else None)


@rule("choices", "<ballot> or <ballot>")
def words(one: str, other: str) -> t.Vote:
    return t.Vote((one, other))


@rule("choices", "<=a|an|up to one> <noun>")
def objects(article: str, noun: Noun) -> t.Vote | None:
    test = None if noun.plural else noun.located()
    return t.Vote(among=test, optional=article == "up to one") if test else None


phrases("choices", {"a player": t.Vote(among=t.IsPlayer())})
same("instruction", "starting with you , each player votes for <choices>")


@rule("instruction", "each player secretly votes for <choices> , then those votes are revealed")
def in_secret(vote: t.Vote) -> t.Effect:
    return vote.but(secret=True)


rule("tally", "<ballot> vote(s)")(t.Votes)
rule("tally", "vote(s) <player> received")(t.VotesFor)
phrases("fact", {"no creature got votes": t.Compare(t.Votes(), "==", 0)})


@rule("fact", "<ballot> gets more votes [<=or the vote is tied>]")
def wins(word: str, or_ties: str | None) -> t.Condition:
    """Of the two words."""
    return t.Compare(times(2, t.Votes(word)), ">=" if or_ties else ">", t.Votes())


@rule("objects", "<@> each <=permanent|card|creature> with the most votes or tied for most votes")
def most_voted(at: int, noun: str) -> t.Ref:
    return Mention(t.MostVoted(), at, "each", noun)


phrases(
    "ability",
    {
        "while voting , you may vote an additional time": (t.Static(t.ExtraVote(optional=True)),),
        "while voting , you get an additional vote": (t.Static(t.ExtraVote()),),
    },
)
phrases("statement", {"you choose how each player votes": (t.ChoosesVotes(),)})

# Outside a game of Planechase these do nothing (701.31a, 311.7).
phrases("clause", {"planeswalk": t.Steps(()), "chaos ensues": t.Steps(()), "you may planeswalk": t.Steps(())})


@rule("instruction", "<players> faces a villainous choice — <clauses> , or <clauses>")
def villainous_choice(who: t.Ref, one: t.Effect, other: t.Effect) -> t.Effect | None:
    """An option that can't be followed may be chosen (701.55b), and each player is done before the next (701.55d)."""
    if find(steps(one, other), t.Target):
        return None
    if is_single(who):
        return t.OneOf((one, other), who, always=True)
    return t.ForEach(who, t.OneOf((one, other), t.Role("each"), always=True))
