"""Attaching a permanent to an object or a player (701.3)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.constraints import attachment
from apnap.game.core import picking
from apnap.game.core.interpreter import Scope, effects, performers
from apnap.game.events import happening, timestamps
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.events import Event
from apnap.model.objects import Entity, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game


@effects(t.Attach)
def _attach(node: t.Attach, g: Game, scope: Scope) -> None:
    def suits(oid: Oid, host: Entity) -> bool:
        return g.allows(attachment.may_be_moved_onto(oid, host))

    if isinstance(node.to, t.Chosen):
        attachments = references.permanents(g, scope, node.what)

        def takes_all(host: Entity) -> bool:
            return all(suits(oid, host) for oid in attachments)

        hosts = references.present(g, scope, node.to, takes_all)
        if len(attachments) > 1 and not all(map(takes_all, hosts)):
            g.note("nothing can take them all, so none of them moves", "608.2d")
            scope.shortfalls += 1
            return
    else:
        hosts = references.present(g, scope, node.to)
        attachments = references.permanents(g, scope, node.what, lambda oid: any(suits(oid, host) for host in hosts))
    events, tried = [], 0
    for oid in attachments if hosts else ():
        # Where an effect made several tokens for it, its controller picks one (303.4d).
        host = picking.choose_one(g, g.controller(oid), f"what {g.name_of(oid)} goes on", "303.4d", hosts)
        if g.obj(oid).host == host:
            continue
        tried += 1
        if suits(oid, host):
            events.append(Event(EventKind.ATTACH, oid, source=host))
        else:
            g.note(f"{g.name_of(oid)} cannot be attached to {g.name_of(host)}, so it does not move", "303.4j")
    references.fall_short(scope, node.what, tried, len(events))
    happening.happen(g, events, scope, replaceable=False)


@performers(EventKind.ATTACH)
def _move_attachment(g: Game, events: list[Event]) -> list[Event]:
    for event in events:
        assert isinstance(event.subject, Oid)
        g.update(event.subject, host=event.source)
        g.note(f"{g.name_of(event.subject)} becomes attached to {g.name_of(event.source)}", "701.3a")
    timestamps.renew(g, [event.subject for event in events])
    return events
