"""Tapping and untapping (701.26)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, effects, performers
from apnap.game.events import happening
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.events import Event
from apnap.model.objects import Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.Tap, t.Untap)
def _tap(node: t.Tap | t.Untap, g: Game, scope: Scope) -> None:
    kind = EventKind.TAP if isinstance(node, t.Tap) else EventKind.UNTAP

    def can_turn(oid: Oid) -> bool:
        return g.tapped(oid) == (kind == EventKind.UNTAP) and not g.forbidden(Event(kind, oid, g.controller(oid)))

    found = references.permanents(g, scope, node.what, can_turn)
    events = [Event(kind, oid, g.controller(oid)) for oid in found if can_turn(oid)]
    if not isinstance(node.what, t.Each):
        scope.shortfalls += len(found) - len(events)
    done = happening.happen(g, events, scope)
    references.remember(g, scope, f"{kind}ped", [event.subject for event in done if event.subject is not None])


@performers(EventKind.TAP, EventKind.UNTAP)
def _turn(g: Game, events: list[Event]) -> list[Event]:
    done = [event for event in events if g.exists(event.subject)]
    for event in done:
        assert isinstance(event.subject, Oid)
        g.update(event.subject, tapped=event.kind == EventKind.TAP)
    if done:
        g.note(f"{g.names(event.subject for event in done if event.subject)} becomes {done[0].kind}ped", "701.26")
    return done
