"""What is true of players, and what is theirs: "each player with nine cards in hand", "whose controller"."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention, Other, Pronoun, Subject, with_subject
from apnap.cards.grammar.build import (
    OPPONENT,
    YOU,
    all_of,
    any_of,
    cards_in,
)
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.comparisons import SOME, Comparison
from apnap.cards.grammar.phrases.conditions import OPPONENTS_TURN, Quantified, both_or_either, compare, there_are
from apnap.cards.grammar.phrases.references import each_player
from apnap.model import tree as t
from apnap.model.enums import Zone


def of_whom(fact: t.Condition, who: t.Ref = t.Candidate()) -> t.Filter:
    return t.Satisfies(with_subject(fact, who))


# What is true of a player

phrases("player", {"your team": YOU})  # no team variant is modelled
phrases(
    "player_fact",
    {
        "(is|are|'s) poisoned": t.Compare(t.CountersOn(Subject(), "poison"), *SOME),  # 122.1f
        "(is|'s) (your|an) opponent": t.Fits(Subject(), OPPONENT),
        "(have|has) a card in hand": t.Exists(t.Each(cards_in(Zone.HAND, Subject()))),
    },
)
phrases("fact", {"it's an opponent's turn": OPPONENTS_TURN})
rule("player_fact", "<player_fact> <=and|or> <player_fact>", penalty=2)(both_or_either)


@rule("player_fact", "(have|has) <bound> <holding>")
@rule("player_quality", "with <bound> <holding>")
def holds_so_much(bound: Comparison, holding: t.Amount) -> t.Condition:
    return compare(holding, bound)


@rule("player_quality", "whose life total is <comparison>")
def life_is(comparison: Comparison) -> t.Condition:
    return compare(t.Stat("life", Subject()), comparison)


@rule("player_fact", "own(s) <quantified>")
def owns(quantified: Quantified) -> t.Condition | None:
    return there_are((quantified[0], quantified[1].that(t.OwnedBy(Subject()))))


@rule("fact", "(an|a) <player_noun> 's life total is <comparison>")
def life_of_some_player(who: t.Filter, comparison: Comparison) -> t.Condition:
    return of_any_player(who, life_is(comparison))


@rule("fact", "any <player_noun> <player_fact>")
def of_any_player(who: t.Filter, fact: t.Condition) -> t.Condition:
    return t.Exists(t.Each(all_of(who, of_whom(fact))))


@rule("fact", "each <player_noun> <player_fact>")
def of_every_player(who: t.Filter, fact: t.Condition) -> t.Condition:
    return t.Untrue(of_any_player(who, t.Untrue(fact)))


@rule("fact", "your opponents control <quantified>")
def opponents_control(quantified: Quantified) -> t.Condition | None:
    """Between them."""
    bound, noun = quantified
    return there_are((bound, noun.that(t.ControlledBy(t.Each(OPPONENT))))) if noun.kind == "permanent" else None


@rule("fact", "a <=graveyard|library> has <bound> cards in it")
def some_zone_holds(zone: str, bound: Comparison) -> t.Condition:
    return of_any_player(t.IsPlayer(), compare(t.Count(t.Each(cards_in(Zone(zone), Subject()))), bound))


@rule("fact", "it (isn't|is not) <player's> turn")
def is_not_their_turn(who: t.Ref) -> t.Condition:
    return t.Untrue(is_their_turn(who))


@rule("fact", "it (is|'s) <player's> turn", penalty=1)
def is_their_turn(who: t.Ref) -> t.Condition:
    return t.Fits(t.ActivePlayer(), t.Is(who))


rule("fact", "<player> (is|'s) the monarch", penalty=1)(lambda who: t.Fits(t.Monarch(), t.Is(who)))
phrases("controller_of_it", {"an opponent": t.Each(OPPONENT), "another player": t.Each(OPPONENT)})


@rule("fact", "<controller_of_it> controls <object>")
def another_controls_it(who: t.Ref, what: t.Ref) -> t.Condition:
    return t.Fits(what, all_of(t.InZone(Zone.BATTLEFIELD), t.ControlledBy(who)))


@rule("fact", "you don't control <object>")
def you_do_not_control_it(what: t.Ref) -> t.Condition:
    return t.Untrue(t.Fits(what, t.ControlledBy(YOU)))


# Which players

same("described_player", "who <player_fact>", "<player_quality>")


@rule("player_noun", "<player_noun> <player_quality>")
def player_with(who: t.Filter, fact: t.Condition) -> t.Filter:
    return all_of(who, of_whom(fact))


@rule("player", "<@> target <player_noun> who <player_fact>")
def target_player_who(at: int, who: t.Filter, fact: t.Condition) -> t.Ref:
    return Mention(t.Target(UNNUMBERED, player_with(who, fact)), at)


@rule("tally", "[your|of your] <player_nouns> <described_player>", penalty=1)
def number_of_players(who: t.Filter, fact: t.Condition) -> t.Amount:
    return t.Count(t.Each(player_with(who, fact)))


phrases("tally", {"player(s) [in the game]": t.Count(t.Each(t.IsPlayer()))})


@rule("players", "<@> each <player_noun> other than <player>")
def each_player_but(at: int, who: t.Filter, one: t.Ref) -> t.Ref:
    return each_player(at, all_of(who, t.Not(t.Is(one))))


@rule("players", "<@> each of <player's> opponents", penalty=1)
def each_opponent_of(at: int, whose: t.Ref) -> t.Ref:
    return each_player(at, all_of(t.IsPlayer(), t.Opponent(whose)))


@rule("player", "<@> a player of your choice")
def some_player(at: int) -> t.Ref:
    return Mention(t.Chosen(t.IsPlayer()), at)


# What is theirs

phrases("controller", {"(another player controls|one of your opponents controls)": t.Each(OPPONENT)})
phrases("control", {"you own or control": any_of(t.OwnedBy(YOU), t.ControlledBy(YOU))})
same("control", "that <control>", penalty=1)
rule("control", "controlled by <player>")(t.ControlledBy)
phrases("qualifier", {"(owned by another player|your opponents own)": t.OwnedBy(t.Each(OPPONENT))})


@rule("control", "<player> control(s) but (don't|doesn't) own", penalty=1)
def borrowed(who: t.Ref) -> t.Filter:
    return all_of(t.ControlledBy(who), t.Not(t.OwnedBy(who)))


@rule("qualifier", "whose controller <player_fact>")
def whose_controller(fact: t.Condition) -> t.Filter:
    return of_whom(fact, t.ControllerOf(t.Candidate()))


@rule("qualifier", "attached to <player>", "attached to <them>")
def on_a_player(who: t.Ref) -> t.Filter:
    return t.AttachedTo(who)


rule("them", "<@> them")(lambda at: Pronoun("player", at))


# Only the active player attacks (506.2).
rule("player", "<@> [the|that] attacking player", penalty=1)(lambda at: Mention(t.ActivePlayer(), at, noun="player"))
rule("player", "<@> the monarch", penalty=2)(lambda at: Mention(t.Monarch(), at, noun="player"))


phrases("player_quality", {"whose turn it is": t.Fits(t.ActivePlayer(), t.Is(Subject()))})
rule("tally", "<counter_kind> counter(s) your opponents have")(lambda kind: t.CountersOn(t.Each(OPPONENT), kind))


@rule("player", "<@> another target player")
def another_target_player(at: int) -> t.Ref:
    return Mention(t.Target(UNNUMBERED, all_of(t.IsPlayer(), Other())), at)


rule("player", "<@> the last chosen player")(lambda at: Mention(t.ChosenPlayer(), at, noun="player"))
