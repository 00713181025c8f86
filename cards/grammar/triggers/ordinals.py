"""Triggers on one of the turn's events by its place: "your second spell each turn"."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import bare
from apnap.cards.grammar.build import IS_YOU, Abilities
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.conditions import OPPONENTS_TURN
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY, Party
from apnap.cards.grammar.triggers.events import Trigger, happens_to
from apnap.model import tree as t
from apnap.model.enums import EventKind

_EACH_TURN = "(each turn|in a turn)"


def _own(player: t.Filter, event: t.When, place: int) -> Trigger:
    """Each player's events are counted apart."""
    counted = bare(event).but(player=IS_YOU if player is IS_YOU else t.Is(t.Role("player")))
    assert isinstance(counted, t.When)
    return Trigger((event.but(player=player),), ordinal=t.Ordinal(place, t.Happened(counted)))


@rule("event", f"<some_player> cast(s) (your|their) <ordinal> <noun> {_EACH_TURN}")
def casts_nth(player: t.Filter, place: int, noun: Noun) -> Trigger | None:
    return _own(player, t.When(EventKind.CAST, subject=noun.anywhere()), place) if noun.kind == "spell" else None


@rule("event", "you cast your <ordinal> <noun> during <=each opponent's turn|each of your turns>")
def casts_nth_during(place: int, noun: Noun, turn: str) -> Trigger | None:
    trigger = casts_nth(IS_YOU, place, noun)
    return trigger and trigger.only_while(OPPONENTS_TURN if "opponent" in turn else t.Fits(t.ActivePlayer(), IS_YOU))


@rule("event", f"<some_player> draw(s) (your|their) <ordinal> card {_EACH_TURN}")
def draws_nth(player: t.Filter, place: int) -> Trigger:
    return _own(player, t.When(EventKind.DRAW), place)


@rule("event", "<some_player> <doing> for the <ordinal> time each turn")
def does_for_the_nth_time(player: t.Filter, event: t.When, place: int) -> Trigger:
    return _own(player, event, place)


@rule("event", "you <doing> for the first time during each of your turns")
def first_in_your_turn(event: t.When) -> Trigger:
    return _own(IS_YOU, event, 1).only_while(t.Fits(t.ActivePlayer(), IS_YOU))


@rule("event", "<party> <happening> for the first time each turn")
def happens_for_the_first_time(party: Party, event: t.When) -> Trigger | None:
    """ "A creature" has a first time of its own, which an object that moves can't have."""
    trigger = happens_to(party, event)
    if trigger is None or (party.number == "a" and (event.kind == EventKind.MOVE or event.subject is not PARTY)):
        return None
    counted = event.but(subject=t.Is(t.Role("subject"))) if party.number == "a" else bare(trigger.events[0])
    assert isinstance(counted, t.When)
    return trigger._replace(ordinal=t.Ordinal(1, t.Happened(counted)))


# Revealing the first draw


@rule("on_revealing", "[<on_revealing>] . whenever you reveal (a|an) <noun> this way , <^> <effect>")
def on_revealing(before: Abilities | None, noun: Noun, word: str, effect: t.Effect) -> Abilities | None:
    if noun.kind != "card" or noun.plural or noun.zone or word == "if":
        return None
    first = _own(IS_YOU, t.When(EventKind.DRAW), 1)
    return (*(before or ()), first._replace(events=(t.When(EventKind.DRAW, noun.anywhere(), IS_YOU),)).doing(effect))


@rule("ability", "reveal the first card you draw <=each turn|on each of your turns> <on_revealing>")
def reveals_the_first_draw(when: str, abilities: Abilities) -> Abilities:
    """The triggered abilities are linked to the revealing (603.11), so they are about that one draw."""
    turn = t.Fits(t.ActivePlayer(), IS_YOU) if "your" in when else None
    return tuple(ability.but(provided=turn) for ability in abilities)
