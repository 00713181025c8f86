"""How a party and a `happening`, or a player and a `doing`, make a trigger condition."""

from __future__ import annotations

from typing import NamedTuple

from apnap.cards.grammar.build import IS_YOU, Events
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.conditions import OPPONENTS_TURN, YOUR_TURN
from apnap.cards.grammar.phrases.parties import Party, involving
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.state import STEPS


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


@rule("event", "<some_player> <doing>")
def player_does(player: t.Filter, event: t.When) -> Trigger:
    return Trigger((event.but(player=player),))


@rule("triggers", "(when|whenever) <party> <happening> or <happening>", penalty=3)
def either_happens(party: Party, one: t.When, other: t.When) -> tuple[Trigger, Trigger] | None:
    """For two kinds of event that are grouped in different ways."""
    first, second = happens_to(party, one), happens_to(party, other)
    apart = one.kind != other.kind and EventKind.BLOCK not in (one.kind, other.kind)
    return (first, second) if first and second and apart else None


@rule("event", "<some_player> <doing> or <doing>", penalty=1)
def does_either(player: t.Filter, one: t.When, other: t.When) -> Trigger | None:
    """In "play a land or cast a spell from exile", the zone may belong to both verbs."""
    shared = (
        other.kind in (EventKind.CAST, EventKind.PLAY_LAND)
        and (other.origin or other.without or other.tags)
        and not one.origin
    )
    return None if shared else Trigger((one.but(player=player), other.but(player=player)))


# While something holds

same("trigger", "(when|whenever) <event>")


@rule("trigger", "(when|whenever) <event> while <condition>")
def happens_while(trigger: Trigger, condition: t.Condition) -> Trigger:
    return trigger.only_while(condition)


@rule("trigger", "(when|whenever) <event> during your turn")
def happens_in_your_turn(trigger: Trigger) -> Trigger:
    return happens_while(trigger, t.Fits(t.ActivePlayer(), IS_YOU))


@rule("trigger", "(when|whenever) <event> during an opponent's turn")
def in_an_opponents_turn(trigger: Trigger) -> Trigger:
    return trigger.only_while(OPPONENTS_TURN)


phrases(
    "part_of_the_turn",
    {
        "your untap step": t.AllTrue((YOUR_TURN, t.DuringStep((TurnStep.UNTAP,)))),
        "your main phase": t.AllTrue((YOUR_TURN, t.DuringStep((TurnStep.MAIN1, TurnStep.MAIN2)))),
        "the declare attackers step": t.DuringStep((TurnStep.ATTACKERS,)),
    },
)
rule("trigger", "(when|whenever) <event> during <part_of_the_turn>")(happens_while)


@rule("trigger", "(when|whenever) <event> during combat")
def in_combat(trigger: Trigger) -> Trigger:
    return trigger.only_while(t.DuringStep(STEPS[STEPS.index(TurnStep.BEGIN_COMBAT) : STEPS.index(TurnStep.MAIN2)]))


@rule("trigger", "(when|whenever) <some_player> <doing> during their turn")
def in_their_turn(player: t.Filter, event: t.When) -> Trigger:
    return Trigger((event.but(player=player),), provided=t.Fits(t.ActivePlayer(), t.Is(t.Role("player"))))
