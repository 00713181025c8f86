"""What earlier instructions did "this way"."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Earlier, Mention, Subject, with_subject
from apnap.cards.grammar.build import YOU, all_of
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.conditions import Quantified, compare
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import Zone

_DONE = ("destroyed", "sacrificed", "exiled", "discarded", "revealed", "milled", "drawn", "tapped", "countered")
phrases("done", {**{verb: verb for verb in _DONE}, "returned": "moved"})
phrases("done", {"dealt damage": "damaged", "that died": "killed"})
phrases("done_by_you", {"(discard|discarded)": "discarded", "(sacrifice|sacrificed)": "sacrificed"})
phrases("done_by_you", {"(exile|exiled)": "exiled", "(reveal|revealed)": "revealed", "(mill|milled)": "milled"})


phrases(
    "put_where",
    {
        "(into|to) (their|its owner's) hand": t.put_in(Zone.HAND),
        "(onto|to) the battlefield": t.put_in(Zone.BATTLEFIELD),
        "into (a|their) graveyard": t.put_in(Zone.GRAVEYARD),
        "into exile": "exiled",
    },
)
phrases("put_with_you", {f"(into|to) your {zone}": t.put_in(zone) for zone in (Zone.HAND, Zone.GRAVEYARD)})
same("done", "put <put_where>")
same("done", "returned <put_where>")
phrases("done", {"shuffled into your library": t.put_in(Zone.LIBRARY)})


@rule("acted_on", "<noun> [that (was|were)] <done> this way")
def acted_on(noun: Noun, verb: str) -> t.Ref | None:
    may_be_tokens = verb == t.put_in(Zone.GRAVEYARD) and noun.kind == "card"
    if noun.zone or (not noun.tests and not may_be_tokens and (verb != "damaged" or noun.kind == "card")):
        return None if noun.zone else Earlier(verb)
    return t.Those(Earlier(verb), all_of(t.IsObject(), noun.anywhere()))


def _your_share(noun: Noun, verb: str) -> Noun:
    """Other players may have done the same."""
    yours = {"discarded": t.OwnedBy(YOU), "milled": t.OwnedBy(YOU), "sacrificed": t.ControlledBy(YOU)}
    return noun.that(yours[verb]) if verb in yours else noun


rule("acted_on", "<noun> you <done_by_you> this way")(lambda noun, verb: acted_on(_your_share(noun, verb), verb))


@rule("acted_on", "<noun> [that (was|were)] (put|returned) <put_with_you> this way")
def became_yours(noun: Noun, verb: str) -> t.Ref | None:
    return acted_on(noun.that(t.OwnedBy(YOU)), verb)


@rule("acted_on", "<noun> <player> controlled that (was|were) <done> this way")
@rule("acted_on", "<noun> <player> controlled <done> this way")
def lost_by(noun: Noun, player: t.Ref, verb: str) -> t.Ref | None:
    return acted_on(noun.that(t.ControlledBy(player)), verb) if noun.kind == "permanent" else None


@rule("acted_on", "<noun> <they> <=discarded|drew|milled> this way")
def of_their_own(noun: Noun, player: t.Ref, verb: str) -> t.Ref | None:
    """Whoever discards, draws or mills a card owns it."""
    return acted_on(noun.that(t.OwnedBy(player)), "drawn" if verb == "drew" else verb)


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


@rule("fact", "you <done_by_you> <quantified> this way")
def you_did(verb: str, quantified: Quantified) -> t.Condition | None:
    return was_done((quantified[0], _your_share(quantified[1], verb)), verb)


@rule("fact", "<quantified> dies this way")
def died_this_way(quantified: Quantified) -> t.Condition | None:
    return was_done(quantified, "killed")


@rule("fact", "<object> dies this way")
@rule("fact", "<object> (is|was) <done> this way", penalty=1)
def was_done_to_it(what: t.Ref, verb: str = "killed") -> t.Condition:
    return t.Exists(t.Those(Earlier(verb), t.Is(what)))


rule("placed", "<quantified> <put_where> this way")(was_done)


@rule("placed", "<quantified> <put_with_you> this way")
@rule("fact", "<quantified> (is|are|was|were) (put|returned) <put_with_you> this way")
def came_to_you(quantified: Quantified, verb: str) -> t.Condition | None:
    return was_done((quantified[0], quantified[1].that(t.OwnedBy(YOU))), verb)


same("fact", "you (put|return|returned) <placed>")
rule("fact", "you (don't|didn't) put <placed>")(t.Untrue)


@rule("fact", "you (don't|didn't) put (it|the card|that card) (<put_where>|<put_with_you>) [this way]")
def it_stayed(verb: str) -> t.Condition:
    """Only one instruction may have put anything there, so that is the one meant."""
    return t.Untrue(t.Exists(Earlier(verb)))


@rule("fact", "(that player|the player) <=discards|mills> <quantified> this way", penalty=1)
def another_did(verb: str, quantified: Quantified) -> t.Condition | None:
    return was_done(quantified, verb.removesuffix("s") + "ed")


_DRAWN = t.Those(Earlier("drawn"), t.OwnedBy(YOU))
phrases(
    "fact",
    {
        "you draw (a card|one or more cards) this way": t.Exists(_DRAWN),
        "you (don't|didn't) draw (a card|cards) this way": t.Untrue(t.Exists(_DRAWN)),
        "no counters were removed this way": t.Compare(t.AmountThisWay("counters_removed"), "==", 0),
        "(~|it) deals damage to you this way": was_done_to_it(YOU, "damaged"),
    },
)


@rule("fact", "<@> a player is dealt damage this way")
def a_player_was_damaged(at: int) -> t.Condition:
    return t.Exists(Mention(t.Those(Earlier("damaged"), t.IsPlayer()), at, noun="player"))


@rule("tally", "<counter_kind> counter(s) removed this way", penalty=1)
def counters_removed(kind: str) -> t.Amount:
    return t.AmountThisWay("counters_removed")


@rule("fact", "you (return|returned) <quantified> this way")
def you_returned(quantified: Quantified) -> t.Condition | None:
    """No zone is named, so one that a replacement effect sent elsewhere counts."""
    return was_done(quantified, t.SENT_HOME) if quantified[1].kind == "permanent" else None


@rule("object", "<@> the card you <done_by_you>")
def the_card_you_took(at: int, verb: str) -> t.Ref:
    return Mention(Earlier(verb), at, noun="card")


@rule("player_fact", "<=drew|discarded|milled> <quantified> this way", penalty=2)
def did_it_themselves(verb: str, quantified: Quantified) -> t.Condition | None:
    them = of_their_own(quantified[1], Subject(), verb)
    return compare(t.Count(them), quantified[0]) if them else None


@rule("player_fact", "didn't discard <quantified> this way", penalty=2)
def discarded_no_such_card(quantified: Quantified) -> t.Condition | None:
    fact = did_it_themselves("discarded", quantified)
    return t.Untrue(fact) if fact else None


@rule("fact", "you <player_fact> or returned <placed>")
def is_so_or_returned(fact: t.Condition, placed: t.Condition) -> t.Condition:
    return t.AnyTrue((with_subject(fact, YOU), placed))
