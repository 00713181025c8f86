"""What objects have in common or have most of, and what earlier instructions did "this way"."""

from __future__ import annotations

from apnap.cards.grammar.binding import antecedents, consistency
from apnap.cards.grammar.binding.placeholders import Earlier, Mention, Pronoun, Subject, with_subject
from apnap.cards.grammar.build import CREATURE, ON_FIELD, OPPONENT, THIS, YOU, all_of, any_of, cards_in, times
from apnap.cards.grammar.parser import Refusal, phrases, rule, same
from apnap.cards.grammar.phrases.amounts import Comparison
from apnap.cards.grammar.phrases.conditions import Quantified, compare, true_of_some_player
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import TurnStep, Zone
from apnap.model.mana import BASIC_LAND_TYPES, in_order
from apnap.model.node import Node, descendants, find

_IT = t.Candidate()
_TRAITS = ("color", "card type", "creature type", "land type", "basic land type", "permanent type")
phrases("trait", {f"{trait}(s)": trait for trait in _TRAITS})
phrases("distinguishing", {"names": "name", "powers": "power", "mana values": "mana value"})


@rule("group", "<noun>")
def group(noun: Noun) -> t.Ref | None:
    test = noun.located()
    return t.Each(test) if test and noun.plural else None


@rule("any_one", "(a|an) <noun>")
def any_one(noun: Noun) -> t.Ref | None:
    test = noun.located()
    return t.Each(test) if test and not noun.plural else None


same("any_one", "<object>")


# In common


@rule("qualifier", "that share(s) (a|at least one) <trait> with <any_one>")
def sharing(what: str, others: t.Ref) -> t.Filter:
    return t.Shares(what, others)


rule("qualifier", "with the same <=name|mana value> as <any_one>")(sharing)
rule("qualifier", "that (doesn't|don't) share a <trait> with <any_one>")(lambda *args: t.Not(sharing(*args)))
rule("qualifier", "that doesn't have the same <=name> as <any_one>")(lambda *args: t.Not(sharing(*args)))


@rule("fact", "<object> shares a <trait> with <any_one>", "<object> has the same <=name|mana value> as <any_one>")
def shares(one: t.Ref, what: str, others: t.Ref) -> t.Condition:
    return t.Fits(one, sharing(what, others))


rule("tally", "<trait> among <group>", "different <distinguishing> among <group>")(t.Distinct)


@rule("tally", "of <object's> colors")
def colors_of(what: t.Ref) -> t.Amount:
    return t.Stat("colors", what)


@rule("fact", "there are <bound> <trait> among <group>")
@rule("fact", "there are <bound> [different] <distinguishing> among <group>")
def there_are_distinct(bound: Comparison, what: str, among: t.Ref) -> t.Condition:
    return compare(t.Distinct(what, among), bound)


@rule("player_fact", "control(s) <bound> <noun> with different <distinguishing>")
def controls_distinct(bound: Comparison, noun: Noun, what: str) -> t.Condition | None:
    among = group(noun.that(t.ControlledBy(Subject())))
    return there_are_distinct(bound, what, among) if among and bound[0] == ">=" else None


# Devotion (700.5), parties (700.8), life


@rule("amount", "<player's> devotion to <color> [and <color>]")
def devotion(of: t.Ref, color: str, other: str | None) -> t.Amount:
    return t.Devotion(in_order(color + (other or "")), of)


phrases("amount", {"your devotion to (that|the chosen) color": t.Devotion("the chosen color", YOU)})
phrases(
    "ability", {"your devotion to each color [and each combination of colors] is increased by one": (t.MoreDevotion(),)}
)
phrases(
    "qualifier",
    {"with more than one of the same mana symbol in (its|their) mana cost(s)": t.Status("repeats_a_mana_symbol")},
)
phrases("amount", {"(your|their) starting life total": t.StartingLife()})
phrases("tally", {"creature(s) in your party": t.PartySize(YOU)})
phrases("fact", {"you have a full party": t.Compare(t.PartySize(YOU), "==", 4)})
phrases("amount", {"the highest life total among [all] players": t.Greatest(t.Stat("life", _IT), t.Each(t.IsPlayer()))})


@rule("player_fact", "(have|has) at least <number> life more than (your|their) starting life total")
def has_gained(count: t.Amount) -> t.Condition:
    return t.Compare(t.Stat("life", Subject()), ">=", t.Plus((t.StartingLife(), count)))


@rule("player_fact", "(have|has) <=more|less|fewer> <=life|cards in hand> than <player>")
def has_more(direction: str, what: str, other: t.Ref) -> t.Condition:
    theirs, others = (_holding(what, who) for who in (Subject(), other))
    return t.Compare(theirs, ">" if direction == "more" else "<", others)


@rule("fact", "you have <=more|less|fewer> <=life|cards in hand> than <=an|each> opponent")
def has_more_than_opponents(direction: str, what: str, how_many: str) -> t.Condition:
    more = t.Compare(_holding(what, YOU), ">" if direction == "more" else "<", _holding(what, _IT))
    some = t.Exists(t.Each(all_of(OPPONENT, t.Satisfies(more if how_many == "an" else t.Untrue(more)))))
    return some if how_many == "an" else t.Untrue(some)


def _holding(what: str, who: t.Ref) -> t.Amount:
    return t.Stat("life", who) if what == "life" else t.Count(t.Each(cards_in(Zone.HAND, who)))


@rule("fact", "<player's> <=library|graveyard> has <bound> cards in it")
def zone_holds(owner: t.Ref, zone: Zone, bound: Comparison) -> t.Condition:
    return compare(t.Count(t.Each(cards_in(zone, owner))), bound)


@rule("fact", "<group> have total <stat> <comparison>")
def have_in_total(among: t.Ref, name: str, comparison: Comparison) -> t.Condition:
    return compare(t.Stat(name, among), comparison)


@rule("fact", "<object> <=has|had> <stat> <comparison>")
def measures(what: t.Ref, tense: str, name: str, comparison: Comparison) -> t.Condition:
    return t.Fits(what if tense == "has" else _formerly(what), t.Measures(name, *comparison))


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


@rule("fact", "it's not <player's> turn")
def not_their_turn(who: t.Ref) -> t.Condition | None:
    return None if who is YOU else t.Untrue(t.Fits(t.ActivePlayer(), t.Is(who)))


# The most and the least


def _extreme(how: str, name: str, among: t.Ref) -> t.Amount:
    if how in ("greatest", "highest"):
        return t.Greatest(t.Stat(name, _IT), among)
    return times(-1, t.Greatest(times(-1, t.Stat(name, _IT)), among))


_EXTREME = "the <=greatest|highest|least|lowest> <stat>"


@rule("qualifier", f"with {_EXTREME} among <group>")
def with_the_most(how: str, name: str, among: t.Ref) -> t.Filter:
    return t.Measures(name, "==", _extreme(how, name, among))


@rule("fact", f"you control the <noun> with {_EXTREME} or tied for {_EXTREME}")
def controls_the_most(noun: Noun, how: str, name: str, *again: str) -> t.Condition | None:
    test = noun.located()
    if test is None or again != (how, name):
        return None
    return t.Exists(t.Each(all_of(test, t.ControlledBy(YOU), with_the_most(how, name, t.Each(test)))))


@rule("qualifier", "with <=power or toughness> <comparison>")
def power_or_toughness(_: str, comparison: Comparison) -> t.Filter:
    return any_of(t.Measures("power", *comparison), t.Measures("toughness", *comparison))


phrases(
    "qualifier",
    {
        "(that's|that are) one or more colors": t.Measures("colors", ">=", 1),
        "with a basic land type": any_of(*map(t.IsType, BASIC_LAND_TYPES)),
        "with the chosen name": t.HasChosen("name"),
        "of that type": t.HasChosen("type"),
        "that (aren't|isn't) of the chosen type": t.Not(t.HasChosen("type")),
        "that's attached to a creature": t.AttachedTo(t.Each(all_of(ON_FIELD, CREATURE))),
        "(that's|that are) enchanted": t.Status("enchanted"),
        "(that's|that are) equipped": t.Status("equipped"),
        "(that's|that are) enchanted or equipped": any_of(t.Status("enchanted"), t.Status("equipped")),
    },
)
rule("qualifier", "that's exactly <integer> colors")(lambda count: t.Measures("colors", "==", count))
rule("qualifier", "attached to <object>")(
    lambda host: None if getattr(host, "ref", None) is THIS else t.AttachedTo(host)
)
rule("qualifier", "without (a|an) <counter_kind> counter on it")(lambda kind: t.Not(t.HasCounter(kind)))
rule("qualifier", "with no <counter_kind> counters on (it|them)")(lambda kind: t.Not(t.HasCounter(kind)))
rule("qualifier", "<player> owns")(t.OwnedBy)


@rule("qualifier", "that's (a|an) <type> [or [a|an] <type>]")
def of_a_type(one: str, other: str | None) -> t.Filter:
    return any_of(*map(t.IsType, (one, other) if other else (one,)))


@rule("qualifier", "with <bound> [<counter_kind>] counters on (it|them)", penalty=1)
def with_counters(bound: Comparison, kind: str | None) -> t.Filter:
    return t.Satisfies(t.Compare(t.CountersOn(_IT, kind), *bound))


@rule("noun", "<noun> exiled with ~")
def exiled_with_this(noun: Noun) -> Noun | None:
    return (
        noun.that(t.Is(t.ExiledWithThis()))._replace(zone=Zone.EXILE) if noun.kind == "card" and not noun.zone else None
    )


# "This way"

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


@rule("tally", "<noun> in each graveyard")
def in_all_graveyards(noun: Noun) -> t.Amount | None:
    return (
        t.Count(t.Each(all_of(t.InZone(Zone.GRAVEYARD), noun.anywhere())))
        if noun.kind == "card" and not noun.zone
        else None
    )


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


@rule("fact", "no <player_noun> <player_fact>")
def true_of_no_player(test: t.Filter, fact: t.Condition) -> t.Condition:
    return t.Untrue(true_of_some_player(test, fact))


@rule("tally", "<=opponents|opponent|players|player> who <player_fact>")
def players_who(word: str, fact: t.Condition) -> t.Amount:
    test = OPPONENT if word.startswith("opponent") else t.IsPlayer()
    return t.Count(t.Each(all_of(test, t.Satisfies(with_subject(fact, _IT)))))


# What an object was, just before it left (608.2h)


def _formerly(what: t.Ref) -> t.Ref:
    return what.but(past=True) if isinstance(what, Pronoun) else what


@rule("fact", "<object> was <state>", penalty=1)
def was(what: t.Ref, test: t.Filter) -> t.Condition | None:
    return None if find(test, t.InZone) else t.Fits(_formerly(what), test)


@rule("fact", "<object> wasn't <state>", penalty=1)
def was_not(what: t.Ref, test: t.Filter) -> t.Condition | None:
    return was(what, all_of(t.IsObject(), t.Not(test)))


@rule("fact", "<object's> <stat> was <comparison>")
def measured(what: t.Ref, name: str, comparison: Comparison) -> t.Condition:
    return compare(t.Stat(name, _formerly(what)), comparison)


@rule("fact", "<object> had <bound> [<counter_kind>] counter(s) on it")
def had_counters(what: t.Ref, bound: Comparison, kind: str | None) -> t.Condition:
    return compare(t.CountersOn(_formerly(what), kind), bound)


@rule("fact", "<object> has [<counter_kind>] counters on it")
def has_some_counters(what: t.Ref, kind: str | None) -> t.Condition:
    return compare(t.CountersOn(what, kind), (">=", 1))


@rule(
    "fact",
    "<object> had [a|an] [<counter_kind>] counters on it",
    "<object> had (a|an) [<counter_kind>] counter on it",
)
def had_some_counters(what: t.Ref, kind: str | None) -> t.Condition:
    return had_counters(what, (">=", 1), kind)


@rule("fact", "you <=control|controlled> <object>")
def you_control_it(tense: str, what: t.Ref) -> t.Condition:
    yours = t.ControlledBy(YOU)
    return t.Fits(what, all_of(ON_FIELD, yours)) if tense == "control" else t.Fits(_formerly(what), yours)


@rule("fact", "<object> doesn't have <keyword_name>")
def lacks_keyword(what: t.Ref, name: str) -> t.Condition:
    return t.Fits(what, t.Not(t.HasKeyword(name)))


def _does(node: Node, verb: str) -> bool:
    if isinstance(node, t.DigUntil):
        return verb == ("exiled" if node.exile else "revealed")
    if isinstance(node, t.Move):
        return verb == "exiled" and node.to == Zone.EXILE and node.what is not THIS
    return type(node) in antecedents.RESULTS and antecedents.result_of(node).verb == verb


def _costs_are_there(ability: t.Ability, face: t.Face) -> None:
    """A spell that speaks of what it has not done itself needs just one additional cost that did it."""
    own = descendants(ability, (t.Grant, t.Face)) if isinstance(ability, t.SpellEffect) else ()
    if t.Devotion("the chosen color", YOU) in descendants(ability) and t.Choose("color") not in descendants(face):
        raise Refusal("no color is chosen")
    for verb in antecedents.DONE_BY_COSTS:
        if t.ThisWay(verb) in own:
            paid = sum(_does(part, verb) for cost in find(face, t.AdditionalCost) for part in descendants(cost))
            if paid != (0 if any(_does(part, verb) for part in own) else 1):
                raise Refusal(f"it is not clear what was {verb}")


consistency.CHECKS.append(_costs_are_there)
