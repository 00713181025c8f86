"""What has happened to objects this turn, as conditions, as amounts, and as what qualifies a noun.

The past tense looks at objects as they were: "a creature you controlled died".
"""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Other, Pronoun, substitute
from apnap.cards.grammar.build import IS_YOU, ON_FIELD, OPPONENT, THIS, YOU, Events, all_of, any_of, dying, entering
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.comparisons import SOME, Comparison
from apnap.cards.grammar.phrases.conditions import Quantified
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import descendants

CANDIDATE = t.Is(t.Candidate())
_WAS = "(was|were|has been|have been)"
# Where a simpler rule elsewhere reads the same words, it wins.
GENERAL = 1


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
        noun = noun._replace(tests=substitute(noun.tests, Other(), t.Not(t.SpellOf(THIS))))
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
rule("past_party", "~ or <past_party>")(lambda other: any_of(t.Is(THIS), other))


# What happened to an object, which is `PARTY`

_LEFT = t.When(EventKind.MOVE, subject=PARTY, origin=Zone.BATTLEFIELD)
_YOURS = all_of(PARTY, t.OwnedBy(YOU))
phrases("moved", {"entered": entering(PARTY), "died": dying(PARTY), "left the battlefield": _LEFT})
same("moved", "(has|have) <moved>", penalty=1)
same("befell", "<moved>")
phrases(
    "befell",
    {
        "attacked": t.When(EventKind.ATTACK, subject=PARTY),
        "blocked": t.When(EventKind.BLOCKS, subject=PARTY),
        f"{_WAS} blocked": t.When(EventKind.BLOCKED, subject=PARTY),
        f"{_WAS} turned face up": t.When(EventKind.TURN_FACE_UP, subject=PARTY),
        f"{_WAS} sacrificed": _LEFT.but(tags=("sacrifice",)),
        f"{_WAS} put into your hand from the battlefield": _LEFT.but(subject=_YOURS, destination=Zone.HAND),
        f"{_WAS} put into exile": t.When(EventKind.MOVE, subject=PARTY, destination=Zone.EXILE),
        f"{_WAS} dealt excess damage": t.When(EventKind.EXCESS_DAMAGE, subject=PARTY),
        "left your graveyard": t.When(EventKind.MOVE, subject=_YOURS, origin=Zone.GRAVEYARD),
        f"{_WAS} exiled under your opponents' control": _LEFT.but(
            subject=all_of(PARTY, t.ControlledBy(t.Each(OPPONENT))), destination=Zone.EXILE
        ),
        "regenerated": t.When(EventKind.REGENERATE, subject=PARTY),
    },
)
phrases("graveyard_of_past", {"graveyards": PARTY})
same("graveyard_of_past", "<graveyard_of>")


@rule("befell", "<moved> under <=your|an opponent's> control")
def moved_under(event: t.When, whose: str) -> t.When:
    return event.but(subject=all_of(PARTY, t.ControlledBy(YOU if whose == "your" else t.Each(OPPONENT))))


@rule("befell", f"{_WAS} put into <graveyard_of_past> from <=the battlefield|anywhere>")
def was_put_into_a_graveyard(subject: t.Filter, origin: str) -> t.When:
    return dying(subject).but(origin=None if origin == "anywhere" else Zone.BATTLEFIELD)


@rule("befell", "[has|have] dealt <damage_kind> [to <victim>]")
def dealt_damage(event: t.When, victim: t.Filter | None) -> t.When:
    return event.but(subject=victim, source=PARTY)


@rule("befell", "blocked <past_party>")
def blocked_one(attacker: t.Filter) -> t.When:
    return t.When(EventKind.BLOCK, subject=PARTY, source=attacker)


@rule("befell", f"{_WAS} blocked by <past_party>")
def was_blocked_by(blocker: t.Filter) -> t.When:
    return t.When(EventKind.BLOCK, subject=blocker, source=PARTY)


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
    if other.kind == EventKind.BLOCK:  # in "blocked or was blocked by a Wall", the Wall belongs to both verbs
        return (other.but(subject=other.source, source=other.subject), other) if one.kind == EventKind.BLOCKS else None
    return (one, other) if {one.kind, other.kind} <= {EventKind.ATTACK, EventKind.BLOCKS, EventKind.BLOCKED} else None


phrases(
    "did_not",
    {
        "attack": (t.When(EventKind.ATTACK, subject=PARTY),),
        "block": (t.When(EventKind.BLOCKS, subject=PARTY),),
        "enter": (entering(PARTY),),
        "attack or enter": (t.When(EventKind.ATTACK, subject=PARTY), entering(PARTY)),
    },
)
same("not_past", "didn't <did_not> this turn", "(wasn't|weren't|hasn't been) <hurt_earlier>")


@rule("not_past", "didn't deal <damage_kind> [to <victim>] this turn")
def dealt_no_damage(event: t.When, victim: t.Filter | None) -> Events:
    return (dealt_damage(event, victim),)


def _stays(events: Events) -> bool:
    """Whether the object is still the same object afterwards, or has just become it."""
    return all(event.kind != EventKind.MOVE or event.destination == Zone.BATTLEFIELD for event in events)


@rule("fact", "<object> <past>", penalty=GENERAL)
def befell_it(what: t.Ref, events: Events) -> t.Condition | None:
    return happened(*substitute(events, PARTY, t.Is(what))) if _stays(events) else None


@rule("fact", "<object> <not_past>")
def did_not_befall_it(what: t.Ref, events: Events) -> t.Condition:
    return t.Untrue(happened(*substitute(events, PARTY, t.Is(what))))


@rule("qualifier", "that <past>", "<hurt_earlier>", penalty=2)
def that_it_befell(events: Events) -> t.Filter | None:
    return t.Satisfies(happened(*substitute(events, PARTY, CANDIDATE))) if _stays(events) else None


@rule("qualifier", "that <not_past>")
def that_it_did_not_befall(events: Events) -> t.Filter:
    return t.Satisfies(t.Untrue(happened(*substitute(events, PARTY, CANDIDATE))))


@rule("qualifier", "<object> blocked this turn", "that <object> blocked this turn")
def that_it_blocked(blocker: t.Ref) -> t.Filter:
    return t.Satisfies(happened(t.When(EventKind.BLOCK, subject=t.Is(blocker), source=CANDIDATE)))


phrases(
    "whence", {"the battlefield": Zone.BATTLEFIELD, "((a|your|their) library|libraries)": Zone.LIBRARY, "anywhere": ""}
)


@rule("noun", "<noun> that (was|were) put there [from <whence>] this turn")
def put_there(noun: Noun, origin: str | None) -> Noun | None:
    arrival = t.When(EventKind.MOVE, origin=Zone(origin) if origin else None, destination=Zone.GRAVEYARD)
    return noun.that(t.ResultOf(t.Happened(arrival))) if noun.zone == Zone.GRAVEYARD else None


@rule("noun", "<noun> that (was|were) <=milled|discarded> this turn")
def put_there_by(noun: Noun, how: str) -> Noun | None:
    arrival = t.When(EventKind.MOVE, tags=(how.removesuffix("ed"),))
    return noun.that(t.ResultOf(t.Happened(arrival))) if noun.zone == Zone.GRAVEYARD else None


def how_many_befell(noun: Noun, events: Events) -> t.Amount | None:
    """Of the objects that the event happened to."""
    event = events[0]
    if len(events) > 1 or noun.kind == "spell":
        return None
    if event.kind == EventKind.MOVE:
        wanted = "permanent" if Zone.BATTLEFIELD in (event.origin, event.destination) else "card"
        return t.Happened(substitute(event, PARTY, noun.anywhere())) if noun.kind == wanted else None
    test = noun.located()
    role = "source" if event.source is PARTY else "subject"
    return t.Participants(role, t.Happened(substitute(event, PARTY, test))) if test else None


@rule("fact", "<past_quantified> <past>", penalty=GENERAL)
def befell_so_many(quantified: Quantified, events: Events) -> t.Condition | None:
    count = how_many_befell(quantified[1], events)
    return None if count is None else t.Compare(count, *quantified[0])


rule("tally", "<past_noun> that <past>", penalty=GENERAL)(how_many_befell)


@rule("tally", "<past_noun> put into <graveyard_of_past> from <=the battlefield|anywhere> this turn")
def number_put_into_a_graveyard(noun: Noun, subject: t.Filter, origin: str) -> t.Amount | None:
    return how_many_befell(noun, (was_put_into_a_graveyard(subject, origin),))


@rule("fact", "(a|an|one or more) [<counter_kind>] counter(s) (was|were) put on <past_party> this turn")
def counter_was_put(kind: str | None, subject: t.Filter) -> t.Condition:
    return happened(t.When(EventKind.PUT_COUNTERS, subject=subject, detail=kind))


@rule("fact", "<object> entered from your graveyard or you cast it from your graveyard")
def came_from_your_graveyard(what: t.Ref) -> t.Condition:
    yours = t.OwnedBy(YOU)
    entered = entering(all_of(t.Is(what), yours)).but(origin=Zone.GRAVEYARD)
    return happened(entered, t.When(EventKind.CAST, all_of(t.SpellOf(what), yours), IS_YOU, origin=Zone.GRAVEYARD))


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


@rule("amount", "the amount of damage dealt to <object> this turn by <past_noun>")
@rule("amount", "the damage dealt to <player> so far this turn by <past_noun>")
def damage_by(subject: t.Ref, noun: Noun) -> t.Amount | None:
    sources = noun.located()
    return t.Happened(t.When(EventKind.DAMAGE, t.Is(subject), source=sources), summed=True) if sources else None


@rule("past_noun", "<noun> <they> controlled")
def that_they_controlled(noun: Noun, who: t.Ref) -> Noun | None:
    return _as_it_was(noun, t.ControlledBy(who))


@rule("fact", "<object> [has] dealt [<bound>] <damage_kind> to <damaged_one> this turn", penalty=3)
def dealt_to_that_one(source: t.Ref, bound: Comparison | None, event: t.When, victim: t.Filter) -> t.Condition:
    return dealt_so_much(source, bound or SOME, event, victim)


phrases("tally", {"1 damage dealt to you this turn": damage_so_far(t.When(EventKind.DAMAGE), IS_YOU)})
_ELSEWHERE = (Zone.STACK, Zone.HAND, Zone.LIBRARY, Zone.EXILE, Zone.COMMAND)
phrases(
    "earlier_zones",
    {"your hand or library": (Zone.HAND, Zone.LIBRARY), "anywhere other than the battlefield": _ELSEWHERE},
)


@rule("tally", "<past_noun> that were put into your graveyard from <earlier_zones> this turn")
def number_from(noun: Noun, origins: tuple[Zone, ...]) -> t.Amount | None:
    arrival = substitute(dying(_YOURS), PARTY, noun.anywhere())
    return t.Plus(tuple(t.Happened(arrival.but(origin=zone)) for zone in origins)) if noun.kind == "card" else None


@rule("fact", "<past_quantified> were put into your graveyard from <earlier_zones> this turn")
def so_many_from(quantified: Quantified, origins: tuple[Zone, ...]) -> t.Condition | None:
    count = number_from(quantified[1], origins)
    return None if count is None else t.Compare(count, *quantified[0])


@rule("fact", "(a|an) <type> , <type> , or spell you controlled dealt damage to <object> this turn")
def hurt_by_yours(one: str, other: str, victim: t.Ref) -> t.Condition:
    kinds = any_of(all_of(ON_FIELD, any_of(t.IsType(one), t.IsType(other))), t.Status("spell"))
    return happened(t.When(EventKind.DAMAGE, t.Is(victim), source=all_of(kinds, t.ControlledBy(YOU))))


rule("fact", "<object> didn't die")(lambda what: t.Untrue(happened(dying(t.Is(what)))))


@rule("fact", "~ dealt damage to <@> it this turn")
def this_hurt_it(at: int) -> t.Condition:
    return happened(t.When(EventKind.DAMAGE, t.Is(Pronoun("permanent", at)), source=t.Is(THIS)))


@rule("qualifier", "that you've put one or more <counter_kind> counters on this turn")
def that_you_put_counters_on(kind: str) -> t.Filter:
    return t.Satisfies(happened(t.When(EventKind.PUT_COUNTERS, CANDIDATE, IS_YOU, detail=kind)))


@rule("fact", "<bound> <described> you control left the battlefield this turn", penalty=3)
def yours_left(bound: Comparison, noun: Noun) -> t.Condition | None:
    """What has left can have been controlled only as it left."""
    event = _LEFT.but(subject=all_of(noun.anywhere(), t.ControlledBy(YOU)))
    return t.Compare(t.Happened(event), *bound) if noun.kind == "permanent" and noun.plural else None
