"""Trigger conditions that join several parties or several events."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Pronoun
from apnap.cards.grammar.build import IS_YOU, OPPONENT, all_of, any_of, conjuncts
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import Party, involving, party_of
from apnap.cards.grammar.triggers.events import Trigger, happens_to
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import find

phrases("some_player", {"another player": OPPONENT})  # no team variant is modelled


def _says_whose(party: Party) -> bool:
    return party.number == "the" or bool(find(party.moving, t.ControlledBy) or find(party.moving, t.OwnedBy))


@rule("event", "<party> or <party> <happening>", penalty=4)
def happens_to_either(one: Party, other: Party, event: t.When) -> Trigger | None:
    """Whose the second is may be meant of the first too, unless that says so itself."""
    if "one or more" in (one.number, other.number) or (_says_whose(other) and not _says_whose(one)):
        return None
    if event.kind == EventKind.TARGET:  # a spell can be a target too
        one, other = (each._replace(kind="any") for each in (one, other))
    first, second = happens_to(one, event), happens_to(other, event)
    if first is None or second is None or first._replace(events=()) != second._replace(events=()):
        return None
    (mine,), (theirs,) = first.events, second.events
    role = "subject" if mine.source is theirs.source else "source"
    either = any_of(getattr(mine, role), getattr(theirs, role))
    return first._replace(events=(mine.but(**{role: either}),))


@rule("triggers", "(when|whenever) <some_player> <doing> or <deed_of_several>", penalty=2)
def does_one_or_several(player: t.Filter, event: t.When, other: Trigger) -> tuple[Trigger, Trigger] | None:
    """No event is both, so they can be abilities of their own."""
    (moved,) = other.events
    if set(moved.tags) & set(event.tags) or not event.tags:
        return None
    return Trigger((event.but(player=player),)), other._replace(events=(moved.but(player=player),))


@rule("deed_of_several", "<moving_act> one or more <noun>")
def moves_several(event: t.When, noun: Noun) -> Trigger | None:
    moved = involving(party_of(noun), event)
    return Trigger((moved,), batched=True, per="player") if moved else None


@rule("doings", "<doing> , <doing> , or <doing>")
def three_doings(*events: t.When) -> tuple[t.When, ...] | None:
    """A zone at the end may belong to every verb."""
    return None if events[-1].origin or "from own hand" in (*events[-1].tags, *events[-1].without) else events


@rule("event", "<some_player> <doings>")
def does_any(player: t.Filter, events: tuple[t.When, ...]) -> Trigger:
    return Trigger(tuple(event.but(player=player) for event in events))


@rule("event", "<several_players> <moving_act> one or more <noun>")
def several_move_several(players: t.Filter, event: t.When, noun: Noun) -> Trigger | None:
    moved = involving(party_of(noun), event)
    return Trigger((moved.but(player=players),), batched=True) if moved else None


@rule("event", "<some_player> <doing>", penalty=-1)
def does_to_their_own(player: t.Filter, event: t.When) -> Trigger | None:
    """In "an artifact they control" the pronoun is a party to the event, which a pattern can't see but a test can."""
    tests = conjuncts(event.subject) if event.subject else ()
    theirs = [test for test in tests if any(each.personal for each in find(test, Pronoun))]
    if not theirs or event.kind not in (EventKind.CAST, EventKind.ACTIVATE) or player is IS_YOU:
        return None
    plain = event.but(player=player, subject=all_of(*(test for test in tests if test not in theirs)))
    return Trigger((plain,), provided=t.Fits(t.Role("subject"), all_of(*theirs)))
