"""Spells and lands of this turn that a board counts but does not list. Nothing is known of them but whose they were."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, fits
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import Oid, Player

if TYPE_CHECKING:
    from apnap.game.game import Game

_UNLISTED = "unlisted"


def event(kind: EventKind, player: Player) -> Event:
    """A cast, the play of a land, or the move by which that land entered."""
    return Event(
        kind, None, player, destination=Zone.BATTLEFIELD if kind == EventKind.MOVE else None, tags=(_UNLISTED,)
    )


def is_unlisted(past: Event) -> bool:
    return _UNLISTED in past.tags


def refusal(past: Event) -> Unsupported:
    key, things = ("spells_cast", "spells") if past.kind == EventKind.CAST else ("lands_played", "lands")
    return Unsupported(f"a card asks more about this turn's {things} than `{key}` says; play them as steps instead")


def matches(g: Game, scope: Scope, when: t.When, past: Event) -> bool:
    """Raises `Unsupported` if that depends on what is not known."""
    assert past.player is not None
    if when.kind != past.kind or when.destination not in (None, past.destination):
        return False
    if past.kind == EventKind.MOVE and (when.origin == Zone.BATTLEFIELD or (when.destination is None and when.tags)):
        return False
    if when.player is not None and not g.branch(fits(g, scope, past.player, when.player)):
        return False
    answer = when.subject is None or _fits(g, scope, past, when.subject)
    if answer is False:
        return False
    if answer is None or when.but(subject=None, player=None, destination=None) is not t.When(when.kind):
        raise refusal(past)
    return True


def _fits(g: Game, scope: Scope, past: Event, wanted: t.Filter) -> bool | None:
    """None if it is not known."""
    match wanted:
        case t.IsObject():
            return True
        case t.IsType(name="land"):
            return past.kind != EventKind.CAST  # 305.9
        case t.ControlledBy(who=who):
            return past.player in references.named(g, scope, who)
        case t.Is(ref=t.This()):
            return False
        case t.SpellOf(ref=t.This()):
            return None if _may_have_been_cast(g, scope.source) else False
        case t.Not(part=part):
            answer = _fits(g, scope, past, part)
            return None if answer is None else not answer
        case t.AllOf(parts=parts) | t.AnyOf(parts=parts):
            answers, decisive = {_fits(g, scope, past, part) for part in parts}, isinstance(wanted, t.AnyOf)
            return decisive if decisive in answers else None if None in answers else not decisive
    return None


def _may_have_been_cast(g: Game, source: Oid | None) -> bool:
    """A listed permanent that entered this turn."""
    return source is not None and not g.obj(source).moved and g.sick(source)
