"""Transforming a permanent (701.27)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core import copiable
from apnap.game.core.interpreter import Scope, effects, performers, run
from apnap.game.events import happening, timestamps
from apnap.game.query import in_force, references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.objects import Context, Oid, with_entry

if TYPE_CHECKING:
    from apnap.game.game import Game

TRANSFORMED = "source transformed"


def can_transform(g: Game, oid: Oid) -> bool:
    card = g.obj(oid).card
    if card is None or card.layout not in copiable.DOUBLE_FACED:
        return False
    back_is_up = g.in_zone(oid, Zone.BATTLEFIELD) and bool(g.obj(oid).face)
    return {"instant", "sorcery"}.isdisjoint(card.faces[0 if back_is_up else 1].types)  # 701.27d


@effects(t.Transform)
def _transform(node: t.Transform, g: Game, scope: Scope) -> None:
    events = []
    for oid in references.permanents(g, scope, node.what):
        # Its own ability transforms it only if it has not transformed since that went on the stack (701.27f).
        stale = oid == scope.source and TRANSFORMED in scope.notes
        event = Event(EventKind.TRANSFORM, oid, g.controller(oid))
        if can_transform(g, oid) and g.obj(oid).face_down is None and not stale and not g.forbidden(event):
            events.append(event)
        else:
            scope.shortfalls += 1
    if any(event.subject == scope.source for event in happening.happen(g, events, scope)):
        scope.notes[TRANSFORMED] = True


@performers(EventKind.TRANSFORM)
def _turn_over(g: Game, events: list[Event]) -> list[Event]:
    for event in events:
        assert isinstance(event.subject, Oid)
        g.note(f"{g.name_of(event.subject)} transforms", "701.27a")
        g.update(event.subject, face=None if g.obj(event.subject).face else 1)
        for oid in g.state.zones[Zone.STACK]:
            obj = g.obj(oid)
            if obj.card is None and obj.context is not None:
                g.update(oid, context=_outdated(obj.context, event.subject))
        g.state.delayed = tuple(
            each._replace(context=_outdated(each.context, event.subject)) for each in g.state.delayed
        )
    turned = [event.subject for event in events]
    timestamps.renew(g, turned)
    for each in in_force.in_force(g, t.AsTransforms):
        if (source := each.scope.source) in turned:
            run(g, Scope(source, each.scope.controller), each.effect.effect)
    return events


def _outdated(context: Context, transformed: Oid) -> Context:
    """An ability on the stack, or a delayed one, notes that its source has transformed (701.27f)."""
    if context.source != transformed:
        return context
    return context._replace(notes=with_entry(context.notes, TRANSFORMED, True))
