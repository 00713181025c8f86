"""Triggers on a change of zone (603.6)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import bare
from apnap.cards.grammar.build import IS_YOU, OPPONENT, YOU, all_of, dying, entering
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY, Party, involving, party_of
from apnap.cards.grammar.triggers.events import Trigger, happens_to
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone

_YOURS = all_of(PARTY, t.OwnedBy(YOU))
_TAPPED = t.Status("tapped")
EXILED = t.When(EventKind.MOVE, subject=PARTY, origin=Zone.BATTLEFIELD, destination=Zone.EXILE)
DISCARDED = t.When(EventKind.MOVE, subject=PARTY, origin=Zone.HAND, tags=("discard",))
MILLED = t.When(EventKind.MOVE, subject=PARTY, origin=Zone.LIBRARY, tags=("mill",))
SACRIFICED = t.When(EventKind.MOVE, subject=PARTY, origin=Zone.BATTLEFIELD, tags=("sacrifice",))
_CREATED = entering(PARTY).but(tags=("create",))


@rule("happening", "(is|are) put into <graveyard_of> from <=the battlefield|anywhere>")
def put_into_graveyard(subject: t.Filter, origin: str) -> t.When:
    return dying(subject).but(origin=None if origin == "anywhere" else Zone.BATTLEFIELD)


phrases(
    "happening",
    {
        "enter(s)": entering(PARTY),
        "enter(s) under your control": entering(all_of(PARTY, t.ControlledBy(t.You()))),
        "die(s)": dying(PARTY),
        "leave(s) the battlefield": t.When(EventKind.MOVE, subject=PARTY, origin=Zone.BATTLEFIELD),
    },
)


@rule("happening", "(is|are) put into <graveyard_of> from (your|a|their|its owner's) <=library|hand>")
def put_into_graveyard_from(subject: t.Filter, origin: str) -> t.When:
    return dying(subject).but(origin=Zone(origin))


@rule("happening", "leave(s) <graveyard_of>")
def leaves_graveyard(subject: t.Filter) -> t.When:
    return t.When(EventKind.MOVE, subject=subject, origin=Zone.GRAVEYARD)


@rule("event", "<party> is put into <graveyard_of>")
def permanent_put_into_graveyard(party: Party, subject: t.Filter) -> Trigger | None:
    """With no zone named, only a permanent is plainly coming from the battlefield."""
    is_permanent = party.kind == "permanent" or bare(party.moving) is t.Is(t.Host())
    return happens_to(party, dying(subject)) if is_permanent else None


@rule("event", "<party> die(s) or (is|are) put into exile")
def dies_or_is_exiled(party: Party) -> Trigger | None:
    return happens_to(party, dying(PARTY), EXILED)


@rule("event", "<party> leave(s) the battlefield without dying")
def leaves_alive(party: Party) -> Trigger | None:
    zones = (Zone.HAND, Zone.LIBRARY, Zone.EXILE, Zone.COMMAND, Zone.GONE)
    return happens_to(party, *(EXILED.but(destination=zone) for zone in zones))


phrases(
    "happening",
    {
        "enter(s) tapped": entering(all_of(PARTY, _TAPPED)),
        "enter(s) untapped": entering(all_of(PARTY, t.Not(_TAPPED))),
        "enter(s) under an opponent's control": entering(all_of(PARTY, t.ControlledBy(t.Each(OPPONENT)))),
        "enter(s) from a graveyard": entering(PARTY).but(origin=Zone.GRAVEYARD),
        "enter(s) from your graveyard": entering(_YOURS).but(origin=Zone.GRAVEYARD),
        "enter(s) from exile": entering(PARTY).but(origin=Zone.EXILE),
        "(is|are) put into exile from the battlefield": EXILED,
        "(is|are) returned to your hand from the battlefield": EXILED.but(subject=_YOURS, destination=Zone.HAND),
        "(is|are) put into your hand from your graveyard": t.When(
            EventKind.MOVE, _YOURS, origin=Zone.GRAVEYARD, destination=Zone.HAND
        ),
        "(is|are) milled": MILLED,
        "(is|are) sacrificed": SACRIFICED,
        "(is|are) exiled from the battlefield": EXILED,
    },
)


# A player moves it


@rule("doing", "sacrifice(s) <party>")
def sacrifices(party: Party) -> t.When | None:
    event = t.When(EventKind.MOVE, subject=PARTY, origin=Zone.BATTLEFIELD, tags=("sacrifice",))
    return involving(party, event) if party.number != "one or more" else None


@rule("doing", "discard(s) <party>")
def discards(party: Party) -> t.When | None:
    event = t.When(EventKind.MOVE, subject=PARTY, origin=Zone.HAND, tags=("discard",))
    return involving(party, event) if party.number == "a" else None


phrases("moving_act", {"sacrifice(s)": SACRIFICED, "discard(s)": DISCARDED, "mill(s)": MILLED, "create(s)": _CREATED})


@rule("doing", "<=mill|mills|create|creates> <party>")
def mills_or_creates(verb: str, party: Party) -> t.When | None:
    return involving(party, MILLED if verb.startswith("mill") else _CREATED) if party.number == "a" else None


@rule("event", "<some_player> <moving_act> one or more <noun>")
def moves_several(player: t.Filter, event: t.When, noun: Noun) -> Trigger | None:
    moved = involving(party_of(noun), event)
    if moved is None:
        return None
    return Trigger((moved.but(player=player),), batched=True, per=None if player is IS_YOU else "player")


@rule("event", "<some_player> <moving_act> or <moving_act> <party>")
def moves_either_way(player: t.Filter, one: t.When, other: t.When, party: Party) -> Trigger | None:
    events = tuple(moved.but(player=player) for event in (one, other) if (moved := involving(party, event)))
    return Trigger(events) if len(events) == 2 and party.number == "a" else None
