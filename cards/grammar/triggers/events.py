"""Trigger conditions, and the parties to an event, which replacement effects share."""

from __future__ import annotations

from typing import NamedTuple

from apnap.cards.grammar.binding.placeholders import Mention, Subject, substitute
from apnap.cards.grammar.build import IS_THIS, IS_YOU, OPPONENT, all_of, any_of, dying, entering
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.node import find

Events = tuple[t.When, ...]
PARTY = t.Is(Subject())


class Party(NamedTuple):
    """Who or what takes part. `moving` is the filter without a zone; `number` is "the", "a" or "one or more"."""

    test: t.Filter | None
    moving: t.Filter
    kind: str = "permanent"
    number: str = "a"


class Trigger(NamedTuple):
    events: Events
    batched: bool = False
    provided: t.Condition | None = None
    zones: tuple[Zone, ...] = t.ON_BATTLEFIELD
    per: str | None = None
    ordinal: t.Ordinal | None = None

    def doing(self, effect: t.Effect, condition: t.Condition | None = None, per_turn: int | None = None) -> t.Triggered:
        return t.Triggered(
            self.events, effect, condition, self.provided, self.zones, self.batched, per_turn, self.per, self.ordinal
        )

    def only_while(self, condition: t.Condition) -> Trigger:
        return self._replace(provided=t.AllTrue((self.provided, condition)) if self.provided else condition)


@rule("party", "<object>")
def the_object(what: t.Ref) -> Party | None:
    fixed = isinstance(what, Mention) and what.ref in (t.This(), t.Host())
    return Party(t.Is(what), t.Is(what), "any", "the") if fixed else None


def party_of(noun: Noun, number: str = "a") -> Party:
    return Party(noun.located(), noun.anywhere(), noun.kind, number)


@rule("party", "(a|an) <noun>")
def an_object(noun: Noun) -> Party | None:
    return None if noun.plural or noun.joined else party_of(noun)


@rule("party", "another <noun>")
def another_object(noun: Noun) -> Party | None:
    return an_object(noun.that(t.Not(IS_THIS)))


@rule("party", "one or more <noun>")
def several_objects(noun: Noun) -> Party | None:
    return party_of(noun, "one or more") if noun.plural else None


@rule("party", "~ or <party>")
def this_or_another(other: Party) -> Party | None:
    if other.kind != "permanent" or other.test is None:
        return None
    return other._replace(test=any_of(IS_THIS, other.test), moving=any_of(IS_THIS, other.moving))


@rule("party", "(enchanted|equipped) creature or another <noun>")
def host_or_another(noun: Noun) -> Party | None:
    host, other = t.Is(t.Host()), an_object(noun)
    if other is None or other.kind != "permanent" or other.test is None:
        return None
    return other._replace(test=any_of(host, other.test), moving=any_of(host, other.moving))


phrases("some_player", {"you": IS_YOU, "an opponent": OPPONENT, "a player": t.IsPlayer()})
phrases("some_player", {"enchanted (player|opponent)": t.AllOf((t.IsPlayer(), t.Is(t.Host())))})
same("victim", "<some_player>")
phrases("victim", {"one of your opponents": OPPONENT})
phrases("victim", {"a permanent or player": any_of(t.InZone(Zone.BATTLEFIELD), t.IsPlayer())})


@rule("victim", "<party>")
def permanent_as_victim(party: Party) -> t.Filter | None:
    return party.test if party.kind in ("permanent", "any") and party.number != "one or more" else None


@rule("victim", "<some_player> or <party>")
def player_or_permanent(player: t.Filter, party: Party) -> t.Filter | None:
    permanent = permanent_as_victim(party)
    return permanent and any_of(player, permanent)


@rule("victim", "<some_player> or planeswalker")
def player_or_planeswalker(player: t.Filter) -> t.Filter | None:
    return (
        any_of(player, all_of(t.InZone(Zone.BATTLEFIELD), t.IsType("planeswalker"))) if player is t.IsPlayer() else None
    )


def involving(party: Party, event: t.When) -> t.When | None:
    """The event with the party in its place, if the party is the sort of thing that it can happen to."""
    if event.kind == EventKind.TURN_FACE_UP and isinstance(party.test, t.AllOf):  # it is face down only until the event
        party = party._replace(test=all_of(*(part for part in party.test.parts if part is not t.Status("face_down"))))
    if event.kind != EventKind.MOVE:
        fits = party.kind in ("permanent", "any") or event.kind == EventKind.DAMAGE
        return substitute(event, PARTY, party.test) if party.test and fits else None
    on_battlefield = Zone.BATTLEFIELD in (event.origin, event.destination)
    if party.kind != "any" and (party.kind != ("permanent" if on_battlefield else "card")):
        return None
    if party.kind == "card" and party.test is not None:
        return None  # its zone is for the event to name
    return substitute(event, PARTY, party.moving)


# What happens to an object

phrases(
    "happening",
    {
        "enter(s)": entering(PARTY),
        "enter(s) under your control": entering(all_of(PARTY, t.ControlledBy(t.You()))),
        "die(s)": dying(PARTY),
        "leave(s) the battlefield": t.When(EventKind.MOVE, subject=PARTY, origin=Zone.BATTLEFIELD),
        "attack(s)": t.When(EventKind.ATTACK, subject=PARTY),
        "attacks alone": t.When(EventKind.ATTACK, subject=PARTY, tags=("alone",)),
        "attack(s) you": t.When(EventKind.ATTACK, subject=PARTY, source=IS_YOU),
        "block(s)": t.When(EventKind.BLOCKS, subject=PARTY),
        "become(s) blocked": t.When(EventKind.BLOCKED, subject=PARTY),
        "attacks and isn't blocked": t.When(EventKind.UNBLOCKED, subject=PARTY),
        "become(s) tapped": t.When(EventKind.TAP, subject=PARTY),
        "become(s) untapped": t.When(EventKind.UNTAP, subject=PARTY),
        "is turned face up": t.When(EventKind.TURN_FACE_UP, subject=PARTY),
        "is tapped for mana": t.When(EventKind.MANA, subject=PARTY, tags=("tapped_for_mana",)),
        "is dealt damage": t.When(EventKind.DAMAGE, subject=PARTY),
        "is dealt combat damage": t.When(EventKind.DAMAGE, subject=PARTY, tags=("combat",)),
        "becomes the target of a spell or ability": t.When(EventKind.TARGET, subject=PARTY),
        "becomes the target of a spell": t.When(EventKind.TARGET, subject=PARTY, source=t.Status("spell")),
        "becomes the target of a spell or ability an opponent controls": t.When(
            EventKind.TARGET, subject=PARTY, player=OPPONENT
        ),
    },
)
phrases("graveyard_of", {"a graveyard": PARTY, "your graveyard": all_of(PARTY, t.OwnedBy(t.You()))})
phrases("graveyard_of", {"an opponent's graveyard": all_of(PARTY, t.OwnedBy(t.Each(OPPONENT)))})
phrases(
    "damage_kind", {"damage": t.When(EventKind.DAMAGE), "combat damage": t.When(EventKind.DAMAGE, tags=("combat",))}
)
phrases("damage_kind", {"noncombat damage": t.When(EventKind.DAMAGE, without=("combat",))})


@rule("happening", "(is|are) put into <graveyard_of> from <=the battlefield|anywhere>")
def put_into_graveyard(subject: t.Filter, origin: str) -> t.When:
    return dying(subject).but(origin=None if origin == "anywhere" else Zone.BATTLEFIELD)


@rule("happening", "deal(s) <damage_kind> [to <victim>]")
def deals_damage(event: t.When, victim: t.Filter | None) -> t.When:
    return event.but(subject=victim, source=PARTY)


@rule("happening", "blocks (a|an) <noun>")
def blocks_a(noun: Noun) -> t.When | None:
    return None if noun.plural else t.When(EventKind.BLOCK, subject=PARTY, source=noun.located())


@rule("happening", "becomes blocked by (a|an) <noun>")
def blocked_by_a(noun: Noun) -> t.When | None:
    return None if noun.plural else t.When(EventKind.BLOCK, subject=noun.located(), source=PARTY)


@rule("event", "<party> <happening>", "<party> <happening> or <happening>")
def happens_to(party: Party, *happenings: t.When) -> Trigger | None:
    events = tuple(event for happening in happenings if (event := involving(party, happening)))
    if len(events) < len(happenings):
        return None
    if len(events) > 1 and any(event.kind == EventKind.BLOCK for event in events):
        return None  # in "blocks or becomes blocked by a creature", the creature belongs to both verbs
    several = party.number == "one or more"
    sharing = {_shared_by(event, several) for event in events}
    return Trigger(events, batched=several, per=sharing.pop()) if len(sharing) == 1 else None


def _shared_by(event: t.When, several: bool) -> str | None:
    """ "Deals damage" and "is dealt damage" trigger once for all the damage of one moment, but once for each object.
    "One or more creatures deal damage to a player" triggers once for each player."""
    if event.kind != EventKind.DAMAGE:
        return None
    if event.subject is None or event.source is None:
        return None if several else "source" if event.subject is None else "subject"
    return "subject" if several else None


# What a player does

phrases(
    "doing",
    {
        "gain(s) life": t.When(EventKind.GAIN_LIFE),
        "lose(s) life": t.When(EventKind.LOSE_LIFE),
        "draw(s) a card": t.When(EventKind.DRAW),
        "play(s) a land": t.When(EventKind.PLAY_LAND),
        "(scry|scries)": t.When(EventKind.SCRY),
        "surveil(s)": t.When(EventKind.SURVEIL),
        "cast ~": t.When(EventKind.CAST, subject=IS_THIS),
    },
)


@rule("doing", "cast(s) <party>")
def casts(party: Party) -> t.When | None:
    if party.kind != "spell" or party.number != "a" or t.Not(IS_THIS) in find(party.moving, t.Not):
        return None
    return t.When(EventKind.CAST, subject=party.moving)


@rule("doing", "sacrifice(s) <party>")
def sacrifices(party: Party) -> t.When | None:
    event = t.When(EventKind.MOVE, subject=PARTY, origin=Zone.BATTLEFIELD, tags=("sacrifice",))
    return involving(party, event) if party.number != "one or more" else None


@rule("doing", "discard(s) <party>")
def discards(party: Party) -> t.When | None:
    event = t.When(EventKind.MOVE, subject=PARTY, origin=Zone.HAND, tags=("discard",))
    return involving(party, event) if party.number == "a" else None


@rule("doing", "tap(s) <party> for (<=mana>|<symbol>)")
def taps_for_mana(party: Party, kind: str) -> t.When | None:
    event = t.When(EventKind.MANA, subject=PARTY, detail=None if kind == "mana" else kind, tags=("tapped_for_mana",))
    return involving(party, event) if party.number != "one or more" else None


@rule("event", "<some_player> <doing>")
def player_does(player: t.Filter, event: t.When) -> Trigger:
    return Trigger((event.but(player=player),))


phrases(
    "event",
    {
        "you attack": Trigger((t.When(EventKind.ATTACK, player=IS_YOU),), batched=True),
        "(you're|you are) dealt damage": Trigger((t.When(EventKind.DAMAGE, subject=IS_YOU),), per="subject"),
    },
)


@rule("event", "(a|an) <counter_kind> counter is removed from ~ while it's exiled")
def counter_removed_in_exile(kind: str) -> Trigger:
    return Trigger((t.When(EventKind.REMOVE_COUNTERS, subject=IS_THIS, detail=kind),), zones=(Zone.EXILE,), per="unit")


@rule("event", "one or more <counter_kind> counters are put on <victim>")
def counters_put_on(kind: str, subject: t.Filter) -> Trigger:
    return Trigger((t.When(EventKind.PUT_COUNTERS, subject=subject, detail=kind),), per="subject")


same("trigger", "(when|whenever) <event>")


@rule("trigger", "(when|whenever) <event> while <condition>")
def happens_while(trigger: Trigger, condition: t.Condition) -> Trigger:
    return trigger.only_while(condition)


@rule("trigger", "(when|whenever) <event> during your turn")
def happens_in_your_turn(trigger: Trigger) -> Trigger:
    return happens_while(trigger, t.Fits(t.ActivePlayer(), IS_YOU))


# Steps

phrases(
    "step",
    {
        "upkeep": TurnStep.UPKEEP,
        "draw step": TurnStep.DRAW,
        "end step": TurnStep.END,
        "(first|precombat) main phase": TurnStep.MAIN1,
    },
)
phrases("step", {"postcombat main phase": TurnStep.MAIN2})
phrases(
    "whose_turn",
    {
        "your": IS_YOU,
        "(each|the|each player's)": t.IsPlayer(),
        "(each opponent's|each other player's)": OPPONENT,
        "the chosen player's": t.AllOf((t.IsPlayer(), t.Is(t.ChosenPlayer()))),
        "enchanted player's": t.AllOf((t.IsPlayer(), t.Is(t.Host()))),
    },
)


@rule("trigger", "at the beginning of <whose_turn> <step>")
def at_step(player: t.Filter, step: TurnStep) -> Trigger:
    return Trigger((t.When(EventKind.STEP, player=player, detail=step),))


@rule("trigger", "at the beginning of <whose_turn> second main phase")
def at_second_main_phase(player: t.Filter) -> Trigger:
    return Trigger((t.When(EventKind.STEP, player=player, detail=TurnStep.MAIN2, without=("after_the_second",)),))


@rule("trigger", "at the beginning of combat on <whose_turn> turn")
def at_combat(player: t.Filter) -> Trigger:
    return at_step(player, TurnStep.BEGIN_COMBAT)


@rule("trigger", "at the beginning of the <step> of <object> 's controller")
def at_step_of_hosts_controller(step: TurnStep, host: t.Ref) -> Trigger | None:
    if not isinstance(host, Mention) or host.ref is not t.Host():
        return None
    # The host is named again after the event, so that "that creature" can mean it.
    return at_step(all_of(t.IsPlayer(), t.Is(t.ControllerOf(t.Host()))), step).only_while(t.Exists(host))


phrases("trigger", {"at the beginning of each combat": at_combat(t.IsPlayer())})
phrases("trigger", {"at end of combat": at_step(t.IsPlayer(), TurnStep.END_COMBAT)})
