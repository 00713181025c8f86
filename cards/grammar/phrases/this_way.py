"""What earlier instructions did "this way"."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Earlier, Mention
from apnap.cards.grammar.build import all_of
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.conditions import Quantified, compare
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t

_DONE = ("destroyed", "sacrificed", "exiled", "discarded", "revealed", "milled", "drawn", "tapped", "countered")
phrases("done", {**{verb: verb for verb in _DONE}, "returned [to its owner's hand]": "moved"})
phrases("done", {"dealt damage": "damaged", "that died": "killed"})
phrases("done_by_you", {"(discard|discarded)": "discarded", "(sacrifice|sacrificed)": "sacrificed"})
phrases("done_by_you", {"(exile|exiled)": "exiled", "(reveal|revealed)": "revealed", "(mill|milled)": "milled"})


@rule("acted_on", "<noun> <done> this way", "<noun> you <done_by_you> this way")
def acted_on(noun: Noun, verb: str) -> t.Ref | None:
    if noun.zone or (not noun.tests and (verb != "damaged" or noun.kind == "card")):
        return None if noun.zone else Earlier(verb)
    return t.Those(Earlier(verb), all_of(t.IsObject(), noun.anywhere()))


rule("tally", "<acted_on>")(t.Count)


@rule("objects", "<@> <=all|each|the> <acted_on>")
def those_acted_on(at: int, word: str, them: t.Ref) -> t.Ref:
    return Mention(them, at, "each" if word == "each" else "many")


@rule("object", "<@> the <acted_on>", penalty=1)
def the_one_acted_on(at: int, it: t.Ref) -> t.Ref:
    return Mention(it, at)


@rule("fact", "<quantified> (is|are|was|were) <done> this way")
def was_done(quantified: Quantified, verb: str) -> t.Condition | None:
    them = acted_on(quantified[1], verb)
    return compare(t.Count(them), quantified[0]) if them else None


rule("fact", "you <done_by_you> <quantified> this way")(lambda verb, quantified: was_done(quantified, verb))


@rule("fact", "<quantified> dies this way")
def died_this_way(quantified: Quantified) -> t.Condition | None:
    return was_done(quantified, "killed")


@rule("fact", "<object> dies this way")
def it_died_this_way(what: t.Ref) -> t.Condition:
    return t.Exists(t.Those(Earlier("killed"), t.Is(what)))


@rule("tally", "<counter_kind> counter(s) removed this way", penalty=1)
def counters_removed(kind: str) -> t.Amount:
    return t.AmountThisWay("counters_removed")
