"""Triggers on one of the turn's events by its place: "your second spell each turn"."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import bare
from apnap.cards.grammar.build import IS_THIS, IS_YOU, Abilities, Events
from apnap.cards.grammar.parser import rule, same
from apnap.cards.grammar.phrases.conditions import OPPONENTS_TURN
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY, Party
from apnap.cards.grammar.phrases.spells import narrowed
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


def _in_their_turn(trigger: Trigger | None) -> Trigger | None:
    return trigger and trigger.only_while(t.Fits(t.ActivePlayer(), t.Is(t.Role("player"))))


@rule("event", "<some_player> casts their <ordinal> <noun> during their turn")
def casts_nth_in_their_turn(player: t.Filter, place: int, noun: Noun) -> Trigger | None:
    return _in_their_turn(casts_nth(player, place, noun))


@rule("event", "<some_player> draws their <ordinal> card during their turn")
def draws_nth_in_their_turn(player: t.Filter, place: int) -> Trigger | None:
    return _in_their_turn(draws_nth(player, place))


@rule("event", "<some_player> <doing> for the first time during each of their turns")
def first_in_their_turn(player: t.Filter, event: t.When) -> Trigger | None:
    return _in_their_turn(_own(player, event, 1))


@rule("event", f"you cast your <ordinal> <noun> <cast_from> {_EACH_TURN}")
def casts_nth_from(place: int, noun: Noun, places: Events) -> Trigger | None:
    fits = noun.kind == "spell" and len(places) == 1
    return _own(IS_YOU, narrowed(places[0], noun.anywhere()), place) if fits else None


@rule("event", "the <ordinal> <noun> of a turn is cast")
def nth_of_the_turn(place: int, noun: Noun) -> Trigger | None:
    event = t.When(EventKind.CAST, noun.anywhere())
    return Trigger((event,), ordinal=t.Ordinal(place, t.Happened(event))) if noun.kind == "spell" else None


@rule("event", "<some_player> cast(s) (a|an) <noun> other than <first_of_theirs> each turn")
def casts_a_later_one(player: t.Filter, noun: Noun, first: Noun) -> Trigger | None:
    trigger = casts_nth(player, 1, noun)
    if trigger is None or trigger.ordinal is None or noun != first:
        return None
    return trigger._replace(ordinal=None).only_while(t.Compare(trigger.ordinal.among, ">", 1))


@rule("event", "you cast (a|an) <noun> during your turn other than <first_of_theirs> that turn")
def casts_a_later_one_in_your_turn(noun: Noun, first: Noun) -> Trigger | None:
    trigger = casts_a_later_one(IS_YOU, noun, first)
    return trigger and trigger.only_while(t.Fits(t.ActivePlayer(), IS_YOU))


same("first_of_theirs", "(your|their) first <noun>", "the first <noun> (you cast|they cast|that player casts)")


@rule("event", "you draw your first card during each of your draw steps")
def draws_first_in_draw_step() -> Trigger:
    return Trigger((t.When(EventKind.DRAW, player=IS_YOU, tags=("first_in_draw_step",)),))


@rule("event", "<event> for the first time each turn", penalty=3)
def first_batch(trigger: Trigger) -> Trigger | None:
    """For "one or more" of what you do, or of what happens to this alone."""
    (event, *others), counted = trigger.events, bare(trigger.events[0])
    is_yours = trigger.batched and trigger.per is None and event.player is IS_YOU
    is_of_this = trigger.per == "subject" and bare(event.subject or event) is IS_THIS
    if others or trigger.provided or trigger.ordinal or not (is_yours or is_of_this):
        return None
    assert isinstance(counted, t.When)
    return trigger._replace(ordinal=t.Ordinal(1, t.Happened(counted)))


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


# The same, after a subject that several verbs share
rule("deed_of_theirs", f"draws their <ordinal> card {_EACH_TURN}")(lambda place: draws_nth(t.IsPlayer(), place))
rule("deed_of_theirs", f"casts their <ordinal> <noun> {_EACH_TURN}")(lambda *what: casts_nth(t.IsPlayer(), *what))


@rule("triggers", f"whenever you draw your <ordinal> or <ordinal> card {_EACH_TURN}")
def draws_either(*places: int) -> tuple[Trigger, ...] | None:
    return tuple(draws_nth(IS_YOU, place) for place in places) if len(set(places)) > 1 else None
