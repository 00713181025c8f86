"""Conditions, as they follow "if", "unless" and "as long as"."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Other, Subject, ThisIn, with_subject
from apnap.cards.grammar.build import (
    IS_YOU,
    ON_FIELD,
    OPPONENT,
    THIS,
    YOU,
    all_of,
    cards_in,
    conjuncts,
    dying,
    entering,
)
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.comparisons import SOME, Comparison
from apnap.cards.grammar.phrases.nouns import Noun, Place, in_a_zone
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone

Quantified = tuple[Comparison, Noun]

same("condition", "<fact>")


@rule("condition", "<fact> <=and|or> [if] <fact>", penalty=1)
def both_or_either(one: t.Condition, word: str, other: t.Condition) -> t.Condition:
    return t.AllTrue((one, other)) if word == "and" else t.AnyTrue((one, other))


def _largest_group(among: t.Ref) -> t.Amount | None:
    """To have three lands with the same name is to have some three that go together so."""
    if not isinstance(among, t.Each | t.Those):
        return None
    tests = conjuncts(among.filter)
    rest = among.but(filter=all_of(*(test for test in tests if not isinstance(test, t.OfTheGroup))))
    match [test for test in tests if isinstance(test, t.OfTheGroup)]:
        case [t.Alike(what=what)]:
            return t.MostAlike(what, rest)
        case [t.Unlike(what="name" | "power" | "mana value" as what)]:
            return t.Distinct(what, rest)
    return None


def compare(amount: t.Amount, comparison: Comparison) -> t.Condition:
    if isinstance(amount, t.Count) and comparison[0] == ">=" and (largest := _largest_group(amount.of)):
        return t.Compare(largest, *comparison)
    if isinstance(amount, t.Count) and comparison in (SOME, ("==", 0)):
        return t.Exists(amount.of) if comparison == SOME else t.Untrue(t.Exists(amount.of))
    return t.Compare(amount, *comparison)


@rule("quantified", "(a|an) <noun>")
def at_least_one(noun: Noun) -> Quantified | None:
    return None if noun.plural or noun.joined else (SOME, noun)


@rule("quantified", "another <noun>")
def at_least_one_other(noun: Noun) -> Quantified | None:
    return at_least_one(noun.that(Other()))


@rule("quantified", "<bound> <noun>")
def bounded(bound: Comparison, noun: Noun) -> Quantified:
    return bound, noun


@rule("fact", "there (is|are|'s) <quantified>")
def there_are(quantified: Quantified) -> t.Condition | None:
    bound, noun = quantified
    owners = [test.who for test in noun.tests if isinstance(test, t.OwnedBy) and not isinstance(test.who, t.Each)]
    if noun.zone not in (None, Zone.EXILE) and not owners and bound != SOME and t.Alike("owner") not in noun.tests:
        return None  # "in a graveyard" counts each graveyard apart
    test = noun.located()
    return compare(t.Count(t.Each(test)), bound) if test else None


@rule("fact", "<quantified> (is|are) in <place>")
@rule("fact", "you have <quantified> in <place>")
def are_in(quantified: Quantified, place: Place) -> t.Condition | None:
    noun = in_a_zone(quantified[1], place)
    return noun and there_are((quantified[0], noun))


@rule("fact", "<quantified> (is|are) on the battlefield")
def are_on_the_battlefield(quantified: Quantified) -> t.Condition | None:
    return there_are(quantified) if quantified[1].kind == "permanent" else None


# What is true of a player

rule("fact", "<player> <player_fact>")(lambda player, fact: with_subject(fact, player))


@rule("fact", "(an|a) <player_noun> <player_fact>")
def true_of_some_player(test: t.Filter, fact: t.Condition) -> t.Condition:
    return t.Exists(t.Each(all_of(test, t.Satisfies(with_subject(fact, t.Candidate())))))


@rule("player_fact", "control(s) <quantified>")
def controls(quantified: Quantified) -> t.Condition | None:
    bound, noun = quantified
    return there_are((bound, noun.that(t.ControlledBy(Subject())))) if noun.kind == "permanent" else None


@rule("player_fact", "control(s) <quantified> <=and|or> <quantified>", penalty=1)
def controls_two(one: Quantified, word: str, other: Quantified) -> t.Condition | None:
    first, second = controls(one), controls(other)
    return first and second and both_or_either(first, word, second)


@rule("player_fact", "(don't|doesn't) control <quantified>")
def does_not_control(quantified: Quantified) -> t.Condition | None:
    fact = controls(quantified)
    return fact and t.Untrue(fact)


@rule("player_fact", "(have|has) <bound> <counter_kind> counters")
def player_has_counters(bound: Comparison, kind: str) -> t.Condition:
    return compare(t.CountersOn(Subject(), kind), bound)


@rule("fact", "you have <bound> opponents")
def has_opponents(bound: Comparison) -> t.Condition:
    return compare(t.Count(t.Each(OPPONENT)), bound)


phrases("fact", {"you have a full party": t.Compare(t.PartySize(YOU), "==", 4)})


@rule("player_fact", "(have|has) at least <number> life more than (your|their) starting life total")
def has_gained(count: t.Amount) -> t.Condition:
    return t.Compare(t.Stat("life", Subject()), ">=", t.Plus((t.StartingLife(), count)))


@rule("fact", "<player's> <=library|graveyard> has <bound> cards in it")
def zone_holds(owner: t.Ref, zone: str, bound: Comparison) -> t.Condition:
    return compare(t.Count(t.Each(cards_in(Zone(zone), owner))), bound)


phrases(
    "fact",
    {
        "you control your commander": t.Exists(
            t.Each(all_of(ON_FIELD, t.Status("commander"), t.OwnedBy(YOU), t.ControlledBy(YOU)))
        ),
        "it's your main phase": t.AllTrue(
            (t.Fits(t.ActivePlayer(), t.Is(YOU)), t.DuringStep((TurnStep.MAIN1, TurnStep.MAIN2)))
        ),
    },
)


@rule("fact", "no <player_noun> <player_fact>")
def true_of_no_player(test: t.Filter, fact: t.Condition) -> t.Condition:
    return t.Untrue(true_of_some_player(test, fact))


@rule("tally", "<=opponents|opponent|players|player> who <player_fact>")
def players_who(word: str, fact: t.Condition) -> t.Amount:
    test = OPPONENT if word.startswith("opponent") else t.IsPlayer()
    return t.Count(t.Each(all_of(test, t.Satisfies(with_subject(fact, t.Candidate())))))


phrases("fact", {"your library has no cards in it": t.Untrue(t.Exists(t.Each(cards_in(Zone.LIBRARY, YOU))))})


# What is true of an object

same("state", "<adjectives>")
rule("state", "<=enchanted|equipped>")(t.Status)
phrases("state", {"on the battlefield": t.InZone(Zone.BATTLEFIELD)})


@rule("state", "(a|an) <noun>")
def being_a(noun: Noun) -> t.Filter | None:
    return noun.anywhere() if noun.tests and not (noun.plural or noun.zone or noun.joined) else None


rule("fact", "<object> (is|'s) <state>")(t.Fits)


@rule("fact", "<object> (isn't|is not|'s not) <state>")
def is_not(what: t.Ref, test: t.Filter) -> t.Condition:
    return t.Fits(what, all_of(t.IsObject(), t.Not(test)))


@rule("fact", "<object> has <keyword_name>")
def has_keyword(what: t.Ref, name: str) -> t.Condition:
    return t.Fits(what, t.HasKeyword(name))


@rule("fact", "<object> has <bound> [<counter_kind>] counter(s) on it")
def has_counters(what: t.Ref, bound: Comparison, kind: str | None) -> t.Condition:
    return compare(t.CountersOn(what, kind), bound)


@rule("fact", "<object> has (a|an) [<counter_kind>] counter on it")
def has_a_counter(what: t.Ref, kind: str | None) -> t.Condition:
    return has_counters(what, SOME, kind)


@rule("fact", "there are <bound> [<counter_kind>] counters on <object>")
def there_are_counters(bound: Comparison, kind: str | None, what: t.Ref) -> t.Condition:
    return has_counters(what, bound, kind)


rule("fact", "<amount> is <comparison>")(compare)


@rule("fact", "<group> have total <stat> <comparison>")
def have_in_total(among: t.Ref, name: str, comparison: Comparison) -> t.Condition:
    return compare(t.Stat(name, among), comparison)


@rule("fact", "<object> has [<counter_kind>] counters on it")
def has_some_counters(what: t.Ref, kind: str | None) -> t.Condition:
    return compare(t.CountersOn(what, kind), (">=", 1))


@rule("fact", "<object> doesn't have <keyword_name>")
def lacks_keyword(what: t.Ref, name: str) -> t.Condition:
    return t.Fits(what, t.Not(t.HasKeyword(name)))


# The turn so far

YOUR_TURN = t.Fits(t.ActivePlayer(), IS_YOU)


def _happened(event: t.When) -> t.Condition:
    return t.Compare(t.Happened(event), *SOME)


phrases(
    "fact",
    {
        "it's your turn": YOUR_TURN,
        "it's not your turn": t.Untrue(YOUR_TURN),
        "(~|it) was kicked": t.Compare(t.TimesPaid("kicker"), *SOME),
        "~ is in your graveyard": t.Fits(ThisIn(Zone.GRAVEYARD), t.InZone(Zone.GRAVEYARD)),
        "(you|you've) attacked [with a creature] this turn": _happened(t.When(EventKind.ATTACK, player=IS_YOU)),
        "(you|you've) gained life this turn": _happened(t.When(EventKind.GAIN_LIFE, player=IS_YOU)),
        "(you|you've) lost life this turn": _happened(t.When(EventKind.LOSE_LIFE, player=IS_YOU)),
        "an opponent [has] lost life this turn": _happened(t.When(EventKind.LOSE_LIFE, player=OPPONENT)),
        "~ entered this turn": _happened(entering(t.Is(THIS))),
    },
)


@rule("fact", "(you|you've) gained <bound> life this turn")
def gained_life(bound: Comparison) -> t.Condition:
    return compare(t.Happened(t.When(EventKind.GAIN_LIFE, player=IS_YOU), summed=True), bound)


@rule("fact", "you've drawn <bound> cards this turn")
def drew_cards(bound: Comparison) -> t.Condition:
    return compare(t.Happened(t.When(EventKind.DRAW, player=IS_YOU)), bound)


@rule("fact", "<quantified> died this turn")
def died(quantified: Quantified) -> t.Condition | None:
    bound, noun = quantified
    return compare(t.Happened(dying(noun.anywhere())), bound) if noun.kind == "permanent" else None


@rule("fact", "(you|you've) cast <quantified> this turn")
def cast_this_turn(quantified: Quantified) -> t.Condition | None:
    bound, noun = quantified
    event = t.When(EventKind.CAST, subject=noun.anywhere() if noun.tests else None, player=IS_YOU)
    return compare(t.Happened(event), bound) if noun.kind == "spell" and Other() not in noun.tests else None


@rule("fact", "it's not <player's> turn")
def not_their_turn(who: t.Ref) -> t.Condition | None:
    return None if who is YOU else t.Untrue(t.Fits(t.ActivePlayer(), t.Is(who)))


OPPONENTS_TURN = t.Fits(t.ActivePlayer(), OPPONENT)
