"""When abilities can't be activated, and when they can be although the rules would forbid it."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import with_subject
from apnap.cards.grammar.build import IS_YOU, Abilities, Effects
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.spells import activations, other_than_mana
from apnap.cards.grammar.statics.predicates import said_of
from apnap.model import tree as t
from apnap.model.enums import EventKind

_WHILE = "you haven't activated an exhaust ability this turn"
_LEAVE = "you may activate exhaust abilities as though they haven't been activated"


@rule("statement", "activated abilities of <ability_source> can't be activated unless they're mana abilities")
def only_mana_abilities(sources: t.Filter) -> Effects:
    return (t.Forbid(other_than_mana(activations(sources))),)


@rule(
    "statement", "<object> <predicates> , and its activated abilities can't be activated unless they're mana abilities"
)
def restricted_but_for_mana(what: t.Ref, effects: Effects) -> Effects:
    return with_subject(effects, what) + only_mana_abilities(t.Is(what))


@rule("ability", "<object> <predicates> . its activated abilities can't be activated unless they're mana abilities")
def restricted_in_two_sentences(what: t.Ref, effects: Effects) -> Abilities | None:
    are_bans = all(isinstance(each, t.Forbid) for each in effects)
    return tuple(map(t.Static, restricted_but_for_mana(what, effects))) if are_bans else None


@rule("statement", "<object's> activated abilities can't be activated")
def no_activating(of: t.Ref) -> Effects:
    return (t.Forbid(t.When(EventKind.ACTIVATE, subject=t.Is(of))),)


@rule("statement", "activated abilities of <permanent_group> can't be activated")
def no_activating_any(sources: t.Filter) -> Effects:
    return (t.Forbid(t.When(EventKind.ACTIVATE, subject=sources)),)


@rule("statement", "<object> <predicates> , and its activated abilities can't be activated")
def restricted_and_silenced(what: t.Ref, effects: Effects) -> Effects:
    return said_of(what, effects) + no_activating(what)


@rule("statement", "<object> <predicates> and its activated abilities can't be activated")
def also_silenced(what: t.Ref, effects: Effects) -> Effects:
    return said_of(what, effects) + no_activating(what)


@rule("statement", "activated abilities of <noun> can't be activated [<=unless they're mana abilities>]", penalty=1)
def silenced_sources(noun: Noun, but_mana: str | None) -> Effects | None:
    sources = noun.located()
    return (t.Forbid(t.When(EventKind.ACTIVATE, sources, without=("mana",) if but_mana else ())),) if sources else None


phrases("ability", {f"during your turn , as long as {_WHILE} , {_LEAVE}": (t.Static(t.RenewsExhaust(), YOUR_TURN),)})


@rule("statement", "you may activate <activations> any time you could cast an instant")
def activate_any_time(event: t.When) -> Effects | None:
    return (t.AnyTime(event.but(player=IS_YOU)),) if event.tags else None


@rule("statement", "you may activate <activations> as though those creatures had haste")
def activate_at_once(event: t.When) -> Effects:
    return (t.AsThoughHasty(event.but(player=IS_YOU)),)


rule("statement", "you may activate <activations> on any player's turn any time you could cast an instant")(
    activate_any_time
)
