"""Madness (702.35): exiling the discarded card, and finding it once it has gone on from there (400.7k)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.game.core.interpreter import (
    Scope,
    replacements,
)
from apnap.game.events import replacing
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.events import Event
from apnap.model.objects import Context, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


def _following(context: Context, exiled: Oid, moved: Oid) -> Context:
    knows = exiled in references.mentioned((context.event, context.notes, context.follows))
    return context._replace(follows=(*context.follows, (exiled, moved))) if knows else context


def follow_uncast_card(g: Game, done: list[Event]) -> None:
    cause = g.following.event if g.following else None
    if cause is None or "madness" not in cause.tags or g.following is None or g.following.source != cause.result:
        return
    for event in done:
        exiled, moved = cause.result, event.result
        if (
            exiled
            and moved
            and event.subject == exiled
            and event.destination not in (Zone.STACK, Zone.HAND, Zone.LIBRARY)
        ):
            for oid in g.zone(Zone.STACK):
                if (context := g.obj(oid).context) is not None:
                    g.update(oid, context=_following(context, exiled, moved))
            state = g.state
            state.delayed = tuple(one._replace(context=_following(one.context, exiled, moved)) for one in state.delayed)
            g.touch()


@replacements(t.ExileForMadness)
def _exile_for_madness(how: t.ExileForMadness, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    return replacing.Replaced(event._replace(destination=Zone.EXILE, tags=(*event.tags, "madness")))
