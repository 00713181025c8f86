"""Instructions that create tokens (111) and emblems (114)."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from apnap.game.combat import attacking, late_blockers
from apnap.game.core import copiable, waking, zones
from apnap.game.core.interpreter import Scope, effects, filters, natural
from apnap.game.core.marks import ObjectMark
from apnap.game.events import copying, happening, replacing
from apnap.game.layers import givers
from apnap.game.query import references
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Entry, Event
from apnap.model.node import descendants
from apnap.model.objects import Entity, Obj, Oid, with_counters
from apnap.model.terms import Num, Truth, total

if TYPE_CHECKING:
    from apnap.game.game import Game

_ATTACKING = "attacking"
_CREATOR = ObjectMark[Oid | None]("created with", default=None)


def _copy_of(g: Game, scope: Scope, oid: Oid, exceptions: tuple[t.Change, ...]) -> tuple[t.Face, int]:
    """The definition, and which face is up. A copy of a double-faced object has both faces (707.8a)."""
    obj = g.obj(oid)
    if obj.card is not None and obj.card.layout == "meld" and obj.face_down is None:
        face = copying.copied_face(g, scope, oid, exceptions)  # half of a back face has no characteristics (712.4b)
        return face.but(abilities=(*face.abilities, t.TwoFaced(copiable.BLANK, "meld"))), 0
    if obj.card is None or obj.card.layout not in copiable.DOUBLE_FACED or obj.face_down is not None:
        return copying.copied_face(g, scope, oid, exceptions), 0
    waking.put_to_work(g, oid)
    sides = obj.card.faces if obj.copy is None else (obj.copy, obj.copy)
    front, back = (copying.altered(g, scope, face, exceptions) for face in sides)
    return front.but(abilities=(*front.abilities, t.TwoFaced(back, obj.card.layout))), obj.face or 0


def _insist_on_a_known_host(g: Game, scope: Scope, hosts: list[Oid]) -> None:
    """An Aura that outlasted its host was last attached to nothing (701.3d), and the order of leaving is not kept."""
    is_about_it = scope.event is not None and scope.event.kind == EventKind.MOVE and scope.event.subject in hosts
    if not is_about_it and scope.source and g.is_a(scope.source, "aura") and not all(map(g.exists, hosts)):
        raise Unsupported("a copy of an enchanted permanent that has since left the battlefield is not modelled")


def _definitions(g: Game, scope: Scope, node: t.CreateTokens) -> list[tuple[t.Face, int]]:
    if isinstance(node.token, t.Face):
        token = givers.bound(g, scope, copiable.named_token(node.token))
        return [(copying.altered(g, scope, token, node.exceptions), 0)]
    originals = [oid for oid in references.read(g, scope, node.token) if isinstance(oid, Oid)]
    references.insist_on_arrival(scope, originals)
    if node.token is t.Host():
        _insist_on_a_known_host(g, scope, originals)
    return [_copy_of(g, scope, oid, node.exceptions) for oid in originals]


def _entries(g: Game, scope: Scope, node: t.CreateTokens) -> list[Entry]:
    """One for each host. With none, an Aura token is not created (303.4i), and any other is unattached."""
    defenders = tuple(references.present(g, scope.copy(), node.whom)) if node.whom else None
    entry = Entry(tapped=node.tapped, defenders=defenders)
    for kind, count in node.counters:
        if g.positive(number := natural(g, scope, count)):
            entry = entry._replace(counters=with_counters(entry.counters, kind, number))
    if node.attached_to is None:
        return [entry]
    hosts = references.present(g, scope, node.attached_to)
    entry = entry._replace(host_named=True)
    return [entry._replace(host=host) for host in hosts] or [entry]


def token_events(g: Game, scope: Scope, node: t.CreateTokens) -> list[Event]:
    events = []
    tags = ("effect",) * (not scope.paying) + (_ATTACKING,) * node.attacking
    for player in references.actors(g, scope, node.who, ordered=False):
        count = natural(g, scope, node.count)
        events += [
            Event(
                EventKind.CREATE_TOKENS,
                None,
                player,
                tags=tags,
                parts=((face, count),),
                entry=entry._replace(face=side),
            )
            for face, side in _definitions(g, scope, node)
            for entry in _entries(g, scope, node)
        ]
    return events


def _merged(events: list[Event]) -> list[Event]:
    """The tokens that one player creates in one way at one time are a single event."""
    merged: dict[Event, dict[t.Face, Num]] = {}
    for event in events:
        parts = merged.setdefault(event._replace(parts=()), {})
        for face, count in event.parts:
            parts[face] = parts.get(face, 0) + count
    return [event._replace(parts=tuple(parts.items()), amount=total(parts.values())) for event, parts in merged.items()]


def _insist_on_one_event(g: Game, events: list[Event]) -> None:
    """Tokens that enter in different ways are kept as several events, though by the rules they are one. Only effects
    that multiply them can't tell."""
    for event in events if len(events) > 1 else ():
        if sum(other.player == event.player for other in events) > 1:
            hows = [each.effect.how for each in replacing.concerned_with(g, event, frozenset())]
            if not all(isinstance(how, t.Scale) for how in hows) and (len(hows) > 1 or _adds_a_fixed_number(hows[0])):
                raise Unsupported("adding to the creation of tokens that enter in different ways is not modelled")


def _adds_a_fixed_number(how: t.Replacement) -> bool:
    proportional = isinstance(how, t.AlsoCreate) and how.count is t.EventAmount()
    return not proportional and not isinstance(how, t.ScaleTokens | t.SwapTokens)


def _attackers(g: Game, arrivals: list[Event]) -> Iterator[tuple[Oid, Entity | None]]:
    """One that was to attack a player who has left does not attack (508.4a)."""
    for event in arrivals:
        token, defenders = event.result, event.entry.defenders
        if token and defenders is None:
            yield token, None
        elif token and defenders and event.player:
            yield token, g.choose(event.player, f"what {g.name_of(token)} is attacking", "508.4", defenders, g.name_of)


def _link(g: Game, scope: Scope, node: t.CreateTokens | None, created: list[Oid]) -> None:
    """An ability that the source has only gained is not linked to those that are printed on it (607.2c)."""
    printed = descendants(copiable.copiable(g.obj(scope.source)), t.Grant) if scope.source else ()
    if t.CreatedWithThis() in printed and node in printed:
        for token in filter(g.exists, created):
            _CREATOR.set(g, token, scope.source)


@filters(t.CreatedWithThis)
def _created_with_this(wanted: t.CreatedWithThis, g: Game, scope: Scope, entity: Entity) -> Truth:
    return isinstance(entity, Oid) and scope.source is not None and _CREATOR.of(g.obj(entity)) == scope.source


def create(g: Game, scope: Scope, events: list[Event], node: t.CreateTokens | None = None) -> list[Oid]:
    events = _merged(events)
    _insist_on_one_event(g, events)
    done = [event for event in happening.happen(g, events, scope) if event.origin == Zone.NOWHERE]
    created = [event.result for event in done if event.result]
    for event in done:
        if isinstance(event.subject, Oid):
            scope.follows.pop(event.subject, None)
    if any(_ATTACKING in event.tags for event in events):
        attacking.arrive_attacking(g, list(_attackers(g, done)))
    if g.may_meet(t.CreatedWithThis()):
        _link(g, scope, node, created)
    references.remember(g, scope, "created", created)
    return created


@effects(t.CreateTokens)
def _create(node: t.CreateTokens, g: Game, scope: Scope) -> None:
    create(g, scope, token_events(g, scope, node), node)


@effects(t.CreateBlocking)
def _create_blocking(node: t.CreateBlocking, g: Game, scope: Scope) -> None:
    attackers = references.permanents(g, scope, node.attacker)
    created = create(g, scope, token_events(g, scope, node.creation), node.creation)
    for attacker in attackers:
        late_blockers.arrive_blocking(g, created, attacker)


@cache
def _emblem_card(abilities: tuple[t.Ability, ...]) -> Card:
    return Card("an emblem", (t.Face("", abilities=abilities),), "emblem")


@effects(t.Emblem)
def _emblem(node: t.Emblem, g: Game, scope: Scope) -> None:
    for player in references.players(g, scope, node.who):
        zones.add(g, g.new_id(), Obj(_emblem_card(node.abilities), Zone.COMMAND, player, player, g.new_stamp()))
        g.note(f"{player} gets an emblem", "114.2")
    happening.announce(g, [])
