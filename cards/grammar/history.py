"""What has happened this turn, as conditions, as amounts, and as what qualifies a noun.

The past tense looks at objects as they were: "a creature you controlled died". Whoever has since left the game still
counts (800.4i).
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from apnap.cards.grammar.amounts import Comparison
from apnap.cards.grammar.build import IS_YOU, OPPONENT, THIS, YOU, all_of, dying, entering
from apnap.cards.grammar.conditions import Quantified
from apnap.cards.grammar.consistency import CHECKS
from apnap.cards.grammar.events import PARTY
from apnap.cards.grammar.nouns import Noun
from apnap.cards.grammar.parser import Refusal, phrases, rule, same
from apnap.cards.grammar.placeholders import Other, Pronoun, Subject, substitute, with_subject
from apnap.cards.grammar.predicates import Effects
from apnap.cards.grammar.sentences import LINKS, Passage, Sentence
from apnap.model import tree as t
from apnap.model.node import descendants
from apnap.model.tree.history import Participants, PlayersOfWhom, ResultOf, SpellOf, WasNth, uses

Events = tuple[t.When, ...]
SOME: Comparison = (">=", 1)
_CANDIDATE = t.Is(t.Candidate())
_WAS = "(was|were|has been|have been)"
# Where a simpler rule elsewhere reads the same words, it wins.
_GENERAL = 1


class Record(NamedTuple):
    """What a player, who is `Subject()`, has done: so much of it, within the bound."""

    amount: t.Amount
    bound: Comparison = SOME

    def holds(self, who: t.Ref) -> t.Condition:
        return t.Compare(with_subject(self.amount, who), *self.bound)

    def needs_a_deed(self) -> bool:
        op, number = self.bound
        return isinstance(number, int) and ((op in (">=", "==") and number > 0) or (op == ">" and number >= 0))


def happened(*events: t.When) -> t.Condition:
    facts = tuple(t.Compare(t.Happened(event), *SOME) for event in events)
    return facts[0] if len(facts) == 1 else t.AnyTrue(facts)


# Objects as they were

phrases("then_controlled", {"(you controlled|under your control)": t.ControlledBy(YOU)})
phrases(
    "then_controlled",
    {
        "(an opponent controlled|your opponents controlled|under an opponent's control)": t.ControlledBy(
            t.Each(OPPONENT)
        )
    },
)


def _as_it_was(noun: Noun, control: t.Filter | None = None) -> Noun | None:
    """What is said of it in the present tense would be tested at the wrong time."""
    present = any(isinstance(part, t.ControlledBy | t.Happened) for test in noun.tests for part in descendants(test))
    if present or noun.zone or (control and noun.kind == "card"):
        return None
    if noun.kind == "spell":
        noun = noun._replace(tests=substitute(noun.tests, Other(), t.Not(SpellOf(THIS))))
    return noun.that(control) if control else noun


rule("past_noun", "<noun> [<then_controlled>]")(_as_it_was)


@rule("past_quantified", "<quantified> [<then_controlled>]")
def quantified_as_it_was(quantified: Quantified, control: t.Filter | None) -> Quantified | None:
    noun = _as_it_was(quantified[1], control)
    return noun and (quantified[0], noun)


@rule("past_party", "<past_quantified>")
def some_such_object(quantified: Quantified) -> t.Filter | None:
    return quantified[1].located() if quantified[0] == SOME else None


rule("past_party", "<object>")(t.Is)


# What happened to an object, which is `PARTY`

_LEFT = t.When("move", subject=PARTY, origin="battlefield")
_YOURS = all_of(PARTY, t.OwnedBy(YOU))
phrases("moved", {"entered": entering(PARTY), "died": dying(PARTY), "left the battlefield": _LEFT})
same("befell", "<moved>")
phrases(
    "befell",
    {
        "attacked": t.When("attack", subject=PARTY),
        "blocked": t.When("blocks", subject=PARTY),
        f"{_WAS} blocked": t.When("blocked", subject=PARTY),
        f"{_WAS} turned face up": t.When("turn_face_up", subject=PARTY),
        f"{_WAS} sacrificed": _LEFT.but(tags=("sacrifice",)),
        f"{_WAS} put into your hand from the battlefield": _LEFT.but(subject=_YOURS, destination="hand"),
        f"{_WAS} put into exile": t.When("move", subject=PARTY, destination="exile"),
        f"{_WAS} dealt excess damage": t.When("excess_damage", subject=PARTY),
        "left your graveyard": t.When("move", subject=_YOURS, origin="graveyard"),
        "regenerated": t.When("regenerate", subject=PARTY),
    },
)
phrases("graveyard_of_past", {"graveyards": PARTY})
same("graveyard_of_past", "<graveyard_of>")


@rule("befell", "<moved> under <=your|an opponent's> control")
def moved_under(event: t.When, whose: str) -> t.When:
    return event.but(subject=all_of(PARTY, t.ControlledBy(YOU if whose == "your" else t.Each(OPPONENT))))


@rule("befell", f"{_WAS} put into <graveyard_of_past> from <=the battlefield|anywhere>")
def was_put_into_a_graveyard(subject: t.Filter, origin: str) -> t.When:
    return dying(subject).but(origin=None if origin == "anywhere" else "battlefield")


@rule("befell", "[has|have] dealt <damage_kind> [to <victim>]")
def dealt_damage(event: t.When, victim: t.Filter | None) -> t.When:
    return event.but(subject=victim, source=PARTY)


@rule("befell", "blocked <past_party>")
def blocked_one(attacker: t.Filter) -> t.When:
    return t.When("block", subject=PARTY, source=attacker)


@rule("befell", f"{_WAS} blocked by <past_party>")
def was_blocked_by(blocker: t.Filter) -> t.When:
    return t.When("block", subject=blocker, source=PARTY)


@rule(
    "hurt_earlier", "dealt <damage_kind> [by <past_party>] this turn", "dealt <damage_kind> this turn by <past_party>"
)
def was_dealt_damage(event: t.When, source: t.Filter | None) -> Events:
    return (event.but(subject=PARTY, source=source),)


same("past", f"{_WAS} <hurt_earlier>")


@rule("past", "<befell> this turn")
def one_event(event: t.When) -> Events:
    return (event,)


@rule("past", "<befell> or <befell> this turn")
def either_event(one: t.When, other: t.When) -> Events | None:
    if other.kind == "block":  # in "blocked or was blocked by a Wall", the Wall belongs to both verbs
        return (other.but(subject=other.source, source=other.subject), other) if one.kind == "blocks" else None
    return (one, other) if {one.kind, other.kind} <= {"attack", "blocks", "blocked"} else None


phrases(
    "did_not",
    {
        "attack": (t.When("attack", subject=PARTY),),
        "block": (t.When("blocks", subject=PARTY),),
        "enter": (entering(PARTY),),
        "attack or enter": (t.When("attack", subject=PARTY), entering(PARTY)),
    },
)
same("not_past", "didn't <did_not> this turn", "(wasn't|weren't|hasn't been) <hurt_earlier>")


@rule("not_past", "didn't deal <damage_kind> [to <victim>] this turn")
def dealt_no_damage(event: t.When, victim: t.Filter | None) -> Events:
    return (dealt_damage(event, victim),)


def _stays(events: Events) -> bool:
    """Whether the object is still the same object afterwards, or has just become it."""
    return all(event.kind != "move" or event.destination == "battlefield" for event in events)


@rule("fact", "<object> <past>", penalty=_GENERAL)
def befell_it(what: t.Ref, events: Events) -> t.Condition | None:
    return happened(*substitute(events, PARTY, t.Is(what))) if _stays(events) else None


@rule("fact", "<object> <not_past>")
def did_not_befall_it(what: t.Ref, events: Events) -> t.Condition:
    return t.Untrue(happened(*substitute(events, PARTY, t.Is(what))))


@rule("qualifier", "that <past>", "<hurt_earlier>", penalty=2)
def that_it_befell(events: Events) -> t.Filter | None:
    return t.Satisfies(happened(*substitute(events, PARTY, _CANDIDATE))) if _stays(events) else None


@rule("qualifier", "that <not_past>")
def that_it_did_not_befall(events: Events) -> t.Filter:
    return t.Satisfies(t.Untrue(happened(*substitute(events, PARTY, _CANDIDATE))))


@rule("qualifier", "<object> blocked this turn", "that <object> blocked this turn")
def that_it_blocked(blocker: t.Ref) -> t.Filter:
    return t.Satisfies(happened(t.When("block", subject=t.Is(blocker), source=_CANDIDATE)))


phrases("whence", {"the battlefield": "battlefield", "(a|your|their) library": "library", "anywhere": ""})


@rule("noun", "<noun> that (was|were) put there [from <whence>] this turn")
def put_there(noun: Noun, origin: str | None) -> Noun | None:
    arrival = t.When("move", origin=origin or None, destination=noun.zone)
    return noun.that(ResultOf(t.Happened(arrival))) if noun.zone == "graveyard" else None


@rule("noun", "<noun> that (was|were) <=milled|discarded> this turn")
def put_there_by(noun: Noun, how: str) -> Noun | None:
    arrival = t.When("move", tags=(how.removesuffix("ed"),))
    return noun.that(ResultOf(t.Happened(arrival))) if noun.zone == "graveyard" else None


def _how_many(noun: Noun, events: Events) -> t.Amount | None:
    """Of the objects that the event happened to."""
    event = events[0]
    if len(events) > 1 or noun.kind == "spell":
        return None
    if event.kind == "move":
        wanted = "permanent" if "battlefield" in (event.origin, event.destination) else "card"
        return t.Happened(substitute(event, PARTY, noun.anywhere())) if noun.kind == wanted else None
    test = noun.located()
    role = "source" if event.source is PARTY else "subject"
    return test and Participants(role, t.Happened(substitute(event, PARTY, test)))


@rule("fact", "<past_quantified> <past>", penalty=_GENERAL)
def befell_so_many(quantified: Quantified, events: Events) -> t.Condition | None:
    count = _how_many(quantified[1], events)
    return None if count is None else t.Compare(count, *quantified[0])


rule("tally", "<past_noun> that <past>", penalty=_GENERAL)(_how_many)


@rule("tally", "<past_noun> put into <graveyard_of_past> from <=the battlefield|anywhere> this turn")
def number_put_into_a_graveyard(noun: Noun, subject: t.Filter, origin: str) -> t.Amount | None:
    return _how_many(noun, (was_put_into_a_graveyard(subject, origin),))


@rule("fact", "(a|an|one or more) [<counter_kind>] counter(s) (was|were) put on <past_party> this turn")
def counter_was_put(kind: str | None, subject: t.Filter) -> t.Condition:
    return happened(t.When("put_counters", subject=subject, detail=kind))


# Totals of damage


@rule("fact", "<object> [has] dealt <bound> <damage_kind> [to <victim>] this turn")
def dealt_so_much(source: t.Ref, bound: Comparison, event: t.When, victim: t.Filter | None) -> t.Condition:
    return t.Compare(t.Happened(event.but(source=t.Is(source), subject=victim), summed=True), *bound)


@rule("fact", "<past_noun> dealt <bound> <damage_kind> this turn")
def together_dealt_so_much(noun: Noun, bound: Comparison, event: t.When) -> t.Condition | None:
    sources = noun.located()
    return t.Compare(t.Happened(event.but(source=sources), summed=True), *bound) if sources and noun.plural else None


rule("damaged_one", "<object>", "<player>")(t.Is)
phrases("damaged_one", {"your opponents": OPPONENT})


@rule("amount", "the [total] [amount of] <damage_kind> [already] dealt to <damaged_one> [so far] this turn")
def damage_so_far(event: t.When, subject: t.Filter) -> t.Amount:
    return t.Happened(event.but(subject=subject), summed=True)


@rule("fact", "<bound> <damage_kind> was dealt to <damaged_one> this turn")
def so_much_was_dealt(bound: Comparison, event: t.When, subject: t.Filter) -> t.Condition:
    return t.Compare(damage_so_far(event, subject), *bound)


# What a player did to objects

_DOER = t.Is(Subject())


def _is_plain_card(noun: Noun) -> bool:
    return noun.kind == "card" and not noun.tests


def _cast(noun: Noun) -> t.When | None:
    return t.When("cast", noun.anywhere() if noun.tests else None) if noun.kind == "spell" else None


def _moved(kind: str, **fields: object) -> Callable[[Noun], t.When | None]:
    return lambda noun: t.When("move", noun.anywhere()).but(**fields) if noun.kind == kind else None


_DEEDS: dict[str, Callable[[Noun], t.When | None]] = {
    "cast": _cast,
    "(draw|drew|drawn)": lambda noun: t.When("draw") if _is_plain_card(noun) else None,
    "(cycle|cycled)": lambda noun: t.When("activate", tags=("cycling",)) if _is_plain_card(noun) else None,
    "(discard|discarded)": _moved("card", origin="hand", tags=("discard",)),
    "(sacrifice|sacrificed)": _moved("permanent", origin="battlefield", tags=("sacrifice",)),
    "(create|created)": _moved("permanent", destination="battlefield", tags=("create",)),
    "(play|played)": lambda noun: t.When("play_land") if noun.anywhere() is t.IsType("land") else None,
    "(attack|attacked) with": lambda noun: t.When("attack", noun.located()) if noun.kind == "permanent" else None,
}
phrases("past_verb", _DEEDS)


def _number_done(verb: Callable[[Noun], t.When | None], noun: Noun, player: t.Filter | None) -> t.Amount | None:
    event = verb(noun)
    count = event and t.Happened(event.but(player=player))
    return Participants("subject", count) if count and count.when.kind == "attack" else count


@rule("past_deed", "<past_verb> <past_quantified>")
def did_to_so_many(verb: Callable[[Noun], t.When | None], quantified: Quantified) -> Record | None:
    count = _number_done(verb, quantified[1], _DOER)
    return None if count is None else Record(count, quantified[0])


@rule("past_deed", "cast <past_quantified> from <=your hand|a graveyard|exile>")
def cast_from(quantified: Quantified, place: str) -> Record | None:
    event = _cast(quantified[1])
    return event and Record(t.Happened(event.but(player=_DOER, origin=place.split()[-1])), quantified[0])


def _entered_under(noun: Noun, who: t.Ref) -> t.Amount | None:
    return _how_many(noun, (entering(all_of(PARTY, t.ControlledBy(who))),))


@rule("past_deed", "had <past_quantified> enter under (your|their) control")
def had_enter(quantified: Quantified) -> Record | None:
    count = _entered_under(quantified[1], Subject())
    return None if count is None else Record(count, quantified[0])


@rule("tally", "<past_noun> you had enter under your control this turn")
def number_entered(noun: Noun) -> t.Amount | None:
    return _entered_under(noun, YOU)


@rule("past_deed", "had <past_quantified> put into (your|their) graveyard from anywhere")
def had_put_into_graveyard(quantified: Quantified) -> Record | None:
    count = number_put_into_a_graveyard(quantified[1], all_of(PARTY, t.OwnedBy(Subject())), "anywhere")
    return None if count is None else Record(count, quantified[0])


# What else a player did, or had done to them

phrases("life_change", {"(gain|gained)": "gain_life", "(lose|lost)": "lose_life"})


def _life(kind: str, player: t.Filter | None) -> t.Amount:
    return t.Happened(t.When(kind, player=player), summed=True)


@rule("past_deed", "<life_change> [<bound>] life")
def life_changed(kind: str, bound: Comparison | None) -> Record:
    return Record(_life(kind, _DOER), bound or SOME)


_DESCENT = all_of(t.Status("card"), t.Status("permanent_card"), t.OwnedBy(Subject()))
_DESCENTS = t.Happened(t.When("move", subject=_DESCENT, destination="graveyard"))  # 700.11
phrases(
    "past_deed",
    {
        "gained or lost life": Record(t.Plus((_life("gain_life", _DOER), _life("lose_life", _DOER)))),
        "gained and lost life": Record(
            t.Times(*(t.Happened(t.When(kind, player=_DOER)) for kind in ("gain_life", "lose_life")))
        ),
        "(attack|attacked)": Record(t.Happened(t.When("attack", player=_DOER))),
        "descended": Record(_DESCENTS),
        "activate a loyalty ability of a planeswalker": Record(
            t.Happened(t.When("activate", t.IsType("planeswalker"), _DOER, tags=("loyalty",)))
        ),
    },
)
phrases("tally", {"time(s) you descended this turn": with_subject(_DESCENTS, YOU)})


@rule("past_deed", "(was|were|been) dealt [<bound>] <damage_kind> [by <past_party>]")
def was_damaged(bound: Comparison | None, event: t.When, source: t.Filter | None) -> Record | None:
    total = t.Happened(event.but(subject=_DOER, source=source), summed=True)
    # "Three or more damage by a Wall" might be by one Wall.
    return Record(total, bound or SOME) if bound is None or source is None or isinstance(source, t.Is) else None


@rule("past_deed", "(was|were|been) dealt <damage_kind> by <past_quantified>")
def was_damaged_by_so_many(event: t.When, quantified: Quantified) -> Record | None:
    bound, noun = quantified
    sources = noun.located()
    count = Participants("source", t.Happened(event.but(subject=_DOER, source=sources)))
    return None if sources is None or bound == SOME else Record(count, bound)


same("past_player", "<player> [has|have]")
phrases("past_player", {"you've": YOU})
rule("past_player", "<@> they've")(lambda at: Pronoun("player", at))


@rule("fact", "<past_player> <past_deed> this turn", penalty=_GENERAL)
def player_did(who: t.Ref, record: Record) -> t.Condition:
    return record.holds(who)


@rule("fact", "<player> (didn't|haven't|hasn't|weren't|wasn't) <past_deed> this turn")
def player_did_not(who: t.Ref, record: Record) -> t.Condition:
    return t.Untrue(record.holds(who))


@rule("fact", "<past_player> cast both <past_quantified> and <past_quantified> this turn")
def cast_both(who: t.Ref, *wanted: Quantified) -> t.Condition | None:
    records = [record for each in wanted if (record := did_to_so_many(_cast, each))]
    return t.AllTrue(tuple(record.holds(who) for record in records)) if len(records) == len(wanted) else None


@rule("tally", "[your|of your] <player_nouns> who [has|have] <past_deed> this turn")
def players_who_did(who: t.Filter, record: Record) -> t.Amount | None:
    return PlayersOfWhom(who, record.holds(t.Candidate())) if record.needs_a_deed() else None


phrases("player_nouns", {"player(s)": t.IsPlayer(), "opponent(s)": OPPONENT})
phrases("one_such_player", {"a player": t.IsPlayer(), "an opponent": OPPONENT, "a player other than you": OPPONENT})


@rule("fact", "<one_such_player> [has] <past_deed> this turn", penalty=_GENERAL)
def some_player_did(who: t.Filter, record: Record) -> t.Condition | None:
    count = players_who_did(who, record)
    return None if count is None else t.Compare(count, *SOME)


@rule("player_who_did", "who <past_deed> this turn")
def player_who_did(record: Record) -> t.Filter:
    return t.Satisfies(record.holds(t.Candidate()))


@rule("player_noun", "<player_noun> <player_who_did>")
def such_a_player(test: t.Filter, more: t.Filter) -> t.Filter:
    return all_of(test, more)


rule("past_players", "<past_player>")(t.Is)
phrases("past_players", {"your opponents [have]": OPPONENT})


@rule("tally", "<past_noun> <past_players> <past_verb> this turn", penalty=_GENERAL)
def number_done(noun: Noun, player: t.Filter, verb: Callable[[Noun], t.When | None]) -> t.Amount | None:
    return _number_done(verb, noun, player)


@rule("tally", "<past_noun> cast this turn")
def number_cast(noun: Noun) -> t.Amount | None:
    return _number_done(_cast, noun, None)


@rule("tally", "1 life <past_players> <life_change> this turn")
@rule("amount", "the [total] [amount of] life <past_players> <life_change> this turn", penalty=_GENERAL)
def life_so_far(player: t.Filter, kind: str) -> t.Amount:
    return _life(kind, player)


@rule("amount", "the total life lost by <=all players|your opponents> this turn")
def life_lost_in_all(who: str) -> t.Amount:
    return _life("lose_life", OPPONENT if who == "your opponents" else None)


# The order of spells


def _nth(place: int, noun: Noun, player: t.Filter | None) -> t.Filter | None:
    event = _cast(noun)
    return event and WasNth(place, t.Happened(event.but(player=player)))


@rule("nth_spell", "the <ordinal> <past_noun> [<=you>] cast this turn")
def nth_spell(place: int, noun: Noun, yours: str | None) -> t.Filter | None:
    return _nth(place, noun, IS_YOU if yours else None)


same("qualifier", "that's <nth_spell>")
rule("fact", "<object> (was|is|'s) <nth_spell>")(t.Fits)


@rule("statement", "<caster_group> can't cast more than <integer> <past_noun> each turn")
def spell_limit(players: t.Filter, most: int, noun: Noun) -> Effects | None:
    event = _cast(noun)
    if event is None:
        return None
    spent = t.Satisfies(t.Compare(t.Happened(event.but(player=_CANDIDATE)), ">=", most))
    return (t.Forbid(event.but(player=all_of(players, spent))),)


same("caster_group", "<player_group>")
phrases("caster_group", {"enchanted player": all_of(t.IsPlayer(), t.Is(t.Host()))})


@rule("ability", "the <ordinal> <past_noun> you cast each turn <cost_change>")
def nth_spell_costs(place: int, noun: Noun, change: t.Amount) -> tuple[t.Ability, ...] | None:
    """The spell being paid for has not yet been cast (601.2i)."""
    event = _cast(noun)
    if event is None:
        return None
    event = event.but(player=IS_YOU)
    return (t.Static(t.CostChange(event, change), t.Compare(t.Happened(event), "==", place - 1)),)


# How often this ability has been used


@rule("fact", "this is the <ordinal> time this ability has resolved this turn")
def nth_resolution(place: int) -> t.Condition:
    return t.Compare(uses("resolved"), "==", place)


@rule("sentence", "if it's the <ordinal> time , <statement_of_effect>")
def nth_resolution_again(place: int, effect: t.Effect) -> Sentence:
    return Sentence("counted again", effect, nth_resolution(place))


def _counted_again(passage: Passage, sentence: Sentence) -> Passage | None:
    return LINKS["if"](passage, sentence) if uses("resolved") in descendants(passage.parts[-1]) else None


LINKS["counted again"] = _counted_again


@rule("fact", "this ability has been activated <bound> times this turn")
def activated_so_often(bound: Comparison) -> t.Condition:
    return t.Compare(uses("activated"), *bound)


phrases("tally", {"time(s) this ability has resolved this turn": uses("resolved")})


# Where a permanent came from


@rule("fact", "<object> entered from your graveyard or you cast it from your graveyard")
def came_from_your_graveyard(what: t.Ref) -> t.Condition:
    yours = t.OwnedBy(YOU)
    entered = entering(all_of(t.Is(what), yours)).but(origin="graveyard")
    return happened(entered, t.When("cast", all_of(SpellOf(what), yours), IS_YOU, origin="graveyard"))


def _history_is_clear(ability: t.Ability, face: t.Face) -> None:
    """Uses are counted by source, and "another spell" is taken for one other than this."""
    for counted in (uses("resolved"), uses("activated")):
        if counted in descendants(ability):
            nested = counted not in descendants(ability, (t.Grant, t.Face, t.Delayed))
            if nested or sum(counted in descendants(other) for other in face.abilities) > 1:
                raise Refusal("it is not clear which ability is counted")
    for node in descendants(ability) if SpellOf(THIS) in descendants(ability) else ():
        events = node.when if isinstance(node, t.Triggered) else (node.when,) if isinstance(node, t.CostChange) else ()
        if any(event.kind == "cast" and event.subject is not t.Is(THIS) for event in events):
            raise Refusal('"other" could mean other than more than one spell')


CHECKS.append(_history_is_clear)
