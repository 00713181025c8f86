"""Whether an event is one that an ability is looking for."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, amount
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.objects import Entity
from apnap.model.terms import ge

if TYPE_CHECKING:
    from apnap.game.game import Game

_MADE_OF_PARTS = (EventKind.MANA, EventKind.CREATE_TOKENS)
LOOK_BACK_KINDS = (EventKind.COUNTER, EventKind.LOSE_GAME, EventKind.DESTROY, EventKind.PHASE_OUT)


def could_match(when: t.When, event: Event) -> bool:
    """The part of the test that needs no game."""
    return (
        when.kind == event.kind
        and when.origin in (None, event.origin)
        and when.destination in (None, event.destination)
        and (when.detail in (None, event.detail) or event.kind in _MADE_OF_PARTS)
        and (not when.tags or all(tag in event.tags for tag in when.tags))
        and (not when.without or not any(tag in event.tags for tag in when.without))
    )


def _plays_role(g: Game, scope: Scope, entity: Entity | None, wanted: t.Filter) -> bool:
    if entity is None:  # damage from an unnamed effect has a source, of which nothing more is true
        return isinstance(wanted, t.IsObject)
    value = g.semantics.filters[type(wanted)](wanted, g, scope, entity)
    return value is True or (value is not False and g.branch(value))


def concerns(g: Game, scope: Scope, when: t.When, event: Event) -> bool:
    """Whether the event matches in all but how much, and what mana, it is for."""
    return (
        could_match(when, event)
        and (when.subject is None or _plays_role(g, scope, event.subject, when.subject))
        and (when.player is None or _plays_role(g, scope, event.player, when.player))
        and (when.source is None or _plays_role(g, scope, event.source, when.source))
    )


@cache
def reads_quantity(when: t.When) -> bool:
    return (when.at_least, when.at_most) != (None, None) or (when.kind in _MADE_OF_PARTS and when.detail is not None)


def is_enough(g: Game, scope: Scope, when: t.When, event: Event) -> bool:
    if (
        when.kind == EventKind.MANA
        and when.detail is not None
        and not g.positive(dict(event.parts).get(when.detail, 0))
    ):
        return False
    if when.kind == EventKind.CREATE_TOKENS and when.detail is not None:
        types = set(when.detail.split())
        if not any(types & {*token.types, *token.subtypes} and g.positive(count) for token, count in event.parts):
            return False
    if when.at_most is not None and not g.branch(ge(amount(g, scope, when.at_most), event.amount)):
        return False
    return when.at_least is None or g.branch(ge(event.amount, amount(g, scope, when.at_least)))


def matches(g: Game, scope: Scope, when: t.When, event: Event) -> bool:
    return concerns(g, scope, when, event) and is_enough(g, scope, when, event)


@cache
def looks_back(when: t.When) -> bool:
    """Whether a trigger is judged by the game as it was just before the event (603.10)."""
    if when.kind == EventKind.MOVE:
        leaves_graveyard = when.origin == Zone.GRAVEYARD and when.destination != Zone.BATTLEFIELD
        return when.origin == Zone.BATTLEFIELD or leaves_graveyard or "sacrifice" in when.tags
    return when.kind in LOOK_BACK_KINDS


def as_seen(when: t.When, event: Event) -> Event:
    """A move that has happened, with the object that the pattern is about as its subject."""
    if event.kind != EventKind.MOVE or event.result is None or looks_back(when):
        return event
    return event._replace(subject=event.result)
