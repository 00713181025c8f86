"""Counters on objects and players (122)."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from apnap.game.core.interpreter import Scope, natural, performers
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Until, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import Context, Entity, Oid, Stamp, with_counters
from apnap.model.state import Floating
from apnap.model.terms import Num

if TYPE_CHECKING:
    from apnap.game.game import Game

_KEYWORDS = t.NATIVE_KEYWORDS & {
    *("flying", "first strike", "double strike", "deathtouch", "haste", "hexproof", "indestructible"),
    *("lifelink", "menace", "reach", "trample", "vigilance"),
}
# The rules give these a meaning of their own (122.1b), which is not modelled.
NOT_MODELLED = frozenset({"decayed", "exalted", "hone", "shadow"})
_VARIANTS = ("hexproof from", "trample over")


def keyword_for(kind: str) -> t.Keyword | None:
    if kind in NOT_MODELLED or kind.startswith(_VARIANTS):
        raise Unsupported(f"{kind} counters are not modelled (122.1)")
    return t.Keyword(kind) if kind in _KEYWORDS else None


def grant_keyword(g: Game, oid: Oid, kind: str, stamp: Stamp) -> None:
    """A keyword counter is an effect in layer 6, with the timestamp of the latest such counter (613.7c)."""
    keyword = keyword_for(kind)
    if keyword is not None:
        lasts = t.Duration(Until.IT_IS_FALSE_THAT, t.Fits(t.This(), t.HasCounter(kind)))
        effect = t.Modify(t.This(), (t.Grant(keyword),))
        g.state.floating += (Floating(effect, Context(oid, g.obj(oid).owner), stamp, lasts, (oid,)),)
        g.touch()


def change(g: Game, entity: Entity, kind: str, by: Num) -> None:
    if isinstance(entity, str):
        g.update_side(entity, counters=with_counters(g.side(entity).counters, kind, by))
    else:
        g.update(entity, counters=with_counters(g.obj(entity).counters, kind, by))


def combined(events: list[Event]) -> list[Event]:
    """The counters of a kind that a player puts on something at one time are one event, whatever their sources."""
    merged: dict[Event | int, Event] = {}
    for place, event in enumerate(events):
        key = event._replace(amount=0) if event.kind == EventKind.PUT_COUNTERS else place
        merged[key] = event._replace(amount=merged[key].amount + event.amount) if key in merged else event
    return list(merged.values())


@performers(EventKind.PUT_COUNTERS)
def _put(g: Game, events: list[Event]) -> list[Event]:
    done = [event for event in events if g.exists(event.subject)]
    for event in done:
        assert event.subject is not None and event.detail is not None
        change(g, event.subject, event.detail, event.amount)
        g.note(f"{g.name_of(event.subject)} gets {event.amount} {event.detail} counter(s)", "122.1")
        if keyword_for(event.detail) and isinstance(event.subject, Oid):
            grant_keyword(g, event.subject, event.detail, g.new_stamp())
    return done


@performers(EventKind.REMOVE_COUNTERS)
def _remove(g: Game, events: list[Event]) -> list[Event]:
    done = []
    for event in events:
        assert event.subject is not None and event.detail is not None
        held = g.counters(event.subject, event.detail) if g.exists(event.subject) else 0
        count = held if g.positive(event.amount - held) else event.amount
        if g.positive(count):
            change(g, event.subject, event.detail, -count)
            g.note(f"{g.name_of(event.subject)} loses {count} {event.detail} counter(s)", "122.1")
            done.append(event._replace(amount=count))
    return done


def holders(g: Game, scope: Scope, ref: t.Ref, able: references.Able | None = None) -> list[Entity]:
    """Counters that are meant for a permanent do not follow it into the graveyard or a hidden zone."""
    found = references.present(g, scope, ref, able)
    kept = [
        each
        for each in found
        if not references.was_kept_out(scope, each)
        and (each not in scope.follows.values() or g.obj(Oid(each)).zone in (Zone.BATTLEFIELD, Zone.EXILE))
    ]
    scope.shortfalls += len(found) - len(kept)
    return kept


def putting(scope: Scope, holder: Entity, kind: str, count: Num) -> Event:
    tags = () if scope.paying else ("effect",)
    return Event(EventKind.PUT_COUNTERS, holder, scope.controller, amount=count, detail=kind, tags=tags)


def placings(g: Game, scope: Scope, node: t.PutCounters) -> list[Event]:
    events = []
    by_controllers = node.by is t.ControllerOf(t.Candidate())  # several players, each on their own permanents
    for player in (scope.controller,) if by_controllers else references.named(g, scope, node.by):
        one = putting(scope, player, node.kind, 1)._replace(player=str(player))
        if isinstance(node, t.KeywordCounters):
            one = one._replace(tags=(*one.tags, node.keyword))
        for holder in holders(g, scope, node.on, partial(_can_take, g, one)):
            if by_controllers and isinstance(holder, Oid):
                one = one._replace(player=g.controller(holder))
            with scope.naming("candidate", holder):
                events.append(one._replace(subject=holder, amount=natural(g, scope, node.count)))
    return events


def _can_take(g: Game, placing: Event, oid: Oid) -> bool:
    return not g.forbidden(placing._replace(subject=oid))
