"""Triggers on casting, activating, targeting and countering."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_THIS, IS_YOU, OPPONENT, Events, all_of
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY, Party, player_or_permanent
from apnap.cards.grammar.phrases.spells import narrowed
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import find


@rule("doing", "cast(s) <party>")
def casts(party: Party) -> t.When | None:
    if party.kind != "spell" or party.number != "a" or t.Not(IS_THIS) in find(party.moving, t.Not):
        return None
    return t.When(EventKind.CAST, subject=party.moving)


phrases(
    "happening",
    {
        "becomes the target of a spell or ability": t.When(EventKind.TARGET, subject=PARTY),
        "becomes the target of a spell": t.When(EventKind.TARGET, subject=PARTY, source=t.Status("spell")),
        "becomes the target of a spell or ability an opponent controls": t.When(
            EventKind.TARGET, subject=PARTY, player=OPPONENT
        ),
    },
)

phrases("doing", {"cast ~": t.When(EventKind.CAST, subject=IS_THIS)})


@rule("doing", "cast(s) <party> <cast_from>")
def casts_from(party: Party, origins: Events) -> t.When | None:
    event = casts(party)
    return narrowed(origins[0], event.subject) if event and len(origins) == 1 else None


same("doing", "activate(s) <activations>")


@rule("event", "<some_player> (cast or copy|casts or copies) <party>")
def casts_or_copies(player: t.Filter, party: Party) -> Trigger | None:
    event = casts(party)
    if event is None:
        return None
    copied = t.When(EventKind.COPY, all_of(t.Status("spell"), event.subject), player)
    return Trigger((event.but(subject=copied.subject, player=player), copied))


@rule("event", "<some_player> play(s) <party> or <doing>")
def plays_or_casts(player: t.Filter, land: Party, casting: t.When) -> Trigger | None:
    if casting.kind != EventKind.CAST or casting.origin or casting.tags or casting.without or land.number != "a":
        return None  # a zone at the end belongs to both verbs
    return Trigger((t.When(EventKind.PLAY_LAND, land.moving, player), casting.but(player=player)))


@rule("happening", "becomes the target of (a|an) <noun>", penalty=1)
def targeted_by(noun: Noun) -> t.When | None:
    return (
        t.When(EventKind.TARGET, subject=PARTY, source=noun.located())
        if noun.kind == "spell" and not noun.plural
        else None
    )


@rule("event", "you or <party> becomes the target of a spell or ability an opponent controls")
def yours_is_targeted(party: Party) -> Trigger | None:
    targeted = player_or_permanent(IS_YOU, party)
    return Trigger((t.When(EventKind.TARGET, targeted, OPPONENT),)) if targeted else None


@rule("event", "a spell or ability you control counters a spell")
def you_counter() -> Trigger:
    return Trigger((t.When(EventKind.COUNTER, t.Status("spell"), IS_YOU),))


phrases(
    "happening",
    {"becomes the target of a spell or ability you control": t.When(EventKind.TARGET, subject=PARTY, player=IS_YOU)},
)
