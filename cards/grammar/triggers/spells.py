"""Triggers on casting, activating, targeting and countering."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import bare
from apnap.cards.grammar.build import IS_THIS, IS_YOU, ON_FIELD, OPPONENT, Abilities, Events, all_of, any_of
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY, Party, player_or_permanent
from apnap.cards.grammar.phrases.spells import narrowed
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind


@rule("doing", "cast(s) <party>")
def casts(party: Party) -> t.When | None:
    if party.kind != "spell" or party.number != "a":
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


@rule("event", "<party> is cast")
def is_cast(party: Party) -> Trigger | None:
    event = casts(party)
    return Trigger((event,)) if event else None


@rule("doing", "(copy|copies) <party>")
def copies(party: Party) -> t.When | None:
    event = casts(party)
    return event and t.When(EventKind.COPY, all_of(t.Status("spell"), event.subject))


@rule("event", "<some_player> cast(s) <party> (they|you) don't own", penalty=1)
def casts_anothers(player: t.Filter, party: Party) -> Trigger | None:
    event, is_theirs = casts(party), t.Fits(t.Role("subject"), t.OwnedBy(t.Role("player")))
    return Trigger((event.but(player=player),), provided=t.Untrue(is_theirs)) if event else None


# Becoming a target

phrases(
    "aimer",
    {
        "a spell or ability": t.When(EventKind.TARGET),
        "a spell": t.When(EventKind.TARGET, source=t.Status("spell")),
        "an ability": t.When(EventKind.TARGET, source=t.Status("ability")),
        "an activated ability": t.When(EventKind.TARGET, source=t.Status("activated_ability")),
    },
)
rule("aimer", "<aimer> <=you control|an opponent controls>")(
    lambda event, whose: None if event.player else event.but(player=IS_YOU if whose == "you control" else OPPONENT)
)
rule("happening", "become(s) the target of <aimer>", penalty=2)(lambda event: event.but(subject=PARTY))


@rule("event", "<=you|a player or permanent> become(s) the target of <aimer>")
def player_is_targeted(who: str, event: t.When) -> Trigger:
    return Trigger((event.but(subject=IS_YOU if who == "you" else any_of(t.IsPlayer(), ON_FIELD)),))


# Activating


@rule("event", "an ability of <party> is activated")
def ability_is_activated(party: Party) -> Trigger | None:
    """An ability is activated only once its cost is paid, which may have taken the host away (602.2b, 601.2i)."""
    if party.test is None or bare(party.test) is not t.Is(t.Host()):
        return None
    return Trigger((t.When(EventKind.ACTIVATE, party.test),), provided=t.Fits(t.Host(), ON_FIELD))


phrases("ability_source", {"enchanted planeswalker": t.Is(t.Host())})
phrases("doing", {"activate ~ 's outlast ability": t.When(EventKind.ACTIVATE, IS_THIS, tags=("outlast",))})


@rule("doing", "activate(s) <activations> <aiming>")
def activates_with_targets(event: t.When, aim: t.Filter) -> t.When:
    return event.but(source=aim)


@rule("ability", "<trigger> , if it isn't a mana ability , <^> <effect>", penalty=-1)
def unless_it_makes_mana(trigger: Trigger, word: str, effect: t.Effect) -> Abilities | None:
    """That can't change while the trigger waits."""
    if word == "if" or any(event.kind != EventKind.ACTIVATE for event in trigger.events):
        return None
    return (trigger._replace(events=tuple(each.but(without=("mana",)) for each in trigger.events)).doing(effect),)
